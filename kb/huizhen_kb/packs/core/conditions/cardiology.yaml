coronary_heart_disease:
  name: {zh: 冠心病, en: Coronary heart disease}
  zh: [冠状动脉(粥样硬化性|硬化性|)心脏病, 缺血性心脏病]
  en: [coronary (artery |)disease, ischaemic heart disease, CAD, IHD, angina]
  parents: [heart_disease]
  icd10: I25.1
  specialties: [cardiology]
  urgency: routine
  prior: {band: common, peak_age: [55, 85], male: 1.4, ages: [25, 120]}
  course: [weeks, months, years]
  findings:
    usual: [chest_discomfort, episodic, coronary_narrowing]
    often: [chest_pain, retrosternal_discomfort, exertion_worse, rest_better, dyspnoea, palpitations, st_t_changes,
      lasts_minutes, fatigue, positive_stress_test, chest_tightness]
    sometimes: [exertional_dyspnoea, nitrate_better, dizziness, sweating, back_pain, dull_pain, emotion_worse,
      premature_beats, regional_wall_motion_abnormality, raised_cholesterol, carotid_plaque, high_blood_pressure,
      diastolic_dysfunction, retrosternal_pain, shoulder_radiation, arm_radiation, back_radiation, night_worse, nausea,
      progressive, reduced_exercise_tolerance, upper_back_pain, effort_chest_discomfort]
    rarely: [insomnia, anorexia, bilateral_leg_oedema, headache, epigastrium_discomfort]
    against: [pleuritic_pain, reproducible_chest_pain, fever, crescendo_pattern, prolonged_chest_pain, raised_troponin]
  risks: {hypertension: 2, diabetes: 2.2, hyperlipidaemia: 2, smoking: 2, coronary_revascularisation: 6,
    myocardial_infarction: 5}
  family: {coronary_heart_disease: 1.6}
  ask: [exertion_worse, rest_better, rest_angina, st_t_changes]
  workup:
    first_line: [ecg, troponin, lipids, echocardiography]
    advanced: [exercise_ecg, coronary_cta, coronary_angiography]
    decisive: [coronary_angiography]
  picture:
    zh: 有高血压、糖尿病或吸烟史的中老年人，反复胸闷、心前区不适数年，伴心慌、气短、乏力，劳累后发作，休息可缓解，心电图ST-T改变，冠脉CT见斑块及管腔狭窄。
    en: An older adult with hypertension, diabetes or a smoking history has years of recurrent chest tightness and precordial discomfort with palpitations, breathlessness and tiredness, brought on by effort and eased by rest. The ECG shows ST-T changes and the coronary arteries are narrowed.
  sources: [medquad-8-0000044-5]
stable_angina:
  name: {zh: 稳定型心绞痛, en: Stable angina}
  zh: [心绞痛, (稳定性|劳力性|劳力型|劳累性)心绞痛]
  en: [angina pectoris, exertional angina]
  parents: [coronary_heart_disease]
  icd10: I20.8
  specialties: [cardiology]
  urgency: routine
  prior: {band: common, peak_age: [50, 80], male: 1.5, ages: [25, 120]}
  course: [weeks, months, years]
  findings:
    always: [chest_discomfort]
    usual: [chest_pain, rest_better, lasts_minutes, episodic, coronary_narrowing, positive_stress_test, exertion_worse]
    often: [chest_tightness, crushing_pain, arm_radiation, shoulder_radiation, st_depression, exertional_dyspnoea,
      emotion_worse, retrosternal_pain, nitrate_better, effort_chest_discomfort]
    sometimes: [jaw_radiation, neck_radiation, back_radiation, throat_tightness, dull_pain, cold_exposure_worse,
      walking_worse, eating_worse, palpitations, sweating, fatigue, raised_cholesterol, dyspnoea, chest_burning,
      self_limiting, reduced_exercise_tolerance, arm_pain, jaw_pain, mild_severity, st_t_changes]
    rarely: [nausea, dizziness, epigastrium_pain, arm_numbness, neck_pain, shoulder_pain]
    against: [raised_troponin, rest_angina, crescendo_pattern, prolonged_chest_pain, pleuritic_pain,
      reproducible_chest_pain, lasts_seconds]
  risks: {coronary_heart_disease: 4, hypertension: 2, diabetes: 2, hyperlipidaemia: 2, smoking: 2}
  ask: [exertion_worse, rest_better, lasts_minutes, rest_angina, crescendo_pattern]
  workup:
    first_line: [ecg, troponin, lipids, echocardiography]
    advanced: [exercise_ecg, coronary_cta, coronary_angiography]
    decisive: [coronary_angiography]
  picture:
    zh: 中老年人数月来每于快走、上楼或情绪激动时出现胸骨后压榨样闷痛，向左肩左臂放射，持续3至5分钟，休息或含服硝酸甘油迅速缓解，发作诱因与程度稳定。
    en: For months a middle-aged or older adult has had predictable substernal pressure when climbing stairs, hurrying or upset, spreading to the left arm or jaw, lasting a few minutes and relieved promptly by rest or nitroglycerin, with ST depression on exercise.
  sources: [nhc-cp2019-079-dx, medquad-8-0000004-5]
unstable_angina:
  name: {zh: 不稳定型心绞痛, en: Unstable angina}
  zh: [不稳定(性|)心绞痛, (恶化|初发)(劳力|)(型|性)心绞痛, 急性冠(脉|状动脉)综合征]
  en: [acute coronary syndrome, ACS, crescendo angina]
  parents: [coronary_heart_disease]
  icd10: I20.0
  specialties: [cardiology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: common, peak_age: [50, 85], male: 1.4, ages: [25, 120]}
  course: [hours, days, weeks, months, years]
  findings:
    always: [chest_discomfort]
    usual: [chest_pain, episodic, coronary_narrowing, st_t_changes]
    often: [retrosternal_pain, rest_angina, crescendo_pattern, exertion_worse, lasts_minutes, crushing_pain,
      nitrate_better, rest_better, st_depression, sweating, dyspnoea, progressive, chest_tightness]
    sometimes: [arm_radiation, shoulder_radiation, back_radiation, jaw_radiation, throat_tightness, t_wave_inversion,
      palpitations, night_worse, nausea, fatigue, dizziness, dull_pain, nitrate_no_relief, emotion_worse,
      high_blood_pressure, walking_worse, rest_worse, exertional_dyspnoea, upper_back_pain, arm_pain, neck_radiation,
      reduced_exercise_tolerance, chest_burning, severe_pain, sudden_onset, prolonged_chest_pain,
      retrosternal_tightness, effort_chest_discomfort]
    rarely: [vomiting, epigastrium_pain, jaw_pain, arm_numbness, shoulder_pain, anxiety, heartburn, dyspepsia,
      tooth_pain, upper_abdomen_discomfort]
    against: [raised_troponin, pleuritic_pain, reproducible_chest_pain, fever]
  risks: {coronary_heart_disease: 4, coronary_revascularisation: 4, hypertension: 1.5, diabetes: 2,
    hyperlipidaemia: 1.7, smoking: 1.5, peripheral_arterial_disease: 2.5}
  ask: [rest_angina, crescendo_pattern, st_depression, raised_troponin]
  workup:
    first_line: [ecg, troponin, echocardiography, lipids]
    advanced: [coronary_angiography, coronary_cta]
    decisive: [troponin, coronary_angiography]
  picture:
    zh: 中老年人原有发作性胸闷胸痛，近数日至数周加重，发作较前频繁、时间延长，轻微活动甚至静息、夜间亦发作，伴出汗，含服硝酸甘油效果变差，发作时ST段压低。
    en: An older adult with vascular risk factors has new or worsening attacks of chest pressure over days to weeks, now more frequent, longer and occurring with minimal effort or at rest, with sweating and arm radiation, and ST depression or inverted T waves during pain.
  sources: [nhc-cp2019-074-dx]
stemi:
  name: {zh: 急性ST段抬高型心肌梗死, en: ST-elevation myocardial infarction}
  zh: [ST段抬高(型|性|)(心肌梗死|心梗), 急性(广泛|)(前壁|下壁|前间壁|侧壁|高侧壁|后壁|右室)(心肌梗死|心梗)]
  en: [STEMI, ST segment elevation myocardial infarction, (anterior|inferior) (wall |)(MI|myocardial infarction)]
  parents: [myocardial_infarction]
  icd10: I21.3
  specialties: [cardiology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: common, peak_age: [48, 82], male: 2.5, ages: [20, 120]}
  course: [sudden, hours, days]
  findings:
    always: [st_elevation, raised_troponin, coronary_narrowing]
    usual: [chest_pain, sweating, sudden_onset, constant, raised_ck_mb, regional_wall_motion_abnormality,
      chest_discomfort]
    often: [crushing_pain, severe_pain, chest_tightness, dyspnoea, nausea, arm_radiation, shoulder_radiation,
      nitrate_no_relief, pathological_q_waves, very_high_troponin, raised_ck, leukocytosis, retrosternal_pain,
      prolonged_chest_pain]
    sometimes: [vomiting, sense_of_doom, jaw_radiation, back_radiation, neck_radiation, upper_abdomen_pain,
      palpitations, dizziness, pallor, fatigue, hypotension, bradycardia, tachycardia, bibasal_crackles,
      muffled_heart_sounds, premature_beats, st_depression, cold_clammy_skin, agitation, arm_pain, epigastrium_pain,
      anxiety, rest_angina, high_blood_pressure, dull_pain, chest_burning, back_pain, hyperglycaemia, raised_bnp,
      t_wave_inversion]
    rarely: [syncope, throat_tightness, low_grade_fever, ventricular_fibrillation, left_bundle_branch_block, jaw_pain,
      shoulder_pain, arm_numbness, heartburn, exertion_worse, presyncope, confusion, tooth_pain, av_dissociation,
      episodic, malaise, dyspepsia, upper_back_pain, upper_abdomen_discomfort, belching]
    against: [pleuritic_pain, reproducible_chest_pain, lasts_seconds, diffuse_st_elevation]
  risks: {smoking: 2.5, coronary_heart_disease: 2.5, diabetes: 2, hypertension: 1.6, hyperlipidaemia: 1.7,
    stimulant_use: 3, peripheral_arterial_disease: 2.5, kidney_disease: 2, obesity: 1.5}
  family: {coronary_heart_disease: 1.5}
  ask: [prolonged_chest_pain, sweating, arm_radiation, st_elevation, raised_troponin]
  workup:
    first_line: [ecg, troponin, echocardiography]
    advanced: [coronary_angiography]
    decisive: [ecg, troponin, coronary_angiography]
  picture:
    zh: 中老年吸烟男性突发胸骨后压榨样剧痛数小时，持续不缓解，向左肩背放射，伴大汗、恶心、濒死感，含硝酸甘油无效，心电图相邻导联ST段弓背向上抬高，肌钙蛋白升高。
    en: A middle-aged or older smoker has sudden, severe, crushing central chest pain for over half an hour, radiating to the left arm or jaw, with heavy sweating, nausea and breathlessness. The ECG shows ST elevation in contiguous leads and troponin is high.
  sources: [nhc-cp2019-077-dx, medquad-7-0000033-2]
