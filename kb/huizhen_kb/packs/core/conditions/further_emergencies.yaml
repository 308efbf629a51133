brain_herniation:
  name: {zh: 脑疝, en: Brain herniation}
  zh: [(小脑幕切迹|颞叶钩回|枕骨大孔)疝, 急性脑疝]
  en: [cerebral herniation]
  icd10: G93.5
  specialties: [neurosurgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [25, 80]}
  course: [sudden, hours, days]
  findings:
    usual: [altered_consciousness, anisocoria, unreactive_pupil, midline_shift]
    often: [coma, headache, vomiting, hemiparesis, pathological_reflex, cushing_response, progressive,
      brain_herniation_imaging, mydriasis, brain_oedema]
    sometimes: [projectile_vomiting, bradycardia, high_blood_pressure, slow_breathing, agitation, papilloedema,
      neck_rigidity, head_injury, intracranial_blood, brain_mass, severe_pain, seizure, ptosis]
  risks: {head_injury: 8, brain_tumour: 8, stroke: 3, recent_lumbar_puncture: 3}
  ask: [anisocoria, unreactive_pupil, cushing_response]
  workup: {first_line: [neurological_examination, head_ct, coagulation, blood_gas], decisive: [head_ct]}
  picture:
    zh: 颅脑损伤、脑出血或颅内占位者头痛加剧、频繁呕吐、躁动，意识障碍进行性加深，一侧瞳孔先缩小后散大、对光反射消失，对侧偏瘫，血压升高而脉搏呼吸减慢。
    en: After a head injury, bleed or brain mass, headache and vomiting give way to deepening coma. One pupil dilates and fixes, the opposite limbs weaken or extend, blood pressure climbs and the pulse slows.
septic_shock:
  name: {zh: 感染性休克, en: Sepsis with shock}
  icd10: R57.2
  specialties: [emergency, infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [45, 90]}
  course: [hours, days]
  findings:
    usual: [hypotension, tachycardia, fever, raised_lactate, raised_procalcitonin, shock]
    often: [tachypnoea, oliguria, altered_consciousness, cold_clammy_skin, leukocytosis, rigors, high_fever,
      vasopressor_need, positive_blood_culture, raised_crp, metabolic_acidosis]
    sometimes: [mottled_skin, confusion, thready_pulse, agitation, thrombocytopenia, raised_creatinine, hypoxaemia,
      hypothermia, cough, dyspnoea, abdomen_pain, vomiting, fatigue, pallor, cyanosis]
    against: [high_blood_pressure]
  risks: {diabetes: 2, immunosuppression: 4, recent_surgery: 3, cancer: 2, sepsis: 10}
  ask: [hypotension, fever, raised_lactate, oliguria]
  workup:
    first_line: [lactate, blood_culture, cbc, procalcitonin, blood_gas, renal_function]
    advanced: [chest_xray, abdominal_ultrasound]
    decisive: [lactate]
  picture:
    zh: 肺部、胆道、尿路或腹腔感染者寒战高热后烦躁或淡漠，脉搏细速、呼吸急促、四肢湿冷花斑、尿量减少，充分补液后血压仍低，乳酸和降钙素原明显升高。
    en: A patient with a chest, urinary or abdominal infection has rigors, then becomes confused, mottled and oliguric. Blood pressure stays low after fluids, vasopressors are needed and lactate is high.
  zh: [脓毒症休克, 脓毒性休克]
  en: [septic shock]
  parents: [sepsis]
multiple_organ_dysfunction:
  name: {zh: 多器官功能障碍综合征, en: Multiple organ dysfunction syndrome}
  zh: [多(器官|脏器)(功能|)衰竭, 多脏器功能(不全|障碍)]
  en: [MODS, (multiorgan|multiple organ) failure]
  icd10: R65.3
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [45, 90], requires: [sepsis, shock, injury, recent_surgery, acute_pancreatitis, burn]}
  course: [hours, days]
  findings:
    usual: [raised_creatinine, hypoxaemia, oliguria, tachycardia, dyspnoea]
    often: [altered_consciousness, hypotension, raised_bilirubin, thrombocytopenia, coagulopathy, raised_lactate, fever,
      tachypnoea, raised_transaminases]
    sometimes: [jaundice, metabolic_acidosis, bilateral_infiltrates, gastrointestinal_bleeding, abdomen_distension,
      leukocytosis, oedema, vasopressor_need, mechanical_ventilation, petechiae]
  risks: {sepsis: 8, shock: 5}
  ask: [oliguria, dyspnoea, altered_consciousness, jaundice]
  workup: {first_line: [blood_gas, renal_function, liver_function, coagulation, cbc, lactate], advanced: [chest_xray]}
  picture:
    zh: 严重感染、创伤、休克或大手术后数日，相继出现呼吸困难和低氧、少尿及肌酐升高、黄疸、血小板下降、低血压和意识障碍，两个以上器官同时或序贯受损。
    en: "Days into severe infection, trauma or shock, several organs fail in turn: oxygen need rises, urine falls, bilirubin and creatinine climb, platelets drop and consciousness clouds."
neurogenic_shock:
  name: {zh: 神经源性休克, en: Neurogenic shock}
  icd10: R57.8
  specialties: [emergency, neurosurgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [18, 65], male: 3, requires: [injury]}
  course: [sudden, hours]
  findings:
    usual: [hypotension, bradycardia, limb_weakness, sensory_level]
    often: [neck_pain, quadriparesis, hyporeflexia, reduced_tone, neck_fracture, cord_signal]
    sometimes: [paraparesis, urinary_retention, flushing, hypothermia, priapism, lax_anus, dyspnoea, dizziness,
      back_pain, numbness]
    against: [tachycardia, cold_clammy_skin]
  risks: {fall_from_height: 4, traffic_accident: 3}
  ask: [hypotension, bradycardia, sensory_level]
  workup:
    first_line: [neurological_examination, ecg, cbc, abdominal_ultrasound, bone_ct]
    advanced: [spine_mri]
    decisive: [spine_mri]
  picture:
    zh: 颈段或上胸段脊髓外伤后血压下降而心率缓慢，四肢皮肤温暖干燥，损伤平面以下瘫痪、感觉丧失、反射消失，伴尿潴留。
    en: After a neck or upper back injury the blood pressure is low yet the pulse is slow and the skin warm and dry, with flaccid paralysis and a sensory level.
