# The sentences of a reply. A word in braces is filled in.
notice:
  zh: 本结果仅供临床医师参考，不是诊断，未经临床验证；知识库由模型编写，未经临床医师审核。请结合患者情况自行判断。
  en: Decision support for clinicians, not a diagnosis, and not clinically validated. The core knowledge is model-authored and has not been reviewed by a clinician. Use your own judgement.
list_separator: {zh: 、, en: ", "}
sentence_separator: {zh: "", en: " "}
summary_covered:
  zh: 现有资料最支持的方向：{names}。
  en: "Best supported by what is known so far: {names}."
summary_rule_out:
  zh: 需要排除：{names}。
  en: "To be ruled out: {names}."
summary_too_little:
  zh: 资料太少，无法给出倾向；请先补充下列问题。
  en: Too little is known to favour any direction; start with the questions below.
summary_outside:
  zh: 这份病情超出了知识库能可靠解释的范围。这不表示病情轻，请由医师直接评估。
  en: This presentation is outside what the knowledge pack can reliably explain. That does not make it benign; it needs a clinician's own assessment.
summary_no_complaint:
  zh: 没有读到当前的症状、体征或异常结果，因此不给出方向。这不是对病情的判断。
  en: No current symptom, sign or abnormal result was read, so no direction is offered. This is not a judgement of the patient's state.
summary_unknown_condition:
  zh: 知识库中没有“{name}”，无法就它作比较。
  en: The pack has no condition called "{name}", so it cannot be compared.
summary_needs_two:
  zh: 鉴别需要给出两个疾病名称。
  en: Name two conditions to have them told apart.
withheld:
  zh: （此句措辞不当，已隐去。）
  en: (A sentence was withheld for its wording.)
urgency_from_directions:
  zh: 依据可能的方向：{names}。
  en: "From the likely directions: {names}."
urgency_from_rule_out:
  zh: 尚未排除：{names}。
  en: "Not yet ruled out: {names}."
urgency_unjudged:
  zh: 资料不足以判断紧急程度，请由医师分诊。
  en: Urgency cannot be judged from this note; a clinician should triage.
reason_named:
  zh: 病历中提到了这一疾病，且尚未排除。
  en: The note names this condition and does not exclude it.
reason_pressed_down:
  zh: “{finding}”使其可能性下降：它更支持{rival}。
  en: "{finding} presses this down: it fits {rival} better."
reason_pressed_down_alone:
  zh: “{finding}”使其可能性下降：本病难以解释这一点。
  en: "{finding} presses this down: this condition does not explain it."
citation_pack_title:
  zh: 知识库条目“{name}”（模型编写，未经临床审核）
  en: Pack entry "{name}" (model-authored, not clinically reviewed)
age: {zh: 年龄, en: Age}
sex: {zh: 性别, en: Sex}
ask_age: {zh: 患者多大年龄？, en: "How old is the patient?"}
ask_sex: {zh: 患者的性别？, en: "What is the patient's sex?"}
ask_symptom: {zh: "有无{name}？", en: "Any {name}?"}
ask_sign: {zh: "查体有无{name}？", en: "On examination, any {name}?"}
ask_qualifier: {zh: "症状是否有这一特点：{name}？", en: "Does this describe it: {name}?"}
ask_history: {zh: "有无这一情况：{name}？", en: "Does this apply: {name}?"}
test_confirms:
  zh: 可确认或排除{names}。
  en: Can confirm or exclude {names}.
test_informs:
  zh: 有助于判断{names}。
  en: Helps to judge {names}.
test_instead:
  zh: 可替代{test}，用于判断{names}。
  en: In place of {test}, to judge {names}.
plan_later:
  zh: 有用，但宜在一线检查之后。
  en: Useful, but after the first-line tests.
plan_not_advised:
  zh: 对目前的方向帮助不大；如另有指征，请自行判断。
  en: Does little for the present directions; use your judgement if there is another indication.
plan_already_done:
  zh: 病历中已有这项检查；如需动态复查，请自行判断。
  en: The note already reports this; repeat it only if a trend is needed.
plan_unknown_test:
  zh: 知识库中没有这项检查，未作评价。
  en: The pack does not know this test, so it was not judged.
