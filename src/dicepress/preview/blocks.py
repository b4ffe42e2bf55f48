"""A publication's blocks, named by their words so that each can be found again after an edit."""

import zlib
from collections import Counter
from functools import cached_property
from pathlib import Path

from dicepress.model.source_map import Area, Block, SourceMap, unpacked
from dicepress.pdf.letters import letters_of, same_for
from dicepress.pdf.source_map import kept_source_map
from dicepress.pipeline.build import cache_in


class Blocks:
    def __init__(self, source_map: SourceMap) -> None:
        self._blocks, self._areas = source_map.blocks, source_map.areas

    @classmethod
    def of(cls, pdf: bytes, publication: str, folder: Path) -> "Blocks":
        """Those of a PDF that was built into this output folder."""
        return cls(kept_source_map(cache_in(folder), publication, pdf))

    @cached_property
    def _keys(self) -> list[int]:
        """A block whose words are like no other's is named by them. Any other is counted from such a one."""
        texts = [f"{block.is_added:d}{block.text}" for block in self._blocks]
        uses, since = Counter(texts), Counter[str]()
        keys, landmark = [], 0
        for text in texts:
            if uses[text] == 1:
                keys.append(landmark := zlib.crc32(text.encode(errors="replace")))
                since.clear()
            else:
                since[text] += 1
                keys.append(zlib.crc32(f"{since[text]} {text}".encode(errors="replace"), landmark))
        return keys

    def listed(self) -> dict[str, list[int]]:
        """`keys` are in reading order, and `wordless` are the indexes of the blocks that only hold others.

        `areas` has six numbers for each: its page, its block's index, and its left, bottom, right and top.
        """
        numbers: list[int] = []
        for page, box, block, _ in self._areas:
            numbers += page, block, *map(round, box)
        wordless = [at for at, block in enumerate(self._blocks) if not block.text]
        return {"keys": self._keys, "wordless": wordless, "areas": numbers}

    def files(self) -> set[str]:
        """Those that the blocks were typed in, or written from."""
        written = {block.written_from for block in self._blocks}
        passages = (passage for each in written for passage in unpacked(each))
        return {*(block.file for block in self._blocks), *(passage.file for passage in passages)} - {""}

    def with_key(self, key: int) -> Block | None:
        """A template's frame, which has no words, stands for the first block in it that has some."""
        if key not in self._keys:
            return None
        block, *later = self._blocks[self._keys.index(key) :]
        if block.text or not block.written_from:
            return block
        return next((each for each in later if each.text), block)

    def first_change(self, old: "Blocks") -> int | None:
        """The page of the first change to the words, in the author's text if that has changed at all."""
        if not (self._blocks and old._blocks):
            return None
        return self._first_change(old, is_added=False) or self._first_change(old, is_added=True)

    def _first_change(self, old: "Blocks", *, is_added: bool) -> int | None:
        ours, theirs = self._worded(is_added=is_added), old._worded(is_added=is_added)
        now, before = [self._blocks[at].text for at in ours], [old._blocks[at].text for at in theirs]
        if now == before or not now:
            return None
        at = same_for(now, before)
        lost = len(before) - len(now)
        if at < len(now) and not (lost > 0 and now[at] == before[at + lost]):
            same = now[at][: same_for(now[at], before[at] if at < len(before) else "")]
            return self._page_of(ours[at], len(letters_of(same)))
        # Blocks were deleted. Unless they began a page, the gap is after the block before them.
        began_page = not at or old._page_of(theirs[at], 0) != old._page_of(theirs[at - 1], None)
        return (
            self._page_of(ours[at], 0) if began_page and at < len(now) else self._page_of(ours[at - 1], None)
        )

    def _worded(self, *, is_added: bool) -> list[int]:
        printed = {area.block for area in self._areas}
        return [
            at
            for at, block in enumerate(self._blocks)
            if block.text and block.is_added == is_added and at in printed
        ]

    def _page_of(self, block: int, letter: int | None) -> int:
        """That of one of the block's letters, counted from 0, or of its end."""
        on_page: dict[int, Area] = {area.page: area for area in self._areas if area.block == block}
        passed = 0
        for page, area in on_page.items():
            passed += area.letters
            if letter is not None and letter < passed:
                return page
        return max(on_page)
