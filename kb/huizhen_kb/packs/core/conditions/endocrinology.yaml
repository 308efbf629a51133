type_1_diabetes:
  name: {zh: 1型糖尿病, en: Type 1 diabetes}
  zh: [(I|一)型糖尿病, 胰岛素依赖型糖尿病]
  en: [T1DM, type (1|I) (diabetes mellitus|DM|diabetic), insulin dependent diabetes]
  parents: [diabetes]
  icd10: "E10.9"
  specialties: [endocrinology, paediatrics]
  urgency: urgent
  must_not_miss: true
  prior: {band: uncommon, peak_age: [4, 30]}
  course: [days, weeks, months]
  findings:
    always: [hyperglycaemia]
    usual: [thirst, polyuria, weight_loss, marked_hyperglycaemia, glycosuria, raised_hba1c, low_c_peptide,
      islet_antibodies_positive]
    often: [polyphagia, fatigue, ketonuria, nocturia, mouth_dryness, urinary_frequency, ketosis]
    sometimes: [bedwetting, blurred_vision, dehydration, nausea, recurrent_infections, irritability, abdomen_pain,
      vomiting, headache, malaise, vulva_itch, poor_concentration, dizziness, muscle_cramps]
    against: [obesity, acanthosis_nigricans]
  risks: {autoimmune_disease: 2}
  family: {type_1_diabetes: 6}
  ask: [thirst, polyuria, weight_loss, vomiting]
  workup:
    first_line: [glucose, ketones, urinalysis, hba1c, electrolytes]
    advanced: [insulin_c_peptide]
    decisive: [glucose]
  picture:
    zh: 儿童或青少年数周内明显口渴多饮、多尿、多食而体重下降，乏力，夜尿增多或重新遗尿，体型消瘦，血糖显著升高，尿酮阳性，C肽低下，胰岛自身抗体阳性。
    en: A lean child or young adult with a few weeks of intense thirst, passing large amounts of urine, new bedwetting, hunger, weight loss and tiredness; glucose is very high with ketones, C-peptide is low and islet antibodies are present.
  sources: [nhc-cp2019-039-dx]
type_2_diabetes:
  name: {zh: 2型糖尿病, en: Type 2 diabetes}
  zh: [(II|二)型糖尿病, 非胰岛素依赖型糖尿病]
  en: [T2DM, type (2|II) (diabetes mellitus|DM|diabetic), NIDDM]
  parents: [diabetes]
  icd10: "E11.9"
  specialties: [endocrinology]
  urgency: routine
  prior: {band: very_common, peak_age: [40, 80]}
  course: [weeks, months, years]
  findings:
    always: [hyperglycaemia]
    usual: [raised_hba1c]
    often: [thirst, polyuria, mouth_dryness, glycosuria, fatigue, weight_loss, marked_hyperglycaemia]
    sometimes: [polyphagia, blurred_vision, nocturia, limb_numbness, urinary_frequency, itch, poor_wound_healing,
      recurrent_infections, acanthosis_nigricans, raised_triglycerides, vulva_itch, foamy_urine, microalbuminuria,
      central_obesity, found_on_screening, dizziness, foot_numbness, high_blood_pressure, poor_erection, gradual_onset,
      daytime_sleepiness]
    against: [islet_antibodies_positive, metabolic_acidosis]
  risks: {obesity: 3, hypertension: 1.7, hyperlipidaemia: 1.7, sedentary_life: 1.5, gestational_diabetes: 5,
    steroid_use: 2}
  family: {diabetes: 3}
  ask: [thirst, polyuria, weight_loss, limb_numbness]
  workup:
    first_line: [glucose, hba1c, urinalysis, lipids, renal_function]
    advanced: [ogtt, insulin_c_peptide, fundoscopy]
    decisive: [glucose, hba1c]
  picture:
    zh: 中老年超重者缓慢出现口干、多饮、多尿、易饥多食、体重下降和乏力，或体检发现血糖升高，可伴视物模糊、手足麻木、皮肤瘙痒，空腹血糖和糖化血红蛋白增高，常有家族史。
    en: An overweight middle-aged adult with months of thirst, frequent urination by day and night, tiredness, blurred vision, tingling feet, thrush or slow-healing sores, or simply a high reading at a check-up; fasting glucose and HbA1c are raised.
  sources: [medquad-4-0000273-1]
diabetic_ketoacidosis:
  name: {zh: 糖尿病酮症酸中毒, en: Diabetic ketoacidosis}
  zh: [酮症酸中毒, 糖尿病酮症, DKA]
  en: [DKA, ketoacidosis]
  parents: [diabetes]
  icd10: "E14.1"
  specialties: [endocrinology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [8, 60]}
  course: [hours, days]
  findings:
    always: [hyperglycaemia, ketosis, ketonuria]
    usual: [metabolic_acidosis, low_bicarbonate, raised_anion_gap, severe_hyperglycaemia, thirst, polyuria, nausea,
      vomiting, dehydration, fatigue, tachycardia, glycosuria]
    often: [abdomen_pain, kussmaul_breathing, ketotic_breath, drowsiness, weight_loss, tachypnoea, anorexia,
      leukocytosis, mouth_dryness, raised_hba1c, hyponatraemia]
    sometimes: [confusion, coma, hypotension, dyspnoea, hyperkalaemia, raised_creatinine, fever, headache, dizziness,
      hypocapnia, malaise, blurred_vision, colicky_pain, muscle_cramps, nocturia, abdomen_tenderness, skin_dryness]
    rarely: [bedwetting, chest_pain, infant_lethargy]
  risks: {diabetes: 8, type_1_diabetes: 20, stopped_medication: 6, insulin_use: 3, recent_infection: 2}
  ask: [thirst, kussmaul_breathing, ketotic_breath, stopped_medication]
  workup:
    first_line: [glucose, ketones, blood_gas, electrolytes, renal_function, urinalysis, cbc, ecg]
    decisive: [ketones, blood_gas]
  picture:
    zh: 停用胰岛素或感染后口渴多尿加重，乏力、恶心呕吐、腹痛，渐嗜睡昏迷，皮肤干燥脱水，呼吸深大有烂苹果味，心率快，血糖明显升高，尿酮强阳性，代谢性酸中毒。
    en: After missed insulin or an infection, worsening thirst and urination give way to vomiting, abdominal pain and drowsiness, with dehydration, deep rapid breathing and fruity breath; glucose and ketones are high with an anion-gap acidosis.
hyperosmolar_hyperglycaemic_state:
  name: {zh: 高渗高血糖综合征, en: Hyperosmolar hyperglycaemic state}
  zh: [高渗(性|)(非酮症|)(糖尿病|)昏迷, 高血糖高渗(状态|综合征), 高渗性高血糖状态]
  en: [HHS, HONK, hyperosmolar (nonketotic |)coma]
  parents: [diabetes]
  icd10: "E11.0"
  specialties: [endocrinology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [60, 90]}
  course: [days, weeks]
  findings:
    always: [severe_hyperglycaemia, raised_osmolality]
    usual: [extreme_hyperglycaemia, dehydration, altered_consciousness, polyuria, thirst, glycosuria, raised_urea]
    often: [confusion, drowsiness, hypernatraemia, tachycardia, fatigue, raised_creatinine, hypotension]
    sometimes: [coma, seizure, focal_deficit, fever, weight_loss, anorexia, oliguria, mouth_dryness, skin_dryness,
      nausea, vomiting, blurred_vision, dizziness, leukocytosis, malaise, progressive]
    against: [kussmaul_breathing, ketotic_breath, severe_acidosis]
  risks: {diabetes: 8, recent_infection: 2, diuretic_use: 2, steroid_use: 2, care_home: 2}
  ask: [thirst, dehydration, altered_consciousness]
  workup:
    first_line: [glucose, osmolality, electrolytes, ketones, blood_gas, renal_function]
    advanced: [chest_xray, ecg]
    decisive: [glucose, osmolality]
  picture:
    zh: 老年人感染或饮水不足后多尿口渴数日，渐反应迟钝、嗜睡至昏迷，可有抽搐，严重脱水、血压偏低，血糖超过33.3，血钠和血浆渗透压显著增高，酮体阴性或弱阳性。
    en: An elderly person with days of polyuria and poor intake, often with an infection, becomes confused and then stuporous and is profoundly dehydrated; glucose is extremely high and the serum hyperosmolar, with minimal ketones and a near-normal pH.
hypoglycaemia:
  name: {zh: 低血糖症, en: Hypoglycaemia}
  zh: [低血糖(昏迷|反应)]
  en: [hypoglycaemic (episode|coma|attack)]
  icd10: "E16.2"
  specialties: [endocrinology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [40, 85]}
  course: [sudden, hours]
  findings:
    usual: [sweating, sugar_relief]
    often: [palpitations, tremor, hunger_pangs, dizziness, confusion, fatigue, pallor, tachycardia, sudden_onset,
      altered_consciousness]
    sometimes: [coma, anxiety, abnormal_behaviour, seizure, blurred_vision, cold_clammy_skin, fasting_worse, drowsiness,
      headache, dysarthria, hand_tremor, nausea, loss_of_consciousness, irritability, presyncope, lip_numbness,
      agitation, episodic, poor_concentration, unsteady_gait, limb_weakness]
    rarely: [focal_deficit, hemiparesis, aggression, fall, syncope]
    against: [hyperglycaemia, fever]
  risks: {insulin_use: 25, glucose_lowering_drug: 6, diabetes: 6, missed_meal: 6, heavy_alcohol_use: 2,
    kidney_disease: 2, strenuous_exercise: 2}
  ask: [insulin_use, missed_meal, sweating, sugar_relief]
  workup:
    first_line: [glucose, renal_function, liver_function]
    advanced: [insulin_c_peptide, cortisol]
    decisive: [glucose]
  picture:
    zh: 使用胰岛素或磺脲类药物者进食少或运动后，突发心慌、手抖、出冷汗、饥饿、面色苍白，继而行为异常、意识模糊甚至昏迷，血糖明显降低，补糖后迅速清醒。
    en: A patient on insulin or a sulfonylurea who missed a meal suddenly becomes shaky, sweaty, hungry and pale with a pounding heart, then confused or unresponsive; the finger-prick glucose is low and recovery follows sugar within minutes.
  sources: [medquad-5-0000042-3]
insulinoma:
  name: {zh: 胰岛素瘤, en: Insulinoma}
  zh: [胰岛(β|B|)细胞瘤]
  icd10: D13.7
  specialties: [endocrinology, surgery]
  urgency: urgent
  prior: {band: very_rare, peak_age: [30, 60]}
  course: [weeks, months, years]
  findings:
    always: [hypoglycaemia]
    usual: [episodic, fasting_worse, sugar_relief, raised_insulin, pancreas_mass]
    often: [sweating, confusion, palpitations, abnormal_behaviour, weight_gain, morning_worse, hunger_pangs, dizziness,
      tremor, loss_of_consciousness, eating_better]
    sometimes: [seizure, blurred_vision, memory_loss, fatigue, coma, headache, diplopia, anxiety, drowsiness,
      personality_change, pallor, exertion_worse, polyphagia]
    against: [insulin_use, low_c_peptide]
  ask: [fasting_worse, sugar_relief, weight_gain]
  workup:
    first_line: [glucose, insulin_c_peptide]
    advanced: [abdominal_contrast_ct, endoscopic_ultrasound]
    decisive: [insulin_c_peptide]
  picture:
    zh: 反复于清晨空腹或劳累后发作心慌出汗、精神行为异常或昏迷，进食或静注葡萄糖即缓解，因频繁加餐而体重增加，发作时血糖低于2.8而胰岛素和C肽偏高，胰腺见富血供小结节。
    en: A healthy adult has recurrent spells of sweating, confusion or odd behaviour before breakfast or after exercise, relieved at once by eating, and has gained weight; glucose is low with inappropriately high insulin and C-peptide and a small pancreatic tumour.