drowning:
  name: {zh: 淹溺, en: Drowning}
  zh: [溺水]
  en: [near drowning]
  icd10: T75.1
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [1, 25], male: 2, requires: [submersion]}
  course: [sudden, hours]
  findings:
    usual: [submersion, dyspnoea, hypoxaemia]
    often: [cough, cyanosis, altered_consciousness, crackles, bilateral_infiltrates, hypothermia, tachypnoea]
    sometimes: [pink_frothy_sputum, frothing, coma, vomiting, abdomen_distension, pulselessness, metabolic_acidosis,
      chest_pain, seizure, agitation]
  risks: {epilepsy: 3, acute_alcohol_intake: 3}
  ask: [submersion, dyspnoea, altered_consciousness]
  workup: {first_line: [pulse_oximetry, blood_gas, chest_xray, ecg, electrolytes]}
  picture:
    zh: 落水被救起后呛咳、呼吸急促或呼吸停止，面色青紫，口鼻充满泡沫和泥污，四肢冰冷，腹部膨隆，神志不清，双肺湿啰音。
    en: Someone pulled from water is coughing, blue and cold, with froth at the mouth, laboured or absent breathing, reduced consciousness and crackles over both lungs.
accidental_hypothermia:
  name: {zh: 意外低体温症, en: Accidental hypothermia}
  zh: [意外低体温]
  icd10: T68
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [55, 95]}
  course: [hours, days]
  findings:
    usual: [hypothermia, freezing_exposure, altered_consciousness]
    often: [bradycardia, confusion, drowsiness, pallor, hypotension, slow_breathing]
    sometimes: [chills, dysarthria, ataxia, hyporeflexia, coma, cyanosis, muscle_stiffness, irregular_pulse,
      prolonged_qt, limb_coldness, hypoglycaemia]
    against: [fever]
  risks: {acute_alcohol_intake: 4, hypothyroidism: 3, submersion: 5}
  ask: [hypothermia, freezing_exposure, altered_consciousness]
  workup: {first_line: [ecg, glucose, electrolytes, blood_gas, thyroid_function]}
  picture:
    zh: 老人或醉酒者在严寒中滞留后全身冰冷，先寒战后嗜睡、言语不清、肌肉僵硬，心率和呼吸减慢，核心体温低于35℃，心电图见J波。
    en: An elderly or drunk person is found outdoors or in an unheated room, cold to the touch, slurred and drowsy. Shivering has stopped, pulse and breathing are slow and the tracing shows J waves.
malignant_hyperthermia:
  name: {zh: 恶性高热, en: Malignant hyperthermia}
  icd10: T88.3
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [3, 45], requires: [general_anaesthetic]}
  course: [sudden, hours]
  findings:
    usual: [general_anaesthetic, tachycardia, hypercapnia, fever, muscle_stiffness]
    often: [masseter_spasm, high_fever, raised_ck, hyperkalaemia, metabolic_acidosis, rigidity]
    sometimes: [hyperpyrexia, sweating, mottled_skin, myoglobinuria, arrhythmia, tachypnoea, dark_urine]
  risks: {muscular_dystrophy: 5}
  ask: [general_anaesthetic, fever, muscle_stiffness]
  workup:
    first_line: [blood_gas, creatine_kinase, electrolytes, ecg]
    advanced: [genetic_testing]
    decisive: [blood_gas]
  picture:
    zh: 吸入麻醉或使用琥珀胆碱后呼气末二氧化碳急升、心动过速，咬肌及全身肌肉强直，体温迅速上升，伴酸中毒、高钾和酱油色尿。
    en: During anaesthesia the end-tidal carbon dioxide and pulse rise steeply, the jaw and trunk become rigid and the temperature soars, with acidosis, high potassium and dark urine.
rhabdomyolysis:
  name: {zh: 横纹肌溶解症, en: Rhabdomyolysis}
  zh: [横纹肌溶解(综合征|)]
  icd10: M62.8
  specialties: [nephrology, emergency]
  urgency: urgent
  must_not_miss: true
  prior: {band: rare, peak_age: [16, 65], male: 2}
  course: [hours, days]
  findings:
    usual: [very_high_ck, muscle_pain, raised_myoglobin]
    often: [dark_urine, muscle_weakness, fatigue, myoglobinuria, strenuous_exercise, raised_transaminases,
      muscle_tenderness, haemoglobinuria]
    sometimes: [leg_pain, thigh_pain, low_back_pain, limb_swelling, oliguria, raised_creatinine, hyperkalaemia, nausea,
      vomiting, fever, raised_ldh, leg_weakness]
  risks: {statin_use: 4, heavy_alcohol_use: 3, stimulant_use: 4, prolonged_compression: 8, hot_environment: 3}
  ask: [muscle_pain, dark_urine, strenuous_exercise, oliguria]
  workup: {first_line: [creatine_kinase, urinalysis, renal_function, electrolytes, ecg], decisive: [creatine_kinase]}
  picture:
    zh: 剧烈运动、食用小龙虾或服他汀后全身肌肉酸痛、肿胀无力，尿呈浓茶色或酱油色，尿量减少，肌酸激酶升高数十倍，尿隐血阳性而红细胞很少。
    en: After an unaccustomed workout, a long lie or a statin, muscles are sore, swollen and weak and the urine is cola coloured. Creatine kinase is in the thousands.
lactic_acidosis:
  name: {zh: 乳酸性酸中毒, en: Lactic acidosis}
  zh: [乳酸酸中毒]
  icd10: "E87.2"
  specialties: [endocrinology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [55, 88]}
  course: [hours, days]
  findings:
    usual: [very_high_lactate, metabolic_acidosis, raised_anion_gap]
    often: [kussmaul_breathing, tachypnoea, nausea, vomiting, fatigue, altered_consciousness]
    sometimes: [abdomen_pain, hypotension, raised_creatinine, anorexia, diarrhoea, dyspnoea, dehydration, hypothermia,
      oliguria]
    against: [ketotic_breath]
  risks: {diabetes: 5, metformin_exposure: 10, glucose_lowering_drug: 3, kidney_disease: 4, heavy_alcohol_use: 2}
  ask: [kussmaul_breathing, vomiting, altered_consciousness]
  workup: {first_line: [blood_gas, lactate, glucose, ketones, renal_function], decisive: [lactate]}
  picture:
    zh: 服双胍类药且肾功能不全的糖尿病患者乏力、恶心呕吐，呼吸深大，继而嗜睡、血压下降，血乳酸显著升高，阴离子间隙增大。
    en: A diabetic with failing kidneys who takes metformin becomes weak, nauseated and drowsy with deep rapid breathing, a wide anion gap and a very high lactate.
refeeding_syndrome:
  name: {zh: 再喂养综合征, en: Refeeding syndrome}
  icd10: "E87.8"
  specialties: [endocrinology]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [14, 85], requires: [refeeding]}
  course: [days]
  findings:
    usual: [refeeding, hypophosphataemia]
    often: [hypokalaemia, hypomagnesaemia, muscle_weakness, oedema, fatigue]
    sometimes: [confusion, dyspnoea, tachycardia, palpitations, seizure, numbness, raised_ck, prolonged_qt, weight_loss,
      cachexia]
  risks: {anorexia_nervosa: 15, malnutrition: 10, heavy_alcohol_use: 3}
  ask: [refeeding, muscle_weakness, oedema]
  workup: {first_line: [calcium_phosphate, electrolytes, ecg, glucose], decisive: [calcium_phosphate]}
  picture:
    zh: 长期饥饿或重度营养不良者恢复营养支持数日内出现肌无力、水肿、心悸气促和意识模糊，血磷、血钾、血镁骤降。
    en: Within days of feeding a starved patient, weakness, oedema, palpitations and confusion appear as phosphate, potassium and magnesium plunge.
