from kgrag.formats.cohort.copying import join_notes

FIRST = "History:\nThree days of cough. No fever.\n\nFamily History:\nMother has asthma."


def test_a_note_that_is_copied_whole_adds_nothing():
    assert join_notes([FIRST, FIRST.replace("of cough", "of\ncough")]) == FIRST


def test_only_the_new_sentences_of_a_later_note_are_added_under_their_heading():
    second = FIRST.replace("No fever.", "No fever. Now vomiting.") + " Father has gout."
    added = join_notes([FIRST, second]).removeprefix(FIRST).split()
    assert " ".join(added) == "History: Now vomiting. Family History: Father has gout."


def test_the_same_words_under_another_heading_are_new():
    joined = join_notes(["Family History:\nAsthma.", "Past Medical History:\nAsthma."])
    assert joined.count("Asthma") == 2


def test_a_new_sentence_keeps_the_copied_one_that_says_who_she_is():
    joined = join_notes(["Mother has asthma.", "Mother has asthma. She also has gout."])
    assert joined.endswith("Mother has asthma. She also has gout.")


def test_a_finding_that_changes_is_not_taken_for_a_copy():
    assert join_notes(["No fever.", "Fever."]) == "No fever.\n\nFever."


def test_a_new_paragraph_does_not_fall_under_a_copied_heading():
    joined = join_notes([FIRST, FIRST + "\n\nVomiting today."])
    assert joined == FIRST + "\n\nVomiting today."
