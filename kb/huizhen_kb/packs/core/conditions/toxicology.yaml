organophosphate_poisoning:
  name: {zh: 有机磷农药中毒, en: Organophosphate poisoning}
  zh: [有机磷(杀虫药|杀虫剂|)中毒, 农药中毒, 敌敌畏中毒]
  en: [(pesticide|insecticide) poisoning, cholinergic toxidrome]
  icd10: T60.0
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [16, 72]}
  course: [sudden, hours, days]
  findings:
    always: [low_cholinesterase]
    usual: [miosis, sweating, drooling, vomiting, pesticide_exposure]
    often: [organophosphate_exposure, pinpoint_pupils, garlic_odour, fasciculation, altered_consciousness, crackles,
      dyspnoea, nausea, abdomen_pain, overdose, frothing]
    sometimes: [coma, bradycardia, diarrhoea, tearing, dizziness, seizure, cyanosis, sphincter_disturbance,
      urinary_incontinence, limb_weakness, blurred_vision, wheeze, life_stress, cold_clammy_skin, headache, agitation,
      fatigue, chest_tightness, tremor, drowsiness, confusion, unreactive_pupil, hyperactive_bowel_sounds, hypoxaemia,
      pallor, leukocytosis, runny_nose, sputum, tachycardia]
    against: [mydriasis, absent_sweating]
  risks: {farm_work: 3, depression: 2}
  ask: [pesticide_exposure, miosis, garlic_odour, fasciculation]
  workup:
    first_line: [cholinesterase, blood_gas, ecg, electrolytes]
    advanced: [toxicology_screen]
    decisive: [cholinesterase]
  picture:
    zh: 自服或喷洒农药后很快恶心呕吐、腹痛、大汗、流涎、口吐白沫，呼吸困难甚至昏迷，呼气有大蒜味，瞳孔针尖样，肌束颤动，双肺湿啰音，心率减慢，胆碱酯酶活力明显下降。
    en: Soon after swallowing or spraying an insecticide the patient is sweating, salivating, weeping, vomiting and incontinent, with pinpoint pupils, twitching muscles, a slow pulse, a wet wheezy chest and a garlic smell. Consciousness falls and cholinesterase activity is low.
carbon_monoxide_poisoning:
  name: {zh: 一氧化碳中毒, en: Carbon monoxide poisoning}
  zh: [煤气中毒, CO中毒]
  en: [CO poisoning]
  icd10: T58
  specialties: [emergency, neurology]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [8, 80]}
  course: [sudden, hours, days, weeks]
  findings:
    always: [raised_carboxyhaemoglobin]
    usual: [combustion_exposure, headache, dizziness]
    often: [nausea, vomiting, altered_consciousness, fatigue, coma, companions_affected, cherry_red_lips, tachycardia]
    sometimes: [confusion, limb_weakness, palpitations, chest_tightness, syncope, loss_of_consciousness,
      sphincter_disturbance, urinary_incontinence, dyspnoea, pathological_reflex, seizure, raised_lactate, flushing,
      blurred_vision, drowsiness, fire_smoke_exposure, malaise, poor_concentration, unsteady_gait, bilateral_headache,
      dull_pain, episodic, agitation, tachypnoea, raised_ck, unreactive_pupil, memory_loss]
    rarely: [chest_pain, tinnitus, frothing, sweating]
    against: [hemiparesis, pinpoint_pupils]
  ask: [combustion_exposure, companions_affected, loss_of_consciousness]
  workup: {first_line: [co_oximetry, blood_gas, ecg, glucose], advanced: [troponin, head_ct], decisive: [co_oximetry]}
  picture:
    zh: 冬季在门窗紧闭的室内烧煤炉、炭火或用燃气热水器后头痛、头晕、恶心呕吐、四肢无力，或清晨被发现昏迷，口唇呈樱桃红色，同室者同时发病，碳氧血红蛋白升高。
    en: In winter, people sharing a closed room with a stove, heater or running engine develop headache, dizziness, nausea and confusion together, or are found unconscious. They improve in fresh air, pulse oximetry reads normal, and carboxyhaemoglobin is raised.
  sources: [medquad-4-0000148-1]
alcohol_intoxication:
  name: {zh: 急性酒精中毒, en: Acute alcohol intoxication}
  zh: [酒精中毒, (急性|)乙醇中毒]
  en: [alcohol (poisoning|intoxication)]
  icd10: F10.0
  specialties: [emergency]
  urgency: urgent
  prior:
    band: common
    peak_age: [17, 58]
    male: 3
    requires: [alcohol_use, alcohol_binge, acute_alcohol_intake, raised_blood_alcohol]
  course: [sudden, hours]
  findings:
    always: [raised_blood_alcohol]
    usual: [acute_alcohol_intake, alcohol_binge, altered_consciousness, vomiting]
    often: [dysarthria, unsteady_gait, nausea, drowsiness, flushing, dizziness]
    sometimes: [coma, agitation, confusion, tachycardia, headache, ataxia, nystagmus, aggression, event_amnesia,
      hypoglycaemia, hypothermia, slow_breathing, face_redness, epigastrium_discomfort, epigastrium_pain, fatigue,
      palpitations, disinhibition, fall, cold_clammy_skin, urinary_incontinence, mood_lability]
    rarely: [hypotension, chest_tightness, haematemesis]
    against: [hemiparesis, anisocoria, fever, meningeal_signs]
  ask: [acute_alcohol_intake, head_injury, overdose]
  workup: {first_line: [glucose, drug_level, electrolytes], advanced: [blood_gas, head_ct], decisive: [drug_level]}
  picture:
    zh: 一次大量饮酒后先兴奋多语、面色潮红，继而言语含糊、步态不稳、恶心呕吐，重者昏睡昏迷、皮肤湿冷、呼吸变慢，呼气及呕吐物有浓烈酒味，血乙醇浓度升高。
    en: After a bout of heavy drinking the person is flushed and disinhibited, then slurred, staggering and vomiting, and finally stuporous with slow breathing. The breath smells of alcohol, the pupils are equal and the blood ethanol level is high.
  sources: [nhc-mental2020-0062]
