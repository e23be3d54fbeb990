# An add-on, since both lists bar commercial use:
#   kgrag build clinical interactions --name clinical-ddi

description: Interactions between drugs, from DDInter and ONC's list
add_on: true

sources:
  ddinter-a:
    <<: &ddinter
      licence: CC BY-NC-SA 4.0
      non_commercial: true
      optional: true
      format: records
      coverage: &incomplete
        interacts_with_drug: The graph's lists of interactions are far from complete. A pair that is missing from them is not known to be safe, so ask a pharmacist.
      edges:
        subject: {type: drug, name: "{drug_a}"}
        relation: interacts_with_drug
        object: {type: drug, name: "{drug_b}"}
        source: DDInter
        urls: "https://ddinter2.scbdd.com/server/drug-detail/{ddinterid_a}/"
        qualifiers: {severity: {from: "{level}", as: lower}}
    name: DDInter, ATC group A
    url: https://ddinter2.scbdd.com/static/media/download/ddinter_downloads_code_A.csv
  ddinter-b:
    <<: *ddinter
    name: DDInter, ATC group B
    url: https://ddinter2.scbdd.com/static/media/download/ddinter_downloads_code_B.csv
  ddinter-c:
    <<: *ddinter
    name: DDInter, ATC group C
    url: https://ddinter2.scbdd.com/static/media/download/ddinter_downloads_code_C.csv
  ddinter-d:
    <<: *ddinter
    name: DDInter, ATC group D
    url: https://ddinter2.scbdd.com/static/media/download/ddinter_downloads_code_D.csv
  ddinter-g:
    <<: *ddinter
    name: DDInter, ATC group G
    url: https://ddinter2.scbdd.com/static/media/download/ddinter_downloads_code_G.csv
  ddinter-h:
    <<: *ddinter
    name: DDInter, ATC group H
    url: https://ddinter2.scbdd.com/static/media/download/ddinter_downloads_code_H.csv
  ddinter-j:
    <<: *ddinter
    name: DDInter, ATC group J
    url: https://ddinter2.scbdd.com/static/media/download/ddinter_downloads_code_J.csv
  ddinter-l:
    <<: *ddinter
    name: DDInter, ATC group L
    url: https://ddinter2.scbdd.com/static/media/download/ddinter_downloads_code_L.csv
  ddinter-m:
    <<: *ddinter
    name: DDInter, ATC group M
    url: https://ddinter2.scbdd.com/static/media/download/ddinter_downloads_code_M.csv
  ddinter-n:
    <<: *ddinter
    name: DDInter, ATC group N
    url: https://ddinter2.scbdd.com/static/media/download/ddinter_downloads_code_N.csv
  ddinter-p:
    <<: *ddinter
    name: DDInter, ATC group P
    url: https://ddinter2.scbdd.com/static/media/download/ddinter_downloads_code_P.csv
  ddinter-r:
    <<: *ddinter
    name: DDInter, ATC group R
    url: https://ddinter2.scbdd.com/static/media/download/ddinter_downloads_code_R.csv
  ddinter-s:
    <<: *ddinter
    name: DDInter, ATC group S
    url: https://ddinter2.scbdd.com/static/media/download/ddinter_downloads_code_S.csv
  ddinter-v:
    <<: *ddinter
    name: DDInter, ATC group V
    url: https://ddinter2.scbdd.com/static/media/download/ddinter_downloads_code_V.csv
  onc:
    name: ONC high-priority interactions
    url: https://raw.githubusercontent.com/dbmi-pitt/public-PDDI-analysis/66ba0cfb9869b4d62b43b26eea2c1bbb8bc83fff/PDDI-Datasets/ONC-High-Priority/ONC_High_Priority_Mapped.csv
    licence: For non-commercial use
    non_commercial: true
    optional: true
    format: records
    delimiter: $
    header: [first, first_id, second, second_id]
    coverage: *incomplete
    edges:
      subject: {type: drug, name: "{first}", id: "DrugBank:{first_id}"}
      relation: interacts_with_drug
      object: {type: drug, name: "{second}", id: "DrugBank:{second_id}"}
      urls: https://github.com/dbmi-pitt/public-PDDI-analysis/tree/66ba0cfb9869b4d62b43b26eea2c1bbb8bc83fff/PDDI-Datasets/ONC-High-Priority
      qualifiers: {severity: high priority}
