"""Ways to spoil text, bytes and JSON."""

import copy
import json

NUMBERS = (0, 1, -1, 2, 9, 20, 100, 200, 999, 1000, 1001, 3650, 100_000, 10**6, 10**9, 10**12, 2**31, 2**63, 10**30)
WORDS = (
    *" \t\0\u00a0\u200b\ufeff\ud800\u202e\u0663\uff19²½İßﷺ李💥",
    *"=:-+−/,.;'\"“()[{}#*×\\d",
    *("", "==", "{choice}", "{0}", "%s", "d%", "0d6", "1d0", "1000d100", "1,5", "1e9", "nan", "inf", "../x"),
    *("all", "by", "from", "until", "for", "kit", "care", "on", "off", "<b>x</b> & <img src=a>"),
)
_SIMPLE = (None, True, False, [], {}, 0.5, -0.5, 1e308)


def mutate_text(chance, text, others=()):
    for _ in range(chance.randint(1, 3)):
        start = chance.randint(0, len(text))
        end = min(len(text), start + chance.choice((0, 0, 1, 2, 5, 20)))
        piece = chance.choice(
            (
                "",
                chance.choice(WORDS),
                f" {chance.choice(WORDS)} ",
                str(chance.choice(NUMBERS)),
                f" = {chance.randint(0, 21)} {chance.randint(1, 6)}",
                text[start:end].swapcase(),
                (text[start:end] or chance.choice(WORDS)) * chance.choice((2, 3, 50, 900, 9000)),
                " " + chance.choice(others or (text,)).split(" ", 2)[-1],
            )
        )
        text = (text[:start] + piece + text[end:])[:30_000]
    return text


def mutate_bytes(chance, data):
    start = chance.randrange(len(data))
    end = start + chance.choice((0, 1, 2, 100, len(data)))
    piece = chance.choice((b"", chance.randbytes(chance.randint(1, 4)), b"\0" * 512, b"[" * 5000, data[start:end] * 2))
    return data[:start] + piece + data[end:]


def mutate_json(chance, data):
    """Mostly keeps each value's type, so that the result gets past the decoder and reaches the rules."""
    tree = json.loads(data)
    tree["journal"] = tree["journal"][-2:]
    places = list(_places(tree))
    strings = [holder[key] for holder, key in places if isinstance(holder[key], str)]
    for holder, key in chance.sample(places, chance.choice((1, 1, 1, 2, 3, 6))):
        if key in (holder if isinstance(holder, dict) else range(len(holder))):
            _change(chance, holder, key, strings, places)
    return json.dumps(tree).encode()


def _places(node):
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from _places(node[key])


def _change(chance, holder, key, strings, places):
    value, luck = holder[key], chance.random()
    if luck < 0.08:
        del holder[key]
    elif luck < 0.14 and isinstance(holder, dict):
        holder[chance.choice(strings)] = holder.pop(key)
    elif luck < 0.18:
        holder[key] = copy.deepcopy(chance.choice(_SIMPLE))
    elif isinstance(value, bool):
        holder[key] = not value
    elif isinstance(value, str):
        holder[key] = chance.choice((chance.choice(strings), chance.choice(WORDS), mutate_text(chance, value)[:200]))
    elif value and isinstance(value, list):
        holder[key] = copy.deepcopy(chance.choice(([], value[::-1], value[1:], value * 2, value[:1] * 40)))
    elif isinstance(value, list | dict):
        kin = [other[key] for other, name in places if name == key and isinstance(other, dict) and other.get(key)]
        holder[key] = copy.deepcopy(chance.choice(kin or [value]))
    else:
        holder[key] = chance.choice((chance.choice(NUMBERS), -chance.choice(NUMBERS), chance.randint(0, 30), None))
