"""Standard input as lines, handed on as they arrive."""

import codecs
import io
import json
from collections.abc import Iterator

from woundbook_rules.base.limits import MAX_LINE

UNREADABLE = "\ufffd"
_CHUNK_BYTES = 2048


def batches(source: io.BufferedIOBase) -> Iterator[list[str]]:
    """Each batch is the lines that were waiting, so that a long script is not saved once a line.

    Bytes that are not text become `UNREADABLE`. Of an endless line, just enough is kept to refuse it.
    """
    chunk = source.read1(_CHUNK_BYTES)
    letters = codecs.getincrementaldecoder(json.detect_encoding(chunk))("replace")
    decoder = io.IncrementalNewlineDecoder(letters, translate=True)
    unfinished = ""
    while True:
        *lines, unfinished = (unfinished + decoder.decode(chunk, final=not chunk)).split("\n")
        unfinished = unfinished[: MAX_LINE + 1]
        if not chunk and unfinished:
            lines.append(unfinished)
        if lines:
            yield lines
        if not chunk:
            return
        chunk = source.read1(_CHUNK_BYTES)
