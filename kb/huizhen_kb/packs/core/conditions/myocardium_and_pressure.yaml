dilated_cardiomyopathy:
  name: {zh: 扩张型心肌病, en: Dilated cardiomyopathy}
  zh: [扩心病, 扩张性心肌病, 酒精性心肌病]
  en: [DCM, alcoholic cardiomyopathy]
  parents: [heart_disease]
  icd10: I42.0
  specialties: [cardiology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [25, 68], male: 2.5}
  course: [weeks, months, years]
  findings:
    always: [left_ventricular_dilatation, reduced_ejection_fraction]
    usual: [exertional_dyspnoea, global_hypokinesis, raised_bnp, chest_tightness, fatigue]
    often: [bilateral_leg_oedema, orthopnoea, paroxysmal_nocturnal_dyspnoea, palpitations, apical_systolic_murmur,
      gallop_rhythm, bibasal_crackles, raised_jvp, progressive, mitral_regurgitant_jet]
    sometimes: [liver_enlargement, cough, premature_beats, irregular_pulse, left_bundle_branch_block,
      abdomen_distension, muffled_heart_sounds, tachycardia, pulmonary_congestion, hepatojugular_reflux, anorexia,
      reduced_exercise_tolerance, ankle_swelling, pitting_oedema, dizziness, lying_worse, heart_enlargement,
      gradual_onset, episodic]
    rarely: [syncope, weight_gain, oliguria, nocturnal_cough, chest_pain, nausea, white_sputum]
    against: [coronary_narrowing, septal_hypertrophy]
  risks: {heavy_alcohol_use: 4, myocarditis: 6, chemotherapy: 3, heart_failure: 4}
  family: {dilated_cardiomyopathy: 6}
  ask: [orthopnoea, heart_enlargement, global_hypokinesis, heavy_alcohol_use]
  workup:
    first_line: [ecg, bnp, chest_xray, echocardiography]
    advanced: [cardiac_mri, coronary_angiography]
    decisive: [echocardiography]
  picture:
    zh: 中青年男性活动后胸闷气短逐渐加重，夜间不能平卧，双下肢水肿，心界向两侧扩大，心音低钝、奔马律，超声示全心扩大以左室为著，室壁变薄、运动弥漫性减弱，射血分数降低。
    en: A young or middle-aged adult, often after heavy drinking or a viral illness, develops progressive breathlessness, orthopnoea and oedema with a displaced apex and third heart sound. All chambers are dilated with global hypokinesis and a low ejection fraction.
  sources: [medquad-8-0000029-6]
hypertrophic_cardiomyopathy:
  name: {zh: 肥厚型心肌病, en: Hypertrophic cardiomyopathy}
  zh: [肥厚性心肌病, 肥厚(型|性|)梗阻(型|性)心肌病, 梗阻性肥厚型心肌病]
  en: [HCM, HOCM, hypertrophic obstructive cardiomyopathy]
  parents: [heart_disease]
  icd10: I42.2
  specialties: [cardiology]
  urgency: urgent
  must_not_miss: true
  prior: {band: uncommon, peak_age: [15, 65], male: 1.6}
  course: [sudden, weeks, months, years]
  findings:
    always: [left_ventricular_hypertrophy]
    usual: [septal_hypertrophy, exertional_dyspnoea, systolic_murmur, st_t_changes]
    often: [chest_pain, chest_tightness, palpitations, left_sternal_systolic_murmur, dynamic_murmur, dizziness,
      episodic]
    sometimes: [exertional_syncope, presyncope, fatigue, pathological_q_waves, t_wave_inversion, fourth_heart_sound,
      left_atrial_enlargement, diastolic_dysfunction, raised_bnp, gradual_onset, exertion_worse, rest_better,
      reduced_exercise_tolerance, syncope, retrosternal_pain, found_on_screening, loss_of_consciousness,
      effort_chest_discomfort]
    rarely: [cough, sweating, ankle_swelling, irregular_pulse]
    against: [left_ventricular_dilatation]
  risks: {sudden_death_in_family: 10, athlete: 1.5}
  family: {hypertrophic_cardiomyopathy: 20}
  ask: [exertional_syncope, sudden_death_in_family, dynamic_murmur, septal_hypertrophy]
  workup:
    first_line: [ecg, echocardiography, holter]
    advanced: [cardiac_mri, genetic_testing]
    decisive: [echocardiography]
  picture:
    zh: 青壮年劳力性气短、胸痛，运动时黑矇或晕厥，家族中有猝死者，胸骨左缘3、4肋间收缩期喷射样杂音，屏气时增强、下蹲时减弱，超声示室间隔非对称性肥厚及SAM征。
    en: A young athlete has breathlessness, chest pain or collapse during sport, and a relative died suddenly. A systolic murmur at the left sternal edge grows louder with Valsalva and softer on squatting, and the septum is asymmetrically thick.
  sources: [medquad-8-0000029-6]
restrictive_cardiomyopathy:
  name: {zh: 限制型心肌病, en: Restrictive cardiomyopathy}
  zh: [限制性心肌病, 心(脏|肌)淀粉样变(性|)]
  en: [cardiac amyloidosis]
  parents: [heart_disease]
  icd10: I42.5
  specialties: [cardiology]
  urgency: routine
  prior: {band: very_rare, peak_age: [45, 82]}
  course: [weeks, months, years]
  findings:
    usual: [exertional_dyspnoea, bilateral_leg_oedema, raised_jvp, biatrial_enlargement, diastolic_dysfunction,
      raised_bnp, fatigue]
    often: [liver_enlargement, ascites, low_voltage_ecg, left_ventricular_hypertrophy]
    sometimes: [kussmaul_sign, palpitations, irregular_pulse, orthopnoea, large_tongue, proteinuria, pleural_effusion,
      syncope, progressive, reduced_exercise_tolerance, ankle_swelling, pitting_oedema, cough, dizziness,
      chest_tightness, lying_worse, heart_enlargement, gradual_onset, episodic]
    rarely: [anorexia, abdomen_distension, weight_gain, oliguria, nocturnal_cough, chest_pain, nausea, white_sputum]
    against: [pericardial_thickening, left_ventricular_dilatation]
  risks: {multiple_myeloma: 10, sarcoidosis: 5, radiotherapy: 3}
  ask: [raised_jvp, biatrial_enlargement, low_voltage_ecg]
  workup:
    first_line: [ecg, bnp, echocardiography, protein_electrophoresis]
    advanced: [cardiac_mri, biopsy]
    decisive: [cardiac_mri, biopsy]
  picture:
    zh: 活动耐量逐渐下降，乏力气短，颈静脉怒张、肝大、腹水和下肢水肿突出，超声示双心房明显扩大而心室腔不大，舒张充盈受限，室壁增厚而心电图低电压。
    en: An older adult has progressive effort intolerance with prominent neck veins, oedema and ascites. Both atria are enlarged and the ventricles are small and stiff with preserved contraction; thick speckled walls contrast with low ECG voltages.
