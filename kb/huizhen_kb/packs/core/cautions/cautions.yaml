radiation_in_pregnancy:
  when: [pregnant, missed_period, hcg_positive]
  hazard: radiation
  reason:
    zh: 已妊娠或可能妊娠：有电离辐射，优先选择无辐射的检查；危及生命时不应因此延误。
    en: "Pregnant or possibly so: this uses ionising radiation. Prefer a test without it, but do not delay when life is at risk."
gadolinium_in_pregnancy:
  when: [pregnant, missed_period, hcg_positive]
  hazard: gadolinium
  reason:
    zh: 已妊娠或可能妊娠：尽量不用钆对比剂。
    en: "Pregnant or possibly so: avoid gadolinium if the study can be done without it."
iodinated_contrast_allergy:
  when: [contrast_allergy]
  hazard: iodinated
  reason:
    zh: 碘对比剂过敏：优先选择替代检查，确需使用时先与放射科商定。
    en: "Allergy to iodinated contrast: prefer an alternative, or agree precautions with radiology first."
iodinated_contrast_and_kidneys:
  when: [low_egfr, raised_creatinine, kidney_disease]
  hazard: iodinated
  reason:
    zh: 肾功能受损或有肾病：使用碘对比剂前先权衡肾损伤风险；危及生命时不应因此延误。
    en: "Kidney disease or impaired function: weigh the risk of iodinated contrast, but do not delay when life is at risk."
gadolinium_and_kidneys:
  when: [very_low_egfr, very_high_creatinine, dialysis]
  hazard: gadolinium
  reason:
    zh: 肾功能重度受损：使用钆对比剂前先与放射科商定。
    en: "Severely impaired kidney function: agree any use of gadolinium with radiology first."
