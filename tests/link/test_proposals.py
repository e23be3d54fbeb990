from kgrag.core.narration import Narration

NOTE = "His trousers have to be taken up. No goose-like honking. He has a cough."


def scripted(*replies, local=True):
    """An LLM that gives these replies in turn, and then fails."""
    pending = list(replies)

    def chat(messages):
        chat.asked.append(messages[-1]["content"])
        return pending.pop(0)

    chat.local, chat.asked = local, []
    return chat


def read(linker, llm, **options):
    linking = linker.read(NOTE, types=["phenotype"], narration=Narration(llm=llm, **options))
    return {m.node.name: (m.text, m.status) for m in linking.mentions}, linking.warnings


def test_a_proposed_phrase_is_linked_and_gets_its_context(linker):
    llm = scripted(
        "- trousers have to be taken up | short stature\nNo goose-like honking | stridor"
    )
    found, _ = read(linker, llm)
    assert found["Short stature"] == ("trousers have to be taken up", "present")
    assert found["Stridor"] == ("goose-like honking", "absent")
    assert "Cough" in found


def test_a_phrase_that_the_note_lacks_is_dropped_with_a_warning(linker):
    found, warnings = read(linker, scripted("seizures | seizure"))
    assert set(found) == {"Cough"}
    assert "did not quote" in warnings[0]


def test_the_llm_picks_among_candidates_or_refuses_them(linker):
    proposal = "trousers have to be taken up | legs of lesser extent"
    llm = scripted(proposal, "2")
    found, _ = read(linker, llm)
    assert llm.asked[1].splitlines()[2].removeprefix("2. ") in found
    assert set(read(linker, scripted(proposal, "0"))[0]) == {"Cough"}


def test_a_note_goes_to_another_machine_only_when_allowed(linker):
    llm = scripted("cough | cough", local=False)
    assert "--send-text" in read(linker, llm)[1][0]
    assert llm.asked == []
    read(linker, llm, send_text=True)
    assert llm.asked[0] == NOTE


def test_linking_goes_on_when_the_llm_fails(linker):
    found, warnings = read(linker, scripted())
    assert set(found) == {"Cough"}
    assert "LLM failed" in warnings[0]