decompression_sickness:
  name: {zh: 减压病, en: Decompression sickness}
  zh: [潜水(员|)病]
  en: [caisson disease]
  icd10: T70.3
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [18, 60], male: 4, requires: [scuba_dive, pressure_change]}
  course: [sudden, hours]
  findings:
    usual: [scuba_dive, joint_pain]
    often: [numbness, fatigue, shoulder_pain, itch]
    sometimes: [mottled_skin, dizziness, vertigo, limb_weakness, dyspnoea, chest_pain, headache, urinary_retention,
      knee_pain, elbow_pain, rash]
  ask: [scuba_dive, joint_pain, numbness]
  workup: {first_line: [neurological_examination, pulse_oximetry, chest_xray], advanced: [spine_mri]}
  picture:
    zh: 潜水快速出水后数小时内肩、肘、膝关节深部剧痛，皮肤瘙痒并现大理石样斑纹，可有肢体麻木无力、眩晕和胸闷。
    en: Within hours of surfacing from a deep dive there is boring pain in a shoulder or knee, itchy marbled skin, tingling, weakness or vertigo.
air_embolism:
  name: {zh: 空气栓塞, en: Air embolism}
  zh: [气体栓塞]
  en: [gas embolism]
  icd10: T80.0
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [20, 80], requires: [indwelling_line, venous_cannula, recent_surgery, scuba_dive]}
  course: [sudden]
  findings:
    usual: [sudden_onset, dyspnoea, hypoxaemia]
    often: [chest_pain, hypotension, tachycardia, cyanosis, altered_consciousness]
    sometimes: [heart_murmur, cough, sense_of_doom, focal_deficit, seizure, raised_jvp, chest_tightness,
      right_heart_strain]
    against: [fever]
  risks: {indwelling_line: 5}
  ask: [sudden_onset, dyspnoea, altered_consciousness]
  workup:
    first_line: [pulse_oximetry, ecg, blood_gas, echocardiography]
    advanced: [chest_ct]
    decisive: [echocardiography]
  picture:
    zh: 中心静脉导管置入、拔除或加压输液时突感胸部异常不适、呼吸困难、严重发绀，血压骤降，心前区闻及响亮持续的水泡声。
    en: As a central line is inserted, disconnected or removed the patient suddenly gasps, turns blue and collapses, with a churning mill-wheel murmur.
transfusion_lung_injury:
  name: {zh: 输血相关急性肺损伤, en: Transfusion-related acute lung injury}
  en: [TRALI]
  icd10: T80.8
  specialties: [haematology, respiratory]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [20, 85], requires: [onset_with_transfusion, transfusion]}
  course: [sudden, hours]
  findings:
    usual: [onset_with_transfusion, dyspnoea, hypoxaemia, bilateral_infiltrates]
    often: [fever, hypotension, tachypnoea, tachycardia, crackles]
    sometimes: [cyanosis, pink_frothy_sputum, cough, chills, leukopenia, respiratory_distress]
    against: [raised_jvp, raised_bnp]
  ask: [onset_with_transfusion, dyspnoea, fever]
  workup:
    first_line: [blood_gas, chest_xray, bnp, haemolysis_screen]
    advanced: [echocardiography]
    decisive: [chest_xray]
  picture:
    zh: 输血或血浆后六小时内突发呼吸困难、发绀和顽固低氧，伴发热、血压下降，双肺弥漫浸润影而心影大小正常。
    en: Within six hours of plasma or blood, the patient is abruptly breathless, hypoxic, febrile and hypotensive, with white lungs and a heart of normal size.
transfusion_overload:
  name: {zh: 输血输液相关循环超负荷, en: Transfusion-associated circulatory overload}
  zh: [循环(超负荷|负荷过重)]
  en: [TACO]
  icd10: T80.8
  specialties: [haematology, cardiology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [60, 95], requires: [onset_with_transfusion, transfusion]}
  course: [sudden, hours]
  findings:
    usual: [onset_with_transfusion, dyspnoea, crackles, raised_bnp]
    often: [orthopnoea, raised_jvp, high_blood_pressure, tachycardia, hypoxaemia, pulmonary_congestion, cough]
    sometimes: [pink_frothy_sputum, cyanosis, gallop_rhythm, bilateral_leg_oedema, chest_tightness, headache]
    against: [fever, hypotension]
  risks: {heart_failure: 5, kidney_disease: 3}
  ask: [onset_with_transfusion, orthopnoea, raised_jvp]
  workup: {first_line: [pulse_oximetry, chest_xray, bnp, ecg], advanced: [echocardiography], decisive: [chest_xray]}
  picture:
    zh: 老年或心肾功能差者快速大量输血输液时突发气急、端坐呼吸、咳粉红色泡沫痰，血压升高、颈静脉怒张，双肺满布湿啰音。
    en: An older patient given blood quickly becomes breathless and has to sit up, with rising blood pressure, full neck veins and crackles that ease with a diuretic.
cardiac_drug_poisoning:
  name: {zh: β受体阻滞剂或钙通道阻滞剂中毒, en: Beta blocker or calcium channel blocker poisoning}
  zh: [降压药中毒]
  en: [(beta blocker|calcium channel blocker) (overdose|toxicity)]
  icd10: T46.1
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [15, 80], requires: [overdose]}
  course: [hours]
  findings:
    usual: [cardiac_drug_excess, hypotension]
    often: [bradycardia, dizziness, altered_consciousness, fatigue]
    sometimes: [syncope, nausea, vomiting, prolonged_pr, av_dissociation, hyperglycaemia, hypoglycaemia, shock,
      raised_lactate, seizure, wheeze]
  risks: {depression: 3, beta_blocker_use: 4}
  ask: [cardiac_drug_excess, hypotension, bradycardia]
  workup: {first_line: [ecg, glucose, electrolytes, blood_gas, toxicology_screen]}
  picture:
    zh: 一次吞服大量降压药后头晕乏力、嗜睡，心率缓慢、血压顽固下降，心电图见房室传导阻滞，血糖异常。
    en: Hours after swallowing many heart tablets the patient is faint and drowsy with a slow pulse, heart block and stubborn hypotension.
