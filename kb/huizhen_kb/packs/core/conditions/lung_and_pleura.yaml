tuberculous_pleurisy:
  name: {zh: 结核性胸膜炎, en: Tuberculous pleurisy}
  zh: [结核性(渗出性胸膜炎|胸腔积液|胸水)]
  en: [tuberculous pleural effusion, pleural (tuberculosis|TB)]
  icd10: A16.5
  specialties: [respiratory, infection]
  urgency: urgent
  prior: {band: uncommon, peak_age: [15, 55], male: 1.8}
  course: [days, weeks, months]
  findings:
    always: [pleural_effusion]
    usual: [fever, exudative_pleural_fluid, pleural_fluid_high_ada, raised_ada, unilateral_reduced_breath_sounds,
      tuberculin_or_igra_positive, raised_esr]
    often: [pleuritic_pain, dry_cough, dyspnoea, chest_tightness, low_grade_fever, night_sweats, fatigue,
      chest_dullness, reduced_fremitus, unilateral_chest_pain, cough, chest_pain]
    sometimes: [weight_loss, anorexia, pleural_rub, pleural_thickening, tracheal_deviation, hemithorax_fullness,
      evening_worse, loculated_effusion, upper_lobe_lesion, malaise, exertional_dyspnoea, progressive, chills,
      raised_crp, high_fever, sharp_pain, coughing_worse]
    rarely: [back_pain, white_sputum]
    against: [malignant_pleural_cells, bilateral_pleural_effusion]
  risks: {tuberculosis_contact: 5, tuberculosis_history: 4}
  ask: [night_sweats, pleuritic_pain, chest_dullness, pleural_fluid_high_ada]
  workup:
    first_line: [chest_xray, chest_ultrasound, thoracentesis, tuberculin_or_igra, sputum_tuberculosis_tests]
    advanced: [chest_ct, biopsy]
    decisive: [thoracentesis, biopsy]
  picture:
    zh: 青年人午后低热、盗汗、干咳，一侧胸部刺痛随呼吸加重，数日后胸痛减轻而胸闷气短加重，患侧叩浊、呼吸音消失，胸水为草黄色渗出液，淋巴细胞为主，ADA升高。
    en: A young adult has low fever, night sweats, dry cough and one-sided pleuritic pain that eases as breathlessness grows. One base is stony dull, and the fluid is a straw-coloured lymphocytic exudate with high adenosine deaminase.
  sources: [nhc-cp2019-026-dx]
pleural_effusion:
  name: {zh: 胸腔积液, en: Pleural effusion}
  icd10: J94.8
  specialties: [respiratory]
  urgency: urgent
  prior: {band: uncommon, peak_age: [35, 88]}
  course: [days, weeks, months]
  findings:
    usual: [dyspnoea, reduced_breath_sounds, chest_dullness]
    often: [chest_tightness, cough, unilateral_reduced_breath_sounds, reduced_fremitus, chest_pain, exertional_dyspnoea]
    sometimes: [pleuritic_pain, dry_cough, fever, tracheal_deviation, hemithorax_fullness, reduced_chest_movement,
      fatigue, exudative_pleural_fluid, orthopnoea, tachypnoea, progressive, gradual_onset, dull_pain,
      unilateral_chest_pain, lying_worse, anorexia]
    rarely: [weight_loss, palpitations, hypoxaemia, bilateral_leg_oedema]
    against: [chest_tympany]
  risks: {heart_failure: 2, cancer: 2, pneumonia: 2, cirrhosis: 2}
  ask: [chest_dullness, reduced_fremitus, fever, weight_loss]
  workup:
    first_line: [chest_xray, chest_ultrasound, thoracentesis]
    advanced: [chest_ct]
    decisive: [chest_xray, chest_ultrasound]
  picture:
    zh: 胸闷、气短逐渐加重，伴干咳或一侧胸痛，喜患侧卧位，患侧胸廓饱满、语颤减弱、叩诊浊音、呼吸音消失，胸片示肋膈角消失及外高内低的弧形致密影。
    en: A patient has increasing breathlessness with a dry cough and heaviness on one side of the chest. That base is stony dull with reduced fremitus and breath sounds, and the film shows a blunted costophrenic angle with a meniscus.
malignant_pleural_effusion:
  name: {zh: 恶性胸腔积液, en: Malignant pleural effusion}
  zh: [(癌性|恶性)(胸水|胸腔积液), 胸膜转移(瘤|癌|)]
  en: [pleural metastases]
  parents: [cancer, pleural_effusion]
  icd10: C78.2
  specialties: [respiratory, oncology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [52, 85]}
  course: [days, weeks, months]
  findings:
    always: [pleural_effusion]
    usual: [dyspnoea, exudative_pleural_fluid, unilateral_reduced_breath_sounds, chest_dullness]
    often: [bloody_pleural_fluid, malignant_pleural_cells, chest_tightness, cough, weight_loss, chest_pain, progressive,
      raised_cea, fatigue, lung_mass]
    sometimes: [pleural_nodules, anorexia, dull_pain, tracheal_deviation, haemoptysis, reduced_fremitus,
      supraclavicular_node_enlargement, exertional_dyspnoea, dry_cough, malaise, orthopnoea, unilateral_chest_pain]
    rarely: [low_grade_fever, anaemia, back_pain]
    against: [high_fever, pleural_fluid_high_ada]
  risks: {cancer: 8, lung_cancer: 10, breast_cancer: 4, smoking: 1.8}
  ask: [cancer, weight_loss, bloody_pleural_fluid]
  workup:
    first_line: [chest_ultrasound, thoracentesis, chest_contrast_ct, tumour_markers]
    advanced: [biopsy]
    decisive: [thoracentesis, biopsy]
  picture:
    zh: 中老年人或肿瘤患者进行性胸闷气短，持续胸部钝痛、消瘦，一侧大量胸水，呈血性，抽液后迅速增长，胸水CEA升高，可查见癌细胞，CT见胸膜结节。
    en: An older smoker or patient with known cancer has progressive breathlessness, dull chest ache and weight loss. A large one-sided effusion is blood-stained, returns quickly after drainage and contains malignant cells.
empyema:
  name: {zh: 脓胸, en: Pleural empyema}
  zh: [化脓性胸膜炎, 脓气胸, (肺炎旁|类肺炎性)胸腔积液]
  en: [empyema, parapneumonic effusion, pyothorax]
  parents: [pleural_effusion]
  icd10: J86.9
  specialties: [respiratory, surgery, infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [2, 78], male: 2}
  course: [days, weeks, months]
  findings:
    always: [pleural_effusion]
    usual: [fever, purulent_pleural_fluid, leukocytosis, chest_pain, dyspnoea, cough, unilateral_reduced_breath_sounds,
      chest_dullness, raised_crp]
    often: [high_fever, loculated_effusion, pleuritic_pain, purulent_sputum, chills, neutrophilia, pleural_thickening,
      fatigue, antibiotic_failure]
    sometimes: [weight_loss, tracheal_deviation, hemithorax_fullness, reduced_fremitus, lung_consolidation, anorexia,
      tachypnoea, night_sweats, hydropneumothorax, malaise, tachycardia, chest_tightness, sweating, hypoxaemia,
      unilateral_chest_pain, sputum]
    rarely: [nausea, vomiting, headache, muscle_pain, confusion]
  risks: {pneumonia: 8, lung_abscess: 6, diabetes: 2, heavy_alcohol_use: 2, chest_injury: 2}
  ask: [pneumonia, chest_dullness, purulent_pleural_fluid]
  workup:
    first_line: [chest_xray, chest_ultrasound, thoracentesis, cbc, blood_culture]
    advanced: [chest_contrast_ct]
    decisive: [thoracentesis]
  picture:
    zh: 肺炎治疗后高热不退或退而复升，胸痛、气促、咳脓痰，患侧肋间饱满、叩浊、呼吸音消失，白细胞显著升高，超声见包裹分隔的积液，胸穿抽出脓液。
    en: Fever persists or returns despite antibiotics for pneumonia, with pleuritic pain, breathlessness and a dull silent base. Ultrasound shows a loculated collection, and the tap yields turbid fluid or pus with low pH and glucose.
pleurisy:
  name: {zh: 胸膜炎, en: Pleurisy}
  zh: [干性胸膜炎]
  en: [pleuritis, pleurodynia]
  icd10: R09.1
  specialties: [respiratory]
  urgency: urgent
  prior: {band: uncommon, peak_age: [18, 60]}
  course: [hours, days, weeks]
  findings:
    always: [pleuritic_pain]
    usual: [sharp_pain, coughing_worse]
    often: [unilateral_chest_pain, pleural_rub, dry_cough, fever]
    sometimes: [dyspnoea, movement_worse, shoulder_radiation, fatigue, muscle_pain, raised_crp, pleural_thickening,
      chest_tightness, sudden_onset, malaise, rib_pain, low_grade_fever, chills]
    rarely: [back_pain, sore_throat, headache, upper_abdomen_pain]
    against: [hypoxaemia, lung_consolidation, unilateral_leg_swelling, reproducible_chest_pain, pneumothorax]
  risks: {recent_respiratory_infection: 4, autoimmune_disease: 2}
  ask: [pleural_rub, dyspnoea, unilateral_leg_swelling, fever]
  workup: {first_line: [chest_xray, ecg, cbc, crp, pulse_oximetry], advanced: [d_dimer]}
  picture:
    zh: 感冒后一侧胸部针刺样锐痛，腋下部最明显，深呼吸和咳嗽时加剧，屏气时消失，因痛而呼吸浅快，伴低热、干咳，局部闻及胸膜摩擦音。
    en: After a viral illness a young adult has sharp, well localised pain on one side of the chest with each deep breath, cough or sneeze, with mild fever and a creaking rub. Oxygen saturation and the film are normal.
  sources: [medquad-8-0000104-4]