nstemi:
  name: {zh: 急性非ST段抬高型心肌梗死, en: Non-ST-elevation myocardial infarction}
  zh: [非ST段抬高(型|性|)(心肌梗死|心梗), 心内膜下心肌梗死]
  en: [NSTEMI, non ST segment elevation myocardial infarction]
  parents: [myocardial_infarction]
  icd10: I21.4
  specialties: [cardiology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: common, peak_age: [55, 88], male: 1.8, ages: [25, 120]}
  course: [sudden, hours, days]
  findings:
    always: [raised_troponin]
    usual: [chest_pain, st_t_changes, coronary_narrowing, raised_ck_mb, chest_discomfort]
    often: [retrosternal_pain, chest_tightness, prolonged_chest_pain, rest_angina, crushing_pain, sweating, dyspnoea,
      st_depression, t_wave_inversion, sudden_onset, regional_wall_motion_abnormality, arm_radiation, episodic]
    sometimes: [nausea, vomiting, shoulder_radiation, back_radiation, jaw_radiation, nitrate_no_relief,
      crescendo_pattern, exertion_worse, severe_pain, constant, upper_abdomen_pain, fatigue, palpitations, dizziness,
      bibasal_crackles, raised_bnp, arm_pain, epigastrium_pain, rest_worse, dull_pain, retrosternal_tightness, pallor,
      cold_clammy_skin, high_blood_pressure, very_high_troponin, neck_radiation, back_pain, malaise, nitrate_better,
      progressive]
    rarely: [syncope, confusion, jaw_pain, shoulder_pain, heartburn, anxiety, orthopnoea, arm_numbness, leukocytosis,
      tachycardia, dyspepsia, upper_back_pain, upper_abdomen_discomfort, presyncope, tooth_pain, throat_tightness,
      chest_burning, fall]
    against: [st_elevation, pleuritic_pain, reproducible_chest_pain]
  risks: {coronary_heart_disease: 3.5, diabetes: 2.3, hypertension: 1.8, smoking: 1.8, hyperlipidaemia: 1.6,
    kidney_disease: 2, peripheral_arterial_disease: 2.5}
  ask: [prolonged_chest_pain, sweating, st_depression, raised_troponin]
  workup:
    first_line: [ecg, troponin, echocardiography]
    advanced: [coronary_angiography]
    decisive: [troponin, coronary_angiography]
  picture:
    zh: 有糖尿病、高血压的老年人静息时胸闷胸痛持续半小时以上，反复发作，伴出汗、气短、恶心，心电图多导联ST段压低或T波倒置，肌钙蛋白和CK-MB动态升高。
    en: An older adult with diabetes or known coronary disease has chest pressure at rest lasting more than twenty minutes, with sweating, nausea or breathlessness. The ECG shows ST depression or inverted T waves, and serial troponin values rise.
  sources: [medquad-7-0000033-2]