tetramine_poisoning:
  name: {zh: 毒鼠强中毒, en: Tetramine poisoning}
  zh: [氟乙酰胺中毒]
  icd10: T60.4
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [2, 60], requires: [rodenticide_exposure, overdose, companions_affected]}
  course: [sudden, hours]
  findings:
    usual: [generalised_seizure, rodenticide_exposure, altered_consciousness]
    often: [tetramine_exposure, frothing, vomiting, prolonged_seizure, sudden_onset]
    sometimes: [companions_affected, headache, dizziness, nausea, raised_ck, cyanosis, agitation, tachycardia]
    against: [bleeding_tendency]
  ask: [generalised_seizure, rodenticide_exposure, companions_affected]
  workup:
    first_line: [toxicology_screen, glucose, blood_gas, ecg, creatine_kinase]
    advanced: [eeg]
    decisive: [toxicology_screen]
  picture:
    zh: 误食灭鼠毒饵或被污染食物后数十分钟内头晕、呕吐，突然倒地、反复全身强直抽搐、口吐白沫，同食者可同时发病。
    en: Minutes after eating food tainted with rat bait, the patient vomits and falls into repeated violent convulsions that resist treatment.
iron_poisoning:
  name: {zh: 急性铁中毒, en: Iron poisoning}
  en: [iron (overdose|toxicity)]
  icd10: T45.4
  specialties: [emergency, paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [1, 20], requires: [overdose]}
  course: [hours, days]
  findings:
    usual: [iron_tablet_excess, vomiting, abdomen_pain, raised_iron]
    often: [diarrhoea, haematemesis, metabolic_acidosis, drowsiness]
    sometimes: [melaena, hypotension, tachycardia, raised_transaminases, coagulopathy, raised_anion_gap, nausea, pallor]
  ask: [iron_tablet_excess, haematemesis, drowsiness]
  workup: {first_line: [iron_studies, blood_gas, abdominal_xray, liver_function], decisive: [iron_studies]}
  picture:
    zh: 幼儿误服大量补铁药片后呕吐、腹痛、呕血和黑色稀便，短暂好转后出现休克、酸中毒和肝损害，腹片见不透光药片。
    en: A toddler who swallowed a parent's supplements has bloody vomiting and dark diarrhoea, then lethargy, acidosis and shock. Tablets show on an abdominal film.
laryngeal_obstruction:
  name: {zh: 喉梗阻, en: Acute laryngeal obstruction}
  en: [upper airway obstruction]
  icd10: J38.6
  specialties: [ent, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [1, 75]}
  course: [sudden, hours, days]
  findings:
    usual: [stridor, dyspnoea, respiratory_distress]
    often: [hoarseness, cyanosis, agitation, throat_tightness, hypoxaemia, tachypnoea]
    sometimes: [barking_cough, sweating, tachycardia, dysphagia, drooling, sore_throat, tripod_posture, muffled_voice]
  risks: {laryngeal_cancer: 8, neck_injury: 8, mechanical_ventilation: 3, allergen_exposure: 2}
  ask: [stridor, dyspnoea, hoarseness]
  workup: {first_line: [pulse_oximetry, laryngoscopy], advanced: [neck_ct], decisive: [laryngoscopy]}
  picture:
    zh: 喉部炎症、水肿、肿瘤或外伤后出现吸气性呼吸困难和喉喘鸣，胸骨上窝、锁骨上窝及肋间隙吸气时凹陷，声嘶，烦躁发绀。
    en: Breathing in is noisy and laboured, with indrawing above the sternum and between the ribs, a hoarse voice, restlessness and finally cyanosis.
  zh: [急性喉阻塞]
myasthenic_crisis:
  name: {zh: 肌无力危象, en: Myasthenia gravis in crisis}
  icd10: G70.0
  specialties: [neurology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [20, 80], requires: [myasthenia_gravis, fatigable_weakness, ptosis]}
  course: [hours, days]
  findings:
    usual: [dyspnoea, limb_weakness, fatigable_weakness]
    often: [dysphagia, ptosis, dysarthria, bulbar_palsy, hypercapnia, achr_antibody_positive, progressive]
    sometimes: [diplopia, hypoxaemia, cyanosis, tachypnoea, sweating, drooling, fever, cough, orthopnoea,
      neostigmine_response]
    against: [sensory_level]
  risks: {myasthenia_gravis: 30, recent_infection: 3, recent_surgery: 2, stopped_medication: 3}
  ask: [dyspnoea, dysphagia, ptosis]
  workup: {first_line: [blood_gas, spirometry, neurological_examination, chest_xray], advanced: [neostigmine_challenge]}
  picture:
    zh: 肌无力患者在感染、手术或减药后眼睑下垂和吞咽困难迅速加重，咳痰无力、呼吸浅快、不能平卧，二氧化碳潴留。
    en: A patient with fatigable weakness worsens quickly after an infection, unable to swallow, cough or finish a sentence, with shallow breathing and rising carbon dioxide.
  zh: [重症肌无力危象]
  en: [myasthenic crisis]
cerebellar_haemorrhage:
  name: {zh: 小脑出血, en: Cerebellar haemorrhage}
  en: [cerebellar haematoma]
  icd10: I61.4
  specialties: [neurosurgery, neurology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [55, 85]}
  course: [sudden, hours, days]
  findings:
    usual: [sudden_onset, vomiting, parenchymal_haematoma, high_blood_pressure]
    often: [vertigo, dizziness, headache, ataxia, unsteady_gait, nausea, nystagmus]
    sometimes: [occiput_pain, dysarthria, altered_consciousness, neck_rigidity, severe_hypertension, gaze_deviation,
      ventricular_enlargement, constant]
    against: [hemiparesis, lasts_seconds]
  risks: {hypertension: 4, anticoagulant_use: 4}
  ask: [sudden_onset, headache, ataxia]
  workup: {first_line: [head_ct, coagulation, neurological_examination], advanced: [head_neck_cta], decisive: [head_ct]}
  picture:
    zh: 高血压老人活动中突发眩晕、后枕部剧痛和频繁呕吐，站立行走不能，一侧共济失调、眼球震颤，肢体肌力保留，可迅速转入昏迷。
    en: A hypertensive older adult has abrupt occipital headache, vertigo and repeated vomiting and is unable to stand, with limb ataxia and preserved power. Drowsiness may follow quickly.
brainstem_haemorrhage:
  name: {zh: 脑干出血, en: Brainstem haemorrhage}
  zh: [(脑桥|桥脑)出血]
  en: [pontine haemorrhage]
  icd10: I61.3
  specialties: [neurosurgery, neurology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [42, 75], male: 2}
  course: [sudden, hours]
  findings:
    usual: [sudden_onset, altered_consciousness, parenchymal_haematoma, high_blood_pressure]
    often: [coma, pinpoint_pupils, quadriparesis, vomiting, pathological_reflex, severe_hypertension]
    sometimes: [crossed_deficit, high_fever, cushing_response, slow_breathing, headache, dizziness, dysarthria,
      diplopia, ophthalmoplegia, hemiparesis, snoring]
    against: [naloxone_response]
  risks: {hypertension: 5}
  ask: [altered_consciousness, pinpoint_pupils, quadriparesis]
  workup: {first_line: [head_ct, glucose, blood_gas, coagulation], decisive: [head_ct]}
  picture:
    zh: 高血压者突然头痛呕吐后迅速昏迷，双侧瞳孔针尖样缩小，四肢瘫痪或交叉性瘫痪，中枢性高热，呼吸节律不整。
    en: A hypertensive adult collapses into coma within minutes, with pinpoint pupils, paralysis of all four limbs, irregular breathing and a very high temperature.