spontaneous_pneumothorax:
  name: {zh: 自发性气胸, en: Spontaneous pneumothorax}
  zh: [(原发性|继发性)(自发性|)气胸]
  parents: [pneumothorax]
  icd10: J93.1
  specialties: [respiratory, surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: common, peak_age: [15, 40], male: 5}
  course: [sudden, hours, days, weeks]
  findings:
    always: [pneumothorax]
    usual: [chest_pain, sudden_onset, dyspnoea, unilateral_reduced_breath_sounds]
    often: [chest_tightness, unilateral_chest_pain, pleuritic_pain, chest_tympany, sharp_pain, reduced_fremitus,
      lung_bullae]
    sometimes: [dry_cough, hemithorax_fullness, tracheal_deviation, reduced_chest_movement, tachycardia, tachypnoea,
      hypoxaemia, exertion_worse, shoulder_radiation, constant, breathing_worse, coughing_worse, severe_pain,
      exertional_dyspnoea, cough]
    rarely: [subcutaneous_emphysema, cyanosis, back_pain, shoulder_pain, anxiety, sweating, palpitations, fatigue]
    against: [fever, chest_injury, purulent_sputum]
  risks: {tall_thin_build: 6, onset_on_straining: 4, smoking: 2, copd: 5, marfan_syndrome: 6, strenuous_exercise: 2,
    sports_injury: 1.5, asthma: 2, cystic_fibrosis: 8}
  ask: [sudden_onset, unilateral_reduced_breath_sounds, chest_tympany, tall_thin_build]
  workup: {first_line: [chest_xray, pulse_oximetry, chest_ultrasound], advanced: [chest_ct], decisive: [chest_xray]}
  picture:
    zh: 瘦高青年男性或肺气肿患者在用力、剧咳后突发一侧针刺样胸痛，继而胸闷、气短、干咳，患侧叩诊鼓音，语颤及呼吸音减弱或消失，胸片见气胸线、肺组织被压缩。
    en: A tall thin young man, or someone with emphysema, has sudden sharp one-sided chest pain and breathlessness. That side is hyperresonant with reduced breath sounds, and the film shows a pleural line with a partly collapsed lung.
  sources: [nhc-cp2019-029-dx, nhc-cp2019-175-dx]
tension_pneumothorax:
  name: {zh: 张力性气胸, en: Tension pneumothorax}
  zh: [高压性气胸]
  parents: [pneumothorax]
  icd10: J93.0
  specialties: [emergency, surgery, respiratory]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [16, 72], male: 3}
  course: [sudden, hours]
  findings:
    always: [dyspnoea, pneumothorax, unilateral_reduced_breath_sounds]
    usual: [tachycardia, tachypnoea, chest_tympany, tracheal_deviation, hypoxaemia, chest_pain, sudden_onset]
    often: [hypotension, cyanosis, raised_jvp, subcutaneous_emphysema, hemithorax_fullness, respiratory_distress,
      agitation, progressive]
    sometimes: [sweating, shock, altered_consciousness, rib_fracture, thready_pulse, chest_tightness,
      unilateral_chest_pain, pleuritic_pain, reduced_chest_movement, anxiety, pallor, cold_clammy_skin]
    rarely: [syncope, cough]
    against: [chest_dullness]
  risks: {chest_injury: 10, mechanical_ventilation: 8, copd: 3, traffic_accident: 3}
  ask: [tracheal_deviation, hypotension, chest_tympany, subcutaneous_emphysema]
  workup: {first_line: [pulse_oximetry, chest_ultrasound], advanced: [chest_xray], decisive: [chest_ultrasound]}
  picture:
    zh: 胸部外伤或机械通气后极度呼吸困难并迅速加重，烦躁、发绀、大汗、血压下降，颈静脉怒张，气管移向健侧，伤侧胸廓饱满、叩诊鼓音、呼吸音消失，广泛皮下气肿，穿刺有高压气体冲出。
    en: After chest trauma or on a ventilator the patient has rapidly worsening respiratory distress, hypoxia and hypotension. One side is overexpanded, hyperresonant and silent, the trachea is pushed away and the neck veins are distended.
pneumomediastinum:
  name: {zh: 纵隔气肿, en: Pneumomediastinum}
  zh: [纵膈气肿]
  en: [mediastinal emphysema]
  icd10: J98.2
  specialties: [respiratory, emergency]
  urgency: emergency
  prior: {band: rare, peak_age: [14, 35], male: 3}
  course: [sudden, hours, days]
  findings:
    always: [mediastinal_air]
    usual: [chest_pain, subcutaneous_emphysema, sudden_onset]
    often: [retrosternal_pain, dyspnoea, neck_pain, pleuritic_pain, chest_tightness]
    sometimes: [hamman_sign, odynophagia, neck_swelling, hoarseness, cough, sore_throat, sharp_pain, dysphagia,
      neck_radiation, back_radiation]
    rarely: [vomiting, anxiety, tachycardia, muffled_voice]
    against: [fever, hypotension]
  risks: {asthma: 5, onset_on_straining: 6, recreational_drug_use: 3}
  ask: [subcutaneous_emphysema, hamman_sign, vomiting]
  workup: {first_line: [chest_xray, chest_ct], advanced: [barium_swallow], decisive: [chest_ct]}
  picture:
    zh: 青年人剧咳、屏气用力或哮喘发作后突发胸骨后疼痛，向颈部放射，伴气短、吞咽痛，颈部肿胀有握雪感，心前区闻及与心跳一致的咔嗒音，CT见纵隔内气体。
    en: After violent coughing, straining or an asthma attack, a young man has sudden retrosternal and neck pain with painful swallowing. The neck crackles under the fingers, a crunch accompanies each heartbeat, and air outlines the mediastinum.
idiopathic_pulmonary_fibrosis:
  name: {zh: 特发性肺纤维化, en: Idiopathic pulmonary fibrosis}
  zh: [特发性肺间质纤维化, 肺(间质|)纤维化]
  en: [IPF, pulmonary fibrosis, fibrosing alveolitis]
  parents: [interstitial_lung_disease]
  icd10: J84.1
  specialties: [respiratory]
  urgency: routine
  prior: {band: uncommon, peak_age: [58, 85], male: 2.3, ages: [35, 120]}
  course: [months, years]
  findings:
    always: [interstitial_pattern, dyspnoea]
    usual: [exertional_dyspnoea, progressive, dry_cough, velcro_crackles, honeycombing, restrictive_spirometry,
      low_diffusing_capacity]
    often: [clubbing, bibasal_crackles, hypoxaemia, chronic_cough, fatigue, gradual_onset]
    sometimes: [cyanosis, weight_loss, chest_tightness, white_sputum, ground_glass, reduced_exercise_tolerance, malaise]
    rarely: [anorexia, chest_pain, palpitations]
    against: [wheeze, high_fever, obstructive_spirometry, haemoptysis]
  risks: {smoking: 1.8}
  ask: [velcro_crackles, clubbing, honeycombing, dust_exposure]
  workup: {first_line: [chest_ct, spirometry, pulse_oximetry, ana, rf_ccp], advanced: [biopsy], decisive: [chest_ct]}
  picture:
    zh: 老年男性隐匿起病，活动后气短进行性加重一两年，伴干咳，杵状指，双下肺吸气末Velcro啰音，限制性通气及弥散功能障碍，高分辨CT见双下肺胸膜下网格影和蜂窝肺。
    en: An older former smoker has a year or more of steadily worsening effort breathlessness and dry cough, with clubbing and fine Velcro-like basal crackles. Lung function is restrictive, and CT shows basal subpleural reticulation and honeycombing.
  sources: [nhc-cp2019-025-dx, medquad-8-0000078-5]
interstitial_lung_disease:
  name: {zh: 间质性肺疾病, en: Interstitial lung disease}
  zh: [间质性肺(病|炎), 肺间质病变]
  en: [ILD, interstitial (pneumonia|pneumonitis)]
  parents: [chronic_lung_disease]
  icd10: J84.9
  specialties: [respiratory, rheumatology]
  urgency: routine
  prior: {band: uncommon, peak_age: [45, 82]}
  course: [weeks, months, years]
  findings:
    usual: [dyspnoea, exertional_dyspnoea, cough, interstitial_pattern, low_diffusing_capacity, restrictive_spirometry]
    often: [dry_cough, ground_glass, velcro_crackles, progressive, chest_tightness, hypoxaemia, fatigue,
      bibasal_crackles]
    sometimes: [white_sputum, fever, clubbing, honeycombing, cyanosis, joint_pain, raynaud_phenomenon, ana_positive,
      weight_loss, bilateral_infiltrates, antibiotic_failure, raised_esr, reduced_exercise_tolerance, gradual_onset,
      chronic_cough, malaise]
    rarely: [anorexia, chest_pain, palpitations]
    against: [obstructive_spirometry]
  risks: {autoimmune_disease: 5, rheumatoid_arthritis: 3, systemic_sclerosis: 8, dermatomyositis: 8, amiodarone_use: 5,
    radiotherapy: 2}
  ask: [velcro_crackles, autoimmune_disease, amiodarone_use, interstitial_pattern]
  workup:
    first_line: [chest_ct, spirometry, ana, rf_ccp, anca, blood_gas]
    advanced: [bronchoscopy, biopsy]
    decisive: [chest_ct]
  picture:
    zh: 数月来干咳、胸闷、活动后气短逐渐加重，可有结缔组织病或胺碘酮等用药史，双肺底爆裂音，低氧血症，弥散功能下降，CT见双肺磨玻璃影、网格影及小叶间隔增厚。
    en: Over months a patient, often with connective tissue disease or on amiodarone or methotrexate, develops dry cough and exertional breathlessness with fine basal crackles, reduced gas transfer, and bilateral ground-glass and reticular shadowing.
  sources: [medquad-4-0000522-1]