takotsubo_cardiomyopathy:
  name: {zh: 应激性心肌病, en: Takotsubo cardiomyopathy}
  zh: [心尖球形综合征, 心碎综合征]
  en: [takotsubo, stress (induced |)cardiomyopathy, broken heart syndrome]
  icd10: I42.8
  specialties: [cardiology, emergency]
  urgency: emergency
  prior: {band: rare, peak_age: [55, 82], male: 0.12}
  course: [sudden, hours, days]
  findings:
    usual: [chest_pain, apical_ballooning, raised_troponin, sudden_onset, raised_bnp, reduced_ejection_fraction]
    often: [dyspnoea, st_elevation, t_wave_inversion, emotion_worse, chest_tightness, retrosternal_pain]
    sometimes: [prolonged_qt, sweating, palpitations, syncope, nausea, hypotension, pulmonary_congestion, crushing_pain,
      severe_pain, constant, anxiety, dizziness, tachycardia, arm_radiation]
    rarely: [vomiting, fatigue, crackles]
    against: [coronary_narrowing]
  risks: {life_stress: 6, psychological_trauma: 6}
  ask: [life_stress, apical_ballooning, coronary_narrowing]
  workup:
    first_line: [ecg, troponin, bnp, echocardiography]
    advanced: [coronary_angiography, cardiac_mri]
    decisive: [coronary_angiography]
  picture:
    zh: 绝经后女性在丧亲、争吵等强烈应激后突发胸痛、气短，心电图前壁ST段抬高或T波深倒置，肌钙蛋白轻度升高，冠脉造影通畅，左室心尖部呈球形扩张。
    en: A postmenopausal woman has sudden chest pain and breathlessness just after a bereavement or shock. The ECG mimics an anterior infarct and troponin rises modestly, yet the coronary arteries are clear and the ventricular apex balloons.
  sources: [medquad-8-0000019-5]
peripartum_cardiomyopathy:
  name: {zh: 围产期心肌病, en: Peripartum cardiomyopathy}
  zh: [(围生期|产褥期|产后)心肌病]
  en: [postpartum cardiomyopathy]
  icd10: O90.3
  specialties: [cardiology, obstetrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [22, 44], sex: female, ages: [13, 55], requires: [pregnant, postpartum]}
  course: [days, weeks, months]
  findings:
    always: [dyspnoea, reduced_ejection_fraction]
    usual: [orthopnoea, bilateral_leg_oedema, raised_bnp, left_ventricular_dilatation, fatigue, tachycardia]
    often: [paroxysmal_nocturnal_dyspnoea, exertional_dyspnoea, cough, palpitations, bibasal_crackles, chest_tightness,
      global_hypokinesis, pulmonary_congestion]
    sometimes: [gallop_rhythm, raised_jvp, apical_systolic_murmur, pink_frothy_sputum, progressive,
      reduced_exercise_tolerance, ankle_swelling, pitting_oedema, dizziness, lying_worse, heart_enlargement, hypoxaemia,
      tachypnoea]
    rarely: [anorexia, abdomen_distension, weight_gain, oliguria, nocturnal_cough, chest_pain, nausea, white_sputum]
  risks: {postpartum: 5, multiple_pregnancy: 3, hypertension: 2}
  ask: [orthopnoea, bibasal_crackles, reduced_ejection_fraction]
  workup: {first_line: [ecg, bnp, echocardiography, urinalysis], decisive: [echocardiography]}
  picture:
    zh: 既往心脏健康的女性在妊娠末月至产后5个月内出现气短、咳嗽、夜间不能平卧、心悸和下肢水肿，心率快、奔马律，双肺底湿啰音，超声示左室扩大、射血分数降低。
    en: A previously healthy woman in late pregnancy or the months after delivery develops breathlessness, orthopnoea, night cough and leg swelling, with tachycardia, a gallop and basal crackles. The left ventricle is dilated with a low ejection fraction.
atrial_myxoma:
  name: {zh: 心房黏液瘤, en: Atrial myxoma}
  zh: [(心房|左房|心脏|左心房)(黏|粘)液瘤]
  en: [cardiac myxoma]
  icd10: D15.1
  specialties: [cardiology]
  urgency: urgent
  prior: {band: rare, peak_age: [35, 68], male: 0.45}
  course: [weeks, months, years]
  findings:
    always: [atrial_mass]
    often: [exertional_dyspnoea, palpitations, chest_tightness, apical_diastolic_rumble, raised_esr, fatigue]
    sometimes: [position_change_worse, syncope, dizziness, fever, weight_loss, focal_deficit, anaemia, joint_pain,
      left_atrial_enlargement, cough, progressive, episodic, malaise, presyncope, raised_crp, found_on_screening]
    rarely: [orthopnoea, night_sweats, bilateral_leg_oedema, hemiparesis, chest_pain]
  ask: [position_change_worse, apical_diastolic_rumble, atrial_mass]
  workup:
    first_line: [echocardiography, ecg]
    advanced: [transoesophageal_echo, cardiac_mri]
    decisive: [echocardiography]
  picture:
    zh: 中年女性活动后心悸气短，改变体位时头晕或晕厥，伴低热、消瘦或突发栓塞，心尖区舒张期杂音随体位变化，超声见左房内带蒂团块随心动周期往返于二尖瓣口。
    en: A middle-aged woman has positional breathlessness or fainting, low fever, weight loss or an embolic stroke. A diastolic plop and rumble vary with posture, and a mobile pedunculated mass is attached to the atrial septum.