osmotic_demyelination:
  name: {zh: 渗透性脱髓鞘综合征, en: Osmotic demyelination syndrome}
  zh: [脑桥中央髓鞘溶解(症|)]
  en: [central pontine myelinolysis]
  icd10: G37.2
  specialties: [neurology]
  urgency: emergency
  prior: {band: very_rare, peak_age: [35, 75]}
  course: [days]
  findings:
    usual: [dysarthria, quadriparesis, brain_lesion]
    often: [dysphagia, altered_consciousness, hyponatraemia, bulbar_palsy, hyperreflexia, onset_in_hospital]
    sometimes: [pathological_reflex, confusion, ataxia, ophthalmoplegia, tremor, seizure, mood_lability]
  risks: {heavy_alcohol_use: 6, sodium_depletion: 15, malnutrition: 4}
  ask: [dysarthria, quadriparesis, dysphagia]
  workup: {first_line: [electrolytes, neurological_examination], advanced: [brain_mri], decisive: [brain_mri]}
  picture:
    zh: 酗酒或营养不良者低钠血症被快速纠正后数日，出现构音不清、吞咽困难和四肢瘫痪，甚至闭锁状态，脑桥中央见对称异常信号。
    en: Days after a very low sodium was corrected quickly, a malnourished drinker develops slurred speech, trouble swallowing and spastic weakness of all limbs.
prosthetic_valve_thrombosis:
  name: {zh: 人工瓣膜血栓或功能障碍, en: Prosthetic valve thrombosis}
  zh: [卡瓣, (人工|机械)瓣(膜|)(血栓|功能障碍)]
  en: [stuck valve]
  icd10: T82.0
  specialties: [cardiology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [35, 78], requires: [prosthetic_valve]}
  course: [hours, days, weeks]
  findings:
    usual: [dyspnoea, prosthetic_valve]
    often: [orthopnoea, new_murmur, crackles, pulmonary_congestion, fatigue, stopped_medication]
    sometimes: [hypotension, syncope, focal_deficit, palpitations, chest_tightness, raised_bnp, tachycardia,
      bilateral_leg_oedema]
  risks: {atrial_fibrillation: 2, pregnant: 4}
  ask: [dyspnoea, new_murmur, stopped_medication]
  workup:
    first_line: [echocardiography, coagulation, ecg, blood_culture]
    advanced: [transoesophageal_echo]
    decisive: [transoesophageal_echo]
  picture:
    zh: 机械瓣置换术后抗凝不足者短期内气促加重、不能平卧，瓣膜开闭音变钝或消失，出现新杂音或栓塞，超声示瓣叶活动受限、跨瓣压差升高。
    en: Someone with a mechanical valve who missed warfarin grows rapidly breathless. The valve click is muffled, a new murmur is heard and echo shows a fixed leaflet with a high gradient.
multiple_injuries:
  name: {zh: 多发伤, en: Multiple injuries}
  zh: [多发性损伤, 严重多发伤]
  en: [polytrauma]
  icd10: T07
  specialties: [emergency, surgery, orthopaedics]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [16, 65], male: 2.5, requires: [traffic_accident, fall_from_height, crush_injury]}
  course: [sudden, hours]
  findings:
    usual: [injury, pain, fracture]
    often: [head_injury, chest_pain, abdomen_pain, tachycardia, wound, altered_consciousness, hypotension, bleeding]
    sometimes: [dyspnoea, pallor, shock, leg_deformity, leg_pain, headache, anaemia, pneumothorax, rib_fracture,
      pelvic_compression_sign, bruising, abdomen_tenderness]
  risks: {traffic_accident: 3, fall_from_height: 3}
  ask: [head_injury, chest_pain, abdomen_pain, hypotension]
  workup:
    first_line: [abdominal_ultrasound, chest_xray, cbc, blood_group, blood_gas]
    advanced: [head_ct, chest_ct, abdominal_contrast_ct]
  picture:
    zh: 车祸或高处坠落致头、胸、腹、骨盆和四肢多处同时受伤，疼痛出血，意识模糊、呼吸困难、面色苍白、血压下降。
    en: After a high-speed crash or a fall from height, head, chest, abdomen and limbs are injured together, with bleeding, breathlessness, confusion and shock.
limb_artery_injury:
  name: {zh: 四肢动脉损伤, en: Limb artery injury}
  zh: [(股|腘|肱|桡|尺)动脉(损伤|断裂|破裂)]
  en: [(femoral|popliteal|brachial) artery (injury|laceration)]
  icd10: T14.5
  specialties: [vascular, orthopaedics]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [16, 60], male: 3, requires: [injury]}
  course: [sudden, hours]
  findings:
    usual: [injury, limb_pain]
    often: [pulsatile_bleeding, weak_foot_pulses, limb_pallor, limb_coldness, wound, sharp_injury, limb_swelling]
    sometimes: [weak_radial_pulse, limb_numbness, limb_weakness, slow_capillary_refill, hypotension, tachycardia,
      fracture, joint_dislocated, pulsatile_mass, pallor]
  ask: [pulsatile_bleeding, weak_foot_pulses, limb_pallor]
  workup:
    first_line: [arterial_ultrasound, ankle_brachial_index, cbc, blood_group]
    advanced: [limb_cta, surgical_exploration]
    decisive: [limb_cta, surgical_exploration]
  picture:
    zh: 肢体刀刺伤或骨折脱位后伤口涌出鲜红色血液或血肿迅速增大，远端动脉搏动消失，皮肤苍白发凉、麻木。
    en: After a stab wound, fracture or knee dislocation, bright blood spurts or a swelling grows, and the limb beyond is pale, cold, numb and pulseless.
laryngeal_trauma:
  name: {zh: 喉气管损伤, en: Laryngotracheal injury}
  zh: [喉(外伤|挫伤|软骨骨折)]
  en: [laryngeal (fracture|injury|trauma)]
  icd10: S10.0
  specialties: [ent, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [15, 60], male: 3, requires: [injury]}
  course: [sudden, hours]
  findings:
    usual: [neck_injury, hoarseness, neck_pain]
    often: [dyspnoea, subcutaneous_emphysema, neck_swelling, odynophagia, neck_tenderness]
    sometimes: [stridor, haemoptysis, cough, dysphagia, bruising, sore_throat, cyanosis]
  ask: [neck_injury, hoarseness, subcutaneous_emphysema]
  workup: {first_line: [laryngoscopy, pulse_oximetry], advanced: [neck_ct], decisive: [laryngoscopy, neck_ct]}
  picture:
    zh: 颈前部受撞击、勒压或切割后声音嘶哑、喉痛、咯血和吸气困难，颈部肿胀有捻发感，喉结轮廓变平。
    en: After a blow or ligature to the front of the neck the voice is hoarse, swallowing hurts and breathing is noisy, with crackling air under the skin.