vasospastic_angina:
  name: {zh: 变异型心绞痛, en: Vasospastic angina}
  zh: [变异性心绞痛, 冠(状动脉|脉)痉挛, 血管痉挛性心绞痛]
  en: [(variant|Prinzmetal|Prinzmetal's) angina, coronary (vasospasm|spasm)]
  parents: [coronary_heart_disease]
  icd10: I20.1
  specialties: [cardiology]
  urgency: emergency
  prior: {band: rare, peak_age: [35, 65], male: 1.5}
  course: [days, weeks, months]
  findings:
    always: [chest_pain]
    usual: [rest_angina, episodic, transient_st_elevation, nitrate_better, lasts_minutes]
    often: [morning_worse, crushing_pain, chest_tightness, sweating, self_limiting, night_worse, retrosternal_pain]
    sometimes: [palpitations, arm_radiation, cold_exposure_worse, dyspnoea, severe_pain, jaw_radiation,
      shoulder_radiation, neck_radiation, sudden_onset, rest_worse, emotion_worse, dizziness]
    rarely: [syncope, nausea, alcohol_worse, anxiety, presyncope]
    against: [exertion_worse, raised_troponin, pleuritic_pain]
  risks: {smoking: 3, stimulant_use: 5, raynaud_phenomenon: 2}
  ask: [rest_angina, night_worse, nitrate_better, transient_st_elevation]
  workup: {first_line: [ecg, troponin, holter], advanced: [coronary_angiography], decisive: [holter]}
  picture:
    zh: 吸烟的中年人反复于夜间或凌晨静息时发作胸骨后压榨样疼痛，每次十余分钟，含硝酸甘油迅速缓解，白天活动耐量良好，发作时ST段一过性抬高，缓解后回落。
    en: A younger smoker has recurrent squeezing chest pain at rest, waking them at night or in the early morning, lasting minutes and quickly relieved by nitrate. Exercise capacity is good, and ST elevation appears during pain and then resolves.
  sources: [medquad-2-0005068-2]
ischaemic_cardiomyopathy:
  name: {zh: 缺血性心肌病, en: Ischaemic cardiomyopathy}
  zh: [缺血性心肌病变]
  parents: [coronary_heart_disease, heart_failure]
  icd10: I25.5
  specialties: [cardiology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [58, 88], male: 2.5, ages: [30, 120]}
  course: [weeks, months, years]
  findings:
    always: [dyspnoea]
    usual: [exertional_dyspnoea, chest_tightness, reduced_ejection_fraction, left_ventricular_dilatation,
      regional_wall_motion_abnormality, coronary_narrowing, raised_bnp]
    often: [bilateral_leg_oedema, orthopnoea, paroxysmal_nocturnal_dyspnoea, fatigue, pathological_q_waves,
      bibasal_crackles, chest_pain, st_t_changes, episodic]
    sometimes: [palpitations, cough, raised_jvp, gallop_rhythm, apical_systolic_murmur, pulmonary_congestion,
      pleural_effusion, progressive, reduced_exercise_tolerance, ankle_swelling, pitting_oedema, dizziness, lying_worse,
      heart_enlargement, gradual_onset]
    rarely: [anorexia, abdomen_distension, weight_gain, oliguria, nocturnal_cough, nausea, white_sputum]
  risks: {myocardial_infarction: 4, coronary_heart_disease: 2.5, coronary_revascularisation: 3, diabetes: 2}
  ask: [myocardial_infarction, orthopnoea, bilateral_leg_oedema, reduced_ejection_fraction]
  workup:
    first_line: [ecg, bnp, troponin, echocardiography]
    advanced: [coronary_angiography, cardiac_mri]
    decisive: [echocardiography, coronary_angiography]
  picture:
    zh: 有陈旧性心肌梗死或支架植入史的老年人，逐渐出现活动后胸闷气短、夜间憋醒和双下肢水肿，心电图见病理性Q波，超声示左室扩大、节段性室壁运动异常、射血分数降低。
    en: An older adult with a previous heart attack or stents develops effort breathlessness, orthopnoea and ankle oedema. The ECG shows old Q waves, and echocardiography a dilated left ventricle with regional wall motion abnormalities and a low ejection fraction.
post_infarction_rupture:
  name: {zh: 心肌梗死后机械并发症, en: Mechanical complication of myocardial infarction}
  zh: [室间隔(穿孔|破裂), 乳头肌(断裂|功能失调|功能不全), 心脏破裂]
  en: [papillary muscle rupture, ventricular septal rupture, free wall rupture]
  parents: [heart_disease]
  icd10: I23.8
  specialties: [cardiology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [60, 88], requires: [myocardial_infarction]}
  course: [sudden, hours, days]
  findings:
    usual: [dyspnoea, sudden_onset, systolic_murmur, hypotension, tachycardia, raised_troponin]
    often: [new_murmur, apical_systolic_murmur, left_sternal_systolic_murmur, pulmonary_congestion, crackles,
      orthopnoea, shock, chest_pain, st_elevation, sweating]
    sometimes: [precordial_thrill, ventricular_shunt, mitral_regurgitant_jet, raised_jvp, pericardial_effusion,
      pink_frothy_sputum, altered_consciousness, pallor, cold_clammy_skin, tachypnoea, hypoxaemia, oliguria,
      chest_tightness, agitation]
    rarely: [syncope, nausea, cough]
  risks: {myocardial_infarction: 5}
  ask: [myocardial_infarction, new_murmur, hypotension, pulmonary_congestion]
  workup:
    first_line: [ecg, echocardiography, troponin]
    advanced: [transoesophageal_echo, coronary_angiography]
    decisive: [echocardiography]
  picture:
    zh: 急性心肌梗死后数日病情突然恶化，喘憋不能平卧、大汗、血压下降，心尖部或胸骨左缘新出现响亮粗糙的全收缩期杂音，可伴震颤，双肺满布湿啰音。
    en: Three to seven days after a heart attack the patient suddenly deteriorates with severe breathlessness, pulmonary oedema and hypotension. A new loud holosystolic murmur is heard at the apex or left sternal border, sometimes with a thrill.
acute_heart_failure:
  name: {zh: 急性左心衰竭, en: Acute heart failure}
  zh: [急性(左|)心(衰|力衰竭|功能不全), 急性左心衰, (急性|心源性)肺水肿, 心源性哮喘]
  en: [acute (decompensated|left) (heart|ventricular) failure, (acute|flash|cardiogenic) pulmonary oedema,
    decompensated heart failure, (CHF|heart failure) exacerbation]
  parents: [heart_failure]
  icd10: I50.1
  specialties: [cardiology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: common, peak_age: [60, 90]}
  course: [sudden, hours, days, weeks]
  findings:
    always: [dyspnoea, raised_bnp]
    usual: [crackles, tachypnoea, tachycardia, pulmonary_congestion, hypoxaemia]
    often: [sudden_onset, diffuse_crackles, bibasal_crackles, sweating, cough, chest_tightness,
      paroxysmal_nocturnal_dyspnoea, cyanosis, wheeze, heart_enlargement, reduced_ejection_fraction,
      bilateral_leg_oedema, raised_jvp, high_blood_pressure, very_high_bnp, dyspnoea_at_rest, orthopnoea]
    sometimes: [pink_frothy_sputum, white_sputum, gallop_rhythm, agitation, palpitations, exertional_dyspnoea,
      night_worse, bilateral_pleural_effusion, cold_clammy_skin, pallor, oliguria, raised_troponin,
      apical_systolic_murmur, respiratory_distress, irregular_pulse, progressive, fatigue, weight_gain, anxiety,
      lying_worse, nocturnal_cough, pitting_oedema, ankle_swelling, chest_pain, anorexia, leg_swelling,
      reduced_exercise_tolerance]
    rarely: [nausea, confusion, abdomen_distension, leukocytosis, raised_creatinine, dizziness]
    against: [high_fever]
  risks: {heart_failure: 6, myocardial_infarction: 4, coronary_heart_disease: 2.5, hypertension: 2, valve_disease: 3,
    atrial_fibrillation: 2.5, kidney_disease: 2, diuretic_use: 2.5, stopped_medication: 2, diabetes: 1.6}
  ask: [orthopnoea, pink_frothy_sputum, crackles, raised_jvp, raised_bnp]
  workup:
    first_line: [ecg, bnp, troponin, chest_xray, blood_gas, echocardiography, renal_function]
    decisive: [bnp, echocardiography]
  picture:
    zh: 有高血压或心脏病的老年人夜间突发严重呼吸困难，端坐呼吸、大汗、烦躁、口唇发绀，咳粉红色泡沫痰，双肺满布湿啰音和哮鸣音，心率快伴奔马律，BNP显著升高。
    en: An older person with hypertension or heart disease becomes suddenly and severely breathless, sitting bolt upright, sweaty and hypoxic, coughing pink frothy sputum. There are widespread crackles, a gallop rhythm, pulmonary oedema on the film and a very high BNP.
  sources: [nhc-cp2019-078-dx]
chronic_heart_failure:
  name: {zh: 慢性心力衰竭, en: Chronic heart failure}
  zh: [慢性(心衰|心功能不全|充血性心力衰竭), 充血性心力衰竭, (全|右|左)心(衰竭|衰|功能不全)]
  en: [HFrEF, HFpEF, (systolic|diastolic|right sided|left sided|right) heart failure]
  parents: [heart_failure]
  icd10: I50.9
  specialties: [cardiology]
  urgency: urgent
  prior: {band: common, peak_age: [60, 92]}
  course: [days, weeks, months, years]
  findings:
    always: [dyspnoea, raised_bnp]
    usual: [bilateral_leg_oedema, fatigue, heart_enlargement, exertional_dyspnoea]
    often: [chest_tightness, orthopnoea, paroxysmal_nocturnal_dyspnoea, pitting_oedema, bibasal_crackles, raised_jvp,
      reduced_ejection_fraction, reduced_exercise_tolerance, pulmonary_congestion, cough, palpitations, progressive,
      episodic, left_ventricular_dilatation]
    sometimes: [hepatojugular_reflux, liver_enlargement, gallop_rhythm, bilateral_pleural_effusion, white_sputum,
      anorexia, abdomen_distension, oliguria, weight_gain, nocturia, cyanosis, tachycardia, irregular_pulse,
      systolic_murmur, ascites, wheeze, lying_worse, diastolic_dysfunction, ankle_swelling, nocturnal_cough, dry_cough,
      gradual_onset, walking_worse, night_worse, dizziness, very_high_bnp, insomnia, raised_creatinine, chest_pain,
      dyspnoea_at_rest]
    rarely: [nausea, early_satiety, ruq_discomfort, weight_loss, anaemia, hyponatraemia, confusion, malaise]
    against: [high_fever]
  risks: {heart_failure: 6, myocardial_infarction: 4, coronary_heart_disease: 3, hypertension: 2,
    atrial_fibrillation: 3, valve_disease: 4, diabetes: 1.6, diuretic_use: 2}
  ask: [orthopnoea, paroxysmal_nocturnal_dyspnoea, bilateral_leg_oedema, raised_jvp, raised_bnp]
  workup:
    first_line: [bnp, ecg, chest_xray, echocardiography, renal_function, cbc]
    advanced: [cardiac_mri]
    decisive: [bnp, echocardiography]
  picture:
    zh: 有心脏病史的老年人反复活动后胸闷气短数年，逐渐加重，夜间憋醒、高枕卧位，乏力纳差、尿少、双下肢凹陷性水肿，颈静脉怒张，双肺底湿啰音，心界扩大，BNP升高。
    en: An older adult with heart disease has months of worsening breathlessness on exertion, sleeps on several pillows and wakes gasping, with fatigue, weight gain and pitting oedema of both legs. Neck veins are distended, both bases crackle and BNP is raised.
  sources: [medquad-7-0000034-4]
atrial_fibrillation:
  name: {zh: 心房颤动, en: Atrial fibrillation}
  zh: [房颤, 心房纤(颤|维颤动)]
  en: [AF, afib, a fib]
  parents: [arrhythmia]
  icd10: I48
  specialties: [cardiology]
  urgency: urgent
  prior: {band: common, peak_age: [58, 90], male: 1.2}
  course: [hours, days, weeks, months, years]
  findings:
    always: [irregular_pulse, ecg_fibrillation_waves]
    usual: [palpitations, irregularly_irregular_pulse]
    often: [episodic, tachycardia, chest_tightness, dyspnoea, fatigue, left_atrial_enlargement]
    sometimes: [dizziness, sudden_onset, exertional_dyspnoea, severe_tachycardia, self_limiting, exertion_worse,
      reduced_exercise_tolerance, raised_bnp, presyncope, sweating, chest_discomfort, anxiety, malaise, constant,
      emotion_worse, walking_worse]
    rarely: [syncope, chest_pain, bilateral_leg_oedema, insomnia, nausea, orthopnoea, high_blood_pressure, polyuria,
      pallor]
  risks: {hypertension: 1.8, valve_disease: 4, heart_failure: 3, hyperthyroidism: 4, coronary_heart_disease: 1.6,
    alcohol_binge: 2.5}
  ask: [palpitations, irregularly_irregular_pulse, ecg_fibrillation_waves, hyperthyroidism]
  workup:
    first_line: [ecg, electrolytes, thyroid_function, echocardiography]
    advanced: [holter, transoesophageal_echo]
    decisive: [ecg, holter]
  picture:
    zh: 老年人阵发或持续心悸，自觉心跳快而乱，伴胸闷、气短、乏力，查体心律绝对不齐、第一心音强弱不等、脉搏短绌，心电图P波消失代之以f波，左房增大。
    en: An older adult notices a fast, irregular, fluttering heartbeat with tiredness, breathlessness and light-headedness, in attacks or continuously. The pulse is irregularly irregular, and the ECG shows a chaotic baseline with irregular narrow complexes.
  sources: [nhc-cp2019-076-dx]
atrial_flutter:
  name: {zh: 心房扑动, en: Atrial flutter}
  zh: [房扑]
  parents: [arrhythmia]
  icd10: I48
  specialties: [cardiology]
  urgency: emergency
  prior: {band: uncommon, peak_age: [55, 85], male: 2}
  course: [hours, days, weeks, months, years]
  findings:
    always: [ecg_flutter_waves]
    usual: [palpitations, tachycardia]
    often: [chest_tightness, dyspnoea, fatigue, episodic, severe_tachycardia]
    sometimes: [dizziness, irregular_pulse, sudden_onset, narrow_complex_tachycardia, exertional_dyspnoea,
      left_atrial_enlargement, anxiety, sweating, presyncope, chest_pain, self_limiting, exertion_worse, emotion_worse,
      lasts_minutes]
    rarely: [syncope, hypotension, nausea, pallor, reduced_exercise_tolerance]
  risks: {atrial_fibrillation: 3, heart_disease: 2, copd: 2}
  ask: [palpitations, tachycardia, ecg_flutter_waves]
  workup:
    first_line: [ecg, electrolytes, thyroid_function, echocardiography]
    advanced: [holter, electrophysiology_study]
    decisive: [ecg]
  picture:
    zh: 有心肺疾病的中老年人心悸、胸闷、气短、乏力，心率固定在每分钟150次左右，节律规整，心电图下壁导联见规律的锯齿状F波，呈2比1或4比1下传。
    en: An older adult with heart or lung disease has palpitations, fatigue and breathlessness with a regular pulse fixed near 150 a minute. The ECG shows sawtooth waves at about 300 a minute in the inferior leads, conducted two to one.
supraventricular_tachycardia:
  name: {zh: 阵发性室上性心动过速, en: Paroxysmal supraventricular tachycardia}
  zh: [室上速, 室上性心动过速, 房室(结|)折返性心动过速]
  en: [SVT, PSVT, AVNRT, AVRT, supraventricular tachycardia]
  parents: [arrhythmia]
  icd10: I47.1
  specialties: [cardiology, emergency]
  urgency: emergency
  prior: {band: common, peak_age: [15, 65], male: 0.7}
  course: [sudden, hours, days, weeks, months, years]
  findings:
    always: [palpitations]
    usual: [episodic, sudden_onset, narrow_complex_tachycardia, tachycardia]
    often: [abrupt_on_off_palpitations, severe_tachycardia, chest_tightness, self_limiting, dizziness,
      vagal_termination]
    sometimes: [dyspnoea, sweating, fatigue, anxiety, presyncope, lasts_minutes, chest_pain, exertion_worse,
      emotion_worse]
    rarely: [syncope, hypotension, nausea, pallor, reduced_exercise_tolerance, polyuria, neck_discomfort, st_t_changes,
      poor_feeding]
    against: [irregularly_irregular_pulse, fever, gradual_onset]
  risks: {wolff_parkinson_white: 8, caffeine_use: 1.5}
  ask: [abrupt_on_off_palpitations, vagal_termination, severe_tachycardia, narrow_complex_tachycardia]
  workup:
    first_line: [ecg, electrolytes, thyroid_function, echocardiography]
    advanced: [holter, electrophysiology_study]
    decisive: [ecg, electrophysiology_study]
  picture:
    zh: 青中年人反复阵发性心悸数年，突发突止，持续数分钟至数小时，伴胸闷头晕，屏气或刺激咽部可终止，发作时心率160至220次，节律绝对规则，QRS波窄。
    en: A young, otherwise healthy adult has attacks of rapid regular pounding that start and stop abruptly, with light-headedness and chest tightness. The rate is 160 to 220 with narrow complexes, and bearing down or adenosine ends the attack.
atrial_tachycardia:
  name: {zh: 房性心动过速, en: Atrial tachycardia}
  zh: [房速]
  parents: [arrhythmia]
  icd10: I47.1
  specialties: [cardiology]
  urgency: routine
  prior: {band: rare, peak_age: [45, 85]}
  course: [hours, days, months, years]
  findings:
    usual: [palpitations, episodic, tachycardia, abnormal_p_tachycardia]
    often: [chest_tightness, dyspnoea, narrow_complex_tachycardia, self_limiting]
    sometimes: [dizziness, fatigue, irregular_pulse, premature_p_waves, chest_pain, anxiety, sweating, presyncope,
      sudden_onset, exertion_worse, emotion_worse, lasts_minutes]
    rarely: [syncope, nausea, pallor, reduced_exercise_tolerance, hypotension]
    against: [vagal_termination]
  risks: {copd: 3, heart_disease: 2, digoxin_use: 3}
  ask: [palpitations, abnormal_p_tachycardia, vagal_termination]
  workup:
    first_line: [ecg, holter, electrolytes, echocardiography]
    advanced: [electrophysiology_study]
    decisive: [ecg, holter]
  picture:
    zh: 有心肺疾病者反复短阵心悸，伴胸闷、头晕、乏力，心率逐渐加快后又逐渐减慢，心电图心房率100至250次，P波形态与窦性不同，P波之间有等电位线。
    en: A patient with heart or lung disease has repeated short runs of palpitations with dizziness and fatigue. The rate warms up and cools down, and the ECG shows abnormally shaped P waves at 100 to 250 a minute separated by a flat baseline.
  sources: [nhc-cp2019-080-dx]
wolff_parkinson_white:
  name: {zh: 预激综合征, en: Wolff-Parkinson-White syndrome}
  zh: [心室预激, WPW综合征]
  en: [WPW, Wolff Parkinson White, pre excitation]
  parents: [arrhythmia]
  icd10: I45.6
  specialties: [cardiology]
  urgency: routine
  prior: {band: rare, peak_age: [10, 45], male: 1.5}
  course: [sudden, hours, months, years]
  findings:
    always: [delta_wave]
    usual: [palpitations, episodic]
    often: [abrupt_on_off_palpitations, sudden_onset, tachycardia, chest_tightness, dizziness, self_limiting]
    sometimes: [narrow_complex_tachycardia, wide_complex_tachycardia, severe_tachycardia, dyspnoea, presyncope, syncope,
      vagal_termination, fatigue, anxiety, sweating, chest_pain, exertion_worse, emotion_worse, lasts_minutes]
    rarely: [nausea, pallor, reduced_exercise_tolerance, hypotension]
  risks: {supraventricular_tachycardia: 5}
  ask: [abrupt_on_off_palpitations, syncope, delta_wave]
  workup:
    first_line: [ecg, echocardiography]
    advanced: [holter, electrophysiology_study]
    decisive: [ecg, electrophysiology_study]
  picture:
    zh: 青少年或青年反复突发突止的心悸，伴胸闷、头晕，偶有晕厥，发作间期一切如常，静息心电图PR间期缩短，QRS波增宽，起始部粗钝有预激波。
    en: A teenager or young adult has recurrent sudden attacks of racing heart with dizziness or fainting and is well in between. The resting ECG shows a short PR interval and a broad QRS with a slurred upstroke.
  sources: [medquad-2-0006460-1]
ventricular_premature_beats:
  name: {zh: 室性期前收缩, en: Ventricular premature beats}
  zh: [室早, 室性早搏]
  en: [PVC, PVCs, premature ventricular (contraction|complex|beat), ventricular (ectopics|ectopy|extrasystole)]
  parents: [arrhythmia, premature_beats]
  icd10: I49.3
  specialties: [cardiology]
  urgency: routine
  prior: {band: common, peak_age: [25, 78]}
  course: [days, weeks, months, years]
  findings:
    always: [premature_beats]
    usual: [palpitations, premature_wide_qrs, episodic, irregular_pulse]
    often: [skipped_beats, chest_tightness]
    sometimes: [dizziness, fatigue, dyspnoea, emotion_worse, exertion_worse, rest_worse, anxiety, insomnia,
      self_limiting, lasts_seconds, night_worse, lying_worse, chest_discomfort]
    rarely: [chest_pain, presyncope, cough, sweating, sighing_respiration]
    against: [syncope, irregularly_irregular_pulse]
  risks: {caffeine_use: 2, heart_disease: 2, overwork: 1.5}
  ask: [skipped_beats, syncope, premature_wide_qrs]
  workup: {first_line: [ecg, holter, electrolytes, thyroid_function, echocardiography], decisive: [ecg, holter]}
  picture:
    zh: 间断心悸，自觉心脏漏跳、停顿或咯噔一下，伴胸闷，劳累、熬夜、饮咖啡后明显，听诊可闻早搏，心电图见提前出现的宽大畸形QRS波，代偿间歇完全。
    en: An adult feels intermittent skipped beats, thumps or flip-flops in the chest, more noticeable at rest or after coffee, stress and poor sleep. The ECG shows early, wide, bizarre complexes followed by a full compensatory pause.
atrial_premature_beats:
  name: {zh: 房性期前收缩, en: Atrial premature beats}
  zh: [房早, 房性早搏]
  en: [PACs, premature atrial (contraction|complex|beat), atrial (ectopics|ectopy)]
  parents: [arrhythmia, premature_beats]
  icd10: I49.1
  specialties: [cardiology]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 85]}
  course: [days, weeks, months, years]
  findings:
    always: [premature_beats]
    usual: [palpitations, premature_p_waves, episodic, irregular_pulse]
    often: [skipped_beats, chest_tightness]
    sometimes: [fatigue, dizziness, emotion_worse, anxiety, insomnia, lasts_seconds, night_worse, lying_worse,
      chest_discomfort, dyspnoea, self_limiting, exertion_worse, rest_worse]
    rarely: [chest_pain, presyncope, cough, sweating, sighing_respiration]
    against: [syncope, irregularly_irregular_pulse]
  risks: {caffeine_use: 2, alcohol_use: 1.3}
  ask: [skipped_beats, premature_p_waves, caffeine_use]
  workup: {first_line: [ecg, holter, electrolytes, thyroid_function], decisive: [ecg, holter]}
  picture:
    zh: 间断心慌、心跳停顿感，情绪紧张、饮酒或浓茶后明显，一般情况良好，心电图见提前出现的异形P波，其后QRS波形态正常，代偿间歇不完全。
    en: A generally well adult notices occasional flutters or missed beats after stress, alcohol or caffeine. The ECG shows early, differently shaped P waves followed by normal narrow complexes and an incomplete compensatory pause.
