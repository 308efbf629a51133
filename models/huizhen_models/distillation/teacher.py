"""The teacher's vectors, kept on disk so that distilling again embeds only the wording that is new."""

import logging
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from huizhen_models.interfaces import Vectors
from huizhen_models.runtime.encoders import SentenceEncoder
from huizhen_models.runtime.pinning import folder_digest
from huizhen_models.sources import fetch

_log = logging.getLogger(__name__)
_BATCH = 128
_CHINESE_WORD = re.compile(r"[\u4e00-\u9fff]{1,4}")


class Teacher:
    def __init__(self, source: str, cache_dir: Path) -> None:
        folder = fetch(source)
        self.source = source
        self.sha256 = folder_digest(folder)
        self.run = SentenceEncoder(folder)
        self._cache = cache_dir / f"teacher-{self.sha256[:32]}.npz"

    def everyday_words(self, count: int) -> list[str]:
        """The first Chinese words of its vocabulary, which lists common ones first."""
        vocabulary = self.run.tokenizer.get_vocab()
        return sorted(filter(_CHINESE_WORD.fullmatch, vocabulary), key=vocabulary.__getitem__)[:count]

    def encode(self, texts: Sequence[str]) -> Vectors:
        known: dict[str, Vectors] = {}
        if self._cache.exists():
            with np.load(self._cache) as arrays:
                known = dict(zip(arrays["texts"].tobytes().decode().split("\0"), arrays["rows"], strict=True))
        if new := list(set(texts) - known.keys()):
            lengths = map(len, self.run.tokenizer(new)["input_ids"])
            new = [text for _, text in sorted(zip(lengths, new, strict=True))]
            for first in range(0, len(new), _BATCH):
                batch = new[first : first + _BATCH]
                known.update(zip(batch, self.run(batch), strict=True))
                if first % (20 * _BATCH) == 0:
                    _log.info("The teacher has read %d of %d phrases", first, len(new))
            self._cache.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            draft = self._cache.with_suffix(".new.npz")
            names = np.frombuffer("\0".join(known).encode(), np.uint8)
            np.savez(draft, texts=names, rows=np.array(list(known.values())))
            draft.replace(self._cache)
        return np.array([known[text] for text in texts])
