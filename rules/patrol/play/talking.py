"""Talking to people and monsters, and looking at things: hints, riddles, tolls and gifts."""

from rules.core.dice import Dice
from rules.core.phrases import counted, listed
from rules.dungeon.model.state import Choice
from rules.dungeon.play.deeds import IN_SIGHT, ActOn
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import hurts, loot, rolls
from rules.patrol.basics.senses import band_of, rouse
from rules.patrol.sheet import Piece, Sheet, Talk

NOT_NOW = Choice("not-now", "Not now")


def has_something_to_say(piece: Piece) -> bool:
    sheet = piece.sheet
    if not sheet.talk or piece.side == "party" or sheet.asleep or sheet.mark("sleep"):
        return False
    return not (sheet.talked and piece.side == "dungeon")


class Speak(ActOn[Sheet]):
    id, label = "talk", "Talk"
    text = "Walk up, and say hello."
    reach = 2

    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        friendly = target.role != "scenery" and target.side == "neutral"
        return friendly and has_something_to_say(target)

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        sheet, talk = target.sheet, target.sheet.talk
        assert talk
        play.count(doer, "things-looked-at" if target.role == "scenery" else "chats")
        for monster in band_of(play, target) if target.side == "dungeon" else ():
            monster.sheet.alert, monster.sheet.unaware = True, False
        if sheet.talked:
            _say(play, target, talk.thanks or talk.says)
            return
        needed = any(hero.sheet.wounds for hero in play.heroes())
        if talk.heals and target.role == "scenery" and not needed:
            play.tell(f"{target.name} could heal the party once. Nobody needs it just now.")
            return
        _say(play, target, talk.says)
        if _answered(play, doer, target, talk) and _paid(play, doer, talk):
            sheet.talked = True
            _reward(play, doer, target, talk)


class Hail(Speak):
    id, label = "talk-to-it", "Talk to it"
    text = "Call out from where you are. Not every monster wants a fight."
    reach, needs_line = IN_SIGHT, False

    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        met = view.area(target) in view.world.visited
        return target.side == "dungeon" and met and has_something_to_say(target)


class Examine(Speak):
    id, label = "take-a-look", "Take a look"
    text = "Walk up, and see what it is."
    reach = 1

    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        return target.role == "scenery" and has_something_to_say(target)


TALKS = (Speak(), Hail(), Examine())


def _say(play: Play[Sheet], speaker: Piece, words: str) -> None:
    if words and speaker.role == "scenery":
        play.read_aloud(speaker.name, words)
    elif words:
        play.speak(speaker.name, speaker.look.get("like", ""), words)


def _answered(play: Play[Sheet], hero: Piece, asker: Piece, talk: Talk) -> bool:
    """Whether the riddle is answered, if there is one. A wrong guess rouses a monster."""
    if not talk.riddle:
        return True
    answers = [*(Choice(each, each) for each in Dice(talk.riddle).shuffled(talk.answers)), NOT_NOW]
    answer = answers[play.ask(hero, talk.riddle, answers, "riddle")].id
    if answer != NOT_NOW.id:
        play.disclose()
    if answer == talk.answers[0]:
        play.mark(hero, "Right!", "good", f"“{answer}” is right!")
        play.count(hero, "riddles-solved")
    elif answer != NOT_NOW.id:
        play.mark(hero, "Wrong!", "bad", f"“{answer}” is wrong. It was “{talk.answers[0]}”.")
        asker.sheet.talk = None
        if asker.side == "dungeon":
            rouse(play, asker)
    return answer == talk.answers[0]


def _paid(play: Play[Sheet], hero: Piece, talk: Talk) -> bool:
    """Whether the party gives the item that is wanted or pays the toll, if there is either."""
    if not talk.wants and not talk.toll:
        return True
    heroes = play.heroes()
    held = [
        (h, i) for h in heroes for i in h.sheet.items if i.name.casefold() == talk.wants.casefold()
    ]
    offers = [Choice("give", f"Give {item.name}") for _, item in held[:1]]
    toll = counted(talk.toll, "coin")
    if 0 < talk.toll <= sum(each.sheet.coins for each in heroes):
        offers.append(Choice("pay", f"Pay {toll}"))
    if not offers:
        asked = [*filter(None, [talk.wants]), *([toll] if talk.toll else [])]
        play.tell(f"The party does not have {listed(asked, 'or')}.")
        return False
    choice = play.ask(hero, "What do you do?", [*offers, NOT_NOW])
    if choice == len(offers):
        return False
    if held and choice == 0:
        owner, item = held[0]
        owner.sheet.drop(item)
        play.tell(f"{owner.name} hands over {item.name}.")
    else:
        loot.pay(heroes, talk.toll)
        play.tell(f"The party pays {toll}.")
    return True


def _reward(play: Play[Sheet], hero: Piece, giver: Piece, talk: Talk) -> None:
    for patient in play.heroes() if talk.heals else ():
        if patient.sheet.wounds:
            hurts.restore(play, patient, rolls.plain_roll(play, patient, talk.heals, "to recover"))
    _say(play, giver, talk.thanks)
    if giver.side == "dungeon":
        if not (talk.riddle or talk.wants or talk.toll):
            return  # it was only a taunt
        for monster in band_of(play, giver):
            monster.side = "neutral"
            play.mark(monster, "Friendly", "good", f"{monster.name} lets the party pass.")
        play.count(hero, "friends-made")
    loot.hand_over(play, giver, hero)