ventricular_tachycardia:
  name: {zh: 室性心动过速, en: Ventricular tachycardia}
  zh: [室速]
  en: [VT, v tach]
  parents: [arrhythmia]
  icd10: I47.2
  specialties: [cardiology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [45, 82], male: 2.2}
  course: [sudden, hours, days, weeks, months]
  findings:
    always: [wide_complex_tachycardia]
    usual: [palpitations, sudden_onset, tachycardia]
    often: [severe_tachycardia, dizziness, chest_tightness, dyspnoea, presyncope, sweating, hypotension, episodic,
      av_dissociation]
    sometimes: [syncope, chest_pain, pallor, cannon_sound, premature_wide_qrs, reduced_ejection_fraction, fatigue,
      hypokalaemia, shock, self_limiting, cold_clammy_skin, anxiety, loss_of_consciousness]
    rarely: [nausea, vomiting, seizure, confusion, exertion_worse, raised_troponin, exertional_syncope]
    against: [vagal_termination]
  risks: {myocardial_infarction: 8, heart_failure: 4, dilated_cardiomyopathy: 6, coronary_heart_disease: 2}
  ask: [syncope, myocardial_infarction, hypotension, wide_complex_tachycardia]
  workup:
    first_line: [ecg, electrolytes, troponin, echocardiography]
    advanced: [holter, cardiac_mri, electrophysiology_study]
    decisive: [ecg]
  picture:
    zh: 有心肌梗死或心肌病史者突发心悸、胸闷、大汗、黑矇甚至晕厥，血压下降，心率150至200次，心电图为连续宽大畸形的QRS波，见房室分离、心室夺获和融合波。
    en: A patient with a previous infarct or cardiomyopathy has sudden palpitations, sweating, chest tightness and near-collapse with low blood pressure. The ECG shows a regular broad-complex tachycardia with AV dissociation and capture or fusion beats.
  sources: [nhc-cp2019-081-dx]
sick_sinus_syndrome:
  name: {zh: 病态窦房结综合征, en: Sick sinus syndrome}
  zh: [病窦(综合征|), 慢快综合征, 窦房结功能(障碍|不全)]
  en: [sinus node dysfunction, tachy brady syndrome]
  parents: [arrhythmia]
  icd10: I49.5
  specialties: [cardiology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [60, 90]}
  course: [days, weeks, months, years]
  findings:
    usual: [bradycardia, sinus_pauses, dizziness, episodic]
    often: [fatigue, presyncope, palpitations, chest_tightness, syncope]
    sometimes: [severe_bradycardia, dyspnoea, irregular_pulse, reduced_exercise_tolerance, memory_loss, self_limiting,
      loss_of_consciousness, exertional_dyspnoea, fall, sudden_onset, malaise]
    rarely: [chest_pain, confusion, nausea, pallor, sweating, bilateral_leg_oedema, blurred_vision]
    against: [av_dissociation]
  risks: {atrial_fibrillation: 2.5, coronary_heart_disease: 1.5}
  ask: [presyncope, bradycardia, sinus_pauses, beta_blocker_use]
  workup:
    first_line: [ecg, holter, electrolytes, thyroid_function, echocardiography]
    advanced: [electrophysiology_study]
    decisive: [holter]
  picture:
    zh: 老年人反复头晕、乏力、黑矇或晕厥，伴心悸胸闷，心率常低于50次，活动后增加不明显，动态心电图见窦性心动过缓、窦性停搏长间歇，与快速房性心律失常交替。
    en: An elderly person has recurrent dizziness, tiredness and blackouts with a slow pulse that barely rises on effort, alternating with spells of palpitations. Monitoring shows marked sinus bradycardia and pauses of several seconds.
  sources: [nhc-cp2019-082-dx]
complete_heart_block:
  name: {zh: 三度房室传导阻滞, en: Complete heart block}
  zh: [(三|III|3)度房室(传导|)阻滞, (完全性|高度)房室(传导|)阻滞, (三|III)度AVB]
  en: [(third|3rd) degree (AV|heart|atrioventricular) block, complete (AV|atrioventricular) block]
  parents: [arrhythmia]
  icd10: I44.2
  specialties: [cardiology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [60, 92]}
  course: [sudden, hours, days, weeks, months]
  findings:
    always: [bradycardia, av_dissociation]
    usual: [dizziness, fatigue, severe_bradycardia]
    often: [syncope, presyncope, chest_tightness, dyspnoea, episodic]
    sometimes: [cannon_sound, palpitations, hypotension, exertional_dyspnoea, wide_pulse_pressure, chest_pain,
      confusion, loss_of_consciousness, reduced_exercise_tolerance, fall, sudden_onset, self_limiting, malaise]
    rarely: [seizure, nausea, pallor, sweating, bilateral_leg_oedema, blurred_vision]
    against: [tachycardia]
  risks: {myocardial_infarction: 4, myocarditis: 4, beta_blocker_use: 2, digoxin_use: 2}
  ask: [syncope, severe_bradycardia, cannon_sound, av_dissociation]
  workup: {first_line: [ecg, electrolytes, troponin, echocardiography], advanced: [holter], decisive: [ecg]}
  picture:
    zh: 老年人或下壁心肌梗死后出现头晕、乏力、胸闷、黑矇、晕厥抽搐，心率仅30至40次而规则，第一心音强弱不等，可闻大炮音，心电图P波与QRS波互不相关。
    en: An elderly person or one with an inferior infarct has dizziness, exhaustion and sudden blackouts. The pulse is regular at 30 to 40, cannon waves appear in the neck, and P waves march through independently of a slow escape rhythm.
  sources: [medquad-8-0000059-6]
