obo: {reader: obo.read, options: [types, type, exclude, only]}
hpoa: {reader: hpo.read_annotations}
hpo-genes: {reader: hpo.read_genes}
