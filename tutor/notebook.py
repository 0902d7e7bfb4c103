"""One learner's word list: in the store, or only in the conversation if they are not to be remembered."""

from functools import cached_property

from tutor.conversation import Conversation
from tutor.mastery import Word
from tutor.store.learners import MAX_WORDS, LearnerStore, ReportKind
from tutor.turn import Turn

MAX_UNSAVED_WORDS = 50


class Notebook:
    def __init__(self, store: LearnerStore, turn: Turn, conversation: Conversation, reporting: bool) -> None:
        self._store = store
        self._turn = turn
        self._conversation = conversation
        self._reporting = reporting
        self.erased = False

    @cached_property
    def _choice(self) -> bool | None:
        return (
            False if self._turn.group else self._store.visit(self._turn.learner, self._turn.time.timestamp())
        )

    @property
    def remembered(self) -> bool:
        return self._choice is not False

    @property
    def is_new(self) -> bool:
        return self._choice is None

    def words(self) -> list[Word]:
        """Newest first."""
        return self._store.words(self._turn.learner) if self.remembered else self._conversation.unsaved_words

    def word(self, concept: str) -> Word:
        """As it is on the list, or as it would start."""
        return self._find(concept) or Word.new(concept, self._turn.time)

    def add(self, concept: str, phrase: str) -> None:
        known = self._find(concept)
        if not known or (phrase and not known.phrase):
            self.save((known or Word.new(concept, self._turn.time)).copy(update={"phrase": phrase}))

    def save(self, word: Word) -> None:
        if self.remembered:
            self._enrol()
            self._store.save(self._turn.learner, word)
            for oldest in self._store.beyond(self._turn.learner, MAX_WORDS):
                self.drop(oldest)
        else:
            self.drop(word.concept)
            words = sorted([*self.words(), word.copy(update={"phrase": ""})], key=lambda own: -own.added)
            self._conversation.unsaved_words = words[:MAX_UNSAVED_WORDS]

    def drop(self, concept: str) -> None:
        if self.remembered:
            self._store.drop(self._turn.learner, concept)
        else:
            self._conversation.unsaved_words = [word for word in self.words() if word.concept != concept]

    def rename(self, word: Word, concept: str) -> None:
        """Follow a merge of two concepts, keeping the better progress."""
        twin = self.word(concept)
        self.save(max(word, twin, key=lambda each: each.level).copy(update={"concept": concept}))
        self.drop(word.concept)

    def report(self, kind: ReportKind, words: str, concept: str = "") -> None:
        """Note words for the clinic's review sheet, if the operator collects them."""
        if self._reporting and self.remembered and words:
            self._enrol()
            self._store.report(self._turn.learner, kind, self._conversation.lang, words, concept)

    def set_remembered(self, remembered: bool) -> None:
        self._store.enrol(self._turn.learner, remembered, self._turn.time.timestamp())
        self._choice = remembered
        self._conversation.unsaved_words = []

    def erase(self) -> None:
        """Everything but a wish not to be remembered, which would otherwise switch saving back on."""
        remembered = self.remembered
        self._store.erase(self._turn.learner)
        if not remembered and not self._turn.group:
            self.set_remembered(False)
        self.erased = True

    def _find(self, concept: str) -> Word | None:
        words = self._store.words(self._turn.learner, concept) if self.remembered else self.words()
        return next((word for word in words if word.concept == concept), None)

    def _enrol(self) -> None:
        if self.is_new:
            self._store.enrol(self._turn.learner, True, self._turn.time.timestamp())
            self._choice = True