hypersensitivity_pneumonitis:
  name: {zh: 过敏性肺炎, en: Hypersensitivity pneumonitis}
  zh: [外源性(过敏性|变应性)肺泡炎, 农民肺, 饲鸽者肺]
  en: [extrinsic allergic alveolitis, (farmer's|bird fancier's) lung]
  parents: [interstitial_lung_disease]
  icd10: J67.9
  specialties: [respiratory]
  urgency: routine
  prior: {band: rare, peak_age: [30, 68]}
  course: [hours, days, weeks, months, years]
  findings:
    usual: [dyspnoea, cough, ground_glass, crackles, low_diffusing_capacity]
    often: [dry_cough, fever, episodic, chest_tightness, fatigue, diffuse_small_nodules, restrictive_spirometry, chills,
      exertional_dyspnoea]
    sometimes: [muscle_pain, weight_loss, interstitial_pattern, hypoxaemia, self_limiting, velcro_crackles, headache,
      reduced_exercise_tolerance, gradual_onset, progressive, chronic_cough, malaise]
    rarely: [anorexia, chest_pain, cyanosis, white_sputum, palpitations]
  risks: {bird_contact: 15, farm_work: 5, allergen_exposure: 3, mould_or_droppings_exposure: 15}
  ask: [bird_contact, farm_work, ground_glass]
  workup: {first_line: [chest_ct, spirometry, cbc], advanced: [bronchoscopy, biopsy]}
  picture:
    zh: 养鸽或接触发霉稻草、蘑菇后数小时出现发热、畏寒、干咳、胸闷气短，脱离环境后好转，再接触又发，双肺细湿啰音，CT见弥漫磨玻璃影、小叶中心结节及马赛克征。
    en: Hours after handling birds or mouldy hay the patient has fever, chills, dry cough and breathlessness, improving away from the source and returning with it. There are fine crackles, with ground glass, centrilobular nodules and air trapping on CT.
  sources: [medquad-8-0000076-5]
sarcoidosis:
  name: {zh: 结节病, en: Sarcoidosis}
  zh: [肺结节病]
  en: [sarcoid, Lofgren syndrome]
  icd10: D86.0
  specialties: [respiratory]
  urgency: routine
  prior: {band: rare, peak_age: [22, 58], male: 0.65}
  course: [weeks, months, years]
  findings:
    usual: [bilateral_hilar_adenopathy, noncaseating_granuloma]
    often: [dry_cough, dyspnoea, fatigue, raised_ace]
    sometimes: [tender_shin_nodules, joint_pain, fever, weight_loss, eye_redness, blurred_vision, hypercalcaemia,
      lymph_node_enlargement, rash, diffuse_small_nodules, interstitial_pattern, chest_pain, night_sweats,
      restrictive_spirometry, chest_tightness, malaise, exertional_dyspnoea, chronic_cough, ankle_pain, ankle_swelling,
      found_on_screening, raised_esr, low_grade_fever]
    rarely: [parotid_swelling, peripheral_facial_palsy, anorexia, wheeze, palpitations, photophobia, spleen_enlargement]
    against: [acid_fast_bacilli]
  risks: {anterior_uveitis: 5}
  ask: [bilateral_hilar_adenopathy, tender_shin_nodules, eye_redness, raised_ace]
  workup:
    first_line: [chest_xray, calcium_phosphate, spirometry, tuberculin_or_igra, ecg]
    advanced: [chest_ct, bronchoscopy, biopsy]
    decisive: [biopsy]
  picture:
    zh: 中青年女性干咳、气短、乏力，或体检发现双侧肺门及纵隔淋巴结对称性肿大，可伴结节性红斑、关节痛、葡萄膜炎，血ACE及血钙升高，活检为非干酪样肉芽肿。
    en: A young or middle-aged adult has dry cough, breathlessness and fatigue, with tender red shin nodules, ankle arthritis or uveitis. Both hila are enlarged, ACE and calcium are raised, and biopsy shows non-caseating granulomas.
  sources: [medquad-8-0000116-4]
