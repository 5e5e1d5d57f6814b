import pickle

from game.client.editor.document import AdventureDocument
from rules.dungeon.checking.proof import findings
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.kind_files import library
from tests.rules.dungeon.checking.test_proof import NO_WIN, ONE_ENDING, RULES, WIN, ideas
from tests.rules.dungeon.story.stories import story


def test_what_takes_a_search_is_found_in_the_background_or_before_saving(user, monkeypatch):
    jobs = []
    monkeypatch.setattr(findings, "IN_A_HURRY", 0)
    monkeypatch.setattr("game.client.worker.Worker.run", lambda _, *job: jobs.append(job[1:3]))
    never = ideas("then.set = 'a'\nunless.visited = 1", "if.flag = 'a'\nthen.open = 3")
    draft = Draft(story(RULES, f"events = [{WIN}]\n{never}", ONE_ENDING), library.shipped(RULES))
    waited, saved = (AdventureDocument(user.app, RULES, draft, None) for _ in range(2))
    assert waited.checking
    assert not waited.faults
    proof, done = jobs[0]
    done(pickle.loads(pickle.dumps(proof))())
    saved.save()
    for doc in waited, saved:
        assert not doc.checking
        assert NO_WIN in doc.faults[0].fault.cause