sedative_poisoning:
  name: {zh: 镇静催眠药中毒, en: Sedative-hypnotic poisoning}
  zh: [(安眠药|安定|苯二氮卓类|巴比妥类)中毒]
  en: [(benzodiazepine|barbiturate|sedative) (overdose|poisoning)]
  icd10: T42.7
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [15, 80], male: 0.5, requires: [sedative_use, overdose]}
  course: [sudden, hours, days]
  findings:
    usual: [overdose, sedative_use, drowsiness, altered_consciousness]
    often: [coma, dysarthria, hyporeflexia, reduced_tone, slow_breathing]
    sometimes: [unsteady_gait, miosis, hypotension, hypothermia, dizziness, suicidal_ideation, life_stress, nystagmus,
      unreactive_pupil, confusion, ataxia, fatigue, nausea, vomiting, limb_weakness, low_mood, hypoxaemia, bradycardia,
      suicide_plan, snoring]
    against: [hemiparesis, fever, fasciculation, agitation]
  risks: {depression: 4, insomnia_disorder: 3}
  ask: [overdose, sedative_use, slow_breathing, suicidal_ideation]
  workup: {first_line: [glucose, blood_gas, ecg, toxicology_screen], advanced: [head_ct], decisive: [toxicology_screen]}
  picture:
    zh: 有失眠或抑郁史者争吵后被发现昏睡、叫不醒，身旁有安眠药空瓶，言语含糊，四肢肌张力低、腱反射减弱，瞳孔偏小，重者呼吸浅慢、血压和体温下降。
    en: A person with insomnia or depression is found deeply drowsy or unrousable beside empty packets of sleeping tablets. Speech is slurred, the limbs are floppy and reflexes dull, and large or mixed doses slow the breathing and lower blood pressure.
opioid_poisoning:
  name: {zh: 阿片类药物中毒, en: Opioid poisoning}
  zh: [(阿片类|吗啡|海洛因)(中毒|过量)]
  en: [(opioid|opiate|heroin|fentanyl) (overdose|intoxication|toxicity)]
  icd10: T40.2
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [18, 65], male: 2}
  course: [sudden, hours]
  findings:
    always: [altered_consciousness, miosis]
    usual: [pinpoint_pupils, slow_breathing, coma, naloxone_response]
    often: [hypoxaemia, cyanosis, needle_marks, hypercapnia, overdose, drowsiness]
    sometimes: [bradycardia, hypotension, hypothermia, reduced_bowel_sounds, hyporeflexia, vomiting, cold_clammy_skin,
      nausea, reduced_tone, unreactive_pupil, snoring, crackles, constipation, confusion, pallor, loss_of_consciousness]
    against: [mydriasis, fasciculation, tachypnoea]
  risks: {opioid_use: 25, injecting_drug_use: 15, recreational_drug_use: 4}
  ask: [opioid_use, pinpoint_pupils, slow_breathing]
  workup: {first_line: [pulse_oximetry, glucose, blood_gas, toxicology_screen], decisive: [toxicology_screen]}
  picture:
    zh: 吸毒者或使用吗啡类止痛药者被发现昏迷，呼吸极慢而浅，口唇发绀，双侧瞳孔针尖样，皮肤湿冷，肢体可见注射针痕，静注纳洛酮后迅速清醒。
    en: A person who injects heroin or takes strong painkillers is found unresponsive and blue, breathing only a few times a minute, with pinpoint pupils and perhaps needle marks. Naloxone rapidly restores breathing and wakefulness.
  sources: [nhc-mental2020-0059]
stimulant_intoxication:
  name: {zh: 兴奋剂中毒, en: Stimulant intoxication}
  zh: [(冰毒|苯丙胺类|可卡因)中毒]
  en: [(cocaine|amphetamine|methamphetamine) (intoxication|toxicity|overdose)]
  icd10: F15.0
  specialties: [emergency, psychiatry]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [16, 45], male: 2.5, requires: [stimulant_use, recreational_drug_use]}
  course: [sudden, hours, days]
  findings:
    usual: [stimulant_use, agitation, tachycardia, mydriasis, high_blood_pressure, sweating]
    often: [persecutory_delusions, palpitations, insomnia, anxiety]
    sometimes: [fever, chest_pain, hallucinations, aggression, elevated_mood, pressured_speech, tremor, seizure,
      raised_ck, bruxism, headache, irritability, motor_restlessness, confusion, abnormal_behaviour, anorexia, nausea,
      mouth_dryness, hyperreflexia, flushing, excoriations, visual_hallucinations]
    against: [miosis, bradycardia]
  ask: [stimulant_use, chest_pain, fever]
  workup: {first_line: [ecg, toxicology_screen, creatine_kinase, electrolytes, troponin], decisive: [toxicology_screen]}
  picture:
    zh: 吸食冰毒、摇头丸或可卡因后极度兴奋、多语不眠，多疑、幻觉、冲动伤人，瞳孔散大、大汗、磨牙，心动过速、血压和体温升高，可有胸痛或抽搐，尿检阳性。
    en: After methamphetamine, cocaine or ecstasy a young adult is sleepless, talkative, agitated and paranoid, with wide pupils, sweating, grinding teeth, a racing pulse and high blood pressure and temperature. Chest pain or a seizure may follow.
  sources: [nhc-mental2020-0065]