silicosis:
  name: {zh: 矽肺及煤工尘肺, en: Silicosis and coal workers' pneumoconiosis}
  zh: [矽肺, 硅肺, 尘肺(病|), 煤工尘肺, 硅沉着病]
  en: [silicosis, pneumoconiosis, black lung]
  parents: [chronic_lung_disease]
  icd10: J62.8
  specialties: [respiratory]
  urgency: routine
  prior: {band: uncommon, peak_age: [42, 78], male: 12, requires: [dust_exposure]}
  course: [months, years]
  findings:
    usual: [exertional_dyspnoea, cough, diffuse_small_nodules]
    often: [chest_tightness, sputum, chest_pain, progressive, chronic_cough, restrictive_spirometry,
      chest_node_enlargement, interstitial_pattern]
    sometimes: [eggshell_calcification, upper_lobe_lesion, hyperinflation, fatigue, crackles, lung_mass, weight_loss,
      low_diffusing_capacity, multiple_lung_nodules, reduced_exercise_tolerance, gradual_onset, malaise, hypoxaemia]
    rarely: [anorexia, cyanosis, white_sputum, palpitations]
  risks: {dust_exposure: 10}
  ask: [dust_exposure, diffuse_small_nodules, eggshell_calcification]
  workup:
    first_line: [chest_xray, spirometry]
    advanced: [chest_ct, sputum_tuberculosis_tests]
    decisive: [chest_xray]
  picture:
    zh: 从事采矿、凿岩、石材加工多年的男性，逐渐出现咳嗽、胸闷胸痛和活动后气短，胸片见双上肺为主的弥漫圆形小结节并融合成团块，肺门淋巴结蛋壳样钙化。
    en: A man with years of mining, quarrying or sandblasting develops slowly progressive breathlessness and cough. Small rounded nodules crowd the upper lobes and merge into masses, and hilar nodes show eggshell calcification.
asbestosis:
  name: {zh: 石棉肺, en: Asbestosis}
  zh: [石棉沉着病]
  parents: [chronic_lung_disease]
  icd10: J61
  specialties: [respiratory]
  urgency: routine
  prior: {band: rare, peak_age: [58, 85], male: 6, requires: [asbestos_exposure]}
  course: [months, years]
  findings:
    usual: [exertional_dyspnoea, pleural_plaques, interstitial_pattern, restrictive_spirometry, crackles]
    often: [dry_cough, progressive, bibasal_crackles, clubbing, low_diffusing_capacity, pleural_thickening]
    sometimes: [chest_tightness, chest_pain, honeycombing, fatigue, reduced_exercise_tolerance, gradual_onset,
      chronic_cough, malaise, hypoxaemia]
    rarely: [anorexia, weight_loss, cyanosis, white_sputum, palpitations]
  risks: {asbestos_exposure: 20}
  ask: [asbestos_exposure, pleural_plaques, clubbing]
  workup: {first_line: [chest_xray, spirometry, chest_ct], decisive: [chest_ct]}
  picture:
    zh: 曾在造船、保温或石棉制品行业工作，二三十年后出现进行性劳力性气短、干咳，双肺底捻发音，杵状指，影像见双下肺网状纤维化及膈面胸膜斑钙化。
    en: Decades after shipyard, insulation or roofing work, a man has progressive breathlessness and dry cough with basal crackles and clubbing. Imaging shows lower-zone fibrosis and calcified pleural plaques along the diaphragm.
  sources: [medquad-8-0000009-5]
pulmonary_embolism:
  name: {zh: 肺栓塞, en: Pulmonary embolism}
  zh: [肺(动脉|血栓)栓塞(症|), 肺梗(死|塞)]
  en: [pulmonary (embolus|emboli|thromboembolism|infarction), PTE]
  parents: [venous_thromboembolism]
  icd10: I26.9
  specialties: [respiratory, cardiology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [35, 85]}
  course: [sudden, hours, days, weeks]
  findings:
    always: [raised_d_dimer, pulmonary_artery_filling_defect]
    usual: [dyspnoea]
    often: [sudden_onset, chest_pain, pleuritic_pain, tachycardia, tachypnoea, hypoxaemia, chest_tightness, hypocapnia,
      venous_thrombus, right_heart_enlargement, raised_pulmonary_pressure, very_high_d_dimer]
    sometimes: [haemoptysis, cough, unilateral_leg_swelling, calf_pain, syncope, right_heart_strain, loud_p2,
      palpitations, exertional_dyspnoea, cyanosis, hypotension, raised_jvp, low_grade_fever, sweating, anxiety,
      raised_troponin, raised_bnp, pleural_effusion, wedge_opacity, t_wave_inversion, dizziness, sharp_pain,
      unilateral_chest_pain, presyncope, fatigue, leg_pain, leg_swelling, calf_tenderness, dry_cough, progressive,
      reduced_exercise_tolerance, dyspnoea_at_rest, breathing_worse, calf_swelling]
    rarely: [back_pain, shoulder_pain, wheeze, crackles, confusion, nausea, sense_of_doom, pallor, upper_abdomen_pain,
      leukocytosis, flank_pain, loss_of_consciousness, exertional_syncope]
    against: [high_fever, purulent_sputum]
  risks: {deep_vein_thrombosis: 10, previous_thrombosis: 5, recent_surgery: 5, immobility: 5, cancer: 3.5,
    long_journey: 4, oestrogen_use: 3, postpartum: 4, pregnant: 2, fracture: 3, joint_prosthesis: 2,
    recent_hospital_stay: 2, obesity: 1.5, tight_cast: 4, antiphospholipid_syndrome: 5, nephrotic_syndrome: 3}
  ask: [unilateral_leg_swelling, immobility, haemoptysis, hypoxaemia, raised_d_dimer]
  workup:
    first_line: [d_dimer, ecg, pulse_oximetry, troponin, venous_ultrasound, echocardiography]
    advanced: [ctpa]
    decisive: [ctpa]
  picture:
    zh: 术后、骨折卧床或长途旅行后突发呼吸困难、胸痛，可有咯血或晕厥，一侧下肢肿胀，呼吸心率增快，P2亢进，低氧伴低碳酸血症，D-二聚体升高，CTPA见充盈缺损。
    en: After surgery, immobility or a long flight, or while on oestrogen, the patient has sudden breathlessness and pleuritic pain, sometimes haemoptysis or collapse, with a swollen calf. There is tachycardia and hypoxia with clear lungs and a raised D-dimer.
  sources: [medquad-8-0000108-5]
pulmonary_hypertension:
  name: {zh: 肺动脉高压, en: Pulmonary hypertension}
  zh: [肺高压, (特发性|原发性)肺动脉高压]
  en: [pulmonary arterial hypertension, PAH]
  icd10: I27.2
  specialties: [respiratory, cardiology]
  urgency: urgent
  prior: {band: rare, peak_age: [22, 65], male: 0.4}
  course: [weeks, months, years]
  findings:
    always: [raised_pulmonary_pressure, exertional_dyspnoea]
    usual: [loud_p2, right_heart_enlargement, fatigue, progressive]
    often: [right_heart_strain, tricuspid_regurgitant_jet, chest_tightness, bilateral_leg_oedema, raised_jvp,
      raised_bnp, palpitations]
    sometimes: [exertional_syncope, chest_pain, right_ventricular_heave, tricuspid_murmur, cyanosis, dizziness,
      liver_enlargement, hypoxaemia, reduced_exercise_tolerance, gradual_onset, presyncope, syncope, ankle_swelling]
    rarely: [haemoptysis, hoarseness, dry_cough, abdomen_distension, anorexia, raynaud_phenomenon]
    against: [pulmonary_congestion, obstructive_spirometry]
  risks: {systemic_sclerosis: 10, congenital_heart_disease: 6, pulmonary_embolism: 6, systemic_lupus_erythematosus: 4}
  ask: [exertional_syncope, loud_p2, raised_pulmonary_pressure]
  workup:
    first_line: [ecg, echocardiography, bnp, chest_xray, spirometry]
    advanced: [ctpa, ana, right_heart_catheterisation]
    decisive: [right_heart_catheterisation]
  picture:
    zh: 中青年女性进行性活动后气短、乏力，劳力时胸痛或晕厥，后期下肢水肿，肺动脉瓣第二音亢进，三尖瓣区收缩期杂音，肺动脉段突出，超声示右心扩大、肺动脉压显著升高。
    en: A young or middle-aged woman has progressive effort breathlessness, fatigue and exertional fainting with clear lungs. There is a loud pulmonary second sound, a parasternal heave and later oedema, with a large right ventricle and high pulmonary pressure.
  sources: [medquad-8-0000109-6]
cor_pulmonale:
  name: {zh: 慢性肺源性心脏病, en: Chronic cor pulmonale}
  zh: [肺心病, 肺源性心脏病]
  en: [cor pulmonale, pulmonary heart disease]
  parents: [heart_disease, chronic_lung_disease]
  icd10: I27.9
  specialties: [respiratory, cardiology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [58, 88], male: 1.4, ages: [30, 120]}
  course: [days, weeks, months, years]
  findings:
    always: [dyspnoea]
    usual: [sputum, bilateral_leg_oedema, right_heart_enlargement, raised_pulmonary_pressure, hypoxaemia,
      exertional_dyspnoea]
    often: [barrel_chest, loud_p2, hepatojugular_reflux, liver_enlargement, right_heart_strain, hypercapnia, crackles,
      wheeze, palpitations, chest_tightness, hyperinflation, right_ventricular_heave, episodic, raised_bnp, cyanosis,
      raised_jvp, chronic_cough]
    sometimes: [tricuspid_murmur, abdomen_distension, anorexia, oliguria, orthopnoea, erythrocytosis, purulent_sputum,
      reduced_breath_sounds, fatigue, tachycardia, ascites, drowsiness, progressive, pitting_oedema, white_sputum,
      reduced_exercise_tolerance]
    rarely: [nausea, headache, fever, weight_gain]
    against: [left_ventricular_dilatation]
  risks: {copd: 10, chronic_bronchitis: 5, chronic_lung_disease: 4, smoking: 2}
  ask: [chronic_cough, bilateral_leg_oedema, raised_jvp, right_heart_enlargement]
  workup:
    first_line: [ecg, chest_xray, echocardiography, blood_gas, bnp]
    advanced: [spirometry, chest_ct]
    decisive: [echocardiography]
  picture:
    zh: 慢性咳、痰、喘二十余年，近年心悸气短加重并出现双下肢水肿、腹胀少尿，发绀、桶状胸，剑突下心脏搏动，P2亢进，颈静脉怒张、肝大、肝颈回流征阳性，心电图肺型P波。
    en: A patient with longstanding lung disease becomes more breathless and cyanosed, with leg oedema, distended neck veins and a tender enlarged liver. The pulmonary second sound is loud, P waves are peaked and the right ventricle is enlarged.
  sources: [nhc-cp2019-024-dx]
respiratory_failure:
  name: {zh: 呼吸衰竭, en: Respiratory failure}
  zh: [呼衰, (I|II|1|2|一|二)型(呼吸衰竭|呼衰), 肺性脑病]
  en: [(hypercapnic|hypoxaemic|type 1|type 2) respiratory failure, CO2 narcosis]
  icd10: J96.9
  specialties: [respiratory, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [58, 92]}
  course: [hours, days, weeks]
  findings:
    always: [hypoxaemia]
    usual: [dyspnoea, severe_hypoxaemia]
    often: [hypercapnia, tachypnoea, altered_consciousness, drowsiness, respiratory_distress, tachycardia, cough,
      sputum, crackles, acidosis, cyanosis]
    sometimes: [confusion, agitation, headache, sweating, chemosis, asterixis, wheeze, raised_bicarbonate, barrel_chest,
      chronic_cough, coma, fever, fatigue, progressive, chest_tightness, purulent_sputum, orthopnoea]
    rarely: [tremor, insomnia, bilateral_leg_oedema]
    against: [focal_deficit]
  risks: {copd: 8, cor_pulmonale: 6, chronic_lung_disease: 3, pneumonia: 3, sedative_use: 2}
  ask: [cyanosis, drowsiness, hypercapnia]
  workup:
    first_line: [blood_gas, pulse_oximetry, chest_xray, cbc, electrolytes, ecg]
    advanced: [chest_ct]
    decisive: [blood_gas]
  picture:
    zh: 慢性肺病患者感染后呼吸困难加重，明显发绀，头痛、昼睡夜醒、烦躁继而嗜睡昏迷，球结膜水肿、皮肤温暖多汗、扑翼样震颤，血气PaO2低于60mmHg，可伴PaCO2高于50mmHg。
    en: A patient with lung disease becomes severely breathless and cyanosed, then headachy, confused and drowsy, with warm hands, a flapping tremor and tiring breathing. Arterial oxygen is below 60 mmHg, often with high carbon dioxide and acidosis.
  sources: [medquad-8-0000113-5]
ards:
  name: {zh: 急性呼吸窘迫综合征, en: Acute respiratory distress syndrome}
  zh: [成人呼吸窘迫综合征, 急性肺损伤]
  en: [ARDS, acute lung injury]
  icd10: J80
  specialties: [respiratory, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [25, 80]}
  course: [hours, days]
  findings:
    always: [dyspnoea, hypoxaemia, bilateral_infiltrates]
    usual: [tachypnoea, severe_hypoxaemia, respiratory_distress, tachycardia, progressive]
    often: [cyanosis, crackles, severe_tachypnoea, agitation, ground_glass, hypocapnia, fever]
    sometimes: [cough, sweating, hypotension, confusion, diffuse_crackles, chest_tightness, dyspnoea_at_rest, anxiety,
      leukocytosis]
    rarely: [pink_frothy_sputum, oliguria]
    against: [heart_enlargement, raised_jvp, reduced_ejection_fraction]
  risks: {sepsis: 12, acute_pancreatitis: 12, aspiration_event: 8, pneumonia: 5, injury: 3, transfusion: 3, shock: 5,
    burn: 4}
  ask: [severe_hypoxaemia, bilateral_infiltrates, raised_jvp]
  workup:
    first_line: [blood_gas, chest_xray, bnp, echocardiography]
    advanced: [chest_ct, blood_culture]
    decisive: [blood_gas, chest_xray]
  picture:
    zh: 重症感染、胰腺炎、严重创伤或误吸后数日内出现进行性呼吸窘迫，呼吸频数、发绀、烦躁，高流量吸氧仍难以纠正低氧，氧合指数低于300，双肺弥漫浸润影而心影正常。
    en: Within days of sepsis, pancreatitis, major trauma or aspiration the patient develops severe tachypnoea and hypoxaemia refractory to oxygen. The film shows diffuse bilateral infiltrates with a normal heart size and normal filling pressures.
  sources: [nhc-cp2019-023-dx]
obstructive_sleep_apnoea:
  name: {zh: 阻塞性睡眠呼吸暂停, en: Obstructive sleep apnoea}
  zh: [(阻塞性|)睡眠呼吸暂停(低通气|)综合(征|症), OSAHS, OSAS]
  en: [OSA, sleep apnoea]
  icd10: G47.3
  specialties: [respiratory, ent]
  urgency: routine
  prior: {band: common, peak_age: [32, 68], male: 3}
  course: [weeks, months, years]
  findings:
    always: [raised_apnoea_index]
    usual: [witnessed_apnoea, daytime_sleepiness, snoring]
    often: [fatigue, mouth_breathing, mouth_dryness, high_blood_pressure, headache, morning_worse]
    sometimes: [poor_concentration, memory_loss, nocturia, dizziness, paroxysmal_nocturnal_dyspnoea, insomnia,
      irritability, tonsil_enlargement, hypoxaemia, resistant_hypertension, weight_gain, nasal_congestion,
      throat_dryness, night_worse, low_mood]
    rarely: [erythrocytosis, poor_erection, night_sweats, heartburn, palpitations, chest_tightness, sore_throat]
    against: [cataplexy]
  risks: {obesity: 6, hypertension: 2, alcohol_use: 1.3}
  ask: [snoring, witnessed_apnoea, daytime_sleepiness, obesity]
  workup: {first_line: [polysomnography], advanced: [laryngoscopy, thyroid_function], decisive: [polysomnography]}
  picture:
    zh: 肥胖颈粗的中年男性睡眠打鼾多年，鼾声响亮不均，家人发现反复呼吸暂停、夜间憋醒，晨起头痛口干，白天嗜睡、记忆力下降，伴高血压，咽腔狭窄。
    en: An obese middle-aged man with a thick neck snores loudly, and his partner sees him stop breathing and gasp. He wakes unrefreshed with a headache and dry mouth, dozes by day or at the wheel, and has hypertension.
  sources: [medquad-8-0000118-5]
hyperventilation_syndrome:
  name: {zh: 过度通气综合征, en: Hyperventilation syndrome}
  zh: [(高通气|过度换气)综合征]
  icd10: R06.4
  specialties: [emergency, respiratory, psychiatry]
  urgency: routine
  prior: {band: uncommon, peak_age: [14, 45], male: 0.25}
  course: [sudden, hours, days, weeks, months]
  findings:
    usual: [dyspnoea, limb_numbness, hypocapnia, tachypnoea, chest_tightness]
    often: [hyperventilation, hand_numbness, lip_numbness, dizziness, palpitations, anxiety, emotion_worse, tetany,
      alkalosis, sudden_onset]
    sometimes: [sighing_respiration, tachycardia, presyncope, chest_pain, tremor, episodic, sense_of_doom,
      self_limiting, face_numbness, hand_stiffness, muscle_cramps, fatigue, tearfulness]
    rarely: [headache, nausea, sweating, blurred_vision, syncope]
    against: [hypoxaemia, wheeze, crackles, fever, metabolic_acidosis]
  risks: {life_stress: 5, panic_disorder: 4}
  ask: [emotion_worse, lip_numbness, tetany, hypoxaemia]
  workup: {first_line: [pulse_oximetry, ecg, glucose], advanced: [blood_gas, electrolytes]}
  picture:
    zh: 年轻女性争吵、哭泣或紧张后突感胸闷憋气，呼吸深快，随即口周及四肢发麻、双手僵硬呈鸡爪样抽搐，伴头晕心悸，血氧正常，双肺清晰，血气示呼吸性碱中毒。
    en: After an argument or fright a young woman feels unable to get enough air and breathes fast and deep, with dizziness, tingling around the mouth and fingers and cramped hands. Saturation is full, the lungs are clear and carbon dioxide is low.
atelectasis:
  name: {zh: 肺不张, en: Atelectasis}
  zh: [肺(膨胀不全|萎陷)]
  en: [(lobar|lobe) collapse]
  icd10: J98.1
  specialties: [respiratory, surgery]
  urgency: urgent
  prior: {band: rare, peak_age: [40, 85]}
  course: [hours, days]
  findings:
    usual: [dyspnoea, reduced_breath_sounds]
    often: [cough, hypoxaemia, tachypnoea, chest_dullness, unilateral_reduced_breath_sounds, lung_infiltrate, sputum]
    sometimes: [low_grade_fever, tracheal_deviation, tachycardia, chest_tightness, reduced_chest_movement, crackles,
      cyanosis, mucus_plugs, fever, chest_pain, palpitations]
    rarely: [agitation, wheeze, fatigue]
    against: [chest_tympany, high_fever]
  risks: {recent_surgery: 12, immobility: 3, mechanical_ventilation: 3, smoking: 1.5}
  ask: [recent_surgery, unilateral_reduced_breath_sounds, tracheal_deviation]
  workup: {first_line: [chest_xray, pulse_oximetry], advanced: [chest_ct, bronchoscopy], decisive: [chest_xray]}
  picture:
    zh: 胸腹部手术后一两天，因伤口痛不敢咳痰，出现气促、低热、心率增快、血氧下降，患侧叩浊、呼吸音减弱，气管偏向患侧，胸片见肺叶体积缩小的致密影。
    en: A day or two after chest or abdominal surgery, a patient who is breathing shallowly becomes mildly hypoxic and tachypnoeic with a low fever. One base is dull and quiet, and the film shows volume loss with shift toward it.
lung_cancer:
  name: {zh: 肺癌, en: Lung cancer}
  zh: [(支气管|原发性|中央型|周围型|小细胞|非小细胞)肺癌, 肺(腺|鳞|鳞状细胞|小细胞)癌, 肺(部|)恶性肿瘤, 肺上沟瘤]
  en: [(lung|bronchogenic|bronchial) carcinoma, lung adenocarcinoma, NSCLC, SCLC, Pancoast]
  parents: [cancer]
  icd10: C34.9
  specialties: [respiratory, oncology, surgery]
  urgency: urgent
  prior: {band: common, peak_age: [50, 82], male: 1.8, ages: [20, 120]}
  course: [days, weeks, months, years]
  findings:
    always: [lung_mass]
    usual: [sputum_malignant_cells]
    often: [haemoptysis, weight_loss, spiculated_lung_mass, dyspnoea, chest_pain, sputum, dry_cough,
      chest_node_enlargement, chest_tightness, raised_cea, fatigue, cough]
    sometimes: [hilar_mass, chronic_cough, pulmonary_nodule, pleural_effusion, hoarseness, anorexia,
      supraclavicular_node_enlargement, clubbing, localised_wheeze, fever, unilateral_reduced_breath_sounds, raised_nse,
      raised_scc_antigen, bone_pain, antibiotic_failure, recurrent_chest_infections, dull_pain, progressive,
      exertional_dyspnoea, malaise, unilateral_chest_pain, white_sputum, found_on_screening, lung_infiltrate,
      gradual_onset, back_pain, anaemia, wheeze]
    rarely: [horner_syndrome, face_neck_arm_swelling, hyponatraemia, hypercalcaemia, lung_cavity, shoulder_pain,
      dysphagia, night_sweats, headache, arm_pain, pleuritic_pain, atelectasis, neck_node_enlargement]
  risks: {smoking: 5, copd: 2, asbestos_exposure: 3}
  family: {lung_cancer: 2}
  ask: [haemoptysis, weight_loss, smoking, lung_mass]
  workup:
    first_line: [chest_xray, chest_contrast_ct, tumour_markers]
    advanced: [bronchoscopy, biopsy, pet_ct, brain_mri]
    decisive: [bronchoscopy, biopsy]
  picture:
    zh: 长期吸烟的中老年人刺激性咳嗽数月，痰中带血，胸部隐痛、气短、消瘦，可有声音嘶哑或同一部位反复肺炎，CT见肺部分叶状肿块伴毛刺、胸膜凹陷及纵隔淋巴结肿大。
    en: An older long-term smoker has months of a new or changed cough with blood-streaked sputum, chest ache, breathlessness and weight loss, sometimes hoarseness, clubbing or recurrent pneumonia. Imaging shows a spiculated or hilar mass with enlarged nodes.
  sources: [nhc-cp2019-022-dx]
pulmonary_nodule:
  name: {zh: 肺结节, en: Pulmonary nodule}
  zh: [肺(良性肿瘤|错构瘤)]
  en: [pulmonary hamartoma]
  icd10: R91
  specialties: [respiratory, surgery]
  urgency: routine
  prior: {band: common, peak_age: [35, 72]}
  course: [days, weeks, months, years]
  findings:
    always: [lung_mass]
    usual: [found_on_screening]
    sometimes: [cough, ground_glass, chest_tightness, chest_pain, sputum, multiple_lung_nodules, spiculated_lung_mass]
    rarely: [haemoptysis, anxiety, fatigue]
    against: [weight_loss, fever, pleural_effusion, hilar_mass, chest_node_enlargement]
  risks: {smoking: 1.3}
  ask: [smoking, spiculated_lung_mass, weight_loss, cancer]
  workup: {first_line: [chest_ct], advanced: [pet_ct, biopsy], decisive: [chest_ct]}
  picture:
    zh: 体检胸部CT偶然发现肺内直径3厘米以下的实性或磨玻璃结节，边界清楚，一般情况良好，偶有轻咳，数月来随访复查大小相仿或略有增大，为进一步诊治就诊。
    en: A well adult has a small, rounded, solid or ground-glass spot in the lung found by chance on a screening or unrelated scan, with smooth margins, and comes for follow-up imaging or a decision on removal.
lung_metastases:
  name: {zh: 肺转移瘤, en: Lung metastases}
  zh: [肺转移(癌|), (转移性|继发性)肺(癌|肿瘤), 肺继发恶性肿瘤]
  en: [(pulmonary|lung) metastasis, pulmonary metastases]
  parents: [cancer]
  icd10: C78.0
  specialties: [oncology, respiratory]
  urgency: urgent
  prior: {band: uncommon, peak_age: [45, 82], requires: [cancer]}
  course: [weeks, months]
  findings:
    always: [lung_mass]
    usual: [multiple_lung_nodules]
    often: [cough, dyspnoea, weight_loss, fatigue]
    sometimes: [haemoptysis, chest_pain, pleural_effusion, anorexia, chest_tightness, raised_cea,
      chest_node_enlargement, malaise, exertional_dyspnoea, progressive, dry_cough, found_on_screening]
    rarely: [back_pain, anaemia, low_grade_fever]
    against: [high_fever]
  risks: {cancer: 5}
  ask: [cancer, multiple_lung_nodules, weight_loss]
  workup: {first_line: [chest_ct, tumour_markers], advanced: [biopsy, pet_ct], decisive: [chest_ct, biopsy]}
  picture:
    zh: 有结直肠、乳腺、肾等恶性肿瘤病史者复查时发现或出现咳嗽、气短、消瘦，CT见双肺多发大小不等、边缘光滑的圆形结节，以中下肺外带为主，较前增多增大。
    en: A patient treated for bowel, breast, kidney or other cancer has cough, breathlessness and weight loss, or an abnormal surveillance scan, showing multiple smooth round nodules of different sizes in both lungs.
mesothelioma:
  name: {zh: 胸膜间皮瘤, en: Pleural mesothelioma}
  zh: [间皮瘤]
  en: [mesothelioma]
  parents: [cancer]
  icd10: C45.0
  specialties: [respiratory, oncology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [55, 85], male: 3.5}
  course: [weeks, months]
  findings:
    usual: [chest_pain, dyspnoea, pleural_effusion, pleural_nodules]
    often: [weight_loss, bloody_pleural_fluid, cough, fatigue, progressive, constant, unilateral_reduced_breath_sounds,
      chest_dullness, dull_pain]
    sometimes: [pleural_plaques, fever, night_sweats, anaemia, thrombocytosis, clubbing, malaise, anorexia,
      exertional_dyspnoea, dry_cough, chest_tightness, found_on_screening, unilateral_chest_pain, pleural_thickening]
    rarely: [back_pain, low_grade_fever, shoulder_pain, dysphagia]
  risks: {asbestos_exposure: 30}
  ask: [asbestos_exposure, pleural_nodules, bloody_pleural_fluid]
  workup: {first_line: [chest_xray, chest_contrast_ct, thoracentesis], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 有石棉接触史的老年人一侧持续胸痛并进行性气短、消瘦，胸痛在积液增多后依然存在，反复大量黏稠血性胸水，CT见胸膜弥漫结节状增厚包绕肺组织，患侧胸廓缩小。
    en: Decades after asbestos exposure an older man has persistent dull one-sided chest pain, breathlessness and weight loss, with a recurrent bloody effusion and a nodular pleural rind encasing and shrinking the lung.
  sources: [nhc-cp2019-028-dx]
thymoma:
  name: {zh: 胸腺瘤, en: Thymoma}
  zh: [胸腺(肿瘤|癌)]
  en: [thymic (tumour|carcinoma)]
  icd10: D38.4
  specialties: [surgery, oncology]
  urgency: routine
  prior: {band: rare, peak_age: [38, 70]}
  course: [days, weeks, months, years]
  findings:
    always: [anterior_mediastinal_mass]
    often: [found_on_screening, chest_discomfort]
    sometimes: [chest_tightness, chest_pain, cough, dyspnoea, ptosis, fatigable_weakness, diplopia,
      achr_antibody_positive, mediastinum_dilatation, dysphagia, fatigue, dull_pain, exertional_dyspnoea, dry_cough,
      retrosternal_discomfort]
    rarely: [face_neck_arm_swelling, anaemia, weight_loss, palpitations, fever, hoarseness]
  risks: {myasthenia_gravis: 25}
  ask: [ptosis, fatigable_weakness, anterior_mediastinal_mass]
  workup: {first_line: [chest_contrast_ct], advanced: [biopsy, emg], decisive: [chest_contrast_ct, biopsy]}
  picture:
    zh: 中年人体检发现前上纵隔占位，或有胸闷、胸部隐痛、咳嗽，部分伴晨轻暮重的眼睑下垂、复视和四肢无力，CT见胸骨后边界清楚的圆形或分叶状软组织肿块。
    en: A middle-aged adult has an anterior mediastinal mass found by chance or with vague chest pressure and cough, often together with fatigable drooping eyelids and double vision. CT shows a smooth or lobulated soft tissue mass behind the sternum.
  sources: [nhc-cp2019-177-dx]
mediastinal_tumour:
  name: {zh: 纵隔肿瘤, en: Mediastinal tumour or cyst}
  zh: [纵(隔|膈)(良性肿瘤|畸胎瘤|囊肿|神经源性肿瘤), 纵膈肿瘤]
  en: [mediastinal (tumour|teratoma|cyst|germ cell tumour)]
  icd10: D38.3
  specialties: [surgery, oncology]
  urgency: routine
  prior: {band: rare, peak_age: [15, 62]}
  course: [days, weeks, months, years]
  findings:
    always: [mediastinum_mass]
    often: [found_on_screening, chest_tightness, cough, anterior_mediastinal_mass]
    sometimes: [chest_pain, dyspnoea, back_pain, mediastinum_dilatation, dull_pain, fatigue, exertional_dyspnoea,
      dry_cough, retrosternal_discomfort]
    rarely: [dysphagia, hoarseness, horner_syndrome, face_neck_arm_swelling, raised_afp, weight_loss, palpitations,
      fever]
  ask: [mediastinum_mass, dyspnoea, face_neck_arm_swelling]
  workup: {first_line: [chest_contrast_ct, afp, hcg], advanced: [biopsy], decisive: [chest_contrast_ct, biopsy]}
  picture:
    zh: 青中年人体检发现纵隔占位，或有胸闷、胸背痛、咳嗽等压迫症状，CT见前纵隔含脂肪及钙化的囊实性肿块，或后纵隔脊柱旁边缘光滑的圆形肿物。
    en: A young or middle-aged adult has a mediastinal mass found on a routine film or with chest pressure, cough or back pain. CT shows an anterior mass containing fat and calcium, a thin-walled cyst, or a smooth paravertebral tumour.
eosinophilic_pneumonia:
  name: {zh: 嗜酸性粒细胞性肺炎, en: Eosinophilic pneumonia}
  zh: [嗜酸(性|)细胞性肺炎, 肺嗜酸(性|)粒细胞(增多|浸润)症, 吕弗勒综合征]
  en: [pulmonary eosinophilia, (Loeffler|Loffler) syndrome]
  icd10: J82
  specialties: [respiratory]
  urgency: urgent
  prior: {band: very_rare, peak_age: [20, 60]}
  course: [days, weeks, months]
  findings:
    always: [lung_infiltrate]
    usual: [cough, eosinophilia, dyspnoea]
    often: [fever, migratory_lung_shadows, dry_cough, marked_eosinophilia, wheeze, ground_glass, antibiotic_failure]
    sometimes: [night_sweats, weight_loss, fatigue, malaise, raised_ige, hypoxaemia, crackles, chest_tightness,
      raised_esr]
    rarely: [chest_pain, muscle_pain]
  risks: {asthma: 5, atopy: 2, new_medication: 2}
  ask: [eosinophilia, migratory_lung_shadows, new_medication]
  workup: {first_line: [cbc, chest_ct, parasite_serology], advanced: [anca, bronchoscopy], decisive: [bronchoscopy]}
  picture:
    zh: 有哮喘或过敏史者咳嗽、气短、发热、盗汗数周，抗生素效果差，血嗜酸性粒细胞明显增多，影像见双肺外带游走性浸润影，用激素后迅速吸收。
    en: A patient with asthma has weeks of cough, fever, sweats and breathlessness that outlast antibiotics. Blood eosinophils are high, and peripheral, shifting lung shadows clear quickly with steroids.
organising_pneumonia:
  name: {zh: 机化性肺炎, en: Organising pneumonia}
  zh: [隐源性机化性肺炎]
  en: [BOOP, cryptogenic organising pneumonia]
  parents: [interstitial_lung_disease]
  icd10: J84.1
  specialties: [respiratory]
  urgency: routine
  prior: {band: rare, peak_age: [48, 72]}
  course: [weeks, months]
  findings:
    always: [lung_infiltrate]
    usual: [cough, lung_consolidation]
    often: [dry_cough, dyspnoea, fever, fatigue, antibiotic_failure, ground_glass, raised_esr, raised_crp, crackles,
      migratory_lung_shadows]
    sometimes: [malaise, weight_loss, exertional_dyspnoea, anorexia, restrictive_spirometry, chest_tightness,
      white_sputum]
    rarely: [night_sweats, chest_pain]
    against: [clubbing]
  risks: {autoimmune_disease: 3, radiotherapy: 2, amiodarone_use: 3}
  ask: [antibiotic_failure, migratory_lung_shadows, autoimmune_disease]
  workup: {first_line: [chest_ct, cbc, crp, ana], advanced: [bronchoscopy, biopsy], decisive: [biopsy]}
  picture:
    zh: 中老年人类似流感起病，干咳、低热、乏力、气短迁延一两个月，多种抗生素效果差，CT见胸膜下多发实变且此消彼长，可有反晕征，激素治疗反应好。
    en: After a flu-like start, a middle-aged adult has two months of dry cough, fever and breathlessness through several antibiotic courses. Patchy subpleural consolidation moves between scans and responds to steroids.
radiation_pneumonitis:
  name: {zh: 放射性肺炎, en: Radiation pneumonitis}
  zh: [放射性肺(损伤|纤维化)]
  en: [radiation (lung injury|fibrosis)]
  icd10: J70.0
  specialties: [respiratory, oncology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [45, 80], requires: [radiotherapy]}
  course: [days, weeks, months]
  findings:
    usual: [cough, dyspnoea, lung_infiltrate]
    often: [dry_cough, exertional_dyspnoea, ground_glass, low_grade_fever, chest_tightness]
    sometimes: [fatigue, chest_pain, crackles, hypoxaemia, interstitial_pattern, malaise, progressive,
      antibiotic_failure, raised_crp, white_sputum]
    rarely: [anorexia, pleural_effusion]
    against: [purulent_sputum]
  risks: {lung_cancer: 4, breast_cancer: 3, oesophageal_cancer: 3}
  ask: [radiotherapy, hypoxaemia, fever]
  workup: {first_line: [chest_ct, cbc, pulse_oximetry], advanced: [sputum_culture, spirometry], decisive: [chest_ct]}
  picture:
    zh: 肺癌、食管癌或乳腺癌胸部放疗后一至六个月出现刺激性干咳、气短、低热，CT见与照射野一致、跨越肺叶、边缘平直的磨玻璃影或实变。
    en: One to six months after chest radiotherapy the patient develops dry cough, breathlessness and low fever. CT shows ground-glass shadowing with a straight edge that matches the treatment field and crosses fissures.
pulmonary_alveolar_proteinosis:
  name: {zh: 肺泡蛋白沉积症, en: Pulmonary alveolar proteinosis}
  zh: [肺泡蛋白沉着症]
  en: [alveolar proteinosis]
  icd10: J84.0
  specialties: [respiratory]
  urgency: routine
  prior: {band: very_rare, peak_age: [25, 55], male: 2}
  course: [months, years]
  findings:
    usual: [exertional_dyspnoea, crazy_paving, bilateral_infiltrates]
    often: [cough, progressive, hypoxaemia, low_diffusing_capacity, raised_ldh, fatigue]
    sometimes: [white_sputum, dry_cough, cyanosis, clubbing, weight_loss, chest_tightness, crackles]
    rarely: [chest_pain, low_grade_fever]
  risks: {smoking: 2, dust_exposure: 3}
  ask: [crazy_paving, exertional_dyspnoea, dust_exposure]
  workup: {first_line: [chest_ct, spirometry, blood_gas], advanced: [bronchoscopy], decisive: [bronchoscopy]}
  picture:
    zh: 中青年男性隐匿出现活动后气短、轻咳，体征少而影像重，CT见双肺地图样磨玻璃影伴小叶间隔增厚呈铺路石样，肺泡灌洗液呈乳白色，PAS染色阳性。
    en: A youngish man has slowly increasing breathlessness and mild cough, with far more shadowing than his signs suggest. CT shows geographic crazy paving, and lavage returns milky PAS-positive fluid.
  sources: [medquad-2-0005176-1]
lymphangioleiomyomatosis:
  name: {zh: 肺淋巴管肌瘤病, en: Lymphangioleiomyomatosis}
  zh: [淋巴管(平滑|)肌瘤病]
  en: [LAM]
  icd10: J84.8
  specialties: [respiratory]
  urgency: routine
  prior: {band: very_rare, peak_age: [22, 48], sex: female}
  course: [months, years]
  findings:
    always: [lung_cysts]
    usual: [exertional_dyspnoea]
    often: [pneumothorax, progressive, cough, obstructive_spirometry, low_diffusing_capacity]
    sometimes: [chylous_pleural_fluid, chest_pain, haemoptysis, fatty_renal_mass, fatigue, chest_tightness]
    rarely: [wheeze, hypoxaemia]
  risks: {renal_angiomyolipoma: 15}
  ask: [lung_cysts, pneumothorax, fatty_renal_mass]
  workup: {first_line: [chest_ct, spirometry], advanced: [abdominal_ct, biopsy], decisive: [chest_ct]}
  picture:
    zh: 育龄女性活动后气短逐年加重，反复自发性气胸或乳糜胸，可有少量咯血，CT见双肺弥漫均匀分布的圆形薄壁囊腔，常合并肾错构瘤。
    en: A woman of childbearing age has progressive breathlessness with repeated collapsed lungs or a milky effusion. CT shows round thin-walled cysts spread evenly through both lungs, often with a fatty kidney tumour.
pulmonary_sequestration:
  name: {zh: 肺隔离症, en: Pulmonary sequestration}
  zh: [隔离肺]
  en: [bronchopulmonary sequestration]
  icd10: Q33.2
  specialties: [surgery, respiratory]
  urgency: routine
  prior: {band: very_rare, peak_age: [3, 40]}
  course: [weeks, months, years]
  findings:
    always: [systemic_artery_to_lung]
    often: [recurrent_chest_infections, cough, lung_mass, lung_infiltrate, purulent_sputum]
    sometimes: [fever, haemoptysis, chest_pain, episodic, found_on_screening, focal_crackles, lung_cavity,
      since_childhood]
    rarely: [dyspnoea]
  ask: [recurrent_chest_infections, systemic_artery_to_lung]
  workup: {first_line: [chest_xray, chest_contrast_ct], decisive: [chest_contrast_ct]}
  picture:
    zh: 青少年左下肺同一部位反复肺炎，发热、咳脓痰或咯血，治疗后阴影持续存在，增强CT见下叶后基底段囊实性病灶，由降主动脉发出的异常动脉供血。
    en: A young person has pneumonia again and again in the left lower lobe, with a shadow that persists between attacks. Contrast CT shows a cystic basal mass fed by an artery from the aorta.
bullous_lung_disease:
  name: {zh: 肺大疱病, en: Bullous lung disease}
  zh: [巨大肺大(疱|泡)]
  en: [giant bulla, vanishing lung]
  icd10: J43.9
  specialties: [surgery, respiratory]
  urgency: routine
  prior: {band: rare, peak_age: [35, 75], male: 4}
  course: [weeks, months, years]
  findings:
    always: [lung_bullae]
    often: [chest_tightness, exertional_dyspnoea, found_on_screening, hyperinflation]
    sometimes: [cough, chest_pain, reduced_breath_sounds, chest_tympany, progressive, sputum, obstructive_spirometry]
    rarely: [haemoptysis, fatigue]
    against: [sudden_onset, fever]
  risks: {smoking: 3, copd: 3, spontaneous_pneumothorax: 4}
  ask: [exertional_dyspnoea, sudden_onset, lung_bullae]
  workup: {first_line: [chest_xray, chest_ct, spirometry], decisive: [chest_ct]}
  picture:
    zh: 吸烟的中老年男性体检发现或因胸闷、活动后气短就诊，局部叩诊过清、呼吸音减弱，CT见肺尖或胸膜下巨大薄壁含气囊腔，邻近肺组织受压。
    en: A male smoker has slowly increasing chest tightness and breathlessness, or a chance finding on a film. CT shows a large thin-walled air space at the apex compressing the neighbouring lung.
chylothorax:
  name: {zh: 乳糜胸, en: Chylothorax}
  zh: [胸导管(损伤|瘘)]
  en: [thoracic duct (injury|leak)]
  icd10: I89.8
  specialties: [surgery, respiratory]
  urgency: urgent
  prior: {band: rare, peak_age: [35, 78]}
  course: [days, weeks]
  findings:
    always: [chylous_pleural_fluid]
    usual: [dyspnoea]
    often: [chest_tightness, unilateral_reduced_breath_sounds, chest_dullness]
    sometimes: [cough, fatigue, weight_loss, palpitations, tachycardia, hypoalbuminaemia, lymphopenia, progressive]
    rarely: [hyponatraemia]
    against: [high_fever]
  risks: {lung_resection: 15, recent_surgery: 3, lymphoma: 6, chest_injury: 3}
  ask: [chylous_pleural_fluid, lung_resection]
  workup:
    first_line: [chest_xray, chest_ultrasound, thoracentesis]
    advanced: [chest_ct, lymphoscintigraphy]
    decisive: [thoracentesis]
  picture:
    zh: 食管或肺切除术后恢复进食，胸腔引流量骤增并转为乳白色，伴胸闷、气短、心悸、消瘦，胸水静置后仍混浊，甘油三酯高，乳糜试验阳性。
    en: When feeding resumes after oesophageal or lung surgery, the chest drain pours milky fluid, or a patient with lymphoma becomes breathless from an effusion rich in triglyceride, with wasting and low lymphocytes.
bronchopleural_fistula:
  name: {zh: 支气管胸膜瘘, en: Bronchopleural fistula}
  zh: [支气管残端瘘]
  en: [bronchial stump (leak|dehiscence)]
  icd10: J86.0
  specialties: [surgery, respiratory]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [48, 78], male: 3}
  course: [days, weeks]
  findings:
    usual: [cough, fever]
    often: [persistent_air_leak, hydropneumothorax, dyspnoea, purulent_sputum, copious_sputum, leukocytosis,
      position_change_worse]
    sometimes: [chest_pain, subcutaneous_emphysema, haemoptysis, purulent_pleural_fluid, chest_tightness, fatigue,
      raised_crp, lying_worse, hypoxaemia]
  risks: {lung_resection: 25, empyema: 10, lung_abscess: 4, radiotherapy: 2}
  ask: [lung_resection, persistent_air_leak, hydropneumothorax]
  workup: {first_line: [chest_xray, chest_ct, cbc], advanced: [bronchoscopy], decisive: [bronchoscopy]}
  picture:
    zh: 肺切除术后一两周发热、刺激性咳嗽，健侧卧位时咳出大量胸水样或脓性痰，胸腔引流持续有气泡，胸片见新出现的液气平面或原有液面下降。
    en: A week or two after lung resection the patient develops fever and coughs up large amounts of thin brown or purulent fluid when lying on the good side. The drain bubbles continuously and the fluid level falls.
acute_mediastinitis:
  name: {zh: 急性纵隔炎, en: Acute mediastinitis}
  zh: [纵隔(炎|脓肿|感染)]
  en: [mediastinitis, mediastinal abscess]
  icd10: J98.5
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [35, 78], male: 2}
  course: [hours, days, weeks]
  findings:
    usual: [fever, chest_pain, leukocytosis, raised_crp, tachycardia]
    often: [retrosternal_pain, high_fever, dyspnoea, mediastinum_dilatation, mediastinal_air, chills, severe_pain]
    sometimes: [neck_swelling, neck_pain, odynophagia, subcutaneous_emphysema, incision_discharge, inflamed_incision,
      sternum_tenderness, pleural_effusion, toxic_appearance, back_pain, malaise, hypotension]
  risks: {recent_cardiac_surgery: 30, deep_neck_infection: 25, recent_endoscopy: 5, swallowed_bone: 6, diabetes: 2}
  ask: [recent_cardiac_surgery, neck_swelling, mediastinal_air]
  workup: {first_line: [cbc, blood_culture, chest_contrast_ct], decisive: [chest_contrast_ct]}
  picture:
    zh: 开胸术后、食管损伤或颈深部感染后寒战高热，胸骨后剧痛，吞咽及呼吸时加重，胸骨松动或切口流脓，颈部肿胀，CT见纵隔增宽、积液积气。
    en: After sternotomy, oesophageal injury or a deep neck infection the patient is toxic with high fever and severe pain behind the breastbone. The sternum may click or drain pus, and CT shows mediastinal fluid and gas.