atrial_septal_defect:
  name: {zh: 房间隔缺损, en: Atrial septal defect}
  zh: [房缺]
  en: [ostium secundum]
  parents: [congenital_heart_disease]
  icd10: Q21.1
  specialties: [cardiology, paediatrics]
  urgency: routine
  prior: {band: uncommon, peak_age: [1, 50], male: 0.5}
  course: [days, weeks, months, years]
  findings:
    always: [atrial_shunt]
    usual: [pulmonary_area_murmur, fixed_split_s2, right_heart_enlargement]
    often: [exertional_dyspnoea, palpitations, pulmonary_plethora, right_bundle_branch_block, loud_p2, fatigue,
      chest_tightness]
    sometimes: [recurrent_chest_infections, recurrent_infections, failure_to_thrive, raised_pulmonary_pressure,
      right_heart_strain, since_childhood, tricuspid_regurgitant_jet, found_on_screening, reduced_exercise_tolerance,
      heart_enlargement]
    rarely: [cyanosis, cough, pallor, sweating, dizziness, tachycardia]
    against: [precordial_thrill]
  risks: {down_syndrome: 5}
  ask: [fixed_split_s2, pulmonary_area_murmur, atrial_shunt]
  workup:
    first_line: [ecg, chest_xray, echocardiography]
    advanced: [transoesophageal_echo]
    decisive: [echocardiography]
  picture:
    zh: 儿童或青年体检发现心脏杂音，易感冒，活动后心悸气短，胸骨左缘2、3肋间柔和的收缩期喷射样杂音，肺动脉瓣第二音亢进并固定分裂，右房右室增大，房水平左向右分流。
    en: A child or young adult has a murmur found on examination, frequent chest infections or effort breathlessness. A soft ejection murmur at the upper left sternal border accompanies wide fixed splitting of the second sound and right heart enlargement.
  sources: [nhc-cp2019-073-dx, medquad-8-0000072-5]
ventricular_septal_defect:
  name: {zh: 室间隔缺损, en: Ventricular septal defect}
  zh: [室缺]
  en: [VSD]
  parents: [congenital_heart_disease]
  icd10: Q21.0
  specialties: [cardiology, paediatrics]
  urgency: routine
  prior: {band: uncommon, peak_age: [0, 12]}
  course: [days, weeks, months, years]
  findings:
    always: [ventricular_shunt, systolic_murmur]
    usual: [left_sternal_systolic_murmur]
    often: [precordial_thrill, recurrent_chest_infections, failure_to_thrive, loud_p2, pulmonary_plethora,
      left_ventricular_dilatation, since_childhood]
    sometimes: [poor_feeding, sweating, tachypnoea, exertional_dyspnoea, fatigue, recurrent_infections,
      raised_pulmonary_pressure, liver_enlargement, palpitations, cough, found_on_screening, reduced_exercise_tolerance,
      heart_enlargement]
    rarely: [cyanosis, hoarseness, pallor, chest_tightness, dizziness, tachycardia]
  risks: {down_syndrome: 6}
  ask: [left_sternal_systolic_murmur, precordial_thrill, failure_to_thrive]
  workup: {first_line: [echocardiography, ecg, chest_xray], decisive: [echocardiography]}
  picture:
    zh: 婴幼儿吃奶费力、多汗、气促、体重不增，反复患肺炎，胸骨左缘3、4肋间闻及响亮粗糙的全收缩期杂音并触及震颤，肺动脉瓣第二音亢进，肺血增多，左室增大。
    en: An infant sweats and tires with feeds, gains weight poorly and has repeated chest infections. A loud, harsh holosystolic murmur with a thrill is heard at the lower left sternal border, and the lung fields are plethoric.
  sources: [medquad-8-0000072-5]
patent_ductus_arteriosus:
  name: {zh: 动脉导管未闭, en: Patent ductus arteriosus}
  en: [PDA, persistent ductus arteriosus]
  parents: [congenital_heart_disease]
  icd10: Q25.0
  specialties: [cardiology, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [0, 12], male: 0.45}
  course: [days, weeks, months, years]
  findings:
    always: [ductal_shunt, heart_murmur]
    usual: [continuous_murmur]
    often: [wide_pulse_pressure, precordial_thrill, pulmonary_plethora, left_ventricular_dilatation,
      recurrent_chest_infections, loud_p2]
    sometimes: [failure_to_thrive, poor_feeding, tachypnoea, exertional_dyspnoea, sweating, fatigue, palpitations,
      differential_cyanosis, since_childhood, found_on_screening, reduced_exercise_tolerance, heart_enlargement]
    rarely: [cough, pallor, chest_tightness, dizziness, tachycardia]
  risks: {born_preterm: 6}
  ask: [continuous_murmur, wide_pulse_pressure, differential_cyanosis]
  workup: {first_line: [echocardiography, ecg, chest_xray], decisive: [echocardiography]}
  picture:
    zh: 早产儿或幼儿反复呼吸道感染、消瘦、活动后气促，胸骨左缘第2肋间闻及连续性机器样杂音伴震颤，脉压增宽，有水冲脉和毛细血管搏动，晚期下半身青紫。
    en: A premature baby or young child feeds poorly and breathes fast, with bounding pulses and a wide pulse pressure. A continuous machinery murmur is heard below the left clavicle, and flow passes from the aorta to the pulmonary artery.
  sources: [nhc-cp2019-072-dx]
