"""Small documents written for these tests. They are model-authored, and are nobody's guideline."""

import json
from functools import cache

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas

from huizhen_kb.library.changes import Indexer, add
from huizhen_kb.library.edition import open_library
from huizhen_models.student import load_student

TEARING = "患者多突发胸背部撕裂样剧痛，常伴大汗。"
DISSECTION_GUIDE = f"""---
issuer: 示例医院
year: 2024
---
# 主动脉夹层诊疗规范

## 诊断

本病起病凶险。{TEARING}疑诊者应尽快行主动脉CTA。

## 治疗

先镇痛，再控制心率与血压（Ⅰ级推荐，B级证据）。病情稳定后转入专科。
"""


def write_rows(path, *rows):
    path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")
    return path


student = cache(load_student)


def indexer(pack):
    return Indexer(pack, student())


def library_of(root, clauses, pack, before=""):
    return open_library(root, add(open_library(root, before), clauses, indexer(pack)).digest)


def write_pdf(path, pages, **options):
    """Each page is a list of (x, y from the top, text) or (x, y, text, size)."""
    pdfmetrics.registerFont(UnicodeCIDFont("STSong-Light"))
    canvas = Canvas(str(path), (600, 800), **options)
    for page in pages:
        for x, y, text, *size in page:
            canvas.setFont("Helvetica" if text.isascii() else "STSong-Light", *size or [10])
            canvas.drawString(x, 800 - y, text)
        canvas.showPage()
    canvas.save()
    return path


def write_scan(path, pages):
    import pypdfium2

    pictures = [
        page.render(scale=2).to_pil() for page in pypdfium2.PdfDocument(write_pdf(path, pages).read_bytes())
    ]
    pictures[0].save(path, save_all=True, append_images=pictures[1:])
    return path
