# The words that KRAGEN's export of AlzKB has for each type of ../mappings/alzkb.yaml, where they
# are not the type's own letters.

chemical or drug binds the gene: CHEMICALBINDSGENE
chemical or drug increases the gene expression: CHEMICALINCREASESEXPRESSION
chemical or drug decreases the gene expression: CHEMICALDECREASESEXPRESSION
chemical or drug in the drug class: DRUGINCLASS
chemical or drug treats the disease: DRUGTREATSDISEASE
chemical or drug causes effect to the disease: DRUGCAUSESEFFECT
drug in the drug class: DRUGINCLASS
gene associated with the disease: GENEASSOCIATESWITHDISEASE
gene has a molecular function: GENEHASMOLECULARFUNCTION
disease localizes to anatomy or body part: DISEASELOCALIZESTOANATOMY
disease associates with another disease: DISEASEASSOCIATESWITHDISEASE
