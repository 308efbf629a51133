neurological_examination: {name: {zh: 神经系统查体, en: Neurological examination}, cost: 1}
cerebral_angiography:
  name: {zh: 全脑血管造影, en: Catheter cerebral angiography}
  zh: [脑血管造影]
  en: [cerebral angiogram]
  cost: 4
  radiation: 3
  invasiveness: 3
  contrast: iodinated
  instead: [head_mra]
head_mra: {name: {zh: 头颈MRA, en: MR angiography of head and neck}, zh: [(头颅|颅脑|脑)MRA], en: [MRA], cost: 3}
head_mrv: {name: {zh: 头颅MRV, en: Cerebral MR venography}, zh: [MRV], en: [MRV, MR venography], cost: 3}
carotid_ultrasound:
  name: {zh: 颈动脉超声, en: Carotid ultrasound}
  zh: [颈(动脉|部血管)(彩超|B超), 颈部血管超声]
  en: [carotid (doppler|duplex)]
  cost: 2
cognitive_testing:
  name: {zh: 认知量表评估, en: Cognitive testing}
  zh: [MMSE, MoCA, 简易精神状态]
  en: [MMSE, MoCA, mini mental]
  cost: 1
delirium_screen: {name: {zh: 谵妄筛查（CAM或4AT）, en: Delirium screen (CAM or 4AT)}, cost: 1}
neostigmine_challenge: {name: {zh: 新斯的明或冰敷试验, en: Neostigmine or ice-pack challenge}, cost: 1, invasiveness: 1}
neural_antibodies: {name: {zh: 神经免疫抗体检测, en: Neural antibody tests}, cost: 3}
sleep_latency_test: {name: {zh: 多次睡眠潜伏期试验, en: Multiple sleep latency test}, en: [MSLT], cost: 3}
symptom_diary: {name: {zh: 头痛或睡眠日记, en: Headache or sleep diary}, cost: 1}
psychiatric_interview:
  name: {zh: 精神科访谈与精神检查, en: Psychiatric interview}
  zh: [精神检查]
  en: [mental (state|status) examination]
  cost: 1
mood_scales:
  name: {zh: 抑郁焦虑量表, en: Depression and anxiety scales}
  zh: [PHQ-9, GAD-7, 汉密尔顿]
  en: [PHQ-9, GAD-7]
  cost: 1
suicide_risk_assessment: {name: {zh: 自杀风险评估, en: Suicide risk assessment}, cost: 1}
alcohol_scales: {name: {zh: 饮酒与戒断量表（AUDIT、CIWA-Ar）, en: Alcohol use and withdrawal scales}, cost: 1}
drug_level: {name: {zh: 血药或毒物浓度, en: Blood level of the drug or poison}, cost: 2}
co_oximetry: {name: {zh: 碳氧及高铁血红蛋白测定, en: Co-oximetry}, cost: 1}
visual_acuity_test: {name: {zh: 视力与瞳孔检查, en: Acuity and pupil check}, cost: 1}
slit_lamp: {name: {zh: 裂隙灯检查, en: Slit-lamp examination}, zh: [裂隙灯], en: [slit lamp], cost: 1}
tonometry: {name: {zh: 眼压测量, en: Tonometry}, cost: 1}
gonioscopy: {name: {zh: 房角镜检查, en: Gonioscopy}, cost: 1}
refraction: {name: {zh: 验光, en: Refraction test}, cost: 1}
perimetry: {name: {zh: 视野检查, en: Perimetry}, cost: 2}
retinal_oct: {name: {zh: 眼底OCT, en: Optical coherence tomography}, zh: [OCT], en: [OCT], cost: 2}
retinal_angiography:
  name: {zh: 荧光素眼底血管造影, en: Fluorescein angiography}
  zh: [眼底(荧光|血管|荧光血管)造影, FFA]
  cost: 3
  invasiveness: 1
eye_ultrasound: {name: {zh: 眼部B超, en: Ocular ultrasound}, zh: [眼B超], en: [B scan], cost: 1}
orbital_ct: {name: {zh: 眼眶CT, en: CT of the orbits}, en: [orbital CT], cost: 2, radiation: 2}
visual_electrophysiology:
  name: {zh: 视觉电生理, en: Visual electrophysiology}
  zh: [视觉诱发电位, 视网膜电图]
  en: [visual evoked potential, electroretinogram]
  cost: 2
eye_culture: {name: {zh: 眼部标本涂片与培养, en: Smear and culture from the eye}, cost: 2, invasiveness: 1}
tear_film_tests: {name: {zh: 泪膜与泪液检查, en: Tear film tests}, cost: 1}
lacrimal_irrigation: {name: {zh: 泪道冲洗, en: Lacrimal irrigation}, cost: 1, invasiveness: 1}
eye_surface_ph: {name: {zh: 立即冲洗并测结膜囊pH, en: Immediate irrigation with conjunctival pH}, cost: 1}