chronic_thromboembolic_pulmonary_hypertension:
  name: {zh: 慢性血栓栓塞性肺动脉高压, en: Chronic thromboembolic pulmonary hypertension}
  zh: [慢性肺(血栓|)栓塞]
  en: [CTEPH]
  parents: [pulmonary_hypertension]
  icd10: I27.2
  specialties: [respiratory, cardiology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [42, 75]}
  course: [months, years]
  findings:
    always: [exertional_dyspnoea, raised_pulmonary_pressure]
    usual: [progressive, pulmonary_artery_filling_defect, right_heart_enlargement]
    often: [fatigue, loud_p2, bilateral_leg_oedema, hypoxaemia, reduced_exercise_tolerance, raised_bnp]
    sometimes: [chest_tightness, palpitations, raised_jvp, chest_pain, exertional_syncope, haemoptysis,
      right_heart_strain, cough, dizziness]
  risks: {pulmonary_embolism: 40, previous_thrombosis: 10, splenectomy: 4}
  ask: [previous_thrombosis, loud_p2, raised_pulmonary_pressure]
  workup:
    first_line: [echocardiography, ecg, bnp]
    advanced: [ctpa, right_heart_catheterisation]
    decisive: [right_heart_catheterisation]
  picture:
    zh: 肺栓塞或下肢静脉血栓规范抗凝三个月以后，活动后气短仍进行性加重，乏力、下肢水肿，P2亢进，右心扩大，肺动脉内见附壁机化血栓及蹼样狭窄。
    en: Months or years after a clot in the lung, effort breathlessness keeps worsening despite anticoagulation, with tiredness, ankle swelling and a loud second sound. Scans show mismatched defects and webs in the pulmonary arteries.
