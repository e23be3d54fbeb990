# What each relation of MAxO's annotations becomes. A row is about one `feature` of its disease,
# or about the `disease` as a whole, and an edge must say no more than the row does.
relations:
  treats: {disease: treats, feature: manages_feature_of}
  # Such an action prevents what an inherited disease does, and not the disease.
  prevents: {disease: manages_feature_of, feature: manages_feature_of}
  investigates: {disease: diagnoses, feature: diagnoses}
  contraindicated: {disease: contraindicated_in, feature: contraindicated_in, warning: true}
  no_observed_benefit: &no_benefit
    disease: not treats
    feature: no_benefit_for_feature_of
    warning: true
  lack_of_observed_response: *no_benefit