paracetamol_poisoning:
  name: {zh: 对乙酰氨基酚中毒, en: Paracetamol poisoning}
  zh: [扑热息痛中毒]
  en: [(paracetamol|acetaminophen|tylenol) (overdose|toxicity), acetaminophen poisoning]
  icd10: T39.1
  specialties: [emergency, gastroenterology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [13, 45], male: 0.5, requires: [overdose]}
  course: [hours, days]
  findings:
    always: [paracetamol_excess]
    usual: [nausea, vomiting]
    often: [ruq_pain, raised_transaminases, anorexia, suicidal_ideation]
    sometimes: [extreme_transaminases, prolonged_pt, jaundice, ruq_tenderness, sweating, pallor, malaise, confusion,
      raised_creatinine, metabolic_acidosis, abdomen_pain, epigastrium_pain, life_stress, low_mood, fatigue, dizziness,
      suicide_plan, raised_bilirubin, drowsiness]
  risks: {depression: 3, heavy_alcohol_use: 2}
  ask: [paracetamol_excess, suicidal_ideation, ruq_pain]
  workup: {first_line: [drug_level, liver_function, coagulation, renal_function, blood_gas], decisive: [drug_level]}
  picture:
    zh: 一次吞服大量对乙酰氨基酚或叠加多种感冒药，首日仅恶心呕吐、出汗，一至三天后右上腹痛、黄疸，转氨酶升至数千，凝血酶原时间延长，重者肝性脑病。
    en: After swallowing many paracetamol tablets the patient at first feels only nauseated or quite well. One to three days later come right upper abdominal pain, jaundice, transaminases in the thousands, a rising prothrombin time and then confusion.
salicylate_poisoning:
  name: {zh: 水杨酸盐中毒, en: Salicylate poisoning}
  zh: [阿司匹林中毒]
  en: [(aspirin|salicylate) (overdose|toxicity), aspirin poisoning]
  icd10: T39.0
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [14, 80]}
  course: [hours, days]
  findings:
    usual: [salicylate_excess, tinnitus, tachypnoea, vomiting, nausea, hypocapnia]
    often: [hyperventilation, metabolic_acidosis, raised_anion_gap, sweating, confusion, tachycardia]
    sometimes: [fever, dizziness, agitation, epigastrium_pain, hearing_loss, seizure, dyspnoea, drowsiness,
      abdomen_pain, headache, vertigo, suicidal_ideation, dehydration, hypokalaemia, alkalosis]
  ask: [salicylate_excess, tinnitus, tachypnoea]
  workup: {first_line: [drug_level, blood_gas, electrolytes, glucose, renal_function], decisive: [drug_level]}
  picture:
    zh: 过量服用阿司匹林后耳鸣、听力下降、眩晕、恶心呕吐，呼吸深快，大汗、发热，烦躁或意识模糊，血气示呼吸性碱中毒合并高阴离子间隙代谢性酸中毒。
    en: After excess aspirin the patient has ringing ears, vomiting, sweating, fever and deep rapid breathing, and becomes agitated or confused. Blood gases show a respiratory alkalosis mixed with a high anion gap metabolic acidosis.
tricyclic_poisoning:
  name: {zh: 三环类抗抑郁药中毒, en: Tricyclic antidepressant poisoning}
  zh: [阿米替林中毒]
  en: [(tricyclic|amitriptyline|TCA) (overdose|toxicity)]
  icd10: T43.0
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [15, 60], male: 0.6, requires: [overdose, tricyclic_use]}
  course: [hours]
  findings:
    usual: [tricyclic_use, overdose, altered_consciousness, tachycardia, mydriasis]
    often: [mouth_dryness, absent_sweating, hypotension, prolonged_qt, flushing]
    sometimes: [seizure, wide_complex_tachycardia, urinary_retention, reduced_bowel_sounds, fever, coma, agitation,
      drowsiness, confusion, blurred_vision, skin_dryness, suicidal_ideation, palpitations, myoclonus, slow_breathing,
      metabolic_acidosis, life_stress]
    against: [miosis, sweating]
  risks: {depression: 5}
  ask: [tricyclic_use, overdose, seizure]
  workup: {first_line: [ecg, blood_gas, electrolytes, toxicology_screen], decisive: [toxicology_screen]}
  picture:
    zh: 抑郁患者过量服用阿米替林或多塞平后数小时内嗜睡昏迷、抽搐，瞳孔散大，口干、皮肤干热潮红、尿潴留，心动过速、低血压，心电图QRS增宽。
    en: Within hours of an overdose of amitriptyline or a related drug the patient is drowsy or convulsing, with wide pupils, dry flushed skin, a full bladder, a fast pulse and low blood pressure. The ECG shows a broad QRS complex.
lithium_toxicity:
  name: {zh: 锂中毒, en: Lithium toxicity}
  zh: [碳酸锂中毒]
  en: [lithium (poisoning|intoxication)]
  icd10: T43.5
  specialties: [emergency, psychiatry]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [22, 75], requires: [lithium_use, bipolar_disorder]}
  course: [hours, days, weeks]
  findings:
    always: [lithium_use]
    usual: [tremor]
    often: [confusion, ataxia, nausea, vomiting, diarrhoea, dysarthria, unsteady_gait, hyperreflexia, raised_creatinine]
    sometimes: [drowsiness, myoclonus, fasciculation, seizure, thirst, nystagmus, dehydration, hand_tremor, fatigue,
      anorexia, dizziness, polyuria, muscle_weakness, blurred_vision, disorientation, new_medication, agitation]
  risks: {bipolar_disorder: 8, diuretic_use: 3, nsaid_use: 2, kidney_disease: 3}
  ask: [lithium_use, diuretic_use, ataxia]
  workup: {first_line: [drug_level, renal_function, electrolytes, ecg], decisive: [drug_level]}
  picture:
    zh: 服碳酸锂的双相障碍患者在脱水、加用利尿剂或止痛药后恶心呕吐、腹泻，双手粗大震颤，言语含糊、步态不稳，腱反射亢进、肌阵挛，意识模糊，血锂升高。
    en: A person taking lithium becomes dehydrated or starts a diuretic or anti-inflammatory, then develops vomiting, diarrhoea, a coarse tremor, slurred speech, unsteadiness, jerks and confusion. Reflexes are brisk, and creatinine and the lithium level are raised.