bronchial_rupture:
  name: {zh: 支气管断裂, en: Tracheobronchial rupture}
  zh: [支气管(破裂|损伤)]
  en: [(bronchial|tracheobronchial) (injury|tear)]
  icd10: S27.4
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [15, 55], male: 3, requires: [injury]}
  course: [sudden, hours, days]
  findings:
    usual: [chest_injury, dyspnoea, subcutaneous_emphysema, pneumothorax]
    often: [persistent_air_leak, mediastinal_air, haemoptysis, chest_pain, unilateral_reduced_breath_sounds]
    sometimes: [cyanosis, cough, hypoxaemia, rib_fracture, atelectasis, tachycardia, hoarseness]
  risks: {crush_injury: 3, traffic_accident: 3}
  ask: [subcutaneous_emphysema, persistent_air_leak, haemoptysis]
  workup: {first_line: [chest_xray, chest_ct, blood_gas], advanced: [bronchoscopy], decisive: [bronchoscopy]}
  picture:
    zh: 胸部严重挤压伤后呼吸困难、咯血，颈胸部广泛皮下气肿，胸腔闭式引流持续大量漏气而肺不能复张，胸片见垂肺征。
    en: After a severe chest crush there is haemoptysis and spreading air under the skin, and the lung stays collapsed despite a drain that bubbles continuously.
penetrating_heart_injury:
  name: {zh: 穿透性心脏损伤, en: Penetrating heart injury}
  zh: [心脏(刺伤|贯通伤|穿透伤)]
  icd10: S26.8
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [16, 50], male: 5, requires: [sharp_injury, puncture_wound, chest_wound]}
  course: [sudden, hours]
  findings:
    usual: [chest_wound, hypotension, tachycardia, pericardial_effusion]
    often: [raised_jvp, muffled_heart_sounds, shock, chest_pain, dyspnoea, pallor, sharp_injury]
    sometimes: [narrow_pulse_pressure, pulsus_paradoxus, agitation, cold_clammy_skin, pleural_effusion, thready_pulse,
      altered_consciousness]
  ask: [chest_wound, hypotension, raised_jvp]
  workup:
    first_line: [echocardiography, blood_group, ecg]
    advanced: [surgical_exploration]
    decisive: [echocardiography, surgical_exploration]
  picture:
    zh: 心前区被锐器刺伤后迅速出现面色苍白、烦躁、脉搏细弱和血压下降，颈静脉怒张、心音遥远，或伤口随心跳涌血。
    en: A stab wound near the left sternal edge is followed by rapid shock, distended neck veins and quiet heart sounds, with blood around the heart on ultrasound.
strangulated_obstruction:
  name: {zh: 绞窄性肠梗阻, en: Strangulated bowel obstruction}
  zh: [肠绞窄, 急性绞窄性肠梗阻]
  en: [strangulated bowel, bowel strangulation]
  icd10: K56.2
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [35, 85]}
  course: [sudden, hours, days]
  findings:
    usual: [abdomen_pain, severe_pain, vomiting, abdomen_tenderness, obstipation, bowel_dilatation]
    often: [constant, peritoneal_signs, abdomen_distension, tachycardia, leukocytosis, reduced_bowel_sounds,
      bowel_fluid_levels, rebound_tenderness, abdominal_guarding, raised_lactate]
    sometimes: [asymmetric_distension, bloody_ascites, abdomen_mass, fever, shock, rectal_bleeding, mesenteric_whirl,
      sudden_onset, colicky_pain, nausea, back_radiation]
    against: [mild_severity]
  risks: {previous_abdominal_surgery: 4, inguinal_hernia: 2}
  ask: [obstipation, constant, peritoneal_signs]
  workup:
    first_line: [cbc, lactate, abdominal_xray]
    advanced: [abdominal_contrast_ct]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 阵发性腹痛转为持续剧痛，呕吐频繁、停止排气排便，腹胀不对称，有固定压痛、反跳痛和痛性包块，肠鸣音减弱，腹穿抽出血性液，见孤立胀大的肠袢。
    en: Colic from an obstructed bowel turns into constant severe pain with fever, a racing pulse and local guarding. Lactate rises and CT shows a poorly enhancing loop.
small_bowel_volvulus:
  name: {zh: 小肠扭转, en: Volvulus of the small intestine}
  icd10: K56.2
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [18, 55], male: 2}
  course: [sudden, hours]
  findings:
    usual: [abdomen_pain, sudden_onset, severe_pain, vomiting, bowel_dilatation]
    often: [umbilicus_pain, mesenteric_whirl, obstipation, abdomen_tenderness, constant, heavy_meal, back_radiation]
    sometimes: [strenuous_exercise, knee_chest_relief, asymmetric_distension, abdomen_distension, peritoneal_signs,
      shock, bowel_fluid_levels, leukocytosis, colicky_pain, nausea]
    against: [diarrhoea]
  risks: {previous_abdominal_surgery: 2}
  ask: [sudden_onset, obstipation, heavy_meal]
  workup:
    first_line: [abdominal_xray, cbc, lactate]
    advanced: [abdominal_contrast_ct]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 青壮年饱餐后剧烈活动时突发脐周绞痛，持续并阵发加剧，牵涉腰背，不敢平卧而喜蜷曲，呕吐频繁，很快休克，CT见系膜血管旋转。
    en: A young adult who exerted himself after a large meal has sudden violent central abdominal pain through to the back, curls up and vomits repeatedly. CT shows twisted mesenteric vessels.
  zh: [急性小肠扭转]
gallbladder_perforation:
  name: {zh: 胆囊穿孔, en: Gallbladder perforation}
  zh: [坏疽性胆囊炎, 胆囊坏疽]
  en: [perforated gallbladder, (gangrenous|emphysematous) cholecystitis]
  icd10: K82.2
  specialties: [surgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [58, 90]}
  course: [hours, days]
  findings:
    usual: [ruq_pain, fever, ruq_tenderness, leukocytosis, pericholecystic_fluid]
    often: [peritoneal_signs, gallbladder_wall_defect, gallbladder_stone, pain_spreads_over_abdomen, severe_pain,
      gallbladder_thickening, abdominal_guarding, rebound_tenderness, vomiting]
    sometimes: [murphy_sign, jaundice, high_fever, tachycardia, hypotension, ascites, reduced_bowel_sounds, nausea,
      rigors, constant]
  risks: {cholelithiasis: 5, diabetes: 2.5}
  ask: [fever, peritoneal_signs, pain_spreads_over_abdomen]
  workup:
    first_line: [abdominal_ultrasound, cbc, liver_function]
    advanced: [abdominal_contrast_ct]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 有胆囊结石的老年人右上腹痛数日后突然加重并波及全腹，高热、脉快，腹肌紧张、反跳痛，胆囊壁不连续、周围积液，腹穿抽出胆汁。
    en: An elderly diabetic with several days of right upper abdominal pain suddenly worsens, with high fever and spreading peritonism. Imaging shows a broken gallbladder wall with fluid around it.