tetralogy_of_fallot:
  name: {zh: 法洛四联症, en: Tetralogy of Fallot}
  zh: [法(洛|乐|鲁)(氏|)四联(症|征)]
  en: [TOF, Fallot's tetralogy]
  parents: [congenital_heart_disease]
  icd10: Q21.3
  specialties: [cardiology, paediatrics]
  urgency: urgent
  prior: {band: rare, peak_age: [0, 8]}
  course: [days, weeks, months, years]
  findings:
    always: [overriding_aorta]
    usual: [systolic_murmur, right_heart_enlargement, hypoxaemia, ventricular_shunt, pulmonary_oligaemia, cyanosis]
    often: [squatting_relief, cyanotic_spells, clubbing, failure_to_thrive, exertional_dyspnoea, soft_p2,
      since_childhood, erythrocytosis, pulmonary_area_murmur, left_sternal_systolic_murmur]
    sometimes: [syncope, poor_feeding, seizure, right_heart_strain, precordial_thrill, fatigue,
      reduced_exercise_tolerance, tachypnoea, progressive, episodic, irritability, right_to_left_shunt]
    rarely: [headache, dizziness, developmental_delay]
    against: [pulmonary_plethora]
  ask: [cyanotic_spells, squatting_relief, clubbing]
  workup: {first_line: [pulse_oximetry, echocardiography, ecg, chest_xray, cbc], decisive: [echocardiography]}
  picture:
    zh: 生后数月起口唇青紫并逐渐加重，哭闹后阵发呼吸困难、晕厥，行走时喜蹲踞，杵状指，发育落后，胸骨左缘收缩期喷射样杂音，P2减弱，胸片靴形心、肺血少。
    en: An infant or toddler is blue, with spells of deep cyanosis on crying or feeding, and squats after running. There is clubbing, a harsh ejection murmur at the left sternal border, a single second sound and a boot-shaped heart.
  sources: [medquad-8-0000126-4]
aortic_coarctation:
  name: {zh: 主动脉缩窄, en: Coarctation of the aorta}
  zh: [主动脉弓缩窄]
  en: [aortic coarctation, coarctation]
  parents: [congenital_heart_disease]
  icd10: Q25.1
  specialties: [cardiology, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [0, 35], male: 1.8}
  course: [days, weeks, months, years]
  findings:
    usual: [radiofemoral_delay, high_blood_pressure, weak_foot_pulses]
    often: [systolic_murmur, rib_notching, left_ventricular_hypertrophy, headache]
    sometimes: [intermittent_claudication, leg_coldness, leg_weakness, epistaxis, dizziness, exertional_dyspnoea,
      arm_pressure_difference, poor_feeding, fatigue, leg_pain, exertion_worse, foot_coldness, resistant_hypertension,
      found_on_screening]
    rarely: [chest_pain, palpitations, tachypnoea, failure_to_thrive]
  risks: {bicuspid_aortic_valve: 10, hypertension: 3}
  ask: [radiofemoral_delay, weak_foot_pulses, rib_notching]
  workup: {first_line: [echocardiography, chest_xray, ecg], advanced: [aortic_cta], decisive: [aortic_cta]}
  picture:
    zh: 青少年发现高血压，头痛、鼻出血，下肢发凉、运动后乏力，上肢血压明显高于下肢，股动脉搏动减弱延迟，肩胛间区收缩期杂音，胸片见肋骨下缘切迹。
    en: A young person has high arm blood pressure with headaches, nosebleeds and cold, easily tired legs. Femoral pulses are weak and delayed, a murmur is heard between the shoulder blades, and the ribs are notched.
pulmonary_stenosis:
  name: {zh: 肺动脉瓣狭窄, en: Pulmonary valve stenosis}
  zh: [肺动脉口狭窄]
  en: [(pulmonic|pulmonary) stenosis]
  parents: [congenital_heart_disease]
  icd10: Q22.1
  specialties: [cardiology, paediatrics]
  urgency: routine
  prior: {band: very_rare, peak_age: [0, 25]}
  course: [days, weeks, months, years]
  findings:
    always: [pulmonary_area_murmur]
    usual: [soft_p2, right_heart_enlargement]
    often: [precordial_thrill, exertional_dyspnoea, right_heart_strain, fatigue]
    sometimes: [pulmonary_oligaemia, palpitations, chest_tightness, since_childhood, found_on_screening,
      reduced_exercise_tolerance, heart_enlargement]
    rarely: [cyanosis, exertional_syncope, cough, pallor, sweating, dizziness, tachycardia]
    against: [fixed_split_s2, loud_p2]
  ask: [pulmonary_area_murmur, soft_p2, precordial_thrill]
  workup: {first_line: [echocardiography, ecg, chest_xray], decisive: [echocardiography]}
  picture:
    zh: 儿童自幼发现心脏杂音，活动后气短乏力，胸骨左缘第2肋间闻及响亮粗糙的收缩期喷射样杂音伴震颤，肺动脉瓣第二音减弱，右室肥厚，肺野清晰。
    en: A child with a murmur since infancy tires on exertion. A click and a loud ejection murmur with a thrill are heard at the upper left sternal border, the pulmonary second sound is soft and the right ventricle is hypertrophied.
essential_hypertension:
  name: {zh: 原发性高血压, en: Essential hypertension}
  zh: [高血压(病|)(1|2|3|I|II|III|一|二|三)级]
  en: [primary hypertension]
  parents: [hypertension]
  icd10: I10
  specialties: [cardiology]
  urgency: routine
  prior: {band: very_common, peak_age: [40, 82], ages: [12, 120]}
  course: [days, weeks, months, years]
  findings:
    always: [high_blood_pressure]
    often: [dizziness, headache, episodic, uncontrolled_blood_pressure]
    sometimes: [severe_hypertension, head_discomfort, palpitations, chest_tightness, fatigue, tinnitus, blurred_vision,
      insomnia, left_ventricular_hypertrophy, distending_pain, emotion_worse, raised_cholesterol, occiput_pain,
      found_on_screening, dull_pain, neck_discomfort]
    rarely: [epistaxis, nausea, microalbuminuria, flushing, presyncope, anxiety, exertion_worse, morning_worse]
    against: [hypotension, hypokalaemia, fever, focal_deficit]
  risks: {hypertension: 3, obesity: 2, diabetes: 1.5, alcohol_use: 1.3}
  family: {hypertension: 2}
  ask: [high_blood_pressure, headache, chest_pain, hypokalaemia]
  workup:
    first_line: [ambulatory_blood_pressure, urinalysis, renal_function, electrolytes, lipids, glucose, ecg]
    advanced: [echocardiography, fundoscopy]
    decisive: [ambulatory_blood_pressure]
  picture:
    zh: 中老年人发现血压升高数年，多次测量超过140/90mmHg，间断头晕、头胀、后枕部疼痛，劳累或情绪激动后明显，服药不规律，血压控制欠佳，常有肥胖和家族史。
    en: A middle-aged or older adult, often overweight with affected parents, has blood pressure repeatedly above 140/90, found at a check-up or with occasional dizziness and dull occipital headache. Tablets are taken irregularly and readings stay high.
hypertensive_emergency:
  name: {zh: 高血压急症, en: Hypertensive emergency}
  zh: [高血压(危象|亚急症), (恶性|急进型)高血压]
  en: [hypertensive (crisis|urgency), (malignant|accelerated) hypertension]
  parents: [hypertension]
  icd10: I10
  specialties: [cardiology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [40, 80]}
  course: [sudden, hours, days, weeks]
  findings:
    always: [severe_hypertension]
    usual: [headache]
    often: [dizziness, nausea, blurred_vision, uncontrolled_blood_pressure, sudden_onset, vomiting, chest_tightness]
    sometimes: [severe_pain, dyspnoea, chest_pain, palpitations, confusion, agitation, papilloedema,
      retinal_haemorrhages, retinal_exudates, raised_creatinine, proteinuria, left_ventricular_hypertrophy, sweating,
      epistaxis, fatigue, anxiety, flushing, occiput_pain, distending_pain, throbbing_pain, progressive]
    rarely: [seizure, oliguria, drowsiness, tinnitus, microscopic_haematuria, orthopnoea]
    against: [hemiparesis, fever]
  risks: {hypertension: 6, stopped_medication: 4, kidney_disease: 2, stimulant_use: 3}
  ask: [severe_hypertension, blurred_vision, chest_pain, focal_deficit, papilloedema]
  workup: {first_line: [ecg, troponin, renal_function, urinalysis, fundoscopy], advanced: [head_ct, echocardiography]}
  picture:
    zh: 高血压患者停药或情绪激动后血压骤升至180/120mmHg以上，剧烈头痛、头晕、恶心呕吐、视物模糊、烦躁、胸闷，眼底出血渗出或视乳头水肿，蛋白尿、肌酐升高。
    en: A hypertensive patient who stopped treatment has a pressure above 180/120 with severe headache, vomiting, blurred vision, chest tightness or confusion. The fundi show haemorrhages and disc swelling, with proteinuria and rising creatinine.
hypertensive_heart_disease:
  name: {zh: 高血压性心脏病, en: Hypertensive heart disease}
  zh: [高心病, 高血压心脏病]
  en: [hypertensive cardiomyopathy]
  parents: [hypertension, heart_disease]
  icd10: I11.9
  specialties: [cardiology]
  urgency: routine
  prior: {band: uncommon, peak_age: [55, 88], requires: [hypertension, high_blood_pressure]}
  course: [weeks, months, years]
  findings:
    always: [left_ventricular_hypertrophy]
    usual: [high_blood_pressure, exertional_dyspnoea, chest_tightness, diastolic_dysfunction]
    often: [palpitations, left_atrial_enlargement, st_t_changes, dizziness, fatigue, uncontrolled_blood_pressure]
    sometimes: [heaving_apex, bilateral_leg_oedema, paroxysmal_nocturnal_dyspnoea, fourth_heart_sound, raised_bnp,
      headache, bibasal_crackles, progressive, reduced_exercise_tolerance, ankle_swelling, pitting_oedema, cough,
      lying_worse, heart_enlargement, gradual_onset, episodic]
    rarely: [anorexia, abdomen_distension, weight_gain, oliguria, nocturnal_cough, chest_pain, nausea, white_sputum]
  risks: {hypertension: 3}
  ask: [exertional_dyspnoea, left_ventricular_hypertrophy, uncontrolled_blood_pressure]
  workup:
    first_line: [ecg, echocardiography, bnp, renal_function, ambulatory_blood_pressure]
    decisive: [echocardiography]
  picture:
    zh: 高血压十余年且控制欠佳，逐渐出现活动后胸闷、心悸、气短，心尖搏动呈抬举性并向左下移位，心电图左室高电压伴劳损，超声示左室壁对称性肥厚、左房增大、舒张功能减退。
    en: After many years of poorly controlled blood pressure a patient develops effort breathlessness and palpitations. The apex is heaving with a fourth sound, the ECG shows high voltage with strain, and the ventricle is concentrically thick and stiff.
renovascular_hypertension:
  name: {zh: 肾血管性高血压, en: Renovascular hypertension}
  en: [renovascular disease]
  parents: [hypertension]
  icd10: I15.0
  specialties: [cardiology, nephrology]
  urgency: routine
  prior: {band: rare, peak_age: [20, 78]}
  course: [weeks, months, years]
  findings:
    always: [high_blood_pressure]
    usual: [resistant_hypertension, raised_renin]
    often: [severe_hypertension, abdominal_bruit, asymmetric_kidneys, headache, dizziness, raised_creatinine,
      raised_aldosterone]
    sometimes: [hypokalaemia, proteinuria, pulmonary_congestion, blurred_vision, kidney_wasting,
      uncontrolled_blood_pressure, progressive, fatigue, palpitations]
    rarely: [dyspnoea, flank_pain, nocturia, nausea, bilateral_leg_oedema]
    against: [low_renin]
  risks: {peripheral_arterial_disease: 4, takayasu_arteritis: 15, smoking: 1.5, hypertension: 3}
  ask: [resistant_hypertension, abdominal_bruit, asymmetric_kidneys]
  workup:
    first_line: [renal_function, electrolytes, aldosterone_renin, urinary_ultrasound, arterial_ultrasound]
    advanced: [aortic_cta]
    decisive: [aortic_cta]
  picture:
    zh: 青年女性或有动脉硬化的老年人血压突然明显升高，舒张压尤甚，多种降压药效果差，上腹或脐旁闻及血管杂音，双肾大小不等，肾素升高，服ACEI后肌酐上升。
    en: A young woman or an older person with vascular disease has abrupt, severe hypertension resistant to several drugs. There is an abdominal bruit, one kidney is smaller, renin is high and creatinine jumps after an ACE inhibitor.
  sources: [nhc-cp2019-083-dx]
vasovagal_syncope:
  name: {zh: 血管迷走性晕厥, en: Vasovagal syncope}
  zh: [(迷走神经性|反射性|单纯性|排尿性|血管抑制性)晕厥]
  en: [vasovagal, (neurocardiogenic|reflex|situational) syncope]
  icd10: R55
  specialties: [cardiology, emergency, neurology]
  urgency: routine
  prior: {band: common, peak_age: [12, 50], male: 0.7}
  course: [sudden, hours, days, months, years]
  findings:
    always: [syncope]
    usual: [vasovagal_trigger, positive_tilt_test]
    often: [sweating, nausea, pallor, standing_worse, episodic, sudden_onset, loss_of_consciousness, fatigue, dizziness,
      self_limiting, presyncope]
    sometimes: [blurred_vision, palpitations, chest_tightness, lying_better, emotion_worse, bradycardia, hypotension,
      cold_clammy_skin, tinnitus, fall, flushing, lasts_seconds, lasts_minutes]
    rarely: [vomiting, headache, yawning, abdomen_discomfort, myoclonus, anxiety]
    against: [exertional_syncope, postictal_state, tongue_biting, chest_pain, focal_deficit, heart_murmur,
      severe_bradycardia, prolonged_qt, sudden_death_in_family, av_dissociation]
  risks: {hot_environment: 2}
  ask: [vasovagal_trigger, exertional_syncope, postictal_state, sudden_death_in_family]
  workup:
    first_line: [ecg, lying_standing_pressure, glucose, cbc]
    advanced: [tilt_test, holter]
    decisive: [tilt_test]
  picture:
    zh: 年轻人在久站、闷热环境、疼痛或见血时先感头晕、恶心、出冷汗、眼前发黑，随即面色苍白、短暂意识丧失而倒地，平卧后一两分钟内自行清醒，醒后神志清楚。
    en: A young person standing in a hot room, in pain or seeing blood feels warm, sick, sweaty and light-headed, vision greys out, and they slump pale to the floor. They come round within a minute and are promptly oriented.
  sources: [medquad-4-0000350-1]
orthostatic_hypotension:
  name: {zh: 直立性低血压, en: Orthostatic hypotension}
  zh: [体位性低血压]
  en: [postural hypotension]
  icd10: I95.1
  specialties: [cardiology, neurology]
  urgency: routine
  prior: {band: uncommon, peak_age: [60, 92]}
  course: [days, weeks, months, years]
  findings:
    always: [postural_pressure_drop]
    usual: [postural_dizziness, dizziness, episodic]
    often: [presyncope, lying_better, fatigue, self_limiting, position_change_worse]
    sometimes: [syncope, blurred_vision, fall, hypotension, morning_worse, palpitations, dehydration, nausea,
      standing_worse, unsteady_gait, frequent_falls, lasts_seconds, leg_weakness]
    rarely: [headache, neck_pain, eating_worse, pallor, poor_concentration, loss_of_consciousness]
    against: [vertigo, focal_deficit, chest_pain]
  risks: {diuretic_use: 3, parkinson_disease: 5, diabetes: 2, new_medication: 3, immobility: 2, hypertension: 1.5}
  ask: [postural_dizziness, postural_pressure_drop, new_medication, melaena]
  workup:
    first_line: [lying_standing_pressure, ecg, cbc, electrolytes, glucose]
    advanced: [tilt_test]
    decisive: [lying_standing_pressure]
  picture:
    zh: 服降压药或有糖尿病、帕金森病的老年人，起床或由蹲坐位站起时头晕、眼前发黑、腿软甚至晕倒，坐下或平卧即缓解，站立3分钟内收缩压下降20mmHg以上。
    en: An older person on blood pressure tablets, or with diabetes or parkinsonism, feels light-headed with dimming vision on getting up from bed or a chair, and recovers on sitting. Systolic pressure falls by twenty or more on standing.
  sources: [medquad-8-0000077-6]
cardiogenic_shock:
  name: {zh: 心源性休克, en: Cardiogenic shock}
  zh: [泵衰竭]
  parents: [shock]
  icd10: R57.0
  specialties: [cardiology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [55, 88], male: 1.6}
  course: [sudden, hours, days]
  findings:
    always: [hypotension]
    usual: [cold_clammy_skin, dyspnoea, tachycardia, oliguria, raised_lactate, raised_troponin,
      reduced_ejection_fraction, raised_bnp]
    often: [chest_pain, crackles, raised_jvp, altered_consciousness, sweating, pallor, thready_pulse, st_elevation,
      pulmonary_congestion, hypoxaemia, tachypnoea]
    sometimes: [narrow_pulse_pressure, gallop_rhythm, cyanosis, mottled_skin, agitation, muffled_heart_sounds,
      chest_tightness, fatigue, dizziness, confusion, orthopnoea, sudden_onset]
    rarely: [nausea, vomiting, syncope]
    against: [high_fever]
  risks: {myocardial_infarction: 10, heart_failure: 4, myocarditis: 8}
  ask: [chest_pain, cold_clammy_skin, raised_jvp, oliguria]
  workup:
    first_line: [ecg, troponin, echocardiography, lactate, blood_gas, bnp]
    advanced: [coronary_angiography]
    decisive: [echocardiography]
  picture:
    zh: 大面积心肌梗死或重症心肌炎患者血压持续低于90mmHg，烦躁或淡漠，面色苍白、四肢湿冷、脉搏细速、尿少，同时呼吸困难、颈静脉怒张、双肺湿啰音，乳酸升高。
    en: After a large heart attack the patient is hypotensive, confused, cold and clammy with a thready pulse and little urine, while neck veins are distended and the lungs wet. Lactate is high and the ventricle contracts very poorly.
  sources: [medquad-8-0000028-4]
hypovolaemic_shock:
  name: {zh: 低血容量性休克, en: Hypovolaemic shock}
  zh: [(失血性|出血性|低血容量|创伤性)休克]
  en: [haemorrhagic shock]
  parents: [shock]
  icd10: R57.1
  specialties: [emergency, surgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [18, 80]}
  course: [sudden, hours, days]
  findings:
    always: [hypotension, tachycardia]
    usual: [pallor, cold_clammy_skin, thready_pulse, raised_lactate]
    often: [oliguria, thirst, dizziness, tachypnoea, altered_consciousness, bleeding, anaemia, sweating,
      slow_capillary_refill, narrow_pulse_pressure, fatigue]
    sometimes: [agitation, syncope, palpitations, dehydration, vomiting, diarrhoea, haematemesis, melaena, mottled_skin,
      apathetic_face, presyncope, confusion, wound]
    rarely: [abdomen_pain, dyspnoea, nausea]
    against: [raised_jvp, pulmonary_congestion, high_fever]
  risks: {injury: 4, anticoagulant_use: 2, recent_surgery: 2, just_delivered: 4}
  ask: [bleeding, cold_clammy_skin, oliguria, raised_jvp]
  workup:
    first_line: [cbc, lactate, blood_gas, blood_group, coagulation, abdominal_ultrasound]
    advanced: [abdominal_contrast_ct]
  picture:
    zh: 外伤大出血或剧烈吐泻后口渴、烦躁继而表情淡漠，面色苍白、四肢湿冷，脉搏细速，血压下降、脉压缩小，颈静脉塌陷，尿量减少，补液输血后回升。
    en: After major bleeding or heavy fluid loss the patient is thirsty, anxious and then drowsy, pale and clammy, with a fast thready pulse, low blood pressure, flat neck veins and scanty urine, improving with fluid and blood.
cardiac_neurosis:
  name: {zh: 心脏神经症, en: Functional cardiac symptoms}
  zh: [心(脏|血管)神经(官能症|症)]
  en: [cardiac neurosis, Da Costa syndrome]
  icd10: F45.3
  specialties: [cardiology, psychiatry]
  urgency: routine
  prior: {band: uncommon, peak_age: [20, 55], male: 0.4}
  course: [weeks, months, years]
  findings:
    usual: [palpitations, chest_tightness, episodic, anxiety]
    often: [chest_pain, sharp_pain, sighing_respiration, insomnia, emotion_worse, fatigue, dizziness, dyspnoea]
    sometimes: [lasts_seconds, exertion_better, rest_worse, sweating, hand_numbness, health_preoccupation, tachycardia,
      migratory, headache, dull_pain, low_mood, skipped_beats, tremor]
    rarely: [anorexia, nausea, globus, poor_concentration]
    against: [raised_troponin, st_depression, coronary_narrowing, syncope, heart_enlargement, exertion_worse]
  risks: {life_stress: 3}
  ask: [sighing_respiration, exertion_worse, anxiety, lasts_seconds]
  workup: {first_line: [ecg, thyroid_function, cbc], advanced: [holter, echocardiography]}
  picture:
    zh: 中青年女性反复心悸、胸闷、喜长出气，心尖部针刺样痛数秒或隐痛数小时，部位多变，安静或情绪不佳时明显，活动后反而减轻，伴失眠多梦、焦虑，心脏检查正常。
    en: An anxious young or middle-aged adult has recurrent palpitations, sighing and fleeting stabs or day-long aches near the left breast, worse when stressed or resting and better when busy, with poor sleep and repeatedly normal heart tests.
postural_tachycardia_syndrome:
  name: {zh: 体位性心动过速综合征, en: Postural tachycardia syndrome}
  zh: [直立性心动过速综合征]
  en: [postural orthostatic tachycardia syndrome]
  icd10: I49.8
  specialties: [cardiology, neurology]
  urgency: routine
  prior: {band: rare, peak_age: [13, 40], male: 0.2}
  course: [weeks, months, years]
  findings:
    usual: [postural_tachycardia, postural_dizziness, palpitations, fatigue, dizziness]
    often: [presyncope, lying_better, poor_concentration, reduced_exercise_tolerance, episodic, tachycardia]
    sometimes: [headache, nausea, tremor, blurred_vision, syncope, anxiety, chest_tightness, dyspnoea, sweating,
      insomnia, positive_tilt_test]
    against: [postural_pressure_drop, fever, anaemia]
  risks: {recent_infection: 2}
  ask: [postural_tachycardia, postural_pressure_drop, lying_better]
  workup:
    first_line: [lying_standing_pressure, ecg, cbc, thyroid_function]
    advanced: [tilt_test]
    decisive: [tilt_test]
  picture:
    zh: 青少年或年轻女性数月来站立后心慌、头晕、乏力、手抖、注意力差，平卧即缓解，直立十分钟内心率增加30次以上而血压保持稳定。
    en: For months a young woman has had a racing heart, light-headedness, shakiness and foggy thinking whenever upright, relieved by lying down. The pulse rises by thirty or more on standing while blood pressure holds.
  sources: [medquad-6-0000078-1]
carotid_sinus_syndrome:
  name: {zh: 颈动脉窦综合征, en: Carotid sinus syndrome}
  zh: [颈动脉窦(性晕厥|过敏)]
  en: [carotid sinus (hypersensitivity|syncope)]
  icd10: G90.0
  specialties: [cardiology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [62, 90], male: 3}
  course: [sudden, weeks, months]
  findings:
    usual: [syncope, episodic]
    often: [neck_pressure_trigger, dizziness, presyncope, sinus_pauses, self_limiting, sudden_onset]
    sometimes: [fall, bradycardia, hypotension, loss_of_consciousness, pallor, frequent_falls]
    against: [postictal_state, vertigo]
  risks: {coronary_heart_disease: 2, hypertension: 1.5}
  ask: [neck_pressure_trigger, sinus_pauses]
  workup: {first_line: [ecg, holter, carotid_ultrasound], advanced: [tilt_test]}
  picture:
    zh: 老年男性在急转头、剃须或衣领过紧时突然头晕、晕厥或跌倒，很快自行清醒，按摩颈动脉窦可诱发三秒以上停搏或血压明显下降。
    en: An elderly man blacks out briefly when shaving, turning his head or wearing a tight collar, or has unexplained falls. Carotid massage reproduces the attack with a pause of over three seconds.
arrhythmogenic_cardiomyopathy:
  name: {zh: 致心律失常性右室心肌病, en: Arrhythmogenic right ventricular cardiomyopathy}
  zh: [致心律失常(性|型)(右心室|)心肌病]
  en: [ARVC, ARVD]
  parents: [heart_disease]
  icd10: I42.8
  specialties: [cardiology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [16, 48], male: 2.5}
  course: [sudden, months, years]
  findings:
    usual: [palpitations, right_heart_enlargement, t_wave_inversion, premature_wide_qrs]
    often: [epsilon_wave, wide_complex_tachycardia, exertional_syncope, episodic, exertion_worse]
    sometimes: [dizziness, presyncope, dyspnoea, chest_tightness, fatigue]
    rarely: [bilateral_leg_oedema, chest_pain]
  risks: {sudden_death_in_family: 10, athlete: 3}
  ask: [exertional_syncope, sudden_death_in_family, epsilon_wave]
  workup:
    first_line: [ecg, holter, echocardiography]
    advanced: [cardiac_mri, genetic_testing]
    decisive: [cardiac_mri]
  picture:
    zh: 青年男性运动时心悸或晕厥，家族中有猝死者，反复左束支阻滞图形的室速，V1至V3导联T波倒置并见Epsilon波，右室扩大、室壁变薄伴脂肪浸润。
    en: A young athlete has palpitations or collapse on exertion and a relative who died suddenly. T waves are inverted in V1 to V3 with epsilon waves, and the right ventricle is dilated, thin and fatty.
  sources: [medquad-3-0000071-1]
eisenmenger_syndrome:
  name: {zh: 艾森曼格综合征, en: Eisenmenger syndrome}
  zh: [艾森(门|曼)格]
  en: [Eisenmenger]
  icd10: I27.8
  specialties: [cardiology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [10, 45]}
  course: [months, years]
  findings:
    always: [raised_pulmonary_pressure]
    usual: [cyanosis, exertional_dyspnoea, right_to_left_shunt, hypoxaemia, loud_p2, right_heart_enlargement]
    often: [clubbing, erythrocytosis, fatigue, progressive]
    sometimes: [haemoptysis, syncope, chest_pain, palpitations, dizziness, headache, heart_murmur, bilateral_leg_oedema,
      differential_cyanosis, raised_jvp, since_childhood]
  risks: {congenital_heart_disease: 40, down_syndrome: 5}
  ask: [congenital_heart_disease, cyanosis, clubbing]
  workup:
    first_line: [pulse_oximetry, echocardiography, ecg, cbc]
    advanced: [right_heart_catheterisation]
    decisive: [right_heart_catheterisation]
  picture:
    zh: 自幼有心脏杂音而未手术，青年期逐渐出现持续青紫、杵状指、活动后气短、咯血或晕厥，原有杂音减轻而P2明显亢进，超声示重度肺动脉高压及右向左分流。
    en: A young adult with an unrepaired heart defect becomes progressively blue and breathless, with clubbing, haemoptysis, fainting and a high haemoglobin. The childhood murmur has faded, the second sound is loud and the shunt has reversed.
  sources: [medquad-2-0002066-2]
ebstein_anomaly:
  name: {zh: 三尖瓣下移畸形, en: Ebstein anomaly}
  zh: [(Ebstein|埃布斯坦)(畸形|异常)]
  en: [Ebstein's anomaly]
  parents: [congenital_heart_disease]
  icd10: Q22.5
  specialties: [cardiology, paediatrics]
  urgency: routine
  prior: {band: very_rare, peak_age: [0, 40]}
  course: [months, years]
  findings:
    always: [displaced_tricuspid_valve]
    usual: [right_heart_enlargement, tricuspid_regurgitant_jet, systolic_murmur]
    often: [exertional_dyspnoea, palpitations, fatigue, right_bundle_branch_block, heart_enlargement]
    sometimes: [cyanosis, delta_wave, tricuspid_murmur, atrial_shunt, bilateral_leg_oedema, chest_tightness, clubbing]
  risks: {wolff_parkinson_white: 6}
  ask: [cyanosis, palpitations, tricuspid_murmur]
  workup: {first_line: [echocardiography, ecg, chest_xray], advanced: [cardiac_mri], decisive: [echocardiography]}
  picture:
    zh: 儿童或青年活动后气短、乏力、阵发心悸，可有发绀，三尖瓣区收缩期杂音，心影呈球形，心电图右束支阻滞或预激，超声见隔叶下移及房化右室。
    en: A child or young adult has effort breathlessness, attacks of palpitations and mild cyanosis with a tricuspid murmur. The right atrium is huge and the tricuspid leaflets sit low in the ventricle.
  sources: [medquad-2-0002016-1]
transposition_of_great_arteries:
  name: {zh: 完全性大动脉转位, en: Transposition of the great arteries}
  zh: [大(动脉|血管)(转位|错位)]
  en: [transposition of great vessels]
  parents: [congenital_heart_disease]
  icd10: Q20.3
  specialties: [paediatrics, cardiology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [0, 0.1], ages: [0, 3], male: 2.5}
  course: [hours, days, weeks]
  findings:
    always: [cyanosis, hypoxaemia]
    usual: [tachypnoea, egg_shaped_heart]
    often: [soft_p2, poor_feeding, severe_hypoxaemia, pulmonary_plethora, progressive]
    sometimes: [systolic_murmur, tachycardia, dyspnoea, metabolic_acidosis, right_heart_enlargement, liver_enlargement,
      failure_to_thrive]
    against: [fever]
  risks: {maternal_diabetes: 3}
  ask: [cyanosis, egg_shaped_heart]
  workup: {first_line: [pulse_oximetry, echocardiography, blood_gas, chest_xray], decisive: [echocardiography]}
  picture:
    zh: 足月男婴生后数小时即全身青紫并迅速加重，吸氧后依旧，呼吸增快、吃奶差，第二心音单一，胸片心影呈蛋形、上纵隔窄、肺血增多。
    en: A term newborn turns deeply blue within hours of birth and stays so in oxygen, breathing fast but comfortably. The second sound is single and the film shows an egg-shaped heart with a narrow mediastinum.
  sources: [medquad-2-0006157-1]
ruptured_sinus_of_valsalva:
  name: {zh: 主动脉窦瘤破裂, en: Ruptured sinus of Valsalva aneurysm}
  zh: [(主动脉|瓦氏|佛氏)窦(动脉|)瘤(破裂|)]
  en: [sinus of Valsalva (aneurysm|rupture)]
  icd10: Q25.4
  specialties: [cardiology]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [20, 48], male: 3}
  course: [sudden, hours, days, weeks]
  findings:
    usual: [continuous_murmur, dyspnoea]
    often: [sudden_onset, chest_pain, palpitations, wide_pulse_pressure, precordial_thrill, chest_tightness]
    sometimes: [orthopnoea, bilateral_leg_oedema, raised_jvp, liver_enlargement, tachycardia, fatigue,
      heart_enlargement, new_murmur]
  risks: {ventricular_septal_defect: 10, onset_on_straining: 3, strenuous_exercise: 3}
  ask: [continuous_murmur, sudden_onset, wide_pulse_pressure]
  workup:
    first_line: [echocardiography, ecg, chest_xray]
    advanced: [transoesophageal_echo]
    decisive: [echocardiography]
  picture:
    zh: 青壮年男性剧烈活动时突发胸痛、心悸、气促，很快出现心力衰竭，胸骨左缘3、4肋间闻及响亮表浅的连续性杂音伴震颤，脉压增大。
    en: A young man has sudden chest pain and breathlessness during exertion, followed by heart failure. A loud new continuous murmur and thrill are found at the lower left sternal edge, with bounding pulses.