digoxin_toxicity:
  name: {zh: 洋地黄中毒, en: Digoxin toxicity}
  zh: [地高辛中毒]
  en: [digitalis (toxicity|poisoning)]
  icd10: T46.0
  specialties: [cardiology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [60, 92], requires: [digoxin_use]}
  course: [hours, days, weeks]
  findings:
    always: [digoxin_use]
    usual: [nausea, anorexia]
    often: [vomiting, premature_beats, bradycardia, fatigue, yellow_vision, irregular_pulse, premature_wide_qrs]
    sometimes: [blurred_vision, confusion, palpitations, dizziness, diarrhoea, prolonged_pr, av_dissociation,
      hypokalaemia, hyperkalaemia, raised_creatinine, st_depression, haloes, headache, abdomen_pain, malaise,
      drowsiness, syncope, dyspnoea, chest_tightness, weight_loss, dropped_qrs]
  risks: {kidney_disease: 3, diuretic_use: 2, amiodarone_use: 3, heart_failure: 2, atrial_fibrillation: 2}
  ask: [digoxin_use, yellow_vision, bradycardia]
  workup: {first_line: [ecg, drug_level, electrolytes, renal_function], decisive: [drug_level]}
  picture:
    zh: 服地高辛的老年心衰或房颤患者在低钾、肾功能下降时出现厌食、恶心呕吐，视物模糊、黄视绿视，乏力，心电图见室早二联律、房室传导阻滞或心律突然变得缓慢规整。
    en: An elderly person on digoxin, with worsening kidney function or low potassium, loses appetite, vomits, grows confused and sees yellow-green haloes. The ECG shows ventricular bigeminy, heart block or an atrial tachycardia with block.
paraquat_poisoning:
  name: {zh: 百草枯中毒, en: Paraquat poisoning}
  zh: [(敌草快|除草剂)中毒]
  icd10: T60.3
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [15, 60], requires: [pesticide_exposure, overdose]}
  course: [sudden, hours, days]
  findings:
    always: [paraquat_exposure]
    usual: [vomiting, nausea, overdose]
    often: [mouth_ulcer, sore_throat, abdomen_pain, raised_creatinine, dyspnoea, burning, hypoxaemia]
    sometimes: [odynophagia, oliguria, jaundice, raised_transaminases, ground_glass, interstitial_pattern,
      chest_tightness, leukocytosis, life_stress, mouth_pain, epigastrium_pain, dysphagia, progressive, cough, fatigue,
      dizziness, diarrhoea, suicidal_ideation, cyanosis, tachypnoea]
    against: [pinpoint_pupils, fasciculation, low_cholinesterase]
  ask: [paraquat_exposure, mouth_ulcer, dyspnoea]
  workup:
    first_line: [toxicology_screen, renal_function, liver_function, blood_gas, chest_ct]
    decisive: [toxicology_screen]
  picture:
    zh: 口服墨绿色除草剂后口咽烧灼痛、呕吐、腹痛，口腔舌面糜烂溃疡，神志清楚，数日内出现少尿、黄疸和进行性呼吸困难、低氧，胸部CT由磨玻璃影发展为肺纤维化。
    en: After drinking a blue-green weedkiller the patient vomits and has a burning, ulcerated mouth and throat while staying alert. Over days kidney and liver failure appear, followed by relentless breathlessness and hypoxia from lung fibrosis.
anticoagulant_rodenticide_poisoning:
  name: {zh: 抗凝血杀鼠剂中毒, en: Anticoagulant rodenticide poisoning}
  zh: [(鼠药|灭鼠药|杀鼠剂|溴敌隆)中毒]
  en: [(rodenticide|superwarfarin) poisoning]
  icd10: T60.4
  specialties: [emergency, haematology]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [2, 70]}
  course: [days, weeks]
  findings:
    always: [prolonged_pt]
    usual: [very_high_inr, prolonged_aptt, bleeding_tendency, rodenticide_exposure]
    often: [gross_haematuria, gum_bleeding, bruising, epistaxis]
    sometimes: [melaena, abdomen_pain, flank_pain, anaemia, haematemesis, nausea, fatigue, dizziness, easy_bruising,
      petechiae, pallor, low_back_pain, vomiting, heavy_periods, anorexia]
    against: [thrombocytopenia, jaundice]
  ask: [rodenticide_exposure, anticoagulant_use, gross_haematuria]
  workup:
    first_line: [coagulation, cbc, liver_function]
    advanced: [toxicology_screen, clotting_factor_assay]
    decisive: [toxicology_screen]
  picture:
    zh: 误食鼠药或被污染食物数日后出现牙龈出血、鼻衄、皮肤大片瘀斑、肉眼血尿和腰腹痛，PT和APTT显著延长，血小板、纤维蛋白原及肝功能正常，维生素K1治疗有效。
    en: Days after rat bait is swallowed, knowingly or in tainted food, bleeding starts from the gums, nose and urinary tract with large bruises. Clotting times are extremely long while platelets and liver tests are normal, and vitamin K corrects them.