mesenteric_vein_thrombosis:
  name: {zh: 肠系膜静脉血栓, en: Mesenteric vein thrombosis}
  en: [mesenteric venous thrombosis]
  icd10: K55.0
  specialties: [surgery, vascular]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [35, 72]}
  course: [days, weeks]
  findings:
    usual: [abdomen_pain, mesenteric_vessel_occlusion, raised_d_dimer]
    often: [abdomen_distension, nausea, vomiting, progressive, pain_out_of_proportion, bowel_thickening,
      abdomen_tenderness, leukocytosis]
    sometimes: [rectal_bleeding, diarrhoea, bloody_ascites, portal_vein_thrombus, fever, anorexia, peritoneal_signs,
      reduced_bowel_sounds, umbilicus_pain, constant]
  risks: {cirrhosis: 5, splenectomy: 8, previous_thrombosis: 5, oestrogen_use: 3, cancer: 2}
  ask: [abdomen_distension, pain_out_of_proportion, rectal_bleeding]
  workup: {first_line: [cbc, d_dimer, lactate], advanced: [mesenteric_cta], decisive: [mesenteric_cta]}
  picture:
    zh: 肝硬化、脾切除术后或高凝状态者腹痛腹胀数日逐渐加重，症状重而体征轻，继而呕吐、血便和血性腹水，增强CT见肠壁水肿及系膜静脉内血栓。
    en: A patient prone to clotting has days of worsening vague abdominal pain and bloating with few signs, then bloody stool. CT shows thick bowel and clot in the draining vein.
  zh: [急性肠系膜静脉血栓形成]
abdominal_compartment_syndrome:
  name: {zh: 腹腔间隔室综合征, en: Abdominal compartment syndrome}
  zh: [腹腔间室综合征]
  icd10: T79.6
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [25, 80], requires: [injury, recent_surgery, acute_pancreatitis, sepsis, burn]}
  course: [hours, days]
  findings:
    usual: [abdomen_distension, raised_bladder_pressure, oliguria]
    often: [dyspnoea, hypotension, tachycardia, hypoxaemia, abdomen_pain, raised_creatinine]
    sometimes: [raised_lactate, hypercapnia, reduced_bowel_sounds, raised_jvp, ascites, mechanical_ventilation,
      abdominal_guarding]
  ask: [abdomen_distension, oliguria, dyspnoea]
  workup:
    first_line: [compartment_pressure, blood_gas, renal_function]
    advanced: [abdominal_ct]
    decisive: [compartment_pressure]
  picture:
    zh: 重症胰腺炎、腹部创伤或大量补液后腹部高度膨隆紧张，气道压升高、呼吸困难，少尿且对补液反应差，膀胱测压超过20mmHg。
    en: After massive resuscitation the abdomen becomes tense and swollen, ventilation pressures climb, urine dries up and bladder pressure is high.
postoperative_haemorrhage:
  name: {zh: 术后出血, en: Postoperative haemorrhage}
  zh: [术后(腹腔|)(内出血|大出血)]
  en: [postoperative bleeding]
  icd10: T81.0
  specialties: [surgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [20, 85], requires: [recent_surgery, recent_abdominal_operation]}
  course: [sudden, hours, days]
  findings:
    usual: [tachycardia, anaemia]
    often: [bloody_drainage, hypotension, pallor, bleeding]
    sometimes: [oliguria, agitation, cold_clammy_skin, abdomen_distension, abdomen_pain, dizziness, shock,
      non_clotting_peritoneal_blood, thirst, swelling, palpitations, sweating]
    against: [high_fever]
  risks: {anticoagulant_use: 3, antiplatelet_use: 2}
  ask: [bloody_drainage, hypotension, pallor]
  workup:
    first_line: [cbc, coagulation, blood_group, abdominal_ultrasound]
    advanced: [abdominal_contrast_ct, surgical_exploration]
    decisive: [surgical_exploration]
  picture:
    zh: 手术后数小时引流管持续流出鲜红血液或敷料被血浸透，烦躁、心率增快、面色苍白、尿少、血压下降，血红蛋白进行性降低。
    en: Hours after an operation the drain fills with blood or the wound swells. The patient is pale, restless and tachycardic, with falling pressure, urine output and haemoglobin.
post_thyroidectomy_haematoma:
  name: {zh: 甲状腺术后血肿压迫, en: Neck haematoma after thyroid surgery}
  icd10: T81.0
  specialties: [surgery, ent]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [25, 75], requires: [thyroid_surgery]}
  course: [sudden, hours]
  findings:
    usual: [neck_swelling, dyspnoea, thyroid_surgery]
    often: [neck_pain, agitation, bloody_drainage, progressive, throat_tightness, recent_surgery]
    sometimes: [stridor, cyanosis, hoarseness, dysphagia, hypoxaemia, tachycardia, bruising, respiratory_distress]
    against: [tetany]
  risks: {recent_surgery: 5, anticoagulant_use: 3}
  ask: [neck_swelling, dyspnoea, stridor]
  workup: {first_line: [pulse_oximetry, surgical_exploration], decisive: [surgical_exploration]}
  picture:
    zh: 甲状腺切除术后一两天内颈部迅速肿胀、切口渗血，有压迫感，进行性呼吸困难、烦躁、发绀甚至窒息。
    en: Within a day of thyroidectomy the neck swells tensely beneath the wound, and the patient becomes anxious, with stridor and increasing difficulty breathing.
aortoenteric_fistula:
  name: {zh: 主动脉肠瘘, en: Aortoenteric fistula}
  zh: [主动脉(十二指肠|食管)瘘]
  icd10: I77.2
  specialties: [vascular]
  urgency: emergency
  must_not_miss: true
  prior:
    band: very_rare
    peak_age: [60, 88]
    male: 3
    requires: [abdominal_aortic_aneurysm, thoracic_aortic_aneurysm, swallowed_foreign_body]
  course: [sudden, hours, days]
  findings:
    usual: [gastrointestinal_bleeding, anaemia]
    often: [haematemesis, melaena, hypotension, abdomen_pain, tachycardia]
    sometimes: [back_pain, fever, pulsatile_abdominal_mass, massive_haematemesis, syncope, pallor, rectal_bleeding,
      periaortic_haematoma]
  risks: {abdominal_aortic_aneurysm: 10}
  ask: [haematemesis, melaena, pulsatile_abdominal_mass]
  workup: {first_line: [cbc, blood_group, blood_culture], advanced: [aortic_cta, gastroscopy], decisive: [aortic_cta]}
  picture:
    zh: 主动脉瘤或人工血管术后患者先有少量呕血黑便，间歇数小时至数日后突发致命大出血，可伴腰背痛、发热，CT见移植物周围积气。
    en: A patient with an aortic graft has a small herald bleed from the gut, perhaps with fever and back pain, and then massive haemorrhage.