second_degree_heart_block:
  name: {zh: 二度房室传导阻滞, en: Second-degree heart block}
  zh: [(二|II|2)度~房室(传导|)阻滞, 文氏(现象|阻滞), 莫氏~型]
  en: [(second|2nd) degree (AV|heart|atrioventricular) block, Mobitz, Wenckebach]
  parents: [arrhythmia]
  icd10: I44.1
  specialties: [cardiology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [50, 88]}
  course: [days, weeks, months]
  findings:
    always: [dropped_qrs]
    usual: [bradycardia, irregular_pulse]
    often: [dizziness, fatigue, palpitations, chest_tightness, episodic, prolonged_pr]
    sometimes: [skipped_beats, presyncope, syncope, dyspnoea, loss_of_consciousness, reduced_exercise_tolerance,
      exertional_dyspnoea, fall, sudden_onset, self_limiting, malaise]
    rarely: [chest_pain, confusion, nausea, pallor, sweating, bilateral_leg_oedema, blurred_vision]
  risks: {myocardial_infarction: 3, beta_blocker_use: 2.5, digoxin_use: 3, myocarditis: 3}
  ask: [syncope, bradycardia, dropped_qrs]
  workup: {first_line: [ecg, holter, electrolytes, troponin, echocardiography], decisive: [ecg, holter]}
  picture:
    zh: 间断心悸、心跳停顿感，伴头晕、乏力、胸闷，脉搏缓慢并有脱漏，心电图PR间期逐渐延长直至QRS波脱落，或PR间期固定而QRS波间歇脱落。
    en: A patient has missed beats, light-headedness and fatigue with a slow pulse that pauses regularly. The ECG shows PR intervals lengthening until a complex is dropped, or constant PR intervals with intermittently blocked P waves.
  sources: [medquad-8-0000059-6]
long_qt_syndrome:
  name: {zh: 长QT综合征, en: Long QT syndrome}
  zh: [QT间期延长综合征]
  en: [LQTS]
  parents: [arrhythmia]
  icd10: I45.8
  specialties: [cardiology]
  urgency: urgent
  must_not_miss: true
  prior: {band: rare, peak_age: [5, 45], male: 0.6}
  course: [sudden, hours, days, months, years]
  findings:
    always: [prolonged_qt]
    usual: [syncope, sudden_onset]
    often: [episodic, palpitations, torsades, exertional_syncope]
    sometimes: [emotion_worse, seizure, presyncope, dizziness, hypokalaemia, hypomagnesaemia, loss_of_consciousness,
      self_limiting, exertion_worse]
    rarely: [hearing_loss, ventricular_fibrillation, chest_tightness, pallor, cyanosis, bradycardia,
      urinary_incontinence]
  risks: {sudden_death_in_family: 10, antipsychotic_use: 3, amiodarone_use: 3, swimming: 3, new_medication: 2}
  ask: [exertional_syncope, sudden_death_in_family, prolonged_qt]
  workup: {first_line: [ecg, electrolytes, echocardiography], advanced: [holter, genetic_testing], decisive: [ecg]}
  picture:
    zh: 青少年在运动、游泳、惊吓或情绪激动时反复突然晕厥，可伴抽搐，家族中有年轻猝死者，或服药、低钾后发作，心电图QT间期明显延长，可见尖端扭转型室速。
    en: A young person faints abruptly during exercise, swimming or a fright, sometimes with jerking, and a relative died suddenly when young; or attacks follow a new drug or low potassium. The corrected QT is prolonged, with runs of torsades.
  sources: [medquad-2-0003663-1]
brugada_syndrome:
  name: {zh: Brugada综合征, en: Brugada syndrome}
  parents: [arrhythmia]
  icd10: I49.0
  specialties: [cardiology]
  urgency: urgent
  must_not_miss: true
  prior: {band: very_rare, peak_age: [25, 55], male: 8}
  course: [sudden, hours, days, months, years]
  findings:
    always: [brugada_pattern]
    often: [syncope, sudden_onset, night_worse, right_bundle_branch_block, episodic]
    sometimes: [palpitations, ventricular_fibrillation, seizure, fever, presyncope, dyspnoea, loss_of_consciousness,
      self_limiting, st_elevation, witnessed_apnoea, dizziness]
    rarely: [urinary_incontinence, chest_discomfort]
    against: [exertional_syncope, raised_troponin]
  risks: {sudden_death_in_family: 12}
  ask: [syncope, sudden_death_in_family, brugada_pattern]
  workup:
    first_line: [ecg, electrolytes, echocardiography]
    advanced: [electrophysiology_study, genetic_testing]
    decisive: [ecg]
  picture:
    zh: 青壮年男性在夜间睡眠、休息或发热时突发晕厥、濒死样呼吸，家族中有夜间猝死者，心脏结构正常，心电图V1至V3导联ST段呈穹隆型抬高伴T波倒置。
    en: A young or middle-aged man collapses or gasps during sleep, at rest or with a fever, and male relatives have died suddenly at night. The heart is structurally normal and leads V1 to V3 show coved ST elevation.
  sources: [medquad-3-0000140-1]
cardiac_arrest:
  name: {zh: 心脏骤停, en: Cardiac arrest}
  zh: [心(搏|跳)骤停, 呼吸心跳(骤停|停止), 心跳呼吸(骤停|停止), 心(源|脏)性猝死]
  en: [cardiopulmonary arrest, sudden cardiac death]
  icd10: I46.9
  specialties: [emergency, cardiology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [50, 88], male: 2}
  course: [sudden, hours]
  findings:
    always: [pulselessness, altered_consciousness]
    usual: [sudden_onset, coma, loss_of_consciousness, ventricular_fibrillation]
    often: [cyanosis, mydriasis, unreactive_pupil, hypotension, slow_breathing, pallor, raised_lactate]
    sometimes: [seizure, chest_pain, dyspnoea, witnessed_apnoea, urinary_incontinence, sighing_respiration, fall,
      cold_clammy_skin, acidosis]
    rarely: [palpitations, vomiting]
  risks: {myocardial_infarction: 4, coronary_heart_disease: 3, heart_failure: 3}
  ask: [pulselessness, coma, ventricular_fibrillation]
  workup:
    first_line: [ecg, blood_gas, electrolytes, glucose, troponin, echocardiography]
    advanced: [coronary_angiography]
    decisive: [ecg]
  picture:
    zh: 突然倒地、意识丧失、呼之不应，可伴短暂抽搐，呼吸呈叹息样随即停止，面色青紫，颈动脉搏动消失，心音消失，瞳孔散大，心电监护示室颤或一条直线。
    en: A person suddenly collapses and is unresponsive and pulseless, with agonal gasps, grey-blue skin and dilating pupils. Bystanders start chest compressions, and the monitor shows ventricular fibrillation, pulseless electrical activity or asystole.
  sources: [medquad-8-0000125-4]
mitral_stenosis:
  name: {zh: 二尖瓣狭窄, en: Mitral stenosis}
  zh: [二狭]
  en: [mitral valve stenosis]
  parents: [valve_disease]
  icd10: I05.0
  specialties: [cardiology]
  urgency: routine
  prior: {band: uncommon, peak_age: [30, 70], male: 0.45}
  course: [weeks, months, years]
  findings:
    always: [mitral_valve_narrowing]
    usual: [exertional_dyspnoea, apical_diastolic_rumble, left_atrial_enlargement]
    often: [palpitations, opening_snap, fatigue, chest_tightness, irregularly_irregular_pulse, loud_p2, cough,
      paroxysmal_nocturnal_dyspnoea, mitral_facies, raised_pulmonary_pressure, progressive]
    sometimes: [haemoptysis, orthopnoea, bilateral_leg_oedema, precordial_thrill, right_heart_enlargement, raised_jvp,
      bibasal_crackles, pulmonary_congestion, liver_enlargement, ecg_fibrillation_waves, cyanosis,
      reduced_exercise_tolerance, ankle_swelling, pitting_oedema, dizziness, lying_worse, heart_enlargement,
      gradual_onset, episodic]
    rarely: [hoarseness, pink_frothy_sputum, anorexia, abdomen_distension, weight_gain, oliguria, nocturnal_cough,
      chest_pain, nausea, white_sputum]
  risks: {rheumatic_heart_disease: 15, atrial_fibrillation: 3}
  ask: [exertional_dyspnoea, haemoptysis, apical_diastolic_rumble, opening_snap]
  workup:
    first_line: [ecg, chest_xray, echocardiography]
    advanced: [transoesophageal_echo]
    decisive: [echocardiography]
  picture:
    zh: 有风湿热史的中年女性劳累后心悸气短多年，夜间憋醒、咳嗽咯血，两颧紫红，心尖区第一心音亢进、开瓣音及舒张期隆隆样杂音，常伴房颤，左房增大呈梨形心。
    en: A woman who had rheumatic fever develops slowly worsening effort breathlessness, palpitations and haemoptysis, often unmasked by pregnancy. She has a malar flush, a loud first sound, an opening snap and an apical diastolic rumble, with a large left atrium.
  sources: [medquad-8-0000066-5]
mitral_regurgitation:
  name: {zh: 二尖瓣关闭不全, en: Mitral regurgitation}
  zh: [二尖瓣(重度|中重度)(关闭不全|反流)]
  en: [mitral (valve |)(insufficiency|incompetence), mitral valve regurgitation]
  parents: [valve_disease]
  icd10: I34.0
  specialties: [cardiology]
  urgency: routine
  prior: {band: uncommon, peak_age: [45, 82]}
  course: [weeks, months, years]
  findings:
    always: [mitral_regurgitant_jet]
    usual: [apical_systolic_murmur, exertional_dyspnoea, left_atrial_enlargement]
    often: [fatigue, palpitations, chest_tightness, left_ventricular_dilatation]
    sometimes: [orthopnoea, paroxysmal_nocturnal_dyspnoea, bilateral_leg_oedema, gallop_rhythm, irregular_pulse,
      bibasal_crackles, heaving_apex, raised_bnp, cough, loud_p2, progressive, reduced_exercise_tolerance,
      ankle_swelling, pitting_oedema, dizziness, lying_worse, heart_enlargement, gradual_onset, episodic]
    rarely: [anorexia, abdomen_distension, weight_gain, oliguria, nocturnal_cough, chest_pain, nausea, white_sputum]
  risks: {mitral_valve_prolapse: 10, rheumatic_heart_disease: 6, myocardial_infarction: 2.5}
  ask: [exertional_dyspnoea, apical_systolic_murmur, mitral_regurgitant_jet]
  workup:
    first_line: [ecg, chest_xray, echocardiography, bnp]
    advanced: [transoesophageal_echo]
    decisive: [echocardiography]
  picture:
    zh: 活动后乏力、心悸、胸闷气短逐年加重，心尖搏动向左下移位，第一心音减弱，心尖区闻及3级以上全收缩期吹风样杂音，向左腋下传导，超声见左房左室扩大及大量反流。
    en: An adult has gradually increasing fatigue, palpitations and exertional breathlessness. The apex is displaced, the first sound soft, and a blowing holosystolic murmur at the apex radiates to the axilla, with an enlarged left atrium and ventricle.
  sources: [medquad-8-0000066-5]