nitrite_poisoning:
  name: {zh: 亚硝酸盐中毒, en: Nitrite poisoning and methaemoglobinaemia}
  zh: [肠源性(紫绀|发绀|青紫)(症|)]
  en: [nitrite poisoning, acquired methaemoglobinaemia]
  icd10: T62.8
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [1, 70]}
  course: [sudden, hours]
  findings:
    always: [cyanosis, raised_methaemoglobin]
    usual: [nitrite_exposure, dizziness]
    often: [headache, nausea, vomiting, dyspnoea, fatigue, tachycardia, hypoxaemia, chocolate_blood, chest_tightness]
    sometimes: [palpitations, abdomen_pain, altered_consciousness, companions_affected, unsafe_food, hypotension,
      tachypnoea, agitation, drowsiness, diarrhoea, shared_meal_illness, sudden_onset, limb_weakness, syncope]
    against: [crackles, clubbing, fever]
  ask: [nitrite_exposure, companions_affected, chocolate_blood]
  workup: {first_line: [co_oximetry, blood_gas, ecg], decisive: [co_oximetry]}
  picture:
    zh: 进食腌菜、隔夜菜、卤肉或误用工业盐后一两小时，口唇、指甲和全身皮肤青紫，头晕头痛、乏力、胸闷、恶心呕吐，同食者同发，吸氧后发绀依旧，血呈巧克力色，亚甲蓝有效。
    en: Soon after cured food, contaminated water, poppers or a topical anaesthetic, the lips and nails turn slate blue, with headache, dizziness and breathlessness. The chest is clear, saturation sticks near 85 per cent on oxygen, and the blood looks chocolate brown.
mushroom_poisoning:
  name: {zh: 毒蕈中毒, en: Mushroom poisoning}
  zh: [(毒蘑菇|蘑菇|野生菌|蕈类)中毒]
  en: [amatoxin poisoning]
  icd10: T62.0
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [8, 75], requires: [wild_mushroom_meal]}
  course: [hours, days]
  findings:
    always: [wild_mushroom_meal]
    usual: [vomiting, nausea, diarrhoea, abdomen_pain]
    often: [raised_transaminases, watery_diarrhoea, dizziness, companions_affected, fatigue]
    sometimes: [jaundice, extreme_transaminases, prolonged_pt, visual_hallucinations, raised_creatinine, dehydration,
      sweating, drooling, confusion, oliguria, shared_meal_illness, anorexia, headache, colicky_pain, epigastrium_pain,
      agitation, blurred_vision, limb_numbness, hypotension]
  ask: [wild_mushroom_meal, companions_affected, jaundice]
  workup: {first_line: [liver_function, coagulation, renal_function, electrolytes, glucose]}
  picture:
    zh: 夏秋季进食自采野生蘑菇后数小时恶心呕吐、腹痛、水样腹泻，同食者同发，可有幻视；潜伏期超过六小时者在短暂好转后出现黄疸、转氨酶剧升和肝肾衰竭。
    en: Hours after a meal of foraged mushrooms, those who shared it have vomiting, cramps and profuse watery diarrhoea, or hallucinations. When onset is delayed beyond six hours, a day of seeming recovery gives way to jaundice and liver and kidney failure.
methanol_poisoning:
  name: {zh: 甲醇中毒, en: Methanol poisoning}
  zh: [假酒中毒]
  icd10: T51.1
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [22, 65], male: 4}
  course: [hours, days]
  findings:
    usual: [toxic_alcohol_exposure, visual_loss, metabolic_acidosis, raised_anion_gap, vomiting]
    often: [headache, nausea, blurred_vision, altered_consciousness, tachypnoea, raised_osmolality, abdomen_pain,
      dizziness]
    sometimes: [mydriasis, papilloedema, severe_visual_loss, seizure, alcohol_binge, companions_affected, fatigue,
      photophobia, dyspnoea, confusion, drowsiness, unsteady_gait, kussmaul_breathing, coma, unreactive_pupil,
      acute_alcohol_intake]
  risks: {heavy_alcohol_use: 4}
  ask: [toxic_alcohol_exposure, visual_loss, tachypnoea]
  workup:
    first_line: [blood_gas, electrolytes, osmolality, drug_level]
    advanced: [fundoscopy]
    decisive: [drug_level]
  picture:
    zh: 饮用假酒或工业酒精后半天至一天出现头痛、头晕、呕吐、腹痛，视物模糊如在雪中甚至失明，瞳孔散大，呼吸深快、意识障碍，严重高阴离子间隙代谢性酸中毒。
    en: Half a day to a day after drinking illicit spirits or washer fluid, the patient has headache, vomiting, snowstorm vision or blindness, deep rapid breathing and falling consciousness, with a severe metabolic acidosis and wide anion and osmolar gaps.
lead_poisoning:
  name: {zh: 铅中毒, en: Lead poisoning}
  en: [lead toxicity, plumbism]
  icd10: T56.0
  specialties: [emergency, paediatrics, haematology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [1, 55], male: 2}
  course: [days, weeks, months, years]
  findings:
    always: [raised_blood_lead]
    usual: [lead_exposure, abdomen_pain, anaemia]
    often: [constipation, colicky_pain, fatigue, gum_lead_line, microcytosis, headache, anorexia, irritability]
    sometimes: [wrist_drop, limb_numbness, memory_loss, developmental_delay, pica, insomnia, vomiting,
      poor_concentration, nausea, pallor, dizziness, muscle_pain, joint_pain, weight_loss, episodic, taste_change,
      limb_weakness, hyperactivity, high_blood_pressure]
    against: [fever, peritoneal_signs]
  ask: [lead_exposure, gum_lead_line, constipation]
  workup: {first_line: [cbc, blood_smear, drug_level], decisive: [drug_level]}
  picture:
    zh: 蓄电池、冶炼工人或服含铅偏方者反复脐周绞痛、顽固便秘，腹软喜按，口有金属味，乏力头痛，牙龈见蓝黑色铅线，贫血伴点彩红细胞，可有垂腕，儿童多动、发育落后。
    en: A battery or smelter worker, or a child in an old house with peeling paint, has colicky abdominal pain, constipation, fatigue, irritability and poor concentration. There may be a blue gum line, wrist drop and a microcytic anaemia with basophilic stippling.
  sources: [medquad-4-0000549-1]
