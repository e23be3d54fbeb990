obo: {reader: obo.read, options: [types, type, exclude, only]}
hpoa: {reader: hpo.read_annotations}
hpo-genes: {reader: hpo.read_genes}
hetnet: {reader: hetnet.read_json}
sssom: {reader: sssom.read}
hgnc: {reader: hgnc.read}
maxo: {reader: maxo.read}
babelon: {reader: babelon.read}