diabetic_foot:
  name: {zh: 糖尿病足, en: Diabetic foot}
  zh: [糖尿病足(溃疡|感染|病), 糖尿病(性|)(足|)坏疽]
  en: [diabetic foot (ulcer|infection)]
  parents: [diabetes]
  icd10: "E14.5"
  specialties: [endocrinology, vascular, surgery]
  urgency: urgent
  prior: {band: uncommon, peak_age: [50, 85], male: 1.5, requires: [diabetes, hyperglycaemia]}
  course: [days, weeks, months]
  findings:
    usual: [foot_ulcer, hyperglycaemia, raised_hba1c]
    often: [poor_wound_healing, foot_numbness, foot_swelling, foot_redness, weak_foot_pulses, toe_ulcer, skin_pus,
      neuropathic_ulcer, glove_stocking_numbness, raised_crp, foot_pain]
    sometimes: [digital_gangrene, foul_wound, fever, foot_coldness, leukocytosis, bone_destruction,
      intermittent_claudication, skin_necrosis, leg_artery_stenosis, painless, thirst, toe_pain, toe_swelling,
      toe_redness, warmth, malaise, chills, progressive, leg_swelling]
  risks: {diabetes: 15, smoking: 1.5, kidney_disease: 2}
  ask: [foot_numbness, weak_foot_pulses, skin_pus, fever]
  workup:
    first_line: [glucose, hba1c, cbc, wound_culture, limb_xray, ankle_brachial_index]
    advanced: [arterial_ultrasound, joint_mri]
  picture:
    zh: 多年血糖控制差的患者足部麻木发凉，磨破或烫伤后足趾、足底溃烂经久不愈，红肿流脓有臭味，甚至发黑坏疽，足背动脉搏动减弱，痛觉和振动觉减退。
    en: A patient with years of poorly controlled glucose and numb feet has a slow-healing, often painless ulcer on the sole or a toe, with callus, swelling, redness, foul discharge or black tissue, weak foot pulses and lost monofilament sensation.
  sources: [medquad-4-0000276-1]
graves_disease:
  name: {zh: Graves病, en: Graves disease}
  zh: [(弥漫性毒性|毒性弥漫性)甲状腺肿, 格雷夫斯病, 原发性(甲亢|甲状腺功能亢进), 弥漫性甲状腺肿伴甲(亢|状腺功能亢进症)]
  en: [Graves' disease, Grave's disease, Basedow, diffuse toxic goitre]
  parents: [hyperthyroidism]
  icd10: "E05.0"
  specialties: [endocrinology]
  urgency: routine
  prior: {band: common, peak_age: [18, 55], male: 0.22}
  course: [weeks, months, years]
  findings:
    always: [low_tsh, raised_thyroid_hormone]
    usual: [palpitations, heat_intolerance, sweating, weight_loss, tachycardia, thyroid_enlargement, trab_positive,
      high_iodine_uptake, fatigue]
    often: [diffuse_goitre, hand_tremor, polyphagia, irritability, proptosis, insomnia, anxiety, thyroid_bruit, lid_lag,
      diarrhoea, tpo_antibody_positive, heterogeneous_thyroid]
    sometimes: [scanty_periods, irregular_periods, wide_pulse_pressure, irregularly_irregular_pulse, proximal_weakness,
      hyperreflexia, exertional_dyspnoea, diplopia, hair_loss, eyelid_oedema, abnormal_liver_tests, thirst,
      action_tremor, mood_lability, poor_concentration, neck_swelling, gritty_eye, tearing, muscle_weakness,
      chest_tightness, amenorrhoea, itch, dizziness]
    rarely: [pretibial_myxoedema, periodic_weakness]
    against: [thyroid_tenderness, low_iodine_uptake, cold_intolerance, bradycardia]
  risks: {autoimmune_disease: 2, postpartum: 2, hyperthyroidism: 8}
  family: {thyroid_disease: 3}
  ask: [heat_intolerance, weight_loss, proptosis, diffuse_goitre, hand_tremor]
  workup:
    first_line: [thyroid_function, thyroid_antibodies, thyroid_ultrasound, ecg, cbc, liver_function]
    advanced: [thyroid_scan]
    decisive: [thyroid_function, thyroid_antibodies]
  picture:
    zh: 中青年女性怕热多汗、心悸、多食易饥而消瘦，急躁失眠，大便次数增多，月经稀少，突眼，双手细颤，甲状腺弥漫性肿大伴血管杂音，心率快，FT3、FT4升高，TSH降低，TRAb阳性。
    en: A young woman with palpitations, heat intolerance, sweating, weight loss despite a big appetite, anxiety, loose stools and light periods; she has a fine tremor, bulging eyes and a smooth goitre with a bruit, suppressed TSH and receptor antibodies.
  sources: [medquad-5-0000004-2, nhc-cp2019-086-dx]
toxic_nodular_goitre:
  name: {zh: 毒性结节性甲状腺肿, en: Toxic nodular goitre}
  zh: [结节性甲状腺肿伴甲亢, (甲状腺|)(自主性|)高功能腺瘤, 继发性甲亢, 结节性毒性甲状腺肿]
  en: [toxic (multinodular goitre|adenoma), Plummer disease]
  parents: [hyperthyroidism]
  icd10: "E05.2"
  specialties: [endocrinology, surgery]
  urgency: routine
  prior: {band: rare, peak_age: [45, 80], male: 0.3}
  course: [months, years]
  findings:
    always: [low_tsh, thyroid_mass]
    usual: [raised_thyroid_hormone, hot_nodule, palpitations]
    often: [multiple_thyroid_nodules, thyroid_enlargement, weight_loss, tachycardia, heat_intolerance, sweating,
      neck_mass, fatigue, moves_with_swallowing]
    sometimes: [irregularly_irregular_pulse, hand_tremor, insomnia, irritability, solitary_thyroid_nodule, dysphagia,
      polyphagia, anxiety, exertional_dyspnoea, diarrhoea, neck_swelling, globus, muscle_weakness]
    against: [proptosis, trab_positive, pretibial_myxoedema]
  risks: {nodular_goitre: 10, iodine_deficient_area: 3, amiodarone_use: 3}
  ask: [thyroid_mass, palpitations, proptosis]
  workup:
    first_line: [thyroid_function, thyroid_antibodies, thyroid_ultrasound, ecg]
    advanced: [thyroid_scan]
    decisive: [thyroid_scan]
  picture:
    zh: 有多年颈部结节的中老年人渐起心悸、消瘦、怕热多汗，可有房颤，甲状腺不对称肿大并触及一个或多个结节，TSH降低，核素显像见热结节而周围组织受抑制。
    en: An older woman with a longstanding lumpy goitre develops palpitations or atrial fibrillation, weight loss and heat intolerance; TSH is suppressed, and the uptake scan shows one or more hot nodules with the rest of the gland switched off.
thyroid_storm:
  name: {zh: 甲状腺危象, en: Thyroid storm}
  zh: [甲亢危象]
  en: [thyrotoxic crisis]
  parents: [hyperthyroidism]
  icd10: "E05.5"
  specialties: [endocrinology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [20, 60], male: 0.3}
  course: [hours, days]
  findings:
    always: [tachycardia, fever, low_tsh, raised_thyroid_hormone]
    usual: [high_fever, severe_tachycardia, sweating, agitation, palpitations]
    often: [confusion, vomiting, diarrhoea, thyroid_enlargement, tremor, nausea, weight_loss,
      irregularly_irregular_pulse]
    sometimes: [proptosis, coma, jaundice, dyspnoea, abdomen_pain, flushing, wide_pulse_pressure, heat_intolerance,
      shock, fatigue, anxiety, insomnia, drowsiness, high_blood_pressure, tachypnoea, hyperreflexia, leg_oedema]
  risks: {hyperthyroidism: 40, stopped_medication: 5, thyroid_surgery: 8, recent_infection: 2, recent_surgery: 2}
  ask: [hyperthyroidism, stopped_medication, thyroid_enlargement, agitation]
  workup:
    first_line: [thyroid_function, ecg, cbc, electrolytes, liver_function, glucose]
    advanced: [blood_culture]
    decisive: [thyroid_function]
  picture:
    zh: 甲亢患者停药、感染或手术后一两天内出现高热、大汗淋漓，心率超过每分钟140次，烦躁谵妄，恶心呕吐、腹泻，可有房颤、心衰、黄疸，进而休克昏迷。
    en: A thyrotoxic patient, after stopping tablets, an infection or surgery, develops very high fever, drenching sweat, extreme tachycardia or fast atrial fibrillation, agitation and delirium, vomiting and diarrhoea, with a goitre and tremor.
hypothyroidism:
  name: {zh: 甲状腺功能减退症, en: Hypothyroidism}
  zh: [甲减, 甲状腺(功能|机能)(减退|低下), 甲低]
  en: [hypothyroid, underactive thyroid]
  parents: [thyroid_disease]
  icd10: "E03.9"
  specialties: [endocrinology]
  urgency: routine
  prior: {band: common, peak_age: [30, 75], male: 0.2}
  course: [weeks, months, years]
  findings:
    always: [raised_tsh]
    usual: [fatigue, low_thyroid_hormone, cold_intolerance]
    often: [weight_gain, skin_dryness, constipation, tpo_antibody_positive, raised_cholesterol, memory_loss,
      face_oedema, daytime_sleepiness, hair_loss, slow_relaxing_reflexes]
    sometimes: [bradycardia, myxoedema, non_pitting_oedema, hoarseness, slowed_speech, psychomotor_slowing, low_mood,
      heavy_periods, irregular_periods, thyroid_enlargement, anorexia, eyelid_oedema, leg_oedema, muscle_pain, anaemia,
      raised_ck, apathetic_face, large_tongue, pericardial_effusion, pallor, poor_concentration, abdomen_distension,
      hyponatraemia, absent_sweating, dizziness, joint_pain, muscle_cramps, hand_numbness, exertional_dyspnoea,
      headache, gradual_onset, snoring, low_libido, muscle_weakness]
    against: [heat_intolerance, weight_loss, tachycardia, raised_thyroid_hormone]
  risks: {thyroid_surgery: 10, hashimoto_thyroiditis: 10, amiodarone_use: 4, lithium_use: 4, autoimmune_disease: 2,
    postpartum: 2}
  family: {thyroid_disease: 2}
  ask: [cold_intolerance, weight_gain, constipation, skin_dryness]
  workup:
    first_line: [thyroid_function, thyroid_antibodies, lipids, cbc]
    advanced: [thyroid_ultrasound, ecg]
    decisive: [thyroid_function]
  picture:
    zh: 中年女性渐起怕冷、乏力、嗜睡、记忆力减退、少言懒动，食欲差而体重增加，便秘，皮肤干燥粗糙，毛发脱落，颜面及下肢非凹陷性水肿，声音低哑，心率慢，TSH升高，FT4降低。
    en: A middle-aged woman slowly becomes tired, cold, constipated, forgetful and low, gaining weight, with dry skin, thinning hair, a puffy face, hoarse voice, heavy periods, a slow pulse and slow-relaxing reflexes; TSH is high and free T4 low.
  sources: [nhc-cp2019-002-dx]