botulism:
  name: {zh: 肉毒中毒, en: Botulism}
  zh: [肉毒(杆菌|毒素)中毒]
  icd10: A05.1
  specialties: [emergency, infection, neurology]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [0, 65]}
  course: [hours, days]
  findings:
    usual: [diplopia, ptosis, dysphagia, blurred_vision, dysarthria]
    often: [descending_weakness, mouth_dryness, mydriasis, limb_weakness, constipation, symmetrical, bulbar_palsy,
      dyspnoea, ophthalmoplegia, preserved_food_meal]
    sometimes: [nausea, vomiting, dizziness, hyporeflexia, reduced_tone, poor_feeding, unreactive_pupil,
      companions_affected, fatigue, quadriparesis, face_weakness, hoarseness, progressive, abdomen_pain,
      abdomen_distension, urinary_retention, shared_meal_illness]
    against: [fever, numbness, altered_consciousness]
  ask: [preserved_food_meal, mydriasis, dyspnoea, descending_weakness]
  workup:
    first_line: [neurological_examination, spirometry, blood_gas]
    advanced: [pathogen_tests, emg]
    decisive: [pathogen_tests]
  picture:
    zh: 进食自制发酵豆制品、罐头或注射肉毒素后一至数天，出现视物模糊、复视、眼睑下垂、瞳孔散大、口干，继而吞咽发音困难，对称性无力向下发展至呼吸肌，神志清楚，体温和感觉正常。
    en: A day or so after home-canned food, blurred and double vision, drooping lids, wide pupils, a dry mouth and trouble swallowing are followed by symmetrical weakness descending to the limbs and breathing. The patient is alert. An infant becomes constipated and floppy.
  sources: [medquad-9-0000054-13]
heat_stroke:
  name: {zh: 热射病, en: Heat stroke}
  zh: [重(症|度)中暑, 日射病]
  en: [heatstroke, sunstroke]
  icd10: T67.0
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [16, 88], male: 2, requires: [hot_environment, strenuous_exercise]}
  course: [sudden, hours]
  findings:
    always: [high_fever, altered_consciousness]
    usual: [hot_environment, hyperpyrexia, tachycardia]
    often: [absent_sweating, coma, confusion, raised_ck, raised_creatinine, raised_transaminases, tachypnoea,
      strenuous_exercise, flushing]
    sometimes: [seizure, hypotension, vomiting, headache, dizziness, coagulopathy, thrombocytopenia, dehydration,
      oliguria, syncope, sweating, agitation, nausea, fatigue, loss_of_consciousness, drowsiness, skin_dryness,
      sphincter_disturbance, generalised_seizure, raised_lactate, leukocytosis, muscle_cramps, diarrhoea]
    against: [meningeal_signs]
  ask: [hot_environment, altered_consciousness, absent_sweating]
  workup:
    first_line: [electrolytes, creatine_kinase, renal_function, liver_function, coagulation, blood_gas, glucose]
    advanced: [head_ct]
  picture:
    zh: 高温高湿环境中劳动、训练或老人久居闷热室内，先头晕乏力，继而体温超过40℃，谵妄、抽搐或昏迷，皮肤灼热干燥，心动过速、血压下降，肌酸激酶升高，肝肾及凝血功能受损。
    en: During hard exertion in the heat, or in an elderly person in a heat wave, core temperature passes 40 degrees and the patient becomes confused, convulses or collapses. The skin is hot, the pulse racing, and muscle, kidney, liver and clotting injury follow.
  sources: [medquad-4-0000451-1]
heat_exhaustion:
  name: {zh: 中暑（热衰竭）, en: Heat exhaustion}
  zh: [中暑, 热衰竭, 热痉挛, (先兆|轻症)中暑]
  en: [heat (cramps|syncope|illness)]
  icd10: T67.5
  specialties: [emergency]
  urgency: urgent
  prior: {band: uncommon, peak_age: [14, 82], male: 1.6, requires: [hot_environment, strenuous_exercise]}
  course: [sudden, hours, days]
  findings:
    always: [hot_environment]
    usual: [sweating, dizziness, fatigue]
    often: [nausea, headache, thirst, tachycardia, fever, muscle_cramps, dehydration]
    sometimes: [vomiting, pallor, hypotension, syncope, palpitations, chest_tightness, cold_clammy_skin, hyponatraemia,
      hypokalaemia, limb_weakness, strenuous_exercise, flushing, presyncope, malaise, anorexia, blurred_vision,
      poor_concentration, low_grade_fever, oliguria, limb_numbness, tinnitus]
    against: [coma, hyperpyrexia, seizure]
  ask: [hot_environment, altered_consciousness, hyperpyrexia]
  workup: {first_line: [electrolytes, renal_function, creatine_kinase, glucose, ecg]}
  picture:
    zh: 烈日或闷热环境下劳作大量出汗后头晕头痛、口渴、乏力、恶心、心慌，面色苍白、皮肤湿冷，小腿抽筋，可短暂晕厥，体温轻度升高，神志清楚，移至阴凉处补液后好转。
    en: After working or exercising in the heat the person is drenched in sweat, weak, thirsty, dizzy and nauseated, with headache, cramps and a fast pulse. Temperature is only modestly raised, thinking is clear, and shade and fluids bring recovery.
  sources: [medquad-4-0000451-1]