mitral_valve_prolapse:
  name: {zh: 二尖瓣脱垂, en: Mitral valve prolapse}
  zh: [二尖瓣(前叶|后叶)脱垂]
  en: [MVP, floppy mitral valve]
  parents: [valve_disease]
  icd10: I34.1
  specialties: [cardiology]
  urgency: routine
  prior: {band: rare, peak_age: [18, 60], male: 0.7}
  course: [months, years]
  findings:
    usual: [systolic_click, mitral_regurgitant_jet]
    often: [apical_systolic_murmur, palpitations, episodic]
    sometimes: [chest_pain, sharp_pain, fatigue, dizziness, anxiety, dyspnoea, premature_beats, dynamic_murmur,
      chest_tightness, exertional_dyspnoea, skipped_beats, presyncope, found_on_screening]
    rarely: [headache, syncope, insomnia, cough]
  risks: {marfan_syndrome: 10, tall_thin_build: 2}
  ask: [palpitations, systolic_click, apical_systolic_murmur]
  workup: {first_line: [ecg, echocardiography], advanced: [holter], decisive: [echocardiography]}
  picture:
    zh: 体型瘦长的青年女性间断心悸、胸部刺痛、乏力、头晕，或体检发现杂音，心尖区闻及收缩中期喀喇音及其后的收缩晚期杂音，超声见瓣叶收缩期脱入左房。
    en: A slim young woman has palpitations, fleeting atypical chest pain and anxiety, or a murmur found by chance. A mid-systolic click is followed by a late systolic apical murmur, coming earlier on standing, and the leaflets billow into the atrium.
  sources: [medquad-8-0000091-5]
aortic_stenosis:
  name: {zh: 主动脉瓣狭窄, en: Aortic stenosis}
  zh: [主动脉瓣(重度|中度)狭窄]
  en: [aortic valve stenosis]
  parents: [valve_disease]
  icd10: I35.0
  specialties: [cardiology]
  urgency: urgent
  must_not_miss: true
  prior: {band: uncommon, peak_age: [62, 90], male: 1.4}
  course: [weeks, months, years]
  findings:
    always: [aortic_valve_narrowing, systolic_murmur]
    usual: [aortic_ejection_murmur, exertional_dyspnoea, left_ventricular_hypertrophy]
    often: [chest_pain, chest_tightness, dizziness, fatigue, slow_rising_pulse, syncope, progressive]
    sometimes: [exertional_syncope, presyncope, precordial_thrill, narrow_pulse_pressure, heaving_apex,
      fourth_heart_sound, orthopnoea, paroxysmal_nocturnal_dyspnoea, bilateral_leg_oedema, raised_bnp, palpitations,
      bibasal_crackles, gradual_onset, episodic, exertion_worse, rest_better, reduced_exercise_tolerance,
      retrosternal_pain, found_on_screening, loss_of_consciousness, effort_chest_discomfort]
    rarely: [cough, sweating, ankle_swelling, irregular_pulse]
  risks: {bicuspid_aortic_valve: 15, rheumatic_heart_disease: 4}
  ask: [exertional_syncope, exertional_dyspnoea, aortic_ejection_murmur, slow_rising_pulse]
  workup:
    first_line: [ecg, echocardiography, chest_xray, bnp]
    advanced: [coronary_angiography]
    decisive: [echocardiography]
  picture:
    zh: 老年人活动后气短、胸痛、头晕或晕厥，逐渐加重，胸骨右缘第2肋间闻及粗糙响亮的收缩期喷射样杂音，向颈部传导并伴震颤，脉搏细弱，左室肥厚，瓣膜钙化。
    en: An elderly person has exertional breathlessness, angina and fainting on effort. A harsh crescendo-decrescendo systolic murmur at the right upper sternal border radiates to the carotids, with a slow-rising pulse, a soft second sound and left ventricular hypertrophy.
  sources: [medquad-8-0000066-5]
aortic_regurgitation:
  name: {zh: 主动脉瓣关闭不全, en: Aortic regurgitation}
  zh: [主动脉瓣(重度|中重度)(关闭不全|反流)]
  en: [aortic (valve |)(insufficiency|incompetence), aortic valve regurgitation]
  parents: [valve_disease]
  icd10: I35.1
  specialties: [cardiology]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 78], male: 2}
  course: [weeks, months, years]
  findings:
    always: [aortic_regurgitant_jet]
    usual: [early_diastolic_murmur, wide_pulse_pressure, left_ventricular_dilatation, exertional_dyspnoea]
    often: [palpitations, chest_tightness, fatigue]
    sometimes: [chest_pain, dizziness, orthopnoea, paroxysmal_nocturnal_dyspnoea, heaving_apex, aorta_dilatation,
      systolic_murmur, bilateral_leg_oedema, raised_bnp, progressive, reduced_exercise_tolerance, ankle_swelling,
      pitting_oedema, cough, lying_worse, heart_enlargement, gradual_onset, episodic]
    rarely: [anorexia, abdomen_distension, weight_gain, oliguria, nocturnal_cough, nausea, white_sputum]
  risks: {bicuspid_aortic_valve: 8, marfan_syndrome: 10, rheumatic_heart_disease: 5}
  ask: [early_diastolic_murmur, wide_pulse_pressure, exertional_dyspnoea]
  workup: {first_line: [ecg, chest_xray, echocardiography], advanced: [aortic_cta], decisive: [echocardiography]}
  picture:
    zh: 心悸、头颈部搏动感，活动后胸闷气短，胸骨左缘第3肋间闻及舒张期叹气样杂音，前倾坐位清楚，脉压增大，有水冲脉、枪击音和毛细血管搏动，心影呈靴形。
    en: An adult has a pounding heartbeat and effort breathlessness. A high-pitched decrescendo diastolic murmur is heard at the left sternal border on leaning forward, with a wide pulse pressure, collapsing pulse and displaced apex.
  sources: [medquad-8-0000066-5]
tricuspid_regurgitation:
  name: {zh: 三尖瓣关闭不全, en: Tricuspid regurgitation}
  zh: [三尖瓣(重度|中重度)(关闭不全|反流)]
  en: [tricuspid (insufficiency|incompetence)]
  parents: [valve_disease]
  icd10: I07.1
  specialties: [cardiology]
  urgency: routine
  prior: {band: rare, peak_age: [50, 85], male: 0.7}
  course: [weeks, months, years]
  findings:
    always: [tricuspid_regurgitant_jet]
    usual: [bilateral_leg_oedema, raised_jvp, right_heart_enlargement, systolic_murmur]
    often: [tricuspid_murmur, fatigue, exertional_dyspnoea, liver_enlargement, abdomen_distension, hepatojugular_reflux]
    sometimes: [ascites, anorexia, palpitations, irregular_pulse, chest_tightness, raised_pulmonary_pressure,
      progressive, reduced_exercise_tolerance, ankle_swelling, pitting_oedema, cough, dizziness, lying_worse,
      heart_enlargement, gradual_onset, episodic]
    rarely: [weight_gain, oliguria, nocturnal_cough, chest_pain, nausea, white_sputum]
  risks: {pulmonary_hypertension: 5, atrial_fibrillation: 3, rheumatic_heart_disease: 4, injecting_drug_use: 4,
    pacemaker: 2}
  ask: [raised_jvp, tricuspid_murmur, liver_enlargement]
  workup: {first_line: [ecg, echocardiography, liver_function], decisive: [echocardiography]}
  picture:
    zh: 乏力、腹胀、纳差、双下肢水肿逐渐加重，颈静脉怒张伴收缩期搏动，肝大并可触及搏动，胸骨左下缘全收缩期杂音于吸气时增强，右房右室明显扩大。
    en: A patient has fatigue, abdominal fullness and increasing leg oedema. The neck veins show large systolic waves, the liver is enlarged and pulsatile, and a holosystolic murmur at the lower left sternal border grows louder on inspiration.
rheumatic_heart_disease:
  name: {zh: 风湿性心脏病, en: Rheumatic heart disease}
  zh: [风心病, 风湿性(心脏|心|)瓣膜病, 联合瓣膜病(变|)]
  en: [rheumatic valve disease, RHD]
  parents: [valve_disease]
  icd10: I09.9
  specialties: [cardiology]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 72], male: 0.5}
  course: [weeks, months, years]
  findings:
    always: [heart_murmur]
    usual: [exertional_dyspnoea, palpitations, chest_tightness, left_atrial_enlargement, mitral_valve_narrowing]
    often: [apical_diastolic_rumble, apical_systolic_murmur, irregularly_irregular_pulse, bilateral_leg_oedema, fatigue,
      mitral_regurgitant_jet, episodic]
    sometimes: [early_diastolic_murmur, aortic_regurgitant_jet, mitral_facies, orthopnoea,
      paroxysmal_nocturnal_dyspnoea, cough, raised_jvp, liver_enlargement, joint_pain, bibasal_crackles, raised_bnp,
      haemoptysis, progressive, reduced_exercise_tolerance, ankle_swelling, pitting_oedema, dizziness, lying_worse,
      heart_enlargement, gradual_onset]
    rarely: [anorexia, abdomen_distension, weight_gain, oliguria, nocturnal_cough, chest_pain, nausea, white_sputum]
  risks: {atrial_fibrillation: 3, rheumatic_fever: 15}
  ask: [rheumatic_fever, heart_murmur, exertional_dyspnoea, irregular_pulse]
  workup: {first_line: [ecg, echocardiography, chest_xray, aso, esr], decisive: [echocardiography]}
  picture:
    zh: 年轻时有游走性关节痛的中年女性，反复劳累后心悸、胸闷、气促多年，加重伴下肢水肿，心律绝对不齐，心尖区双期杂音，超声见二尖瓣及主动脉瓣增厚粘连、狭窄伴关闭不全。
    en: An adult who had childhood fevers with flitting arthritis has years of palpitations, effort breathlessness and ankle swelling. There is atrial fibrillation with mixed mitral and aortic murmurs, and thickened valves with fused commissures.
