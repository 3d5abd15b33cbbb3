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
    def __init__(self, write_queue: WriteQueue) -> None:
        self.write_queue = write_queue
        self._expected_in_file: dict[str, Record] = {}
        """For each game that waits to be written, this is what the file should still hold."""
        self._played: dict[str, Record | MatchRecord] = {}
        """These were played in this window, the latest last. They stand in for a locked file."""
        self._loaded: dict[str, Record | None] = {}
        self._seen: set[str] = set()

    def keep(self, record: Record, base: Record) -> None:
        """Save a game that was `base`. Raises `ConflictError` if another copy changed it."""
        if record.day and record.practice:
            self.mark_seen(daily_name(record.game.rules, record.day))
        self.write_queue.catch_up()
        change = partial(store.save_game, record=record, base=base)
        if record.id in self._expected_in_file or not self.write_queue.write(change):
            self._expected_in_file.setdefault(record.id, base)
            self.write_queue.keep(record.id, partial(self._write_late, record))
            if record.day and record.game.outcome:
                # If this ending is never written, the daily could be played again for a win.
                self.mark_seen(daily_name(record.game.rules, record.day))
        self._note_as_latest(record)

    def keep_match(self, record: MatchRecord) -> None:
        self._note_as_latest(record)
        self.write_queue.keep(record.id, partial(store.save_match, record=record))

    def mark_seen(self, name: str) -> None:
        self._seen.add(name)
        self.write_queue.keep(("seen", name), partial(store.mark_seen, name=name))
        if not self.write_queue.up_to_date:
            # The lock may outlast this window, and the secret would still be known afterwards.
            self.write_queue.write(partial(store.flag_seen, name=name))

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
        """Find a saved game. Raises `UnreadableError` if there is no telling whether it exists."""
        self.write_queue.catch_up()
        if name in self._expected_in_file:  # The file is behind this window.
            return self._remembered(name)
        try:
            self._loaded[name] = self.write_queue.read(partial(store.load_game, name=name), None)
        except UnreadableError:
            if record := self._remembered(name):
                return record
            raise
        return self._loaded[name]

    def load(self, name: str) -> Record | None:
        """Find a saved game, and take a file that cannot be read as having none."""
        with suppress(UnreadableError):
            return self.find(name)
        return None

    def wait_until_readable(self) -> None:
        """Read the file once. Inside `write_queue.patiently`, that waits for a lock to go."""
        with suppress(UnreadableError):
            self.write_queue.read(partial(store.unfinished_matches, most=1), [])

    def changed_elsewhere(self, record: Record) -> Record | None:
        stored = self.load(record.id)
        if not stored or (stored.game, stored.notes) == (record.game, record.notes):
            return None
        self._note_as_latest(stored)
        return stored

    def with_games(self, record: MatchRecord) -> MatchRecord:
        """Add to a match the turns that have been finished since it was read."""
        games = record.match.games
        while (turn := self.load(turn_id(record.id, len(games)))) and turn.game.outcome:
            games += (turn.as_game(),)
        return record._replace(match=replace(record.match, games=games))

    def unfinished(self, most: int = MOST_UNFINISHED) -> list[Record | MatchRecord]:
        """List what can be resumed, the latest first.

        Raises `UnreadableError` if the file cannot be read and this window knows of none.
        """
        played = list(reversed(self._played.values()))
        try:
            stored = self.write_queue.read(partial(self._stored, most=most), [])
        except UnreadableError:
            if found := self._under_way(played):
                return found[:most]
            raise
        waiting = {self._resumed_as(name) for name in self._expected_in_file}
        unsaved = [record for record in played if record.id in waiting]
        saved = [record for record in stored if record.id not in waiting]
        return self._under_way(unsaved + saved)[:most]

    def _resumed_as(self, name: str) -> str:
        """Name what must be resumed to go on with a game: its match if it has one, or itself."""
        record = self._remembered(name)
        return record.match if record and record.match else name

    def _remembered(self, name: str) -> Record | None:
        record = self._played.get(name) or self._loaded.get(name)
        return record if isinstance(record, Record) else None

    def _stored(self, database: Database, most: int) -> list[Record | MatchRecord]:
        found: list[tuple[int, Record | MatchRecord]] = [*store.unfinished_games(database, most)]
        found += store.unfinished_matches(database, most)
        return [record for _, record in sorted(found, key=lambda pair: pair[0], reverse=True)]

    def _under_way(self, records: list[Record | MatchRecord]) -> list[Record | MatchRecord]:
        found: list[Record | MatchRecord] = []
        for record in records:
            if isinstance(record, MatchRecord):
                match = self.with_games(record)
                if match.match.over:  # The players left at the last results, so close it now.
                    self.keep_match(match)
                else:
                    found.append(match)
            elif not (record.match or record.game.outcome):
                found.append(record)
        return found

    def _note_as_latest(self, record: Record | MatchRecord) -> None:
        self._played.pop(record.id, None)
        self._played[record.id] = record

    def _write_late(self, record: Record, database: Database) -> None:
        try:
            store.save_game(database, record, self._expected_in_file[record.id])
        except ConflictError:
            # Both copies played on. Keep this one's moves too, but count the game once.
            fork = record._replace(id=f"{record.id}+{record.updated}", match=None, practice=True)
            with suppress(ConflictError):
                store.save_game(database, fork, fork)
            self.write_queue.tell(
                "This game was played on elsewhere too. Your moves are kept as practice."
            )
        del self._expected_in_file[record.id]