delayed_carbon_monoxide_encephalopathy:
  name: {zh: 一氧化碳中毒迟发性脑病, en: Delayed encephalopathy after carbon monoxide}
  zh: [迟发性脑病]
  icd10: G92
  specialties: [neurology]
  urgency: urgent
  prior: {band: rare, peak_age: [45, 78], requires: [carbon_monoxide_poisoning, combustion_exposure]}
  course: [days, weeks]
  findings:
    usual: [cognitive_decline, memory_loss]
    often: [abnormal_behaviour, flat_affect, urinary_incontinence, bradykinesia, increased_tone, unsteady_gait,
      progressive, combustion_exposure]
    sometimes: [sphincter_disturbance, disorientation, masked_face, pathological_reflex, catatonic_signs,
      loss_of_self_care, personality_change, slow_eeg, confusion, small_vessel_changes]
    against: [fever]
  risks: {carbon_monoxide_poisoning: 30}
  ask: [carbon_monoxide_poisoning, cognitive_decline, urinary_incontinence]
  workup: {first_line: [neurological_examination, brain_mri], advanced: [eeg, cognitive_testing], decisive: [brain_mri]}
  picture:
    zh: 煤气中毒昏迷清醒后正常生活数天至两个月，又迅速变得呆傻、淡漠、行为异常，大小便失禁，动作迟缓、肌张力增高，磁共振见双侧苍白球和大脑白质对称性病变。
    en: Days to weeks after apparently recovering from carbon monoxide coma, an older adult rapidly becomes apathetic, forgetful, incontinent, slow and rigid. MRI shows symmetrical change in the globus pallidus and deep white matter.
anticholinergic_poisoning:
  name: {zh: 抗胆碱药中毒, en: Anticholinergic poisoning}
  zh: [(阿托品|曼陀罗|颠茄)中毒]
  en: [anticholinergic (toxicity|toxidrome|syndrome)]
  icd10: T44.3
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [2, 75], requires: [anticholinergic_exposure, overdose, new_medication]}
  course: [sudden, hours]
  findings:
    usual: [mydriasis, tachycardia, mouth_dryness, flushing, confusion, anticholinergic_exposure]
    often: [absent_sweating, agitation, visual_hallucinations, fever, urinary_retention, blurred_vision, skin_dryness]
    sometimes: [reduced_bowel_sounds, overdose, thirst, dysarthria, unsteady_gait, palpitations, disorientation,
      seizure, drowsiness]
    against: [sweating, miosis, drooling]
  ask: [anticholinergic_exposure, absent_sweating, urinary_retention]
  workup: {first_line: [ecg, glucose, electrolytes], advanced: [toxicology_screen]}
  picture:
    zh: 过量使用阿托品、抗组胺药或误食曼陀罗后口干、皮肤干热潮红、瞳孔散大、视物模糊、心动过速、尿潴留，烦躁谵妄，双手在空中乱抓。
    en: After excess antihistamine, atropine or a nightshade plant, the patient is hot, dry and red, with wide pupils, a racing pulse, a full bladder and a quiet gut, mumbling and plucking at things that only they see.
aconite_poisoning:
  name: {zh: 乌头碱中毒, en: Aconite poisoning}
  zh: [(乌头|附子|草乌)中毒]
  icd10: T46.9
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [35, 75], requires: [aconite_exposure, herbal_remedy_use]}
  course: [sudden, hours]
  findings:
    usual: [aconite_exposure, lip_numbness, limb_numbness, palpitations]
    often: [nausea, vomiting, dizziness, chest_tightness, premature_wide_qrs, hypotension, fatigue]
    sometimes: [wide_complex_tachycardia, irregular_pulse, sweating, drooling, abdomen_pain, diarrhoea, bradycardia,
      syncope, limb_weakness, face_numbness]
    against: [fever, hemiparesis]
  ask: [aconite_exposure, lip_numbness, palpitations]
  workup: {first_line: [ecg, electrolytes], advanced: [toxicology_screen, troponin]}
  picture:
    zh: 喝自泡药酒或煎煮不足的川乌、草乌、附子后半小时内口舌及四肢发麻，恶心呕吐、头晕、心慌胸闷，血压下降，心电图见频发多源室早或室速。
    en: Within an hour of a herbal liquor or undercooked aconite root, the mouth, tongue and limbs go numb, with vomiting, dizziness and palpitations. Blood pressure falls, and the ECG shows multiform ventricular beats or tachycardia.
tetrodotoxin_poisoning:
  name: {zh: 河豚毒素中毒, en: Tetrodotoxin poisoning}
  zh: [河(豚|鲀)中毒]
  en: [pufferfish poisoning]
  icd10: T61.2
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [20, 70], requires: [pufferfish_meal]}
  course: [sudden, hours]
  findings:
    always: [pufferfish_meal]
    usual: [lip_numbness, limb_numbness]
    often: [nausea, vomiting, limb_weakness, dizziness, dysarthria, unsteady_gait]
    sometimes: [dyspnoea, quadriparesis, ptosis, dysphagia, hyporeflexia, hypotension, abdomen_pain, diarrhoea,
      bradycardia, shared_meal_illness]
    against: [fever]
  ask: [pufferfish_meal, dyspnoea, limb_weakness]
  workup: {first_line: [pulse_oximetry, blood_gas, ecg], advanced: [toxicology_screen]}
  picture:
    zh: 进食河豚或织纹螺后十分钟至三小时，口唇舌尖和指端麻木，恶心呕吐，继而四肢无力、言语含糊、眼睑下垂，重者神志清楚而呼吸肌麻痹。
    en: Minutes to hours after eating pufferfish, the lips, tongue and fingertips tingle and go numb, with vomiting. Weakness, slurred speech and paralysis of breathing follow while the patient stays awake.