myxoedema_coma:
  name: {zh: 黏液性水肿昏迷, en: Myxoedema coma}
  zh: [甲减危象, 粘液性水肿昏迷]
  en: [myxoedema crisis]
  parents: [hypothyroidism]
  icd10: "E03.5"
  specialties: [endocrinology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [60, 90], male: 0.25}
  course: [hours, days, weeks]
  findings:
    always: [altered_consciousness, low_thyroid_hormone]
    usual: [hypothermia, bradycardia, raised_tsh, drowsiness]
    often: [hypotension, hyponatraemia, myxoedema, non_pitting_oedema, skin_dryness, slow_breathing, hypercapnia,
      slow_relaxing_reflexes, coma, face_oedema, confusion]
    sometimes: [hypoglycaemia, constipation, pericardial_effusion, large_tongue, cold_intolerance, raised_ck, fatigue,
      leg_oedema, weight_gain, hoarseness, hair_loss, pallor, hyporeflexia, hypoxaemia]
    against: [tachycardia]
  risks: {hypothyroidism: 30, thyroid_surgery: 8, stopped_medication: 5, recent_infection: 2}
  ask: [hypothermia, hypothyroidism, stopped_medication]
  workup:
    first_line: [thyroid_function, glucose, cortisol, electrolytes, blood_gas, ecg]
    decisive: [thyroid_function]
  picture:
    zh: 长期甲减而中断治疗的老年女性在冬季或感染后渐嗜睡至昏迷，体温过低，呼吸浅慢，心动过缓，血压下降，颜面臃肿，皮肤干冷，低钠血症，甲状腺激素极低。
    en: An elderly woman who stopped her thyroxine becomes stuporous in winter or with an infection, with a very low temperature, slow pulse and breathing, low blood pressure, a puffy face, dry cold skin, low sodium and barely measurable thyroid hormone.