pyonephrosis:
  name: {zh: 肾积脓, en: Infected obstructed kidney}
  zh: [结石性脓肾, 梗阻性脓肾]
  en: [infected hydronephrosis]
  icd10: N13.6
  specialties: [urology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [35, 80]}
  course: [hours, days, weeks]
  findings:
    usual: [fever, flank_pain, hydronephrosis_on_imaging, leukocytosis, flank_percussion_pain]
    often: [rigors, high_fever, pyuria, ureter_stone, raised_procalcitonin, low_back_pain]
    sometimes: [kidney_stone, cloudy_urine, vomiting, hypotension, tachycardia, raised_creatinine, flank_mass,
      urinary_frequency, dysuria, fatigue, oliguria, nausea]
  risks: {urolithiasis: 6, diabetes: 2.5}
  ask: [fever, flank_pain, rigors]
  workup:
    first_line: [urinary_ultrasound, urinalysis, cbc, blood_culture, renal_function]
    advanced: [urinary_ct]
    decisive: [urinary_ct]
  picture:
    zh: 尿路结石梗阻者寒战高热、患侧腰部胀痛，肾区叩痛明显，超声见扩张的肾盂内混浊回声，穿刺引出脓液，易发生休克。
    en: A patient with an obstructing stone has rigors, high fever and a very tender loin. The dilated collecting system holds debris and pus is drained.
penile_fracture:
  name: {zh: 阴茎折断, en: Penile fracture}
  zh: [阴茎(海绵体|白膜)(破裂|断裂)]
  icd10: S39.8
  specialties: [urology]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [20, 55], sex: male}
  course: [sudden, hours]
  findings:
    usual: [penile_snap, penis_pain, penis_swelling, sudden_onset]
    often: [bruising, onset_after_intercourse, penile_curvature, severe_pain]
    sometimes: [urethra_bleeding, gross_haematuria, voiding_difficulty, scrotum_swelling, injury]
  ask: [penile_snap, penis_swelling, onset_after_intercourse]
  workup:
    first_line: [soft_tissue_ultrasound, urinalysis]
    advanced: [surgical_exploration]
    decisive: [surgical_exploration]
  picture:
    zh: 勃起时受暴力弯折，听到响声后剧痛并立即疲软，阴茎迅速肿胀青紫、偏向一侧，形如茄子。
    en: During intercourse there is a crack, sharp pain and instant loss of erection, and the shaft becomes swollen, purple and bent.
invasive_mucormycosis:
  name: {zh: 鼻眶脑毛霉病, en: Rhino-orbital mucormycosis}
  zh: [毛霉(菌|)病]
  en: [mucormycosis]
  icd10: B46.1
  specialties: [infection, ent]
  urgency: emergency
  must_not_miss: true
  prior:
    band: very_rare
    peak_age: [35, 75]
    requires: [diabetes, immunosuppression, leukaemia, diabetic_ketoacidosis]
  course: [days, weeks]
  findings:
    usual: [face_pain, sinus_opacification, fever]
    often: [headache, skin_necrosis, face_swelling, nasal_congestion, bloody_nasal_discharge, sinus_wall_destruction,
      proptosis]
    sometimes: [visual_loss, ophthalmoplegia, ptosis, face_numbness, eye_pain, hyperglycaemia, altered_consciousness,
      nasal_crusts, eyelid_swelling]
  risks: {diabetic_ketoacidosis: 10, steroid_use: 3}
  ask: [face_pain, skin_necrosis, visual_loss]
  workup: {first_line: [nasal_endoscopy, sinus_ct, glucose], advanced: [biopsy, brain_mri], decisive: [biopsy]}
  picture:
    zh: 酮症酸中毒或粒细胞缺乏者发热、一侧面部肿痛和血性涕，鼻甲或硬腭出现黑色焦痂，迅速发展为突眼、眼球固定和失明。
    en: A poorly controlled diabetic has one-sided facial pain and swelling with a black crust on the palate or turbinate, then a bulging, fixed, blind eye.
flexor_sheath_infection:
  name: {zh: 化脓性屈肌腱鞘炎, en: Flexor sheath infection}
  zh: [手掌深部间隙感染, 化脓性腱鞘炎]
  en: [(suppurative|infectious) (flexor|) tenosynovitis]
  icd10: M65.1
  specialties: [orthopaedics, surgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [18, 65], male: 2}
  course: [hours, days]
  findings:
    usual: [finger_pain, finger_swelling, finger_restriction, finger_tenderness]
    often: [passive_stretch_pain, puncture_wound, finger_redness, hand_swelling, severe_pain]
    sometimes: [fever, leukocytosis, throbbing_pain, hand_pain, red_streak, warmth, raised_crp, finger_wound]
    against: [finger_triggering]
  risks: {diabetes: 3, mammal_bite_exposure: 4}
  ask: [finger_swelling, passive_stretch_pain, puncture_wound]
  workup:
    first_line: [cbc, limb_xray, soft_tissue_ultrasound]
    advanced: [surgical_exploration]
    decisive: [surgical_exploration]
  picture:
    zh: 手指掌侧刺伤后一两天整根手指均匀肿胀，呈半屈曲位，沿腱鞘全程压痛，被动伸指剧痛，伴发热。
    en: A day or two after a prick on its palm side, a whole finger is swollen like a sausage and held bent, tender along the tendon and agonising to straighten.
degloving_injury:
  name: {zh: 皮肤撕脱伤, en: Degloving injury}
  zh: [脱套伤]
  en: [scalp avulsion]
  icd10: T14.7
  specialties: [surgery, orthopaedics]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [16, 65], requires: [injury]}
  course: [sudden, hours]
  findings:
    usual: [skin_avulsed, pain, bleeding]
    often: [crush_injury, traffic_accident, swelling, leg_wound]
    sometimes: [hand_wound, scalp_wound, exposed_bone, fracture, tachycardia, hypotension, numbness, restriction,
      skin_necrosis]
  ask: [skin_avulsed, bleeding, numbness]
  workup:
    first_line: [cbc, limb_xray, blood_group]
    advanced: [surgical_exploration]
    decisive: [surgical_exploration]
  picture:
    zh: 肢体被车轮碾压或头发、手被机器卷入，大片皮肤连同皮下组织掀起脱离，肌腱骨质外露，出血多，皮瓣苍白。
    en: A limb run over or caught in a machine has a large flap of skin and fat stripped away, exposing tendon and bone, with heavy bleeding.