obesity_hypoventilation_syndrome:
  name: {zh: 肥胖低通气综合征, en: Obesity hypoventilation syndrome}
  zh: [Pickwickian综合征]
  en: [Pickwickian, obesity hypoventilation]
  icd10: "E66.2"
  specialties: [respiratory]
  urgency: urgent
  prior: {band: uncommon, peak_age: [35, 68], requires: [obesity]}
  course: [months, years]
  findings:
    always: [hypercapnia]
    usual: [daytime_sleepiness, snoring, hypoxaemia, raised_bicarbonate]
    often: [exertional_dyspnoea, fatigue, headache, witnessed_apnoea, bilateral_leg_oedema]
    sometimes: [morning_worse, cyanosis, erythrocytosis, poor_concentration, orthopnoea, raised_apnoea_index,
      restrictive_spirometry, drowsiness, weight_gain]
    against: [obstructive_spirometry]
  risks: {obstructive_sleep_apnoea: 4}
  ask: [hypercapnia, daytime_sleepiness, bilateral_leg_oedema]
  workup:
    first_line: [blood_gas, spirometry, thyroid_function]
    advanced: [polysomnography, echocardiography]
    decisive: [blood_gas]
  picture:
    zh: 重度肥胖者白天嗜睡、晨起头痛、打鼾，活动后气短，口唇发绀、下肢水肿，清醒时血气即有二氧化碳潴留及碳酸氢根升高，红细胞增多。
    en: A severely obese adult is sleepy all day, snores and wakes with headaches, and is breathless, dusky and oedematous. Daytime carbon dioxide and bicarbonate are raised, with a high haemoglobin.
  sources: [medquad-8-0000094-4]