hashimoto_thyroiditis:
  name: {zh: 桥本甲状腺炎, en: Hashimoto thyroiditis}
  zh: [桥本(氏|)病, 桥本氏甲状腺炎, 慢性淋巴细胞性甲状腺炎, 自身免疫性甲状腺炎]
  en: [Hashimoto's, Hashimoto, autoimmune thyroiditis, chronic lymphocytic thyroiditis]
  parents: [thyroid_disease]
  icd10: "E06.3"
  specialties: [endocrinology]
  urgency: routine
  prior: {band: uncommon, peak_age: [25, 60], male: 0.12}
  course: [weeks, months, years]
  findings:
    always: [tpo_antibody_positive]
    usual: [thyroid_enlargement, heterogeneous_thyroid]
    often: [diffuse_goitre, firm_goitre, raised_tsh, fatigue, painless]
    sometimes: [cold_intolerance, weight_gain, low_thyroid_hormone, globus, neck_discomfort, constipation, skin_dryness,
      thyroid_mass, hair_loss, neck_swelling, found_on_screening, low_mood, muscle_pain, irregular_periods, hoarseness,
      gradual_onset, moves_with_swallowing]
    against: [thyroid_tenderness, thyroid_bruit, fever]
  risks: {autoimmune_disease: 3}
  family: {thyroid_disease: 3}
  ask: [firm_goitre, cold_intolerance, thyroid_tenderness]
  workup:
    first_line: [thyroid_function, thyroid_antibodies, thyroid_ultrasound]
    advanced: [thyroid_fna]
    decisive: [thyroid_antibodies]
  picture:
    zh: 中年女性颈部缓慢增粗，甲状腺弥漫性对称性无痛肿大，质地坚韧如橡皮，可有咽部压迫感及乏力怕冷，TPOAb和TgAb显著升高，TSH正常或升高，超声呈弥漫性网格样低回声。
    en: A middle-aged woman with a slowly growing, painless, firm and rubbery diffuse goitre, a sense of neck fullness and perhaps tiredness and feeling cold; thyroid peroxidase antibodies are very high and ultrasound shows a patchy hypoechoic gland.
  sources: [medquad-5-0000005-3]
subacute_thyroiditis:
  name: {zh: 亚急性甲状腺炎, en: Subacute thyroiditis}
  zh: [亚甲炎, 肉芽肿性甲状腺炎]
  en: [de Quervain thyroiditis, de Quervain's thyroiditis, granulomatous thyroiditis]
  parents: [thyroid_disease]
  icd10: "E06.1"
  specialties: [endocrinology]
  urgency: routine
  prior: {band: uncommon, peak_age: [30, 55], male: 0.25}
  course: [days, weeks, months]
  findings:
    usual: [thyroid_pain, thyroid_tenderness, raised_esr, low_iodine_uptake, thyroid_enlargement, low_tsh,
      raised_thyroid_hormone, raised_crp]
    often: [fever, ear_radiation, palpitations, fatigue, sore_throat, odynophagia, sweating, tachycardia, malaise]
    sometimes: [jaw_radiation, thyroid_mass, heat_intolerance, weight_loss, muscle_pain, hand_tremor,
      heterogeneous_thyroid, anxiety, neck_swelling, headache, ear_pain, low_grade_fever, antibiotic_failure, insomnia,
      anorexia, chills, dysphagia, irritability]
    against: [proptosis, trab_positive, high_iodine_uptake]
  risks: {recent_respiratory_infection: 6}
  ask: [thyroid_tenderness, recent_respiratory_infection, ear_radiation, palpitations]
  workup:
    first_line: [thyroid_function, esr, thyroid_ultrasound, cbc]
    advanced: [thyroid_scan]
    decisive: [thyroid_scan]
  picture:
    zh: 中年女性感冒后一至三周出现颈前疼痛，向耳后下颌放射，吞咽时加重，伴发热、心悸多汗，甲状腺肿大质硬、触痛明显，血沉显著增快，甲状腺激素升高而摄碘率降低。
    en: A few weeks after a viral cold, a woman has pain at the front of the neck spreading to the jaw and ears, with fever, palpitations and an exquisitely tender firm thyroid; ESR and thyroid hormones are high while iodine uptake is low.
simple_goitre:
  name: {zh: 单纯性甲状腺肿, en: Simple goitre}
  zh: [地方性甲状腺肿, 弥漫性非毒性甲状腺肿, 青春期甲状腺肿]
  en: [(endemic|colloid|nontoxic diffuse) goitre]
  parents: [thyroid_disease]
  icd10: "E04.0"
  specialties: [endocrinology]
  urgency: routine
  prior: {band: uncommon, peak_age: [10, 40], male: 0.2}
  course: [months, years]
  findings:
    always: [thyroid_enlargement]
    usual: [diffuse_goitre, painless]
    often: [moves_with_swallowing, neck_swelling, gradual_onset]
    sometimes: [globus, neck_discomfort, dysphagia, dyspnoea]
    against: [low_tsh, raised_thyroid_hormone, tpo_antibody_positive, thyroid_tenderness, thyroid_bruit, thyroid_mass]
  risks: {iodine_deficient_area: 8, pregnant: 2}
  ask: [diffuse_goitre, iodine_deficient_area, heat_intolerance]
  workup: {first_line: [thyroid_function, thyroid_ultrasound, thyroid_antibodies], decisive: [thyroid_ultrasound]}
  picture:
    zh: 青春期、妊娠期女性或缺碘山区居民颈部逐渐增粗，甲状腺弥漫性对称肿大，表面光滑，质地柔软，随吞咽上下移动，全身情况良好，甲状腺功能和抗体正常。
    en: An adolescent girl, pregnant woman or resident of an iodine-poor region notices gradual swelling at the front of the neck; the thyroid is evenly enlarged, smooth, soft and painless, moves on swallowing, and hormone levels are normal.
nodular_goitre:
  name: {zh: 结节性甲状腺肿, en: Nodular goitre}
  zh: [结甲, 胸骨后甲状腺肿]
  en: [multinodular goitre, (retrosternal|substernal) goitre]
  parents: [thyroid_disease]
  icd10: "E04.9"
  specialties: [surgery, endocrinology]
  urgency: routine
  prior: {band: common, peak_age: [35, 70], male: 0.25}
  course: [days, weeks, months, years]
  findings:
    always: [thyroid_mass]
    usual: [moves_with_swallowing, multiple_thyroid_nodules, benign_thyroid_nodule, neck_mass]
    often: [thyroid_enlargement, painless, progressive]
    sometimes: [globus, neck_discomfort, dysphagia, dyspnoea, tracheal_deviation, solitary_thyroid_nodule,
      found_on_screening, neck_swelling, gradual_onset, throat_tightness, cough]
    rarely: [hoarseness]
    against: [suspicious_thyroid_nodule, hard_fixed_nodes, malignant_thyroid_cytology, low_tsh]
  risks: {iodine_deficient_area: 3}
  ask: [moves_with_swallowing, hoarseness, dysphagia, neck_node_enlargement]
  workup:
    first_line: [thyroid_ultrasound, thyroid_function]
    advanced: [thyroid_fna, neck_ct]
    decisive: [thyroid_ultrasound]
  picture:
    zh: 中年女性发现颈前肿物多年，缓慢增大，双侧甲状腺可及多个大小不等结节，质韧光滑，随吞咽上下活动，大者有压迫感，超声示多发囊实性结节、边界清楚，甲状腺功能正常。
    en: A middle-aged woman with a neck swelling that has grown over years has an irregularly enlarged thyroid with several smooth nodules that move on swallowing, sometimes pressing on the windpipe; ultrasound shows well-defined mixed cystic and solid nodules and function is normal.
  sources: [nhc-cp2019-095-dx]
thyroid_adenoma:
  name: {zh: 甲状腺腺瘤, en: Thyroid adenoma}
  zh: [甲状腺(良性肿瘤|瘤|滤泡性腺瘤|囊腺瘤)]
  en: [follicular adenoma]
  parents: [thyroid_disease]
  icd10: D34
  specialties: [surgery, endocrinology]
  urgency: routine
  prior: {band: uncommon, peak_age: [20, 50], male: 0.2}
  course: [days, weeks, months, years]
  findings:
    always: [thyroid_mass]
    usual: [solitary_thyroid_nodule, moves_with_swallowing, neck_mass, painless]
    often: [benign_thyroid_nodule, gradual_onset]
    sometimes: [globus, neck_discomfort, progressive, found_on_screening, neck_swelling]
    rarely: [thyroid_pain, dysphagia]
    against: [multiple_thyroid_nodules, suspicious_thyroid_nodule, hard_thyroid_nodule, neck_node_enlargement,
      hoarseness]
  ask: [solitary_thyroid_nodule, hoarseness, neck_node_enlargement]
  workup: {first_line: [thyroid_ultrasound, thyroid_function], advanced: [thyroid_fna], decisive: [thyroid_fna]}
  picture:
    zh: 青中年女性无意中发现颈前一侧单个圆形或椭圆形肿块，表面光滑，边界清楚，质地稍韧，随吞咽上下移动，生长缓慢，超声示单发结节、包膜完整并有晕环。
    en: A young woman notices a single round, smooth, painless lump on one side of the front of the neck that rises on swallowing and grows very slowly; ultrasound shows one well-encapsulated nodule with a halo in an otherwise normal gland.
  sources: [nhc-cp2019-092-dx]
thyroid_cancer:
  name: {zh: 甲状腺癌, en: Thyroid cancer}
  zh: [甲状腺(乳头状|滤泡状|髓样|未分化|微小乳头状|微小)癌, 甲状腺恶性肿瘤, 甲癌]
  en: [thyroid carcinoma, (papillary|medullary|anaplastic|follicular) thyroid (cancer|carcinoma)]
  parents: [cancer, thyroid_disease]
  icd10: C73
  specialties: [surgery, oncology, endocrinology]
  urgency: routine
  prior: {band: common, peak_age: [25, 60], male: 0.33}
  course: [days, weeks, months, years]
  findings:
    always: [thyroid_mass]
    usual: [suspicious_thyroid_nodule, malignant_thyroid_cytology]
    often: [hard_thyroid_nodule, neck_mass, painless, neck_node_enlargement, moves_with_swallowing, found_on_screening]
    sometimes: [hoarseness, progressive, dysphagia, hard_fixed_nodes, globus, multiple_thyroid_nodules, neck_discomfort,
      neck_swelling, solitary_thyroid_nodule]
    rarely: [dyspnoea, raised_calcitonin, horner_syndrome, cough, neck_pain, weight_loss]
    against: [hot_nodule, low_tsh, fever]
  risks: {radiotherapy: 5}
  family: {thyroid_cancer: 5}
  ask: [hard_thyroid_nodule, hoarseness, neck_node_enlargement, radiotherapy]
  workup:
    first_line: [thyroid_ultrasound, thyroid_function]
    advanced: [thyroid_fna, neck_ct, laryngoscopy]
    decisive: [thyroid_fna]
  picture:
    zh: 体检发现甲状腺结节或颈前无痛性肿块，质硬、表面不平、活动差，可有声音嘶哑和颈淋巴结肿大，超声示实性低回声、边界不清、纵横比大于1伴微钙化，穿刺见乳头状癌细胞。
    en: A painless hard irregular thyroid nodule, found by chance or growing, sometimes with hoarseness and enlarged neck nodes; ultrasound shows a solid hypoechoic, taller-than-wide lesion with microcalcifications, and needle cytology shows malignant cells.
  sources: [nhc-cp2019-158-dx]
primary_hyperparathyroidism:
  name: {zh: 原发性甲状旁腺功能亢进症, en: Primary hyperparathyroidism}
  zh: [甲旁亢, 甲状旁腺(功能|机能)亢进(症|)]
  en: [hyperparathyroidism]
  icd10: "E21.0"
  specialties: [endocrinology, surgery]
  urgency: routine
  prior: {band: rare, peak_age: [40, 75], male: 0.35}
  course: [months, years]
  findings:
    always: [hypercalcaemia, raised_pth]
    usual: [parathyroid_mass, hypophosphataemia]
    often: [fatigue, bone_pain, low_bone_density, kidney_stone, raised_alp, constipation]
    sometimes: [thirst, polyuria, pathological_fracture, abdomen_pain, nausea, anorexia, low_mood, muscle_weakness,
      subperiosteal_resorption, nephrocalcinosis, low_back_pain, height_loss, poor_concentration, found_on_screening,
      joint_pain, flank_pain, memory_loss, weight_loss, vomiting, muscle_pain, whole_body_pain, high_blood_pressure,
      nocturia]
    against: [hypocalcaemia, low_pth]
  risks: {urolithiasis: 5, lithium_use: 3}
  ask: [bone_pain, urolithiasis, constipation, thirst]
  workup:
    first_line: [calcium_phosphate, pth, renal_function, vitamin_d]
    advanced: [thyroid_ultrasound, parathyroid_scan, bone_density]
    decisive: [calcium_phosphate, pth]
  picture:
    zh: 中老年女性反复泌尿系结石，全身骨痛、身高变矮或轻微外力骨折，伴乏力、便秘、口渴多尿，血钙升高、血磷降低，碱性磷酸酶和甲状旁腺激素增高，甲状腺背侧见结节。
    en: An older woman with recurrent kidney stones, aching bones or osteoporosis, constipation, thirst, tiredness and low mood, or just a chance blood result; calcium is high, phosphate low and parathyroid hormone raised, with an adenoma behind the thyroid.
  sources: [nhc-cp2019-001-dx]
hypoparathyroidism:
  name: {zh: 甲状旁腺功能减退症, en: Hypoparathyroidism}
  zh: [甲旁减, 甲状旁腺(功能|机能)(减退|低下)]
  icd10: "E20.9"
  specialties: [endocrinology]
  urgency: urgent
  prior: {band: rare, peak_age: [20, 65], male: 0.5}
  course: [hours, days, weeks, months, years]
  findings:
    always: [hypocalcaemia, low_pth]
    usual: [tetany, hyperphosphataemia, chvostek_sign, numbness]
    often: [lip_numbness, limb_numbness, muscle_cramps, prolonged_qt, episodic]
    sometimes: [seizure, anxiety, basal_ganglia_calcification, lens_opacity, fatigue, skin_dryness, stridor,
      hyperreflexia, hand_numbness, foot_numbness, irritability, low_mood, memory_loss, palpitations, dyspnoea,
      hair_loss]
    against: [hypercalcaemia]
  risks: {thyroid_surgery: 30}
  ask: [thyroid_surgery, tetany, lip_numbness, chvostek_sign]
  workup:
    first_line: [calcium_phosphate, pth, electrolytes, ecg, vitamin_d]
    advanced: [head_ct]
    decisive: [calcium_phosphate, pth]
  picture:
    zh: 甲状腺手术后或隐匿起病，口周和指尖麻木刺痛，反复手足搐搦呈助产士手，可有喉痉挛或癫痫样发作，面神经叩击征及束臂加压征阳性，血钙低、血磷高，甲状旁腺激素降低。
    en: After thyroid surgery, tingling around the mouth and in the fingers with muscle cramps and spasms of the hands, sometimes stridor or a seizure; tapping the cheek makes it twitch, calcium is low, phosphate high and the QT interval long.
cushing_syndrome:
  name: {zh: 库欣综合征, en: Cushing syndrome}
  zh: [皮质醇增多症, 库欣病, 柯兴(氏|)综合征, Cushing综合征]
  en: [Cushing's (syndrome|disease), Cushing disease, hypercortisolism]
  icd10: "E24.9"
  specialties: [endocrinology]
  urgency: routine
  prior: {band: rare, peak_age: [20, 55], male: 0.3}
  course: [months, years]
  findings:
    always: [raised_cortisol, failed_dexamethasone_suppression]
    usual: [weight_gain, central_obesity, moon_face, high_blood_pressure]
    often: [purple_striae, buffalo_hump, thin_skin, easy_bruising, plethora, proximal_weakness, hyperglycaemia,
      irregular_periods, hirsutism, fatigue, low_bone_density, comedones]
    sometimes: [hypokalaemia, adrenal_mass, pituitary_mass, raised_acth, low_acth, low_mood, leg_oedema, amenorrhoea,
      low_back_pain, insomnia, bronze_skin, poor_wound_healing, headache, irritability, face_redness, face_swelling,
      hair_loss, thirst, polyuria, low_libido, recurrent_infections, anxiety, progressive]
    against: [weight_loss, hypotension]
  risks: {steroid_use: 10, hypertension: 2, diabetes: 1.5, obesity: 2}
  ask: [purple_striae, moon_face, proximal_weakness, steroid_use]
  workup:
    first_line: [cortisol, dexamethasone_suppression, glucose, electrolytes]
    advanced: [adrenal_ct, pituitary_mri]
    decisive: [dexamethasone_suppression]
  picture:
    zh: 中青年女性体重增加，向心性肥胖而四肢细，满月脸、水牛背、多血质，皮肤菲薄易瘀斑，腹部宽大紫纹，痤疮多毛，月经紊乱，高血压、高血糖、低血钾，皮质醇增高且节律消失。
    en: A woman gains weight around the trunk while her limbs thin, with a round red face, a fat pad at the neck, wide purple stretch marks, easy bruising, acne, irregular periods and weak thighs, plus hypertension, high glucose and unsuppressed cortisol.
  sources: [nhc-cp2019-007-dx]
primary_aldosteronism:
  name: {zh: 原发性醛固酮增多症, en: Primary aldosteronism}
  zh: [原醛(症|), 醛固酮瘤, 醛固酮增多症]
  en: [Conn syndrome, Conn's syndrome, hyperaldosteronism, aldosteronoma]
  icd10: "E26.0"
  specialties: [endocrinology, urology]
  urgency: routine
  prior: {band: uncommon, peak_age: [30, 60]}
  course: [weeks, months, years]
  findings:
    always: [high_blood_pressure, raised_aldosterone, low_renin]
    usual: [hypokalaemia]
    often: [resistant_hypertension, adrenal_mass, fatigue, muscle_weakness, nocturia, headache, limb_weakness,
      uncontrolled_blood_pressure]
    sometimes: [periodic_weakness, polyuria, thirst, metabolic_alkalosis, muscle_cramps, limb_numbness, dizziness,
      palpitations, u_waves, hypernatraemia, episodic, quadriparesis, leg_weakness, constipation, severe_hypertension,
      found_on_screening]
    against: [hyperkalaemia, raised_renin, hypotension]
  risks: {hypertension: 8}
  ask: [resistant_hypertension, muscle_weakness, nocturia]
  workup:
    first_line: [electrolytes, aldosterone_renin, ecg, urine_electrolytes]
    advanced: [adrenal_ct]
    decisive: [aldosterone_renin]
  picture:
    zh: 中青年高血压多种药物控制欠佳，伴乏力、发作性四肢软弱或麻木，夜尿增多、口渴，血钾低而尿钾高，代谢性碱中毒，醛固酮升高、肾素受抑，CT见肾上腺小结节。
    en: A fairly young adult with hypertension resistant to several drugs has muscle weakness, cramps and nocturia; potassium is low with a metabolic alkalosis, aldosterone is high with suppressed renin, and CT shows a small adrenal adenoma.
phaeochromocytoma:
  name: {zh: 嗜铬细胞瘤, en: Phaeochromocytoma}
  zh: [副神经节瘤]
  en: [paraganglioma, pheo]
  icd10: D35.0
  specialties: [endocrinology, urology]
  urgency: urgent
  prior: {band: rare, peak_age: [25, 55]}
  course: [weeks, months, years]
  findings:
    always: [raised_metanephrines]
    usual: [high_blood_pressure, headache, palpitations, sweating, episodic, adrenal_mass]
    often: [pressor_spells, pallor, severe_hypertension, tachycardia, anxiety, self_limiting]
    sometimes: [tremor, weight_loss, hyperglycaemia, nausea, chest_tightness, dizziness, postural_pressure_drop,
      resistant_hypertension, abdomen_pain, blurred_vision, lasts_minutes, limb_coldness, sense_of_doom, fatigue,
      vomiting, chest_pain, dyspnoea, throbbing_pain, sudden_onset, constipation, heat_intolerance, flushing,
      panic_attack, found_on_screening]
  risks: {hypertension: 3}
  family: {phaeochromocytoma: 15, thyroid_cancer: 3}
  ask: [pressor_spells, sweating, headache, pallor]
  workup: {first_line: [metanephrines, ecg, glucose], advanced: [adrenal_ct, abdominal_mri], decisive: [metanephrines]}
  picture:
    zh: 中青年阵发性血压骤升，发作时剧烈头痛、心悸、大汗、面色苍白、四肢发凉，持续数分钟至数小时自行缓解，体位改变或排尿可诱发，血尿儿茶酚胺代谢物增高，肾上腺见肿块。
    en: An adult has sudden spells of pounding headache, palpitations, drenching sweat, pallor and dread with very high blood pressure, lasting minutes to an hour and then settling; metanephrines are raised and imaging shows an adrenal mass.
  sources: [nhc-cp2019-004-dx]
addison_disease:
  name: {zh: 原发性慢性肾上腺皮质功能减退症, en: Addison disease}
  zh: [艾迪生病, 阿狄森病, Addison病, 肾上腺皮质功能(减退|不全)(症|)]
  en: [Addison's, adrenal insufficiency]
  icd10: "E27.1"
  specialties: [endocrinology]
  urgency: urgent
  prior: {band: rare, peak_age: [25, 60]}
  course: [weeks, months, years]
  findings:
    always: [low_cortisol, fatigue]
    usual: [bronze_skin, weight_loss, anorexia, raised_acth, hyponatraemia, hypotension]
    often: [nausea, postural_dizziness, hyperkalaemia, postural_pressure_drop, muscle_weakness, dizziness,
      skin_hyperpigmentation]
    sometimes: [salt_craving, vomiting, abdomen_pain, hypoglycaemia, diarrhoea, muscle_pain, sparse_body_hair,
      depigmented_patches, low_mood, eosinophilia, anaemia, malaise, joint_pain, syncope, presyncope, irritability,
      gradual_onset, progressive, amenorrhoea, muscle_cramps, constipation, headache]
    against: [high_blood_pressure, weight_gain, hypokalaemia]
  risks: {tuberculosis_history: 5, autoimmune_disease: 4, thyroid_disease: 2, vitiligo: 4}
  ask: [bronze_skin, salt_craving, postural_dizziness, weight_loss]
  workup:
    first_line: [electrolytes, glucose, cortisol, acth_stimulation]
    advanced: [adrenal_ct, tuberculin_or_igra]
    decisive: [acth_stimulation]
  picture:
    zh: 渐起乏力、消瘦、纳差恶心，喜咸食，站立时头晕，全身皮肤变黑，以掌纹、乳晕、瘢痕及牙龈为著，血压低，低钠高钾、血糖偏低，皮质醇降低而ACTH显著升高。
    en: Months of fatigue, weight loss, nausea, salt craving and dizziness on standing, with darkening of the skin, palmar creases, scars and gums; blood pressure and sodium are low, potassium is high, and morning cortisol is low with a high ACTH.
  sources: [medquad-4-0000011-1]
adrenal_crisis:
  name: {zh: 肾上腺危象, en: Adrenal crisis}
  zh: [肾上腺皮质危象, 急性肾上腺皮质功能(减退|不全)]
  en: [Addisonian crisis, acute adrenal insufficiency]
  icd10: "E27.2"
  specialties: [endocrinology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [20, 75]}
  course: [hours, days]
  findings:
    always: [hypotension, low_cortisol]
    usual: [hyponatraemia, vomiting, fatigue, nausea, tachycardia]
    often: [shock, abdomen_pain, fever, hyperkalaemia, hypoglycaemia, confusion, dehydration, bronze_skin, anorexia]
    sometimes: [diarrhoea, drowsiness, coma, weight_loss, raised_creatinine, dizziness, malaise, syncope,
      postural_dizziness, muscle_pain, back_pain, muscle_weakness, headache, pallor]
    against: [high_blood_pressure]
  risks: {addison_disease: 40, steroid_use: 12, stopped_medication: 6, hypopituitarism: 20, recent_infection: 2,
    recent_surgery: 2}
  ask: [steroid_use, stopped_medication, bronze_skin]
  workup:
    first_line: [glucose, electrolytes, cortisol, blood_gas, cbc]
    advanced: [acth_stimulation, adrenal_ct]
    decisive: [cortisol]
  picture:
    zh: 长期用激素者骤然停药，或肾上腺功能减退者遇感染手术，出现极度虚弱、恶心呕吐、腹痛、发热、脱水和意识模糊，休克对补液及升压药反应差，低钠、高钾、低血糖。
    en: After abruptly stopping long-term steroids, or during an illness in someone with failing adrenals, profound weakness, vomiting, abdominal pain, fever and confusion with shock that resists fluids, low sodium, high potassium and low glucose.
congenital_adrenal_hyperplasia:
  name: {zh: 先天性肾上腺皮质增生症, en: Congenital adrenal hyperplasia}
  zh: [21羟化酶缺(乏|陷)症]
  en: [CAH, 21 hydroxylase deficiency]
  icd10: "E25.0"
  specialties: [endocrinology, paediatrics]
  urgency: urgent
  must_not_miss: true
  prior: {band: very_rare, peak_age: [0, 12]}
  course: [days, weeks, years]
  findings:
    usual: [raised_hydroxyprogesterone, raised_testosterone, raised_acth]
    often: [ambiguous_genitalia, hyponatraemia, hyperkalaemia, vomiting, dehydration, bronze_skin, low_cortisol,
      failure_to_thrive]
    sometimes: [early_pubertal_signs, advanced_bone_age, hirsutism, poor_feeding, hypotension, hypoglycaemia,
      amenorrhoea, diarrhoea, infant_lethargy]
  ask: [ambiguous_genitalia, vomiting, bronze_skin]
  workup:
    first_line: [electrolytes, glucose, hydroxyprogesterone, cortisol, sex_hormones]
    advanced: [genetic_testing]
    decisive: [hydroxyprogesterone]
  picture:
    zh: 新生儿生后一两周呕吐、拒奶、脱水、体重不增，皮肤和外阴色素深，女婴阴蒂肥大，低钠高钾；或儿童过早出现阴毛、生长快而骨龄超前，17-羟孕酮显著升高。
    en: A newborn in the second week with vomiting, weight loss, dehydration, low sodium and high potassium, and virilised genitalia if a girl; or a child with early pubic hair and rapid growth. The 17-hydroxyprogesterone level is very high.
adrenal_adenoma:
  name: {zh: 肾上腺无功能腺瘤, en: Non-functioning adrenal adenoma}
  zh: [肾上腺(皮质|)腺瘤, 肾上腺(意外|偶发)瘤, 肾上腺良性肿瘤]
  en: [adrenal (adenoma|incidentaloma)]
  icd10: D35.0
  specialties: [urology, endocrinology]
  urgency: routine
  prior: {band: uncommon, peak_age: [40, 75]}
  course: [weeks, months, years]
  findings:
    always: [adrenal_mass]
    often: [found_on_screening, high_blood_pressure]
    sometimes: [flank_discomfort, low_back_pain, dizziness]
    rarely: [abdomen_discomfort, fatigue, headache, hyperglycaemia]
    against: [raised_metanephrines, raised_aldosterone, raised_cortisol, hypokalaemia, moon_face, pressor_spells]
  ask: [pressor_spells, purple_striae, cancer]
  workup:
    first_line: [electrolytes, metanephrines, aldosterone_renin, dexamethasone_suppression, adrenal_ct]
    decisive: [adrenal_ct]
  picture:
    zh: 体检或因其他疾病做CT时偶然发现一侧肾上腺类圆形低密度小结节，边界清楚、密度均匀，自觉良好，血钾、皮质醇、醛固酮及儿茶酚胺均在正常范围。
    en: A scan done for a check-up or another reason shows a small, round, well-defined, low-density nodule in one adrenal gland of a patient who feels well; potassium, cortisol, aldosterone and metanephrines are all normal.
acromegaly:
  name: {zh: 肢端肥大症, en: Acromegaly}
  zh: [(垂体|)生长激素(腺|)瘤, 巨人症]
  en: [gigantism]
  icd10: "E22.0"
  specialties: [endocrinology, neurosurgery]
  urgency: routine
  prior: {band: very_rare, peak_age: [30, 60]}
  course: [months, years]
  findings:
    always: [raised_growth_hormone]
    usual: [large_extremities, coarse_features, pituitary_mass]
    often: [sweating, headache, joint_pain, snoring, large_tongue, high_blood_pressure, hyperglycaemia, skin_thickening,
      fatigue, oily_skin]
    sometimes: [bitemporal_hemianopia, hand_numbness, hoarseness, irregular_periods, low_libido, heart_enlargement,
      visual_loss, frontal_bossing, malocclusion, weight_gain, thirst, polyuria, daytime_sleepiness, hand_swelling,
      back_pain, gradual_onset, progressive, poor_erection]
  ask: [large_extremities, coarse_features, visual_field_defect]
  workup:
    first_line: [growth_hormone, glucose, ogtt]
    advanced: [pituitary_mri, echocardiography]
    decisive: [growth_hormone, pituitary_mri]
  picture:
    zh: 数年来手足逐渐增大、鞋码增加，面容变粗，眉弓下颌突出，鼻大唇厚舌大，声音低沉，多汗、头痛、打鼾、关节痛，伴高血压和血糖升高，生长激素及IGF-1增高，垂体见腺瘤。
    en: Over years rings and shoes grow tight and the face coarsens, with a jutting jaw, spaced teeth, big tongue, oily sweaty skin, headache, snoring, aching joints and tingling hands, plus hypertension and diabetes; IGF-1 is high and a pituitary tumour is seen.
  sources: [medquad-5-0000001-2]
prolactinoma:
  name: {zh: 垂体催乳素瘤, en: Prolactinoma}
  zh: [(泌|催)乳素(腺|)瘤, 垂体泌乳素(腺|)瘤]
  icd10: D35.2
  specialties: [endocrinology, neurosurgery]
  urgency: routine
  prior: {band: uncommon, peak_age: [20, 45], male: 0.2}
  course: [months, years]
  findings:
    always: [raised_prolactin, pituitary_mass]
    usual: [menstrual_disturbance, galactorrhoea]
    often: [amenorrhoea, infrequent_periods, infertility, headache, low_libido, nipple_discharge]
    sometimes: [bitemporal_hemianopia, visual_loss, poor_erection, weight_gain, low_gonadotrophins, low_testosterone,
      vagina_dryness, fatigue, blurred_vision, irregular_periods, scanty_periods, dizziness, low_bone_density,
      breast_discomfort]
    against: [hcg_positive]
  ask: [galactorrhoea, amenorrhoea, visual_field_defect, antipsychotic_use]
  workup:
    first_line: [hcg, sex_hormones, thyroid_function]
    advanced: [pituitary_mri]
    decisive: [sex_hormones, pituitary_mri]
  picture:
    zh: 育龄女性月经稀发或闭经、非哺乳期双乳溢乳、不孕，男性性欲减退和阳痿，瘤大时头痛、视力下降、双颞侧偏盲，血催乳素显著升高，MRI见垂体腺瘤。
    en: A young woman with infrequent or absent periods, milky discharge from both nipples and infertility, or a man with low libido; large tumours add headache and loss of the outer visual fields. Prolactin is very high and MRI shows a pituitary adenoma.
  sources: [nhc-cp2019-005-dx]
pituitary_adenoma:
  name: {zh: 垂体无功能腺瘤, en: Non-functioning pituitary adenoma}
  zh: [垂体(腺|大腺|微腺|)瘤, 垂体良性肿瘤]
  en: [pituitary (adenoma|macroadenoma|microadenoma)]
  icd10: D35.2
  specialties: [neurosurgery, endocrinology]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 70]}
  course: [weeks, months, years]
  findings:
    always: [pituitary_mass]
    often: [headache, visual_loss, visual_field_defect, bitemporal_hemianopia, blurred_vision, progressive]
    sometimes: [fatigue, low_libido, amenorrhoea, dizziness, raised_prolactin, low_gonadotrophins, diplopia,
      optic_disc_pallor, found_on_screening, nausea, poor_erection, dull_pain, gradual_onset, cold_intolerance,
      vomiting, irregular_periods]
    against: [large_extremities, moon_face, suprasellar_calcified_cyst]
  ask: [visual_field_defect, headache, low_libido]
  workup:
    first_line: [pituitary_mri, sex_hormones, thyroid_function, cortisol, growth_hormone, fundoscopy]
    decisive: [pituitary_mri]
  picture:
    zh: 中年人头痛，双眼视力缓慢下降，两侧视野缺损、走路易撞到旁物，可伴乏力、性欲减退或闭经，MRI示蝶鞍扩大、鞍内肿块向鞍上生长呈束腰征并压迫视交叉。
    en: A middle-aged adult with dull headaches and slowly failing side vision, bumping into things, sometimes with fatigue and low libido; examination shows bitemporal field loss and MRI a sellar mass rising to compress the optic chiasm.
hypopituitarism:
  name: {zh: 腺垂体功能减退症, en: Hypopituitarism}
  zh: [垂体(前叶|)功能(减退|低下)(症|), (席汉|希恩)(氏|)综合征, Sheehan综合征, 垂体危象]
  en: [Sheehan syndrome, Sheehan's syndrome, panhypopituitarism]
  icd10: "E23.0"
  specialties: [endocrinology]
  urgency: routine
  prior: {band: rare, peak_age: [25, 70], male: 0.5}
  course: [months, years]
  findings:
    usual: [fatigue, low_gonadotrophins, low_cortisol, low_thyroid_hormone]
    often: [amenorrhoea, cold_intolerance, sparse_body_hair, low_libido, anorexia, pallor, hypotension, hyponatraemia,
      low_acth, failed_lactation, skin_dryness, low_oestradiol]
    sometimes: [hypoglycaemia, empty_sella, pituitary_mass, nausea, vomiting, weight_loss, apathetic_face, dizziness,
      anaemia, constipation, drowsiness, low_tsh, low_testosterone, bradycardia, headache, low_mood, postural_dizziness,
      poor_erection, hair_loss, muscle_weakness, memory_loss, confusion, infertility]
    against: [bronze_skin, raised_acth, raised_fsh]
  risks: {postpartum_haemorrhage: 30, pituitary_adenoma: 15, radiotherapy: 3, head_injury: 2}
  ask: [failed_lactation, amenorrhoea, sparse_body_hair, cold_intolerance]
  workup:
    first_line: [cortisol, thyroid_function, sex_hormones, electrolytes, glucose]
    advanced: [pituitary_mri]
    decisive: [cortisol, thyroid_function, sex_hormones]
  picture:
    zh: 产后大出血或垂体手术放疗后，产后无乳、闭经、性欲减退，腋毛阴毛脱落，怕冷乏力、纳差，皮肤苍白干燥，血压低，低血糖和低钠，靶腺激素与促激素同时低下。
    en: After severe bleeding in childbirth or pituitary surgery, a woman cannot breastfeed, her periods never return, and she becomes tired, cold, pale and faint, losing armpit and pubic hair; cortisol, thyroxine and sex hormones are low along with their pituitary drivers.
diabetes_insipidus:
  name: {zh: 尿崩症, en: Diabetes insipidus}
  zh: [(中枢性|肾性)尿崩症]
  en: [(central|nephrogenic) diabetes insipidus, vasopressin deficiency]
  icd10: "E23.2"
  specialties: [endocrinology]
  urgency: routine
  prior: {band: rare, peak_age: [10, 50]}
  course: [days, weeks, months, years]
  findings:
    always: [polyuria, thirst, dilute_urine]
    usual: [nocturia, failed_water_deprivation]
    often: [hypernatraemia, raised_osmolality, mouth_dryness, urinary_frequency]
    sometimes: [dehydration, fatigue, weight_loss, insomnia, headache, skin_dryness, pituitary_mass, bedwetting,
      dizziness, anorexia, irritability, constipation, sudden_onset]
    against: [hyperglycaemia, glycosuria, concentrated_urine]
  risks: {lithium_use: 15, head_injury: 5, pituitary_adenoma: 6}
  ask: [polyuria, nocturia, lithium_use, head_injury]
  workup:
    first_line: [glucose, urinalysis, electrolytes, osmolality, calcium_phosphate]
    advanced: [water_deprivation, pituitary_mri]
    decisive: [water_deprivation]
  picture:
    zh: 较急出现烦渴多饮、喜冷饮，每日尿量达五至十升以上，夜间频繁起床排尿，尿色清淡如水，尿比重低于1.005，血糖正常，血钠偏高，禁水后尿仍稀释。
    en: Unquenchable thirst for cold water and many litres of pale dilute urine by day and night, sometimes after head injury or lithium; glucose is normal, sodium high-normal or high, and the urine stays dilute when water is withheld.
  sources: [medquad-4-0000270-1, nhc-cp2019-006-dx]
siadh:
  name: {zh: 抗利尿激素分泌失调综合征, en: Syndrome of inappropriate antidiuresis}
  zh: [抗利尿激素(不适当分泌|分泌不当|分泌异常|不恰当分泌)综合征]
  en: [SIADH, inappropriate (ADH|antidiuretic hormone)]
  icd10: "E22.2"
  specialties: [endocrinology]
  urgency: urgent
  prior: {band: rare, peak_age: [55, 85]}
  course: [days, weeks]
  findings:
    always: [hyponatraemia, low_osmolality]
    usual: [concentrated_urine]
    often: [severe_hyponatraemia, nausea, fatigue, confusion, anorexia, headache, hypochloraemia]
    sometimes: [vomiting, drowsiness, seizure, unsteady_gait, muscle_cramps, lung_mass, dizziness, malaise,
      irritability, muscle_weakness, poor_concentration, fall, coma]
    against: [oedema, dehydration, hypotension, hyperkalaemia, low_cortisol]
  risks: {lung_cancer: 12, cancer: 3, antidepressant_use: 4, anticonvulsant_use: 4, head_injury: 3, pneumonia: 2}
  ask: [confusion, diuretic_use, dehydration, cancer]
  workup:
    first_line: [electrolytes, osmolality, urine_electrolytes, thyroid_function, cortisol]
    advanced: [chest_ct, head_ct]
    decisive: [osmolality, urine_electrolytes]
  picture:
    zh: 肺癌、肺部感染、颅脑疾病或服抗抑郁药者出现乏力、纳差、恶心、意识模糊甚至抽搐，血容量正常，血钠和血浆渗透压显著降低，而尿钠和尿渗透压偏高，肾及肾上腺功能正常。
    en: A patient with lung cancer, brain disease or a new antidepressant becomes nauseated, lethargic and confused while looking normally hydrated; sodium and plasma osmolality are low, yet the urine is concentrated and rich in sodium.
potassium_depletion:
  name: {zh: 缺钾性低钾血症, en: Potassium depletion}
  icd10: "E87.6"
  specialties: [endocrinology, emergency]
  urgency: urgent
  prior: {band: uncommon, peak_age: [20, 85]}
  course: [hours, days, weeks]
  findings:
    always: [hypokalaemia]
    usual: [fatigue]
    often: [limb_weakness, muscle_weakness, u_waves, hyporeflexia, anorexia]
    sometimes: [abdomen_distension, constipation, palpitations, muscle_cramps, nausea, vomiting, diarrhoea,
      reduced_bowel_sounds, metabolic_alkalosis, limb_numbness, premature_beats, st_t_changes, severe_hypokalaemia,
      hypomagnesaemia, quadriparesis, leg_weakness, dizziness, muscle_pain, malaise, polyuria, chest_tightness]
    against: [hyperkalaemia, pathological_reflex]
  risks: {diuretic_use: 8, missed_meal: 3, recent_surgery: 2, purging: 6, heavy_alcohol_use: 2}
  ask: [diuretic_use, vomiting, diarrhoea, limb_weakness]
  workup:
    first_line: [electrolytes, ecg, blood_gas]
    advanced: [urine_electrolytes, aldosterone_renin, thyroid_function]
    decisive: [electrolytes]
  picture:
    zh: 呕吐腹泻、禁食、胃肠减压或使用利尿剂后四肢软弱无力，腹胀、肠鸣音减弱，心悸，腱反射减弱，心电图T波低平、出现U波，血钾低于3.5。
    en: After vomiting, diarrhoea, poor intake or diuretics, generalised muscle weakness and cramps with constipation, a distended quiet abdomen, palpitations and reduced reflexes; the ECG shows flat T waves and U waves and serum potassium is low.
potassium_excess:
  name: {zh: 钾潴留性高钾血症, en: Potassium excess}
  icd10: "E87.5"
  specialties: [nephrology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [45, 85]}
  course: [hours, days]
  findings:
    always: [hyperkalaemia]
    usual: [raised_creatinine]
    often: [peaked_t_waves, fatigue, muscle_weakness, severe_hyperkalaemia, bradycardia, metabolic_acidosis]
    sometimes: [limb_numbness, palpitations, nausea, oliguria, limb_weakness, hyporeflexia, syncope, prolonged_pr,
      chest_tightness, lip_numbness, quadriparesis, vomiting, dizziness, dyspnoea, malaise]
    against: [hypokalaemia]
  risks: {kidney_disease: 10, dialysis: 10, potassium_retaining_drug: 6, ace_inhibitor_use: 3, crush_injury: 8,
    diabetes: 1.5}
  ask: [kidney_disease, potassium_retaining_drug, oliguria]
  workup: {first_line: [electrolytes, ecg, renal_function, blood_gas, glucose], decisive: [electrolytes]}
  picture:
    zh: 肾功能不全、漏做透析、挤压伤或服保钾药者出现四肢及口周麻木、肌肉无力、心悸，心率缓慢，心电图T波高尖、QRS波增宽，血钾超过5.5，可突发心脏停搏。
    en: A patient with kidney failure, missed dialysis, crush injury or potassium-sparing drugs has weakness, tingling and palpitations with a slow pulse; the ECG shows tall peaked T waves and a widening QRS, and serum potassium is high.
sodium_depletion:
  name: {zh: 低渗性脱水, en: Hypovolaemic hyponatraemia}
  zh: [低渗性缺水, 低容量性低钠血症]
  en: [hypotonic dehydration, salt depletion]
  icd10: "E87.1"
  specialties: [endocrinology, emergency]
  urgency: urgent
  prior: {band: uncommon, peak_age: [50, 90]}
  course: [days]
  findings:
    always: [hyponatraemia]
    usual: [fatigue, low_osmolality]
    often: [nausea, vomiting, dizziness, dehydration, hypochloraemia, anorexia, postural_dizziness, hypotension,
      tachycardia]
    sometimes: [confusion, drowsiness, muscle_cramps, diarrhoea, headache, oliguria, seizure, raised_urea, hypokalaemia,
      limb_numbness, apathetic_face]
    against: [oedema, hypernatraemia]
  risks: {diuretic_use: 8, recent_surgery: 2, missed_meal: 2}
  ask: [diuretic_use, vomiting, postural_dizziness, confusion]
  workup:
    first_line: [electrolytes, osmolality, urine_electrolytes, renal_function, glucose]
    advanced: [cortisol]
    decisive: [electrolytes]
  picture:
    zh: 反复呕吐腹泻、长期引流或用利尿剂而只补水者，疲乏、头晕、恶心、手足麻木，口渴轻微，站立时晕倒，脉细速、血压偏低，重者神志淡漠、抽搐，血钠低于135。
    en: An older patient on a thiazide, or replacing heavy gut losses with plain water, becomes weak, nauseated, dizzy on standing and muddled, with cramps, dry mucosae and a low blood pressure; serum sodium and osmolality are low.
hypercalcaemic_crisis:
  name: {zh: 高钙危象, en: Hypercalcaemic crisis}
  zh: [(恶性肿瘤|肿瘤)(相关性|性|)高钙血症]
  en: [hypercalcaemia of malignancy, malignant hypercalcaemia]
  icd10: "E83.5"
  specialties: [endocrinology, oncology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [50, 85]}
  course: [days, weeks]
  findings:
    always: [hypercalcaemia]
    usual: [severe_hypercalcaemia, fatigue, dehydration, anorexia]
    often: [confusion, nausea, vomiting, constipation, polyuria, thirst, drowsiness, raised_creatinine, low_pth,
      muscle_weakness]
    sometimes: [abdomen_pain, bone_pain, weight_loss, coma, hyporeflexia, bone_destruction, malaise, headache, low_mood,
      mouth_dryness, back_pain, dizziness]
  risks: {cancer: 12, primary_hyperparathyroidism: 12, diuretic_use: 1.5, immobility: 2}
  ask: [cancer, thirst, constipation, confusion]
  workup:
    first_line: [calcium_phosphate, renal_function, pth, ecg]
    advanced: [protein_electrophoresis, chest_ct]
    decisive: [calcium_phosphate]
  picture:
    zh: 恶性肿瘤或甲旁亢患者数日内厌食、恶心呕吐、便秘、烦渴多尿，脱水，乏力嗜睡乃至昏迷，血钙超过3.5，肌酐升高，心电图QT间期缩短。
    en: A patient with cancer or parathyroid disease develops nausea, constipation, thirst and polyuria over days, becoming dehydrated, weak, drowsy and confused; calcium is very high, creatinine is rising and the QT interval is short.
volume_depletion:
  name: {zh: 等渗或高渗性脱水, en: Volume depletion}
  zh: [(等渗|高渗)性(脱水|缺水), 血容量不足]
  en: [hypovolaemia, (isotonic|hypertonic) dehydration]
  icd10: "E86"
  specialties: [emergency]
  urgency: urgent
  prior: {band: uncommon}
  course: [hours, days]
  findings:
    always: [dehydration]
    usual: [thirst, oliguria, mouth_dryness, fatigue]
    often: [tachycardia, dizziness, postural_dizziness, raised_urea, concentrated_urine, dark_urine,
      postural_pressure_drop]
    sometimes: [hypotension, vomiting, diarrhoea, hypernatraemia, confusion, headache, raised_creatinine, muscle_cramps,
      nausea, slow_capillary_refill, muscle_weakness, drowsiness, malaise, anorexia, presyncope]
    rarely: [dysarthria]
    against: [oedema, raised_jvp, severe_hyperglycaemia]
  risks: {hot_environment: 4, diuretic_use: 3, missed_meal: 3, care_home: 3, strenuous_exercise: 2}
  ask: [oliguria, postural_dizziness, vomiting, diarrhoea]
  workup: {first_line: [electrolytes, renal_function, glucose, urinalysis, lying_standing_pressure]}
  picture:
    zh: 饮水不足、大量出汗或吐泻后口渴、乏力、头晕，尿少色深，唇舌干燥，眼窝凹陷，皮肤弹性差，脉搏增快，体位性低血压，尿比重和尿素增高，血液浓缩。
    en: After poor drinking, heavy sweating or gut losses, thirst, weakness and light-headedness on standing with scant dark urine, a dry tongue, sunken eyes, slack skin and a fast pulse; urea is raised and the urine concentrated.
metabolic_syndrome:
  name: {zh: 代谢综合征, en: Metabolic syndrome}
  zh: [胰岛素抵抗综合征]
  en: [insulin resistance syndrome]
  icd10: "E16.8"
  specialties: [endocrinology]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 70]}
  course: [years]
  findings:
    usual: [central_obesity, raised_triglycerides, high_blood_pressure, low_hdl, hyperglycaemia]
    often: [weight_gain, bright_liver, raised_uric_acid, raised_insulin, found_on_screening]
    sometimes: [acanthosis_nigricans, snoring, fatigue, raised_cholesterol]
    against: [purple_striae, weight_loss]
  risks: {obesity: 8, sedentary_life: 2, rich_diet: 2, hypertension: 2}
  family: {diabetes: 2}
  ask: [central_obesity, snoring, purple_striae]
  workup:
    first_line: [glucose, lipids, hba1c, liver_function, uric_acid]
    advanced: [abdominal_ultrasound]
    decisive: [glucose, lipids]
  picture:
    zh: 久坐少动、饮食过量的中年人腹型肥胖，腰围增大，体检同时发现血压偏高、空腹血糖升高、甘油三酯高而高密度脂蛋白低，常伴脂肪肝、高尿酸和黑棘皮。
    en: A sedentary middle-aged adult with a large waist is found at a check-up to have raised blood pressure, raised fasting glucose, high triglycerides and low HDL together, often with a fatty liver and dark velvety skin at the neck.
  sources: [medquad-8-0000090-5]
dyslipidaemia:
  name: {zh: 血脂异常, en: Dyslipidaemia}
  zh: [家族性高胆固醇血症, 混合型高脂血症]
  en: [familial hypercholesterolaemia]
  parents: [hyperlipidaemia]
  icd10: "E78.5"
  specialties: [endocrinology, cardiology]
  urgency: routine
  prior: {band: common, peak_age: [35, 75]}
  course: [months, years]
  findings:
    usual: [raised_cholesterol, raised_triglycerides]
    often: [low_hdl, found_on_screening]
    sometimes: [xanthoma, bright_liver, carotid_plaque, central_obesity, very_high_triglycerides]
    rarely: [dizziness]
    against: [raised_tsh, heavy_proteinuria]
  risks: {obesity: 2, rich_diet: 2, diabetes: 2, sedentary_life: 1.5}
  family: {hyperlipidaemia: 4, coronary_heart_disease: 2}
  ask: [xanthoma, chest_pain, rich_diet]
  workup:
    first_line: [lipids, glucose, thyroid_function, liver_function]
    advanced: [arterial_ultrasound]
    decisive: [lipids]
  picture:
    zh: 体检发现总胆固醇、低密度脂蛋白或甘油三酯升高，自觉良好，喜油腻、少运动，可见眼睑或肌腱黄色瘤、角膜弓，家族中有早发冠心病者。
    en: A routine blood test in a person who feels well shows high total and LDL cholesterol or triglycerides; there may be yellow plaques on the eyelids, thickened tendons, a corneal ring and relatives with early heart attacks.
malnutrition:
  name: {zh: 成人营养不良, en: Adult malnutrition}
  en: [undernutrition]
  icd10: "E46"
  specialties: [endocrinology, gastroenterology]
  urgency: routine
  prior: {band: uncommon, peak_age: [60, 95], ages: [14, 120]}
  course: [weeks, months, years]
  findings:
    usual: [weight_loss, cachexia, fatigue, hypoalbuminaemia]
    often: [muscle_wasting, anorexia, anaemia, muscle_weakness, pallor]
    sometimes: [leg_oedema, skin_dryness, hair_loss, poor_wound_healing, recurrent_infections, lymphopenia,
      cold_intolerance, glossitis, dizziness, low_mood, constipation, diarrhoea, malaise, frequent_falls]
    against: [obesity, weight_gain]
  risks: {poor_diet: 8, heavy_alcohol_use: 3, cancer: 3, care_home: 3, previous_gastrectomy: 4}
  ask: [poor_diet, dysphagia, chronic_diarrhoea]
  workup: {first_line: [cbc, liver_function, electrolytes, calcium_phosphate, glucose, thyroid_function, b12_folate]}
  picture:
    zh: 长期进食不足或吸收不良的老人体重明显下降，皮下脂肪消失，肌肉萎缩，乏力怕冷，皮肤干燥、毛发稀疏，下肢水肿，伤口难愈，白蛋白和前白蛋白降低。
    en: A frail person who has eaten or absorbed too little for months is underweight, with loss of fat and muscle, weakness, dry skin, thin hair, swollen ankles and slow healing; albumin is low and there is mild anaemia.
scurvy:
  name: {zh: 坏血病, en: Scurvy}
  zh: [维生素C缺乏(症|)]
  en: [vitamin C deficiency]
  icd10: "E54"
  specialties: [endocrinology]
  urgency: routine
  prior: {band: very_rare, requires: [poor_diet, heavy_alcohol_use, inadequate_infant_diet, perifollicular_haemorrhage]}
  course: [weeks, months]
  findings:
    usual: [gum_bleeding, easy_bruising, fatigue, perifollicular_haemorrhage]
    often: [gum_swelling, petechiae, leg_pain, anaemia, joint_pain, poor_wound_healing]
    sometimes: [loose_teeth, haemarthrosis, leg_swelling, irritability, limp, malaise, anorexia, muscle_pain, low_mood,
      weight_loss, pallor, skin_dryness]
    against: [thrombocytopenia, coagulopathy]
  risks: {poor_diet: 25, heavy_alcohol_use: 5, inadequate_infant_diet: 6}
  ask: [poor_diet, perifollicular_haemorrhage, gum_swelling]
  workup: {first_line: [cbc, coagulation, vitamin_c_level], advanced: [limb_xray], decisive: [vitamin_c_level]}
  picture:
    zh: 长期缺少新鲜蔬菜水果者乏力，牙龈紫红肿胀易出血，牙齿松动，下肢毛囊周围出血点、螺旋状毛发和大片瘀斑，腿痛，伤口愈合差，血小板和凝血功能正常。
    en: Someone who has gone months on a diet lacking fruit and vegetables has fatigue, swollen bleeding gums, loose teeth, bleeding around hair follicles with corkscrew hairs, bruised painful legs and poor healing, with normal platelets and clotting.
osteomalacia:
  name: {zh: 骨软化症, en: Osteomalacia}
  zh: [骨质软化症]
  icd10: M83.9
  specialties: [endocrinology, orthopaedics]
  urgency: routine
  prior: {band: rare, peak_age: [30, 80], male: 0.5, ages: [14, 120]}
  course: [months, years]
  findings:
    usual: [bone_pain, raised_alp, low_vitamin_d, low_bone_density]
    often: [proximal_weakness, hypophosphataemia, hypocalcaemia, raised_pth, bone_tenderness, low_back_pain, fatigue,
      looser_zones, hip_pain]
    sometimes: [pathological_fracture, unsteady_gait, muscle_cramps, height_loss, rib_pain, tetany, muscle_pain,
      leg_pain, whole_body_pain, dull_pain, progressive, walking_worse, joint_pain]
    against: [hypercalcaemia]
  risks: {poor_diet: 3, previous_gastrectomy: 5, anticonvulsant_use: 3, kidney_disease: 3, coeliac_disease: 5}
  ask: [bone_tenderness, proximal_weakness, poor_diet]
  workup:
    first_line: [calcium_phosphate, vitamin_d, pth, liver_function, renal_function]
    advanced: [limb_xray, bone_density]
    decisive: [vitamin_d]
  picture:
    zh: 日照少或吸收不良的成人腰背、骨盆和下肢弥漫性骨痛，负重加重，近端肌无力呈鸭步，骨压痛，血钙磷偏低，碱性磷酸酶升高，维生素D低，X线见假骨折线。
    en: An adult with little sunlight or malabsorption has diffuse aching and tenderness of the back, pelvis and legs, weak thighs and a waddling gait; vitamin D, calcium and phosphate are low, alkaline phosphatase is high and films show pseudofractures.
acute_porphyria:
  name: {zh: 急性间歇性卟啉病, en: Acute intermittent porphyria}
  zh: [卟啉病, 血卟啉病, 紫质病]
  en: [porphyria]
  icd10: "E80.2"
  specialties: [endocrinology, gastroenterology]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [18, 45], male: 0.2}
  course: [hours, days]
  findings:
    always: [abdomen_pain, porphobilinogen]
    usual: [severe_pain, episodic, vomiting, tachycardia]
    often: [constipation, nausea, dark_urine, high_blood_pressure, hyponatraemia, anxiety, limb_weakness]
    sometimes: [confusion, seizure, hallucinations, limb_pain, back_pain, menses_worse, limb_numbness, insomnia,
      abdomen_distension, colicky_pain, fatigue, agitation, low_mood, palpitations, sweating, urinary_retention]
    against: [peritoneal_signs, fever]
  risks: {new_medication: 3, anticonvulsant_use: 4, missed_meal: 3, oestrogen_use: 2}
  ask: [dark_urine, limb_weakness, menses_worse]
  workup: {first_line: [electrolytes, hcg, urine_porphyrins], advanced: [genetic_testing], decisive: [urine_porphyrins]}
  picture:
    zh: 青年女性在经前、饥饿或用药后反复剧烈腹痛、呕吐便秘，而腹软、影像检查正常，伴心动过速、血压高、精神症状、肢体无力和低钠，尿液日晒后变为红色。
    en: A young woman has repeated attacks of severe abdominal pain with a soft abdomen and normal scans, set off by drugs, fasting or menses, with vomiting, constipation, tachycardia, anxiety or confusion, limb weakness, low sodium and urine that darkens to port wine.
  sources: [medquad-5-0000189-6]
chronic_fatigue_syndrome:
  name: {zh: 慢性疲劳综合征, en: Chronic fatigue syndrome}
  zh: [疲劳综合征]
  en: [myalgic encephalomyelitis, CFS]
  icd10: G93.3
  specialties: [neurology, psychiatry]
  urgency: routine
  prior: {band: rare, peak_age: [20, 55], male: 0.35}
  course: [months, years]
  findings:
    always: [fatigue]
    usual: [post_exertional_malaise, poor_concentration]
    often: [muscle_pain, headache, insomnia, memory_loss, joint_pain, postural_dizziness, exertion_worse]
    sometimes: [sore_throat, lymph_node_tenderness, low_mood, daytime_sleepiness, anxiety, malaise, dizziness,
      palpitations, nausea, whole_body_pain, muscle_weakness, constant]
    against: [weight_loss, fever, anaemia, raised_tsh, raised_inflammatory_markers]
  risks: {recent_infection: 2, overwork: 2}
  ask: [post_exertional_malaise, weight_loss, low_mood, snoring]
  workup: {first_line: [cbc, thyroid_function, glucose, liver_function, renal_function, crp]}
  picture:
    zh: 持续半年以上的严重疲劳，休息和睡眠后仍感疲惫，轻微活动后加重一天以上，注意力和记忆力下降，伴头痛、肌肉关节痛、咽痛，体检和常规化验均正常。
    en: More than six months of disabling tiredness, often after a viral illness, with a crash lasting days after slight exertion, unrefreshing sleep, brain fog, aching muscles and light-headedness, while examination and routine tests are normal.
  sources: [medquad-2-0001318-1]
postpartum_thyroiditis:
  name: {zh: 产后甲状腺炎, en: Postpartum thyroiditis}
  parents: [thyroid_disease]
  icd10: O90.5
  specialties: [endocrinology]
  urgency: routine
  prior: {band: uncommon, peak_age: [22, 42], sex: female, requires: [postpartum, breastfeeding]}
  course: [weeks, months]
  findings:
    usual: [tpo_antibody_positive, fatigue, low_iodine_uptake]
    often: [low_tsh, raised_thyroid_hormone, palpitations, thyroid_enlargement, painless, anxiety, irritability]
    sometimes: [heat_intolerance, weight_loss, hand_tremor, insomnia, raised_tsh, cold_intolerance, low_mood, hair_loss,
      weight_gain, sweating, tachycardia, skin_dryness, constipation]
    against: [thyroid_tenderness, proptosis, trab_positive, fever]
  risks: {type_1_diabetes: 3, autoimmune_disease: 2}
  ask: [postpartum, thyroid_tenderness, proptosis]
  workup:
    first_line: [thyroid_function, thyroid_antibodies]
    advanced: [thyroid_ultrasound]
    decisive: [thyroid_function]
  picture:
    zh: 产后二至六个月出现心悸、怕热、烦躁、乏力，甲状腺轻度无痛性肿大，数周后转为怕冷、情绪低落，TPOAb阳性，甲状腺激素先高后低，多在一年内恢复。
    en: A few months after giving birth, palpitations, irritability and heat intolerance with a small painless goitre, giving way to tiredness, low mood and feeling cold; peroxidase antibodies are present and most recover within a year.
suppurative_thyroiditis:
  name: {zh: 急性化脓性甲状腺炎, en: Acute suppurative thyroiditis}
  zh: [甲状腺脓肿]
  en: [thyroid abscess]
  parents: [thyroid_disease]
  icd10: "E06.0"
  specialties: [surgery, endocrinology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [3, 40]}
  course: [days]
  findings:
    usual: [thyroid_pain, thyroid_tenderness, fever, leukocytosis, raised_crp, neck_swelling]
    often: [skin_redness, odynophagia, thyroid_mass, high_fever, warmth, chills, neutrophilia]
    sometimes: [fluctuance, dysphagia, hoarseness, neck_node_enlargement, sore_throat, neck_restriction, malaise]
    against: [low_tsh, proptosis]
  risks: {recent_respiratory_infection: 3, immunosuppression: 3}
  ask: [skin_redness, fluctuance, stridor]
  workup:
    first_line: [cbc, crp, thyroid_function, thyroid_ultrasound]
    advanced: [neck_ct, thyroid_fna]
    decisive: [thyroid_fna]
  picture:
    zh: 儿童上感后寒战高热，颈前偏左侧红肿热痛，吞咽和仰头时加重，局部肿块压痛并有波动感，白细胞明显升高，甲状腺功能正常，超声见脓腔，常有梨状窝瘘。
    en: A child after a cold has high fever and a hot, red, very tender swelling over one thyroid lobe, usually the left, with painful swallowing, a high white count, normal hormone levels and pus on aspiration.
thyroid_eye_disease:
  name: {zh: 甲状腺相关性眼病, en: Thyroid eye disease}
  zh: [Graves眼病, 浸润性突眼, 甲亢(性|)突眼]
  en: [Graves (ophthalmopathy|orbitopathy)]
  parents: [thyroid_disease]
  icd10: "E05.0"
  specialties: [ophthalmology, endocrinology]
  urgency: routine
  prior: {band: rare, peak_age: [30, 60], male: 0.35}
  course: [weeks, months, years]
  findings:
    usual: [proptosis, lid_lag, thickened_eye_muscles, trab_positive]
    often: [gritty_eye, tearing, eyelid_swelling, diplopia, eye_redness, photophobia, eye_pain, low_tsh]
    sometimes: [ophthalmoplegia, chemosis, blurred_vision, eye_dryness, pain_on_eye_movement, thyroid_enlargement,
      palpitations, weight_loss, progressive, raised_eye_pressure]
    against: [fever, ptosis]
  risks: {hyperthyroidism: 15, smoking: 3, thyroid_surgery: 3}
  ask: [diplopia, colour_vision_loss, hyperthyroidism]
  workup:
    first_line: [thyroid_function, thyroid_antibodies, visual_acuity_test]
    advanced: [orbital_ct]
    decisive: [orbital_ct]
  picture:
    zh: 有甲亢史的吸烟者双眼逐渐突出，眼睑肿胀退缩、闭合不全，眼胀、异物感、畏光流泪，视物成双，眼球转动受限，CT见眼外肌肌腹梭形增粗。
    en: A smoker with past or present thyroid overactivity has gradually bulging, gritty, watering eyes with puffy retracted lids, pressure behind the eyes and double vision; scans show swollen extraocular muscle bellies.
secondary_hyperparathyroidism:
  name: {zh: 继发性甲状旁腺功能亢进症, en: Secondary hyperparathyroidism}
  zh: [继发性甲旁亢, 继发性甲状旁腺功能亢进, 肾性骨病]
  en: [renal osteodystrophy]
  icd10: "E21.1"
  specialties: [nephrology, surgery, endocrinology]
  urgency: routine
  prior: {band: rare, peak_age: [35, 70], requires: [kidney_disease, raised_creatinine, low_vitamin_d]}
  course: [months, years]
  findings:
    always: [raised_pth]
    usual: [hyperphosphataemia, raised_creatinine, raised_alp]
    often: [bone_pain, itch, parathyroid_mass, joint_pain, fatigue, low_bone_density, hypocalcaemia]
    sometimes: [height_loss, pathological_fracture, proximal_weakness, calcinosis, subperiosteal_resorption, heel_pain,
      low_back_pain, anaemia, insomnia, hypercalcaemia, whole_body_itch]
    against: [hypophosphataemia]
  risks: {dialysis: 15, kidney_disease: 5}
  ask: [dialysis, bone_pain, itch]
  workup:
    first_line: [calcium_phosphate, pth, renal_function, vitamin_d]
    advanced: [thyroid_ultrasound, parathyroid_scan]
    decisive: [pth]
  picture:
    zh: 维持性透析多年者全身骨关节痛、足跟痛，皮肤顽固瘙痒，身高缩短，血磷和碱性磷酸酶升高，甲状旁腺激素显著增高且药物难以控制，超声见多枚甲状旁腺增生。
    en: After years of dialysis, aching bones and heels, stubborn itching, weak thighs and loss of height, with high phosphate and alkaline phosphatase, a very high parathyroid hormone level and several enlarged glands.
adrenocortical_carcinoma:
  name: {zh: 肾上腺皮质癌, en: Adrenocortical carcinoma}
  zh: [肾上腺皮质恶性肿瘤]
  en: [adrenal (cancer|carcinoma)]
  parents: [cancer]
  icd10: C74.0
  specialties: [urology, endocrinology, oncology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [35, 60], male: 0.7}
  course: [weeks, months]
  findings:
    always: [adrenal_mass]
    often: [raised_cortisol, high_blood_pressure, abdomen_pain, flank_pain, hirsutism, raised_testosterone, fatigue,
      progressive]
    sometimes: [abdomen_mass, moon_face, weight_gain, weight_loss, hypokalaemia, amenorrhoea, purple_striae, back_pain,
      anorexia, early_satiety, comedones, multiple_liver_lesions, hyperglycaemia]
    against: [raised_metanephrines]
  ask: [hirsutism, moon_face, abdomen_mass]
  workup:
    first_line: [cortisol, sex_hormones, metanephrines, electrolytes, adrenal_ct]
    advanced: [chest_ct]
    decisive: [adrenal_ct]
  picture:
    zh: 中年人腰腹胀痛或摸到肿块，数月内迅速出现满月脸、高血压、低血钾，女性多毛、闭经、声音变粗，CT见肾上腺区六厘米以上不规则肿块，密度不均伴坏死。
    en: An adult has flank or abdominal pain with quickly advancing cortisol excess and, in women, new facial hair and a deeper voice; CT shows a large, irregular, partly necrotic adrenal mass.
male_hypogonadism:
  name: {zh: 男性性腺功能减退症, en: Male hypogonadism}
  zh: [睾丸功能减退(症|), 迟发性性腺功能减退]
  en: [testosterone deficiency, androgen deficiency]
  icd10: "E29.1"
  specialties: [endocrinology, urology]
  urgency: routine
  prior: {band: rare, peak_age: [45, 75], sex: male}
  course: [months, years]
  findings:
    always: [low_testosterone]
    usual: [low_libido]
    often: [poor_erection, fatigue, low_mood, muscle_weakness]
    sometimes: [small_firm_testes, sparse_body_hair, gynaecomastia, hot_flushes, weight_gain, poor_concentration,
      insomnia, infertility, low_bone_density, irritability, anaemia, gradual_onset]
    against: [raised_prolactin, visual_field_defect]
  risks: {obesity: 2, diabetes: 2, opioid_use: 4, chemotherapy: 2}
  ask: [low_libido, small_firm_testes, visual_field_defect]
  workup:
    first_line: [sex_hormones, thyroid_function, glucose]
    advanced: [pituitary_mri, bone_density]
    decisive: [sex_hormones]
  picture:
    zh: 中老年男性性欲明显减退，晨勃减少、勃起困难，乏力、情绪低落、潮热，肌肉减少而腹部脂肪增多，胡须生长变慢，睾丸变软，清晨睾酮反复偏低。
    en: A middle-aged or older man has lost his sex drive and morning erections, with tiredness, low mood, less muscle, more belly fat and less need to shave; morning testosterone is repeatedly low.
pellagra:
  name: {zh: 烟酸缺乏症, en: Pellagra}
  zh: [糙皮病]
  en: [niacin deficiency]
  icd10: "E52"
  specialties: [dermatology, endocrinology]
  urgency: routine
  prior: {band: very_rare, peak_age: [30, 70]}
  course: [weeks, months]
  findings:
    usual: [sun_exposed_dermatitis, photosensitivity, symmetrical]
    often: [diarrhoea, glossitis, skin_scaling, skin_hyperpigmentation, hand_rash, fatigue, anorexia, weight_loss]
    sometimes: [confusion, memory_loss, irritability, insomnia, low_mood, angular_cheilitis, burning, nausea,
      limb_numbness, sharply_demarcated]
  risks: {heavy_alcohol_use: 12, poor_diet: 12, carcinoid_syndrome: 10}
  ask: [poor_diet, diarrhoea, photosensitivity]
  workup: {first_line: [cbc, liver_function, b12_folate]}
  picture:
    zh: 酗酒或长期以玉米为主食者，手背、颈部等暴露部位对称出现晒伤样红斑，继而粗糙脱屑、色素沉着，伴舌炎、腹泻，烦躁失眠乃至痴呆。
    en: A malnourished drinker has a symmetrical, sharply edged sunburn-like rash that turns dark and scaly on the backs of the hands and around the neck, with a raw tongue, diarrhoea and growing confusion.