rheumatic_fever:
  name: {zh: 风湿热, en: Rheumatic fever}
  zh: [风湿性心脏炎]
  icd10: I00
  specialties: [cardiology, paediatrics, rheumatology]
  urgency: urgent
  prior: {band: rare, peak_age: [5, 18]}
  course: [days, weeks]
  findings:
    usual: [fever, joint_pain, raised_aso, raised_esr, raised_crp]
    often: [migratory, polyarthritis, joint_swelling, knee_pain, apical_systolic_murmur, tachycardia, fatigue,
      sore_throat, prolonged_pr]
    sometimes: [ankle_pain, annular_rash, chorea, skin_mass, palpitations, dyspnoea, chest_pain, heart_enlargement,
      sweating, leukocytosis, pallor, malaise, anorexia, elbow_pain, wrist_pain, knee_swelling, ankle_swelling,
      joint_redness, joint_warmth, joint_tenderness, polyarthralgia, headache]
    rarely: [pericardial_rub, abdomen_pain, epistaxis, weight_loss, anaemia]
    against: [joint_deformity]
  risks: {recent_respiratory_infection: 5, recurrent_tonsillitis: 3}
  ask: [migratory, heart_murmur, chorea, raised_aso]
  workup: {first_line: [aso, esr, crp, throat_swab, ecg, echocardiography]}
  picture:
    zh: 学龄儿童咽峡炎后2至4周发热，膝、踝、肘等大关节游走性红肿疼痛，心悸、心尖区收缩期杂音，可见环形红斑、皮下小结或舞蹈样动作，抗O及血沉升高。
    en: Two to four weeks after a sore throat a schoolchild has fever and arthritis flitting between large joints, with a new apical murmur, ring-shaped rash, subcutaneous nodules or jerky involuntary movements. The streptococcal titre and ESR are high.
  sources: [medquad-2-0005360-1]
infective_endocarditis:
  name: {zh: 感染性心内膜炎, en: Infective endocarditis}
  zh: [心内膜炎, (亚急性|细菌性)心内膜炎]
  en: [endocarditis, SBE]
  icd10: I33.0
  specialties: [cardiology, infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [25, 72], male: 2}
  course: [days, weeks, months]
  findings:
    always: [fever, raised_inflammatory_markers]
    usual: [heart_murmur, valve_vegetation, positive_blood_culture, fatigue, raised_crp, raised_esr]
    often: [chills, anaemia, leukocytosis, new_murmur, prolonged_fever, night_sweats, weight_loss, anorexia, dyspnoea,
      tachycardia, microscopic_haematuria, apical_systolic_murmur]
    sometimes: [endocarditis_stigmata, spleen_enlargement, petechiae, joint_pain, muscle_pain, early_diastolic_murmur,
      tricuspid_murmur, focal_deficit, palpitations, pallor, clubbing, cough, back_pain, chest_tightness, high_fever,
      malaise, rigors, headache, low_grade_fever, sweating, antibiotic_failure, low_back_pain, chest_pain,
      exertional_dyspnoea, rash, finger_pain, raised_procalcitonin]
    rarely: [nausea, vomiting, abdomen_pain, confusion, bilateral_leg_oedema, proteinuria, rf_positive, haemoptysis,
      multiple_lung_nodules]
  risks: {prosthetic_valve: 15, injecting_drug_use: 20, valve_disease: 8, congenital_heart_disease: 8,
    dental_procedure: 4, indwelling_line: 4, dialysis: 3}
  ask: [heart_murmur, endocarditis_stigmata, valve_disease, injecting_drug_use, positive_blood_culture]
  workup:
    first_line: [blood_culture, echocardiography, cbc, crp, urinalysis, ecg]
    advanced: [transoesophageal_echo]
    decisive: [blood_culture, echocardiography, transoesophageal_echo]
  picture:
    zh: 有瓣膜病或先心病者拔牙后持续发热数周，伴乏力、盗汗、消瘦、贫血，心脏杂音新出现或改变，结膜瘀点、指端痛性结节、脾大、镜下血尿，血培养阳性，超声见赘生物。
    en: A person with valve disease or who injects drugs has weeks of fever, night sweats and weight loss with a new murmur, splinter haemorrhages, tender finger nodules, splenomegaly and microscopic haematuria. Blood cultures grow organisms and a vegetation is seen.
  sources: [medquad-8-0000056-4]
myocarditis:
  name: {zh: 心肌炎, en: Myocarditis}
  zh: [(病毒性|暴发性|爆发性|急性|感染性)心肌炎]
  en: [myopericarditis]
  icd10: I40.0
  specialties: [cardiology, paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [3, 42], male: 1.5}
  course: [hours, days, weeks]
  findings:
    usual: [raised_troponin, raised_ck_mb, chest_discomfort, fatigue, st_t_changes]
    often: [chest_tightness, palpitations, dyspnoea, chest_pain, fever, tachycardia, muffled_heart_sounds, raised_crp,
      raised_bnp, raised_ck]
    sometimes: [premature_beats, irregular_pulse, gallop_rhythm, heart_enlargement, reduced_ejection_fraction,
      global_hypokinesis, dizziness, muscle_pain, nausea, vomiting, cough, sore_throat, diarrhoea, pallor, st_elevation,
      prolonged_pr, exertional_dyspnoea, sighing_respiration, malaise, anorexia, reduced_exercise_tolerance, sharp_pain,
      retrosternal_pain, headache, sweating, leukocytosis, common_cold]
    rarely: [syncope, hypotension, av_dissociation, pericardial_effusion, abdomen_pain, orthopnoea, joint_pain,
      bilateral_leg_oedema, pleuritic_pain, presyncope, runny_nose, poor_feeding, infant_lethargy, tachypnoea,
      exertional_syncope, seizure]
    against: [coronary_narrowing]
  risks: {recent_respiratory_infection: 6, recent_gut_infection: 4, recent_infection: 3}
  ask: [recent_respiratory_infection, palpitations, raised_troponin, gallop_rhythm]
  workup:
    first_line: [ecg, troponin, bnp, echocardiography, crp]
    advanced: [cardiac_mri, holter]
    decisive: [cardiac_mri]
  picture:
    zh: 儿童或青年感冒、腹泻后1至3周出现胸闷、心悸、胸痛、乏力、气短，心率增快与体温不相称，第一心音低钝，可有早搏或传导阻滞，肌钙蛋白和CK-MB升高。
    en: One to three weeks after a viral illness a young person develops chest pain, palpitations, exhaustion and breathlessness, with tachycardia out of proportion to fever, ectopic beats and a gallop. Troponin is raised and the ventricle contracts poorly.
pericarditis:
  name: {zh: 急性心包炎, en: Acute pericarditis}
  zh: [心包炎, (纤维蛋白性|病毒性|特发性)心包炎]
  en: [pericarditis]
  icd10: I30.9
  specialties: [cardiology]
  urgency: emergency
  prior: {band: uncommon, peak_age: [18, 58], male: 2}
  course: [hours, days, weeks]
  findings:
    always: [chest_pain]
    usual: [pleuritic_pain, sharp_pain, raised_crp, diffuse_st_elevation]
    often: [pericardial_rub, fever, pericardial_effusion, dyspnoea, coughing_worse, raised_esr, tachycardia, constant,
      retrosternal_pain, lying_worse, leaning_forward_better]
    sometimes: [shoulder_radiation, neck_radiation, back_radiation, fatigue, palpitations, raised_troponin,
      leukocytosis, cough, sudden_onset, muscle_pain, chest_tightness, malaise, low_grade_fever, severe_pain, dull_pain,
      unilateral_chest_pain, movement_worse, chills, shoulder_pain]
    rarely: [nausea, odynophagia, sweating, epigastrium_pain, anorexia]
    against: [nitrate_better, pathological_q_waves, reproducible_chest_pain]
  risks: {recent_respiratory_infection: 4, autoimmune_disease: 3, dialysis: 3, myocardial_infarction: 1.5}
  ask: [leaning_forward_better, pleuritic_pain, pericardial_rub, diffuse_st_elevation]
  workup: {first_line: [ecg, troponin, crp, echocardiography, chest_xray], advanced: [cardiac_mri], decisive: [ecg]}
  picture:
    zh: 青壮年上感后发热，心前区尖锐疼痛，深吸气、咳嗽及平卧时加重，坐位前倾减轻，胸骨左缘闻及搔刮样摩擦音，心电图广泛导联ST段弓背向下抬高、PR段压低。
    en: After a viral illness a young adult has sharp central chest pain, worse on breathing in and lying flat and eased by sitting forward, spreading to the shoulder ridge. A scratchy rub is heard, with widespread concave ST elevation and PR depression.
  sources: [medquad-8-0000100-5]
constrictive_pericarditis:
  name: {zh: 缩窄性心包炎, en: Constrictive pericarditis}
  zh: [心包缩窄]
  en: [pericardial constriction]
  parents: [heart_disease]
  icd10: I31.1
  specialties: [cardiology]
  urgency: routine
  prior: {band: rare, peak_age: [25, 70], male: 1.8}
  course: [weeks, months, years]
  findings:
    always: [raised_jvp]
    usual: [pericardial_thickening, exertional_dyspnoea, bilateral_leg_oedema, liver_enlargement, fatigue]
    often: [ascites, abdomen_distension, kussmaul_sign, pericardial_knock, hepatojugular_reflux, pleural_effusion,
      narrow_pulse_pressure, anorexia, tachycardia]
    sometimes: [pulsus_paradoxus, muffled_heart_sounds, low_voltage_ecg, biatrial_enlargement, chest_tightness,
      weight_loss, cough, progressive, reduced_exercise_tolerance, ankle_swelling, pitting_oedema, dizziness,
      palpitations, lying_worse, heart_enlargement, gradual_onset, episodic]
    rarely: [weight_gain, oliguria, nocturnal_cough, chest_pain, nausea, white_sputum]
    against: [left_ventricular_dilatation]
  risks: {tuberculosis_history: 6, pericarditis: 10, radiotherapy: 4}
  ask: [kussmaul_sign, ascites, pericardial_knock, pericardial_thickening]
  workup:
    first_line: [ecg, chest_xray, echocardiography]
    advanced: [chest_ct, cardiac_mri, right_heart_catheterisation]
    decisive: [chest_ct]
  picture:
    zh: 有结核或心包炎史，数月至数年来乏力、活动后气短、腹胀，颈静脉怒张且吸气时更明显，肝大、大量腹水重于下肢水肿，脉压小，可闻心包叩击音，影像见心包增厚钙化。
    en: Years after tuberculosis, heart surgery or chest radiation, a patient has fatigue, ascites, a large liver and oedema. The jugular pressure is high and rises on inspiration, there is an early diastolic knock, and the pericardium is thick and calcified.