fat_embolism_syndrome:
  name: {zh: 脂肪栓塞综合征, en: Fat embolism syndrome}
  zh: [脂肪栓塞]
  en: [fat (embolism|emboli)]
  icd10: T79.1
  specialties: [orthopaedics, emergency, respiratory]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [15, 50], male: 2.5, requires: [fracture, injury, traffic_accident, recent_surgery]}
  course: [hours, days]
  findings:
    usual: [dyspnoea, hypoxaemia, tachypnoea, tachycardia]
    often: [confusion, upper_body_petechiae, fever, bilateral_infiltrates, drowsiness, agitation]
    sometimes: [thrombocytopenia, anaemia, sudden_onset, cyanosis, crackles, chest_tightness, headache, cough,
      retinal_haemorrhages]
    rarely: [seizure, coma]
  risks: {femoral_shaft_fracture: 15, tibia_fibula_fracture: 6, pelvic_fracture: 6, fracture: 4}
  ask: [upper_body_petechiae, confusion, hypoxaemia]
  workup: {first_line: [blood_gas, chest_xray, cbc], advanced: [ctpa, brain_mri]}
  picture:
    zh: 股骨等长骨骨折后一至三天突发呼吸急促、低氧，烦躁、谵妄或嗜睡，发热、心率快，颈、前胸、腋下及结膜出现针尖样出血点，胸片呈暴风雪样。
    en: One to three days after breaking a femur or pelvis, a young adult becomes breathless, hypoxic and confused, with fever and a petechial rash over the chest, armpits and conjunctivae. Platelets fall and both lungs are hazy.
