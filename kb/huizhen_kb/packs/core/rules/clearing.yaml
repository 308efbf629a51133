# The only ways in which a raised danger leaves the list. No symptom, and no ECG, clears one.
not_pregnant_by_hcg:
  when: [[abdomen_pain, vagina_bleeding]]
  unless: [pregnant, adnexal_sac]
  denied: [hcg_positive]
  clears: [ectopic_pregnancy]
  reason:
    zh: hCG阴性，不支持异位妊娠。
    en: A negative hCG speaks against ectopic pregnancy.
pregnancy_seen_in_the_uterus:
  when: [[intrauterine_sac]]
  unless: [assisted_reproduction, adnexal_sac, mixed_adnexal_mass]
  clears: [ectopic_pregnancy]
  reason:
    zh: 超声已见宫内孕囊，且非辅助生殖。
    en: Ultrasound shows the pregnancy in the uterus, and it was not an assisted conception.
aorta_imaged:
  when: [[chest_pain, back_pain, abdomen_pain]]
  done: [aortic_cta]
  denied: [intimal_flap]
  clears: [aortic_dissection]
  reason:
    zh: 主动脉CTA未见内膜片。
    en: CT aortography shows no intimal flap.
pulmonary_arteries_imaged:
  when: [[chest_pain, dyspnoea]]
  done: [ctpa]
  denied: [pulmonary_artery_filling_defect]
  clears: [pulmonary_embolism]
  reason:
    zh: CT肺动脉造影未见充盈缺损。
    en: CT pulmonary angiography shows no filling defect.
chest_imaged:
  when: [[chest_pain, dyspnoea]]
  done: [chest_xray, chest_ct, chest_contrast_ct, ctpa, aortic_cta]
  denied: [pneumothorax]
  clears: [spontaneous_pneumothorax, tension_pneumothorax]
  reason:
    zh: 胸部影像未见气胸。
    en: Chest imaging shows no pneumothorax.
st_elevation_is_not_benign:
  when: [[st_elevation], [chest_discomfort, upper_abdomen_discomfort, heartburn]]
  raises: [[stemi, pericarditis, myocarditis, vasospastic_angina]]
  clears: [gastro_oesophageal_reflux_disease, oesophageal_spasm, costochondritis, cardiac_neurosis]
  reason:
    zh: ST段抬高提示心肌或心包损伤，不能用反流、胸壁或功能性原因解释。
    en: ST elevation points to the myocardium or pericardium; reflux, the chest wall and anxiety do not explain it.
