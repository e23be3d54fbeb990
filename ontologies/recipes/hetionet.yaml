description: Hetionet as published, with HGNC's gene names

sources:
  hetionet:
    name: Hetionet
    format: hetnet
    url: https://github.com/hetio/hetionet/raw/8a6cc0c5604d0e2908786e4de38af67b8e46ee4a/hetnet/json/hetionet-v1.0.json.bz2
    sha256: a342ab57e9073e6c02bb5e109d1f16917e6f933be4e5c77ebbaebfa26b984c19
    version: "1.0"
    date: 2017-02-03
    licence: CC0 1.0, and each edge keeps its source's licence (SIDER's and DrugBank's bar commercial use)
    non_commercial: true
    coverage:
      has_side_effect: Side effects come from SIDER (2015), which lacks newer drugs and some older ones. Read the drug's label.
      treats: Hetionet's treatments date from 2016, and are for 137 common diseases.
  hgnc:
    name: HGNC
    format: hgnc
    url: https://storage.googleapis.com/public-download-files/hgnc/tsv/tsv/hgnc_complete_set.txt
    licence: CC0 1.0