pericardial_effusion:
  name: {zh: 心包积液, en: Pericardial effusion}
  zh: [渗出性心包炎]
  icd10: I31.8
  specialties: [cardiology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [30, 80]}
  course: [days, weeks, months]
  findings:
    usual: [dyspnoea, chest_tightness, heart_enlargement]
    often: [muffled_heart_sounds, tachycardia, raised_jvp, low_voltage_ecg, fatigue, exertional_dyspnoea]
    sometimes: [chest_pain, cough, fever, bilateral_leg_oedema, liver_enlargement, orthopnoea, pulsus_paradoxus,
      narrow_pulse_pressure, electrical_alternans, pleural_effusion, palpitations, night_sweats, hepatojugular_reflux,
      leaning_forward_better, progressive, anorexia, abdomen_distension, dull_pain, lying_worse]
    rarely: [dysphagia, hoarseness, weight_loss, nausea, dizziness, hiccups]
  risks: {cancer: 4, tuberculosis_history: 4, pericarditis: 6, dialysis: 3, autoimmune_disease: 2}
  ask: [muffled_heart_sounds, raised_jvp, pulsus_paradoxus, hypotension]
  workup:
    first_line: [echocardiography, ecg, chest_xray, thyroid_function]
    advanced: [pericardiocentesis, chest_ct]
    decisive: [echocardiography]
  picture:
    zh: 数周来胸闷、气短逐渐加重，喜前倾坐位，可伴低热盗汗，心界向两侧扩大并随体位改变，心尖搏动弱，心音遥远，颈静脉怒张、肝大，胸片呈烧瓶心，超声见心包腔液性暗区。
    en: Over weeks a patient develops chest fullness, cough and breathlessness, preferring to sit forward. Heart sounds are distant, the ECG is low in voltage, the cardiac shadow is large and globular, and an echo-free space surrounds the heart.
cardiac_tamponade:
  name: {zh: 心脏压塞, en: Cardiac tamponade}
  zh: [心包(填塞|压塞), 心脏填塞, Beck三联征]
  en: [tamponade, pericardial tamponade, Beck's triad]
  icd10: I31.9
  specialties: [cardiology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [25, 78]}
  course: [sudden, hours, days, weeks]
  findings:
    always: [pericardial_effusion]
    usual: [dyspnoea, tachycardia, raised_jvp, hypotension, pulsus_paradoxus, diastolic_chamber_collapse,
      muffled_heart_sounds]
    often: [narrow_pulse_pressure, tachypnoea, chest_tightness, low_voltage_ecg, heart_enlargement, thready_pulse]
    sometimes: [electrical_alternans, chest_pain, agitation, shock, cold_clammy_skin, dizziness, syncope, orthopnoea,
      pallor, cyanosis, chest_wound, sweating, fatigue, anxiety, palpitations, progressive, presyncope, puncture_wound,
      liver_enlargement]
    rarely: [cough, confusion, oliguria, bilateral_leg_oedema, nausea]
    against: [diffuse_crackles, chest_tympany]
  risks: {chest_injury: 6, cancer: 4, pericarditis: 6, dialysis: 3, myocardial_infarction: 2, recent_cardiac_surgery: 6,
    recent_arterial_puncture: 4}
  ask: [raised_jvp, hypotension, muffled_heart_sounds, pulsus_paradoxus]
  workup:
    first_line: [echocardiography, ecg, chest_xray]
    advanced: [pericardiocentesis]
    decisive: [echocardiography]
  picture:
    zh: 心前区刺伤、心脏介入术后或肿瘤患者迅速出现呼吸困难、烦躁、面色苍白，血压下降、脉压变小、奇脉，颈静脉怒张，心音遥远，超声见心包积液伴右室舒张期塌陷。
    en: After a precordial stab wound, a cardiac procedure or in cancer, the patient becomes breathless and shocked, with distended neck veins, muffled heart sounds and a paradoxical pulse. Pericardial fluid compresses the right heart in diastole.
post_cardiac_injury_syndrome:
  name: {zh: 心肌梗死后综合征, en: Post-cardiac injury syndrome}
  zh: [Dressler综合征, 心包切开(术|)后综合征, 心脏损伤后综合征]
  en: [(Dressler|Dressler's|postpericardiotomy) syndrome]
  icd10: I24.1
  specialties: [cardiology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [45, 80], requires: [myocardial_infarction, recent_cardiac_surgery]}
  course: [days, weeks]
  findings:
    usual: [chest_pain, pleuritic_pain, fever, raised_crp]
    often: [pericardial_rub, pericardial_effusion, raised_esr, pleural_effusion, sharp_pain, leaning_forward_better,
      malaise, leukocytosis]
    sometimes: [dyspnoea, lying_worse, diffuse_st_elevation, low_grade_fever, fatigue, shoulder_radiation, tachycardia,
      cough]
    rarely: [joint_pain, anorexia]
    against: [nitrate_better]
  risks: {recent_cardiac_surgery: 4}
  ask: [pleuritic_pain, pericardial_rub, fever]
  workup: {first_line: [ecg, crp, troponin, echocardiography, chest_xray]}
  picture:
    zh: 心肌梗死或心脏手术后两至八周发热、胸痛，深吸气和平卧时加重、前倾坐位减轻，闻及心包摩擦音，血沉增快，可有少量心包及胸腔积液。
    en: Two to eight weeks after a heart attack or cardiac surgery the patient has fever, malaise and sharp pleuritic chest pain eased by sitting forward, with a rub, raised inflammatory markers and small effusions.
left_ventricular_aneurysm:
  name: {zh: 左心室室壁瘤, en: Left ventricular aneurysm}
  zh: [(心|)室壁瘤(形成|)]
  en: [ventricular aneurysm]
  icd10: I25.3
  specialties: [cardiology]
  urgency: urgent
  prior: {band: rare, peak_age: [52, 82], male: 2, requires: [myocardial_infarction]}
  course: [weeks, months, years]
  findings:
    always: [ventricular_wall_bulge]
    usual: [pathological_q_waves, reduced_ejection_fraction]
    often: [exertional_dyspnoea, st_elevation, chest_tightness, heart_enlargement, fatigue]
    sometimes: [palpitations, chest_pain, orthopnoea, premature_beats, systolic_murmur, gallop_rhythm,
      bilateral_leg_oedema, raised_bnp]
    rarely: [focal_deficit, syncope]
    against: [very_high_troponin]
  risks: {myocardial_infarction: 3}
  ask: [ventricular_wall_bulge, st_elevation, exertional_dyspnoea]
  workup: {first_line: [ecg, echocardiography, troponin], advanced: [cardiac_mri], decisive: [echocardiography]}
  picture:
    zh: 前壁心肌梗死后数周至数月活动后气短、心悸，心界向左扩大、搏动弥散，心电图ST段持续抬高伴Q波，超声见心尖部变薄膨出、矛盾运动及附壁血栓。
    en: Weeks or months after an anterior infarct the patient has breathlessness, palpitations or an embolus. ST elevation persists with deep Q waves, and the thinned apex bulges outward in systole, often lined with clot.
myocardial_bridge:
  name: {zh: 冠状动脉肌桥, en: Myocardial bridge}
  zh: [(心|冠脉)肌桥]
  icd10: Q24.5
  specialties: [cardiology]
  urgency: routine
  prior: {band: rare, peak_age: [35, 65], male: 1.5}
  course: [months, years]
  findings:
    always: [systolic_coronary_compression]
    usual: [chest_discomfort, episodic]
    often: [chest_pain, chest_tightness, exertion_worse]
    sometimes: [palpitations, rest_better, emotion_worse, dyspnoea, st_t_changes, nitrate_no_relief, lasts_minutes,
      fatigue, effort_chest_discomfort]
    rarely: [dizziness]
    against: [raised_troponin]
  ask: [exertion_worse, nitrate_no_relief]
  workup:
    first_line: [ecg, exercise_ecg]
    advanced: [coronary_cta, coronary_angiography]
    decisive: [coronary_angiography]
  picture:
    zh: 中年人劳累或心率增快时反复胸闷胸痛，含硝酸甘油效果差，冠脉造影见前降支中段收缩期受压变窄、舒张期恢复。
    en: A middle-aged adult with few risk factors has chest tightness on exertion or when the heart races, poorly helped by nitrate. Angiography shows the mid anterior descending artery squeezed in systole and open in diastole.
sinus_bradycardia:
  name: {zh: 窦性心动过缓, en: Sinus bradycardia}
  icd10: R00.1
  specialties: [cardiology]
  urgency: routine
  prior: {band: uncommon, peak_age: [20, 85]}
  course: [days, weeks, months, years]
  findings:
    always: [bradycardia]
    often: [found_on_screening, dizziness, fatigue]
    sometimes: [chest_tightness, palpitations, presyncope, episodic, reduced_exercise_tolerance, dyspnoea]
    rarely: [hypotension, syncope]
    against: [av_dissociation, sinus_pauses, dropped_qrs, chest_pain, fever]
  risks: {beta_blocker_use: 5, athlete: 5, hypothyroidism: 3, digoxin_use: 2}
  ask: [beta_blocker_use, syncope, sinus_pauses]
  workup: {first_line: [ecg, electrolytes, thyroid_function], advanced: [holter], decisive: [ecg]}
  picture:
    zh: 运动员、老年人或服用β受体阻滞剂者体检发现心跳慢，可有轻度头晕、乏力、胸闷，心率每分钟四五十次且规则，活动后能增快，每个P波后均有QRS波。
    en: An athlete, an older person or someone on a beta blocker has a regular pulse in the forties or fifties, with at most mild tiredness or light-headedness. Each P wave is conducted and the rate rises with exercise.
tuberculous_pericarditis:
  name: {zh: 结核性心包炎, en: Tuberculous pericarditis}
  zh: [结核性心包积液]
  en: [TB pericarditis]
  icd10: A18.8
  specialties: [cardiology, infection]
  urgency: urgent
  prior: {band: rare, peak_age: [20, 70], male: 1.6}
  course: [weeks, months]
  findings:
    always: [pericardial_effusion]
    usual: [dyspnoea, fever, raised_esr, tuberculin_or_igra_positive]
    often: [night_sweats, chest_tightness, fatigue, weight_loss, cough, raised_jvp, muffled_heart_sounds,
      heart_enlargement, tachycardia, low_grade_fever, raised_ada]
    sometimes: [chest_pain, liver_enlargement, bilateral_leg_oedema, pleural_effusion, anorexia, pericardial_rub,
      pulsus_paradoxus, low_voltage_ecg, orthopnoea, ascites]
  risks: {tuberculosis_history: 6, tuberculosis_contact: 4, hiv_infection: 8}
  ask: [night_sweats, raised_jvp, muffled_heart_sounds]
  workup:
    first_line: [echocardiography, ecg, chest_xray, tuberculin_or_igra]
    advanced: [pericardiocentesis, chest_ct]
    decisive: [pericardiocentesis]
  picture:
    zh: 青壮年低热、盗汗、消瘦数周，胸闷气短渐重，心界向两侧扩大、心音遥远，颈静脉怒张、肝大，心包大量血性或草黄色积液，淋巴细胞为主，ADA升高。
    en: Over weeks a patient from an endemic area has fever, night sweats and weight loss with growing breathlessness, distended neck veins and distant heart sounds. A large fibrinous pericardial effusion is lymphocytic with high adenosine deaminase.
