"""Saving games and matches as they are played, and finding them again."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from ...core.secrets.daily import daily_name
from ...storage import store
from ...storage.database import Database
from ...storage.records import MatchRecord, Record
from ...storage.store import ConflictError
from .write_queue import UnreadableError, WriteQueue

MOST_UNFINISHED = 50


def turn_id(match_id: str, turn: int) -> str:
    """Two copies of one match name its games alike, so none is counted twice."""
    return f"{match_id}/{turn}"


class Saves:
    def __init__(self, disk: WriteQueue) -> None:
        self.write_queue = disk
        self._bases: dict[str, Record] = {}
        """For each game that waits to be written, what the file should still hold."""
        self._played: dict[str, Record | MatchRecord] = {}
        """In this window, the latest last. Play goes on from these if the file cannot be read."""
        self._loaded: dict[str, Record | None] = {}
        self._seen: set[str] = set()

    def keep(self, record: Record, base: Record) -> None:
        """Save a game that was `base`. Raises `ConflictError` if another copy changed it."""
        if record.day and record.practice:
            self.mark_seen(daily_name(record.game.rules, record.day))
        self.write_queue.catch_up()
        change = partial(store.save_game, record=record, base=base)
        if record.id in self._bases or not self.write_queue.write(change):
            self._bases.setdefault(record.id, base)
            self.write_queue.keep(record.id, partial(self._write_late, record))
        self._touch(record)

    def keep_match(self, record: MatchRecord) -> None:
        self._touch(record)
        self.write_queue.keep(record.id, partial(store.save_match, record=record))

    def mark_seen(self, name: str) -> None:
        self._seen.add(name)
        self.write_queue.keep(("seen", name), partial(store.mark_seen, name=name))

    def was_seen(self, name: str) -> bool:
        """Say whether a secret is known here. Raises `UnreadableError` if there is no telling."""
        if name in self._seen:
            return True
        return self.write_queue.read(partial(store.is_seen, name=name), False)

    def is_seen(self, name: str) -> bool:
        """Say whether a secret is known here, as far as can be told."""
        with suppress(UnreadableError):
            return self.was_seen(name)
        return False

    def as_practice_if_seen(self, record: Record) -> Record:
        """Stop a daily from counting if its secret was met in another game."""
        if record.day and not record.practice and self.is_seen(record.id):
            self.write_queue.tell("You have practised this daily, so it is not counted.")
            return record._replace(practice=True)
        return record

    def find(self, name: str) -> Record | None:
        """Raises `UnreadableError` if there is no telling."""
        self.write_queue.catch_up()
        if name not in self._bases:
            try:
                self._loaded[name] = self.write_queue.read(
                    partial(store.load_game, name=name), None
                )
                return self._loaded[name]
            except UnreadableError:
                if not (name in self._played or self._loaded.get(name)):
                    raise
        record = self._played.get(name) or self._loaded[name]
        return record if isinstance(record, Record) else None

    def load(self, name: str) -> Record | None:
        """As far as is known."""
        with suppress(UnreadableError):
            return self.find(name)
        return None

    def changed_elsewhere(self, record: Record) -> Record | None:
        stored = self.load(record.id)
        if not stored or (stored.game, stored.notes) == (record.game, record.notes):
            return None
        self._touch(stored)
        return stored

    def with_games(self, record: MatchRecord) -> MatchRecord:
        """A match with the turns that have been finished since."""
        games = record.match.games
        while (turn := self.load(turn_id(record.id, len(games)))) and turn.game.outcome:
            games += (turn.as_game(),)
        return record._replace(match=replace(record.match, games=games))

    def unfinished(self, most: int = MOST_UNFINISHED) -> list[Record | MatchRecord]:
        """The latest first. Raises `UnreadableError` unless some are known without the file."""
        try:
            stored = self.write_queue.read(partial(self._stored, most=most), [])
        except UnreadableError:
            if found := self._under_way(list(reversed(self._played.values()))):
                return found[:most]
            raise
        waiting = {getattr(self._played[name], "match", None) or name for name in self._bases}
        unsaved = [record for record in reversed(self._played.values()) if record.id in waiting]
        return self._under_way(unsaved + [r for r in stored if r.id not in waiting])[:most]

    def _stored(self, database: Database, most: int) -> list[Record | MatchRecord]:
        found: list[tuple[int, Record | MatchRecord]] = [*store.unfinished_games(database, most)]
        found += store.unfinished_matches(database, most)
        return [record for _, record in sorted(found, key=lambda pair: pair[0], reverse=True)]

    def _under_way(self, records: list[Record | MatchRecord]) -> list[Record | MatchRecord]:
        found: list[Record | MatchRecord] = []
        for record in records:
            if isinstance(record, MatchRecord):
                if not (record := self.with_games(record)).match.over:
                    found.append(record)
                else:  # It was left on its last results.
                    self.keep_match(record)
            elif not (record.match or record.game.outcome):
                found.append(record)
        return found

    def _touch(self, record: Record | MatchRecord) -> None:
        self._played.pop(record.id, None)
        self._played[record.id] = record

    def _write_late(self, record: Record, database: Database) -> None:
        try:
            store.save_game(database, record, self._bases[record.id])
        except ConflictError:
            # Both copies played on. Keep this one's moves too, but count the game once.
            fork = record._replace(id=f"{record.id}+{record.updated}", match=None, practice=True)
            with suppress(ConflictError):
                store.save_game(database, fork, fork)
            self.write_queue.tell(
                "This game was played on elsewhere too. Your moves are kept as practice."
            )
        del self._bases[record.id]
