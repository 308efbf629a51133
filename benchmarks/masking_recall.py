"""Recall of masking by kind of identifier, and clinical words lost, on seeded generated notes.

    python benchmarks/masking_recall.py [--notes N] [--seed N] [--misses]

An identifier counts as found only if every letter and digit of it is masked. Names, sentences and formats go
beyond the masker's own lists, but all are invented here: the figures are no estimate for real records.
The clinical words are the core pack's own wording, each put where a name could stand.
"""

import argparse
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random

from huizhen_kb.loading import load
from huizhen_kb.store import CORE, open_pack
from huizhen_kb.wording import GAP, expand
from huizhen_server.clinical.intake.masking import mask

SURNAMES = [
    *"王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗" * 3,
    *"郑梁谢宋唐许韩于曾白石方金夏叶余常禤郗逄",
    "欧阳",
    "司徒",
    "第五",
]
GIVEN = (
    "伟芳娜敏静丽强磊军勇艳杰娟涛明超秀兰霞平刚桂英华建国志文海宇浩欣怡子涵" * 2
    + "骁珩昱翊喆赟焱旻淼绮韬岩麟笑意冬望"
)
FIRST = [
    "John",
    "Mary",
    "David",
    "Sarah",
    "Chidi",
    "Ingrid",
    "Mateo",
    "Aoife",
    "Tariq",
    "Yuki",
    "Dmitri",
    "Grace",
]
LAST = [
    "Smith",
    "Garcia",
    "O'Brien",
    "Nguyen",
    "Okafor",
    "Müller",
    "Patel",
    "Lloyd-Jones",
    "Murphy",
    "White",
    "Zhang",
]
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}

SENTENCES = {
    "name, Chinese": [
        *(
            "姓名：{}  性别：女",
            "姓名 {} 年龄61岁",
            "患者{}，男，47岁",
            "患者{}因腹痛入院",
            "病人{}咳嗽2天",
            "患儿{}昨起发热",
        ),
        *(
            "{}，女，33岁",
            "{} 男 70岁",
            "联系人：{}",
            "家属{}陪同",
            "其妻{}代诉病史",
            "{}先生来诊",
            "请{}主任会诊",
        ),
        *("医师签名：{}", "我叫{}，头很晕", "由{}送来急诊", "今日查房见{}精神可", "已告知{}相关风险"),
    ],
    "name, Latin": [
        *("Name: {}", "Mr. {} was seen today", "Dr {} reviewed the films", "{} is a 64-year-old woman"),
        *(
            "{}, 52M",
            "Patient {} reports cough",
            "Her husband, {}, called",
            "Signed by {}",
            "{}, MD",
            "I spoke with {}",
        ),
    ],
    "resident id": ["身份证号：{}", "身份证{}头痛", "证件 {} 已核对", "ID {}", "（{}）"],
    "passport": ["护照号{}", "passport no. {}", "持{}入境"],
    "phone": ["电话：{}", "手机{}胸闷", "有事打{}", "Tel {}", "reach her on {} after 5"],
    "record number": [
        "住院号：{}",
        "门诊号{}",
        "病案号 {}",
        "MRN {}",
        "Hospital No. {}",
        "医保卡号{}",
        "档案{}",
    ],
    "bed": ["{}床", "床号：{}", "bed {}", "心内科{}床"],
    "e-mail": ["邮箱{}", "email: {}", "报告发至{}即可"],
    "address": ["住址：{}", "家住{}", "现居{}已5年", "在{}家中跌倒", "Address: {}", "lives at {}"],
    "birth date": ["出生日期：{}", "生于{}", "{}出生", "DOB {}", "born on {}"],
}
CLINICAL_SENTENCES = {
    "zh": [
        "患者{}3天",
        "患者{}，男，58岁",
        "患儿{}",
        "{}，女，30岁",
        "家属诉{}",
        "因{}医生建议住院",
        "家住南京市{}",
        "患者王芳{}",
    ],
    "en": ["Patient {} noted", "{}, 58M", "Mr. Smith, {}", "Mother: {}", "Seen by Dr Lee. {} is worse"],
}


def digits(random: Random, count: int) -> str:
    return "".join(random.choices("0123456789", k=count))


def resident_id(random: Random) -> str:
    born = f"{random.randint(30, 99)}{random.randint(1, 12):02}{random.randint(1, 28):02}"
    area, serial = f"{random.randint(11, 65)}{digits(random, 4)}", digits(random, 3)
    check = random.choice("0123456789Xx")
    return random.choice(
        [f"{area}19{born}{serial}{check}", f"{area} 19{born} {serial}{check}", area + born + serial]
    )


def phone(random: Random) -> str:
    head, middle, tail = f"1{random.randint(30, 99)}", digits(random, 4), digits(random, 4)
    return random.choice(
        [
            *(
                head + middle + tail,
                f"{head}-{middle}-{tail}",
                f"+86 {head} {middle} {tail}",
                f"0571-{middle}{tail}",
            ),
            *(f"(021){middle}{tail}", f"(617) 555-{tail}", f"+44 20 {middle} {tail}", f"6{middle[1:]}{tail}"),
        ]
    )


