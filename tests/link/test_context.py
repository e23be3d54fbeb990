import pytest

from benchmarks.linking import corpora
from benchmarks.linking.negation import negation_scores


@pytest.mark.parametrize(
    ("text", "seizure", "ataxia"),
    [
        ("No seizures, ataxia.", "absent", "absent"),
        ("A man with no family history presented with seizures and ataxia.", "present", "present"),
        ("There were no seizures, suggesting ataxia.", "absent", "present"),
        ("Those without a deletion had seizures and ataxia.", "present", "present"),
        ("No mutation was found in the boy with seizures and ataxia.", "present", "present"),
        ("No seizures but ataxia.", "absent", "present"),
        ("No seizures, mild ataxia.", "absent", "present"),
        ("Thin lips, no seizures, ataxia.", "absent", "present"),
        ("No seizures; ataxia.", "absent", "present"),
        ("No seizures\nAtaxia", "absent", "present"),
        ("There is no evidence of seizures or\nataxia.", "absent", "absent"),
        ("Neither seizures nor ataxia were seen.", "absent", "absent"),
        ("Seizures and ataxia were absent.", "absent", "absent"),
        ("He has seizures and ataxia was not seen.", "present", "absent"),
        ("Seizures: no, ataxia: yes", "absent", "present"),
        ("No change in her seizures, and not only ataxia.", "present", "present"),
        ("Seizures cannot be excluded. ?Ataxia.", "uncertain", "uncertain"),
        ("She is at risk of seizures. She has ataxia.", "hypothetical", "present"),
        ("PLAN:\nEEG for seizures. Continue therapy for ataxia.", "hypothetical", "present"),
        (
            "Seizures were seen in her mother. He, like his brother, has ataxia.",
            "family",
            "present",
        ),
        ("Her mother has seizures but she has ataxia.", "family", "present"),
        ("No family history of seizures but has ataxia.", "family", "present"),
        ("Family history: seizures. On examination there is ataxia.", "family", "present"),
        ("FAMILY HISTORY\nMother: seizures\nUncle: ataxia", "family", "family"),
        ("The patient's sister has seizures. Her mother noticed ataxia.", "family", "present"),
    ],
)
def test_a_cue_reaches_as_far_as_a_reader_takes_it(findings, text, seizure, ataxia):
    found = findings(text)
    assert (found["Seizure"], found["Ataxia"]) == (seizure, ataxia)


def test_a_negation_between_scattered_words_counts(findings):
    assert findings("The liver was not enlarged.") == {"Hepatomegaly": "absent"}


@pytest.mark.parametrize(
    ("text", "historical", "cue"),
    [
        ("She has a history of asthma.", True, "history of"),
        ("A 3-day history of asthma.", False, None),
        ("She had asthma as a child.", True, "as a child"),
        ("PMH: asthma.", True, "PMH"),
        ("Her aunt denies any asthma.", False, "denies"),
    ],
)
def test_a_mention_keeps_the_cue_that_decided_it(linker, text, historical, cue):
    [mention] = linker.read(text, types=["phenotype"]).mentions
    assert (mention.historical, mention.cue) == (historical, cue)


def test_negation_holds_its_level_on_the_training_half_of_negex(data):
    rows = corpora.negex()
    assert negation_scores(rows[: len(rows) // 2]).f1 >= 0.96
