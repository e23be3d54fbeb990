description: HPO's names in seven more languages, to add to a graph that has HPO
add_on: true

# Optional, so that a graph in English can be built without them.
sources:
  hpo-de:
    <<: &translation
      format: babelon
      version: 62f1d25
      licence: https://hpo.jax.org/license
      optional: true
    name: HPO in German
    url: https://raw.githubusercontent.com/obophenotype/hpo-translations/62f1d254f93e47d87e874783019ccd7480400e76/babelon/hp-de.babelon.tsv
  hpo-es:
    <<: *translation
    name: HPO in Spanish
    url: https://raw.githubusercontent.com/obophenotype/hpo-translations/62f1d254f93e47d87e874783019ccd7480400e76/babelon/hp-es.babelon.tsv
  hpo-fr:
    <<: *translation
    name: HPO in French
    url: https://raw.githubusercontent.com/obophenotype/hpo-translations/62f1d254f93e47d87e874783019ccd7480400e76/babelon/hp-fr.babelon.tsv
  hpo-ja:
    <<: *translation
    name: HPO in Japanese
    url: https://raw.githubusercontent.com/obophenotype/hpo-translations/62f1d254f93e47d87e874783019ccd7480400e76/babelon/hp-ja.babelon.tsv
  hpo-nl:
    <<: *translation
    name: HPO in Dutch
    url: https://raw.githubusercontent.com/obophenotype/hpo-translations/62f1d254f93e47d87e874783019ccd7480400e76/babelon/hp-nl.babelon.tsv
  hpo-pt:
    <<: *translation
    name: HPO in Portuguese
    url: https://raw.githubusercontent.com/obophenotype/hpo-translations/62f1d254f93e47d87e874783019ccd7480400e76/babelon/hp-pt.babelon.tsv
  hpo-zh:
    <<: *translation
    name: HPO in Chinese
    url: https://raw.githubusercontent.com/obophenotype/hpo-translations/62f1d254f93e47d87e874783019ccd7480400e76/babelon/hp-zh.babelon.tsv