def address(random: Random, *, chinese: bool) -> str:
    house = random.randint(1, 399)
    if not chinese:
        street = random.choice(
            ["Elm Street", "N. Harbor Blvd", "Kings Road, Leeds", "Mill Mews", "5th Ave, Apt 3B"]
        )
        return f"{house} {street}"
    city = random.choice(
        ["广东省深圳市南山区", "上海市徐汇区", "成都市武侯区", "河南省新乡市辉县", "哈尔滨市", ""]
    )
    place = random.choice(
        [
            f"人民路{house}号",
            f"白云大道{house}号3栋402室",
            f"柳林镇石桥村{house % 9 + 1}组",
            "阳光花园7幢2单元",
            "锦绣华庭9-1-302",
        ]
    )
    return city + place


def birth_date(random: Random) -> str:
    year, month, day = random.randint(1935, 2020), random.randint(1, 12), random.randint(1, 28)
    return random.choice(
        [
            f"{year}年{month}月{day}日",
            f"{year}-{month:02}-{day:02}",
            f"{month}/{day}/{year}",
            f"{day} March {year}",
        ]
    )


def identifier(random: Random, kind: str, sentence: str) -> str:
    makers: dict[str, Callable[[], str]] = {
        "name, Chinese": lambda: (
            random.choice(SURNAMES) + "".join(random.choices(GIVEN, k=random.choice((1, 2, 2))))
        ),
        "name, Latin": lambda: f"{random.choice(FIRST)} {random.choice(LAST)}",
        "resident id": lambda: resident_id(random),
        "passport": lambda: random.choice(
            [f"E{digits(random, 8)}", f"EJ{digits(random, 7)}", digits(random, 9)]
        ),
        "phone": lambda: phone(random),
        "record number": lambda: (
            random.choice(["", "ZY", "M-", "2024-"]) + digits(random, random.randint(5, 10))
        ),
        "bed": lambda: str(random.randint(1, 120)),
        "e-mail": lambda: (
            f"{random.choice(FIRST)}_{digits(random, 3)}@{random.choice(['example.com', 'a.example.org'])}"
        ),
        "address": lambda: address(random, chinese=not sentence.isascii()),
        "birth date": lambda: birth_date(random),
    }
    made = makers[kind]()
    return made.translate(WIDE) if not sentence.isascii() and random.random() < 0.1 else made


def clinical_wording() -> dict[str, list[str]]:
    entries = load([CORE]).entries
    worded = [*entries.findings.values(), *entries.conditions.values()]
    return {
        language: sorted(
            {
                phrase[0].upper() + phrase[1:]
                for entry in worded
                for wording in (getattr(entry.name, language), *getattr(entry, language))
                for phrase in expand(wording)
                if GAP not in phrase
            }
        )
        for language in CLINICAL_SENTENCES
    }


def measure(
    notes: int, seed: int, is_clinical: Callable[[str], bool]
) -> tuple[Counter[str], dict[str, list[str]]]:
    """How many of each kind were tried, and the notes that went wrong."""
    random, wording = Random(seed), clinical_wording()  # noqa: S311 - the notes must be repeatable
    tried: Counter[str] = Counter()
    wrong: dict[str, list[str]] = {}
    for _ in range(notes):
        parts = []
        for kind in random.sample(sorted(SENTENCES), 3):
            sentence = random.choice(SENTENCES[kind])
            parts.append((kind, sentence, identifier(random, kind, sentence)))
        for language, sentences in CLINICAL_SENTENCES.items():
            parts.append(
                (f"clinical, {language}", random.choice(sentences), random.choice(wording[language]))
            )
        random.shuffle(parts)
        note, spans = "", []
        for kind, sentence, value in parts:
            spans.append((kind, len(note) + sentence.index("{}"), value))
            note += sentence.format(value) + (
                random.choice((". ", "\n")) if sentence.isascii() else random.choice("。；\n")
            )
        masked = mask(note, is_clinical)
        for kind, start, value in spans:
            after = masked[start : start + len(value)]
            tried[kind] += 1
            if (after != value) if kind.startswith("clinical") else any(map(str.isalnum, after)):
                wrong.setdefault(kind, []).append(
                    f"{value}: {masked[max(0, start - 12) : start + len(value) + 8]!r}"
                )
    return tried, wrong


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--notes", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--misses", action="store_true", help="show some of what went wrong")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as cache:
        tried, wrong = measure(arguments.notes, arguments.seed, open_pack(Path(cache)).lexicon.knows)
    for kind, count in sorted(tried.items()):
        failures = wrong.get(kind, [])
        outcome = (
            f"lost {len(failures)}"
            if kind.startswith("clinical")
            else f"recall {1 - len(failures) / count:.3f}"
        )
        sys.stdout.write(f"{kind:16}{outcome} of {count}\n")
        if arguments.misses:
            sys.stdout.writelines(f"    {failure}\n" for failure in failures[:20])


if __name__ == "__main__":
    main()