cyanide_poisoning:
  name: {zh: 氰化物中毒, en: Cyanide poisoning}
  zh: [苦杏仁中毒]
  en: [cyanide toxicity]
  icd10: T65.0
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [3, 65], requires: [cyanide_exposure, combustion_exposure, fire_smoke_exposure]}
  course: [sudden, hours]
  findings:
    usual: [cyanide_exposure, altered_consciousness, very_high_lactate, metabolic_acidosis]
    often: [headache, dizziness, dyspnoea, tachypnoea, seizure, hypotension, vomiting]
    sometimes: [fire_smoke_exposure, cherry_red_lips, coma, nausea, palpitations, chest_tightness, mydriasis,
      combustion_exposure, raised_anion_gap, bradycardia]
    against: [fever]
  ask: [cyanide_exposure, combustion_exposure, seizure]
  workup: {first_line: [blood_gas, lactate, co_oximetry, ecg], advanced: [toxicology_screen]}
  picture:
    zh: 接触电镀液、吸入火场烟雾或大量吃苦杏仁后迅速头痛头晕、胸闷气急，随即抽搐、昏迷、血压下降，皮肤黏膜鲜红，呼气有苦杏仁味，乳酸极高。
    en: Minutes after fire smoke, plating chemicals or bitter kernels, the patient has headache and gasping, then convulses and collapses. The skin stays pink, the breath may smell of almonds, and lactate is extremely high.
hydrogen_sulphide_poisoning:
  name: {zh: 硫化氢中毒, en: Hydrogen sulphide poisoning}
  zh: [沼气中毒]
  icd10: T59.6
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [20, 62], male: 5, requires: [sewer_gas_exposure]}
  course: [sudden, hours]
  findings:
    always: [sewer_gas_exposure]
    often: [altered_consciousness, coma, sudden_onset, dyspnoea, headache, dizziness, loss_of_consciousness]
    sometimes: [cough, eye_pain, tearing, nausea, vomiting, seizure, cyanosis, crackles, chest_tightness, hypoxaemia,
      agitation, companions_affected, raised_lactate]
  ask: [sewer_gas_exposure, companions_affected, dyspnoea]
  workup: {first_line: [blood_gas, co_oximetry, ecg, chest_xray], advanced: [troponin]}
  picture:
    zh: 进入下水道、化粪池或腌菜池作业时闻到臭鸡蛋味，眼刺痛、咳嗽、头晕，随即倒地昏迷、抽搐，可并发肺水肿，下去施救的人接连倒下。
    en: A worker entering a sewer or manure pit smells rotten eggs, has stinging eyes and drops unconscious within moments, and those who go in to help collapse too. Survivors may have seizures and fluid on the lungs.
ethylene_glycol_poisoning:
  name: {zh: 乙二醇中毒, en: Ethylene glycol poisoning}
  zh: [防冻液中毒]
  en: [antifreeze poisoning]
  icd10: T52.3
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [2, 65], male: 2, requires: [toxic_alcohol_exposure, overdose, metabolic_acidosis]}
  course: [hours, days]
  findings:
    usual: [antifreeze_exposure, metabolic_acidosis, raised_anion_gap, altered_consciousness]
    often: [vomiting, nausea, raised_creatinine, tachypnoea, raised_osmolality, unsteady_gait, dysarthria]
    sometimes: [flank_pain, oliguria, hypocalcaemia, seizure, microscopic_haematuria, kussmaul_breathing, tachycardia,
      abdomen_pain, suicidal_ideation, overdose]
    against: [severe_visual_loss]
  risks: {heavy_alcohol_use: 3}
  ask: [antifreeze_exposure, oliguria, visual_loss]
  workup:
    first_line: [blood_gas, electrolytes, osmolality, renal_function, urinalysis]
    advanced: [drug_level]
    decisive: [drug_level]
  picture:
    zh: 误饮防冻液后先如醉酒，呕吐、步态不稳、嗜睡，半天后呼吸深快，继而腰痛少尿，严重高阴离子间隙酸中毒，血钙低，尿中见草酸钙结晶。
    en: After drinking antifreeze the patient seems drunk and vomits, then breathes deeply and fast, and a day or two later has flank pain and failing kidneys. There is severe acidosis, low calcium and oxalate crystals in the urine.
mercury_poisoning:
  name: {zh: 汞中毒, en: Mercury poisoning}
  zh: [水银中毒]
  en: [mercury toxicity]
  icd10: T56.1
  specialties: [emergency, neurology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [20, 60], requires: [mercury_exposure, chemical_exposure]}
  course: [weeks, months, years]
  findings:
    usual: [mercury_exposure, tremor]
    often: [irritability, insomnia, gum_bleeding, fatigue, memory_loss, headache, drooling]
    sometimes: [anxiety, proteinuria, taste_change, limb_numbness, dizziness, sweating, loose_teeth, mood_lability,
      rash, leg_oedema, muscle_pain]
    against: [high_fever]
  ask: [mercury_exposure, tremor, gum_bleeding]
  workup: {first_line: [drug_level, urinalysis, renal_function], advanced: [emg], decisive: [drug_level]}
  picture:
    zh: 接触汞蒸气、服含朱砂偏方或用美白霜数月后失眠、易激动、胆怯，手指、舌和眼睑震颤，口有金属味、流涎、牙龈肿胀出血，可有蛋白尿，尿汞升高。
    en: After months of exposure to mercury vapour or skin-lightening cream, the person is shy, irritable and sleepless, with a fine tremor, sore bleeding gums, excess saliva and a metallic taste. Protein may appear in the urine.
