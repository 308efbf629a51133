acute_bronchitis:
  name: {zh: 急性支气管炎, en: Acute bronchitis}
  zh: [支气管炎, 急性气管(-|)支气管炎, 气管炎, 支气管~发炎]
  en: [bronchitis, tracheobronchitis, chest cold]
  icd10: J20.9
  specialties: [respiratory]
  urgency: routine
  prior: {band: very_common, peak_age: [1, 70]}
  course: [days, weeks]
  findings:
    always: [cough]
    often: [coarse_breath_sounds, white_sputum, fever, increased_lung_markings, sore_throat, sputum]
    sometimes: [purulent_sputum, dry_cough, rhonchi, wheeze, runny_nose, nasal_congestion, low_grade_fever,
      chest_tightness, fatigue, throat_redness, throat_itch, headache, muscle_pain, chest_pain, nocturnal_cough,
      dyspnoea, leukocytosis, crackles, episodic, malaise, retrosternal_discomfort, coughing_worse, night_worse]
    rarely: [hoarseness, anorexia, chills, haemoptysis, vomiting]
    against: [lung_infiltrate, hypoxaemia, focal_crackles, bronchial_breathing, weight_loss, chronic_cough, copd]
  risks: {recent_respiratory_infection: 3, caught_chill: 2.5, sick_contact: 1.5, smoking: 1.3}
  ask: [fever, dyspnoea, focal_crackles, lung_infiltrate]
  workup: {first_line: [pulse_oximetry, cbc, crp], advanced: [chest_xray]}
  picture:
    zh: 受凉或感冒后咳嗽数日，初为干咳，后咳少量白色或黄色黏痰，可伴低热、咽痛、胸骨后不适，双肺呼吸音粗，散在不固定的干湿啰音，胸片仅见肺纹理增粗。
    en: After a cold, a cough lasts one to three weeks, dry at first and then with clear or yellow phlegm, with a raw chest, mild wheeze and little fever. Scattered rhonchi shift with coughing, and vital signs and the film are normal.
  sources: [medquad-4-0000008-1]
chronic_bronchitis:
  name: {zh: 慢性支气管炎, en: Chronic bronchitis}
  zh: [慢支, 老慢支, 慢性(喘息性|喘息型)支气管炎, 慢性气管炎]
  parents: [chronic_lung_disease]
  icd10: J42
  specialties: [respiratory]
  urgency: routine
  prior: {band: common, peak_age: [48, 85], male: 1.6, ages: [18, 120]}
  course: [months, years]
  findings:
    always: [cough, sputum]
    usual: [chronic_cough, white_sputum, episodic, increased_lung_markings]
    often: [cold_exposure_worse, morning_worse, coarse_breath_sounds, wheeze]
    sometimes: [purulent_sputum, rhonchi, crackles, dyspnoea, chest_tightness, seasonal, fever, hyperinflation,
      exertional_dyspnoea, fatigue, nocturnal_cough, progressive, throat_clearing]
    rarely: [anorexia, chest_pain]
    against: [obstructive_spirometry, lung_mass, clubbing, haemoptysis, lung_consolidation]
  risks: {smoking: 4, dust_exposure: 2, biomass_smoke: 2, caught_chill: 1.5}
  ask: [chronic_cough, smoking, exertional_dyspnoea, obstructive_spirometry]
  workup: {first_line: [chest_xray, spirometry, cbc], advanced: [chest_ct, sputum_culture]}
  picture:
    zh: 长期吸烟的中老年人反复咳嗽、咳白色黏痰多年，晨起为著，秋冬季及受凉后加重，每年持续三个月以上，可伴喘息，双肺呼吸音粗，胸片肺纹理增粗紊乱。
    en: A long-term smoker has coughed up white or grey phlegm on most mornings for at least three months in each of several years, worse in winter and after colds, with coarse breath sounds and increased lung markings.
  sources: [medquad-4-0000197-1]
copd:
  name: {zh: 慢性阻塞性肺疾病, en: Chronic obstructive pulmonary disease}
  zh: [慢阻肺, 慢性阻塞性肺(病|部疾病|气肿), 阻塞性肺气肿]
  en: [COPD, COAD, chronic obstructive (lung|airways) disease]
  parents: [chronic_lung_disease]
  icd10: J44.9
  specialties: [respiratory]
  urgency: routine
  prior: {band: common, peak_age: [55, 88], male: 2, ages: [30, 120]}
  course: [months, years]
  findings:
    always: [obstructive_spirometry]
    usual: [chronic_cough, exertional_dyspnoea, hyperinflation, dyspnoea]
    often: [white_sputum, wheeze, barrel_chest, reduced_breath_sounds, prolonged_expiration, progressive,
      chest_tightness, episodic, cold_exposure_worse, bilateral_reduced_breath_sounds, sputum]
    sometimes: [rhonchi, crackles, cyanosis, hypoxaemia, hypercapnia, weight_loss, fatigue, lung_bullae,
      low_diffusing_capacity, reduced_fremitus, reduced_exercise_tolerance, increased_lung_markings, morning_worse,
      gradual_onset, recurrent_chest_infections, walking_worse, purulent_sputum, bronchodilator_relief]
    rarely: [anorexia, ankle_swelling, palpitations, insomnia, erythrocytosis]
    against: [clubbing, high_fever, velcro_crackles]
  risks: {smoking: 7, chronic_bronchitis: 5, biomass_smoke: 3, dust_exposure: 2}
  ask: [smoking, chronic_cough, exertional_dyspnoea, barrel_chest, obstructive_spirometry]
  workup:
    first_line: [spirometry, chest_xray, pulse_oximetry, cbc]
    advanced: [chest_ct, blood_gas]
    decisive: [spirometry]
  picture:
    zh: 长期吸烟的老年人慢性咳嗽咳痰十余年，活动后气短逐年加重，桶状胸，叩诊过清音，双肺呼吸音减弱、呼气延长，吸入支气管扩张剂后FEV1/FVC仍低于70%。
    en: An older person with many pack-years has a chronic productive cough and slowly progressive breathlessness on exertion, with a barrel chest, quiet breath sounds, wheeze and prolonged pursed-lip expiration. Airflow obstruction persists after a bronchodilator.
  sources: [medquad-7-0000012-4]
copd_exacerbation:
  name: {zh: 慢性阻塞性肺疾病急性加重, en: Acute exacerbation of COPD}
  zh: [(慢阻肺|慢性阻塞性肺病|慢性阻塞性肺疾病|COPD)(伴|伴有|)急性(加重|发作)(期|), AECOPD]
  en: [COPD (exacerbation|flare), exacerbation of COPD]
  parents: [copd]
  icd10: J44.1
  specialties: [respiratory, emergency]
  urgency: urgent
  must_not_miss: true
  prior:
    band: very_common
    peak_age: [60, 90]
    male: 2
    ages: [35, 120]
    requires: [copd, chronic_bronchitis, chronic_cough, smoking, hyperinflation, chronic_lung_disease]
  course: [hours, days, weeks, months, years]
  findings:
    always: [dyspnoea, cough]
    usual: [sputum, hyperinflation, obstructive_spirometry]
    often: [purulent_sputum, white_sputum, exertional_dyspnoea, chest_tightness, episodic, barrel_chest,
      bilateral_reduced_breath_sounds, crackles, rhonchi, hypoxaemia, tachypnoea, cyanosis, hypercapnia,
      prolonged_expiration, raised_crp, chronic_cough, wheeze]
    sometimes: [fever, leukocytosis, tachycardia, respiratory_distress, cold_exposure_worse, orthopnoea, fatigue,
      anorexia, bilateral_leg_oedema, dyspnoea_at_rest, progressive, lung_bullae, copious_sputum,
      reduced_exercise_tolerance, malaise, palpitations, insomnia, nocturnal_cough, increased_lung_markings,
      coarse_breath_sounds]
    rarely: [drowsiness, chills, confusion, chest_pain, headache, sore_throat, runny_nose]
    against: [pink_frothy_sputum, lung_consolidation]
  risks: {copd: 10, chronic_bronchitis: 4, smoking: 2.5, caught_chill: 2, recent_respiratory_infection: 2,
    chronic_lung_disease: 3}
  ask: [copd, purulent_sputum, wheeze, hypercapnia, drowsiness]
  workup:
    first_line: [pulse_oximetry, blood_gas, chest_xray, cbc, crp, ecg]
    advanced: [sputum_culture, bnp, chest_ct]
  picture:
    zh: 老年吸烟者反复咳嗽、咳痰、气喘多年，受凉后再发加重数日，痰量增多转为黄脓痰，稍动即喘，口唇发绀，桶状胸，双肺呼吸音低并有干湿啰音，血气示低氧伴二氧化碳潴留。
    en: An older smoker with chronic airflow obstruction has several days of increased breathlessness, wheeze and cough with more sputum that has turned yellow or green, often after a cold, needing the inhaler more, with accessory muscle use, hypoxia and carbon dioxide retention.
asthma:
  name: {zh: 支气管哮喘, en: Asthma}
  zh: [哮喘, 过敏性哮喘, 哮喘病]
  en: [asthmatic, bronchial asthma, reactive airway disease]
  icd10: J45.9
  specialties: [respiratory]
  urgency: routine
  prior: {band: common, peak_age: [4, 60]}
  course: [days, weeks, months, years]
  findings:
    usual: [wheeze, episodic, reversible_airflow_obstruction]
    often: [chest_tightness, night_worse, bronchodilator_relief, obstructive_spirometry, dry_cough, nocturnal_cough,
      self_limiting, eosinophilia, raised_ige, cough, dyspnoea]
    sometimes: [exertion_worse, cold_exposure_worse, seasonal, prolonged_expiration, white_sputum, sneezing, runny_nose,
      since_childhood, morning_worse, rhonchi, exertional_dyspnoea, chronic_cough, nasal_congestion, throat_itch]
    rarely: [fatigue, insomnia, emotion_worse, eye_itch, chest_pain]
    against: [fever, haemoptysis, clubbing, lung_infiltrate, bilateral_leg_oedema]
  risks: {atopy: 4, allergic_rhinitis: 4, allergen_exposure: 4, atopic_dermatitis: 2.5, eczema: 2.5, cat_contact: 1.5}
  family: {asthma: 3}
  ask: [wheeze, night_worse, allergen_exposure, reversible_airflow_obstruction]
  workup:
    first_line: [spirometry, cbc, exhaled_nitric_oxide]
    advanced: [bronchial_challenge, chest_xray]
    decisive: [spirometry, bronchial_challenge]
  picture:
    zh: 有过敏性鼻炎的青少年反复发作喘息、胸闷、咳嗽，夜间及凌晨明显，接触花粉、尘螨、冷空气或运动后诱发，可自行或用药后缓解，发作时双肺呼气相哮鸣音，舒张试验阳性。
    en: A young person with hay fever or eczema has recurring wheeze, chest tightness and cough, worse at night and with exercise, cold air, pets or pollen, relieved by an inhaler and well between attacks. Airflow obstruction reverses with a bronchodilator.
  sources: [medquad-8-0000010-4]
asthma_exacerbation:
  name: {zh: 支气管哮喘急性发作, en: Acute asthma attack}
  zh: [哮喘(急性发作|急性加重|持续状态|发作), (重症|危重)哮喘]
  en: [asthma (attack|exacerbation|flare), status asthmaticus, acute (severe |)asthma]
  parents: [asthma]
  icd10: J45.9
  specialties: [respiratory, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: common, peak_age: [3, 65]}
  course: [sudden, hours, days]
  findings:
    always: [dyspnoea]
    usual: [cough, tachypnoea, wheeze]
    often: [chest_tightness, tachycardia, prolonged_expiration, respiratory_distress, hypoxaemia, episodic,
      sudden_onset, obstructive_spirometry]
    sometimes: [orthopnoea, sweating, cyanosis, white_sputum, night_worse, bronchodilator_relief, agitation,
      eosinophilia, hyperinflation, rhonchi, hypocapnia, dry_cough, nocturnal_cough, progressive, anxiety, runny_nose,
      dyspnoea_at_rest, cold_exposure_worse, exertion_worse]
    rarely: [silent_chest, pulsus_paradoxus, hypercapnia, drowsiness, sore_throat, sneezing, fatigue, chest_pain,
      low_grade_fever, palpitations]
    against: [pink_frothy_sputum, high_fever, unilateral_reduced_breath_sounds, raised_bnp, choking_episode]
  risks: {asthma: 15, allergen_exposure: 4, atopy: 2.5, allergic_rhinitis: 2, recent_respiratory_infection: 2}
  ask: [asthma, respiratory_distress, silent_chest, hypoxaemia]
  workup: {first_line: [pulse_oximetry, spirometry], advanced: [blood_gas, chest_xray, cbc]}
  picture:
    zh: 哮喘患者接触过敏原或感冒后突发喘息、呼气性呼吸困难，端坐、大汗、说话不成句，吸入沙丁胺醇效果差，呼吸心率增快，双肺满布哮鸣音、呼气延长，重者呼吸音消失。
    en: A person with asthma, after a cold or allergen, has rapidly worsening wheeze, cough and breathlessness despite the reliever inhaler, speaking in short phrases and using accessory muscles, with widespread expiratory wheeze and a low peak flow.
  sources: [medquad-8-0000010-4]
cough_variant_asthma:
  name: {zh: 咳嗽变异性哮喘, en: Cough-variant asthma}
  zh: [咳嗽变异型哮喘, 过敏性咳嗽]
  parents: [asthma]
  icd10: J45.0
  specialties: [respiratory]
  urgency: routine
  prior: {band: uncommon, peak_age: [4, 55], male: 0.7}
  course: [weeks, months, years]
  findings:
    always: [cough]
    usual: [dry_cough, reversible_airflow_obstruction]
    often: [episodic, cold_exposure_worse, antibiotic_failure, throat_itch, chronic_cough, nocturnal_cough]
    sometimes: [exertion_worse, morning_worse, seasonal, eosinophilia, raised_ige, bronchodilator_relief,
      chest_tightness, sneezing, night_worse, white_sputum]
    rarely: [insomnia, runny_nose, fatigue, vomiting]
    against: [fever, purulent_sputum, lung_infiltrate, wheeze, crackles, haemoptysis]
  risks: {atopy: 3, allergic_rhinitis: 3, allergen_exposure: 2}
  family: {asthma: 2}
  ask: [nocturnal_cough, reversible_airflow_obstruction, ace_inhibitor_use, heartburn]
  workup:
    first_line: [chest_xray, spirometry, exhaled_nitric_oxide]
    advanced: [bronchial_challenge]
    decisive: [bronchial_challenge]
  picture:
    zh: 刺激性干咳持续两个月以上，夜间和凌晨为重，遇冷空气、油烟或运动后加剧，多种抗生素治疗无效，肺部听诊及胸片正常，支气管激发试验阳性，吸入激素后好转。
    en: An atopic child or adult has months of dry cough, worst at night and with cold air, exercise or fumes, persisting through antibiotics. The chest sounds clear and the film is normal, while a methacholine challenge is positive.
post_infectious_cough:
  name: {zh: 感染后咳嗽, en: Post-infectious cough}
  zh: [感冒后咳嗽]
  en: [post viral cough, postinfectious cough]
  icd10: R05
  specialties: [respiratory]
  urgency: self_care
  prior: {band: common, peak_age: [5, 65]}
  course: [days, weeks, months]
  findings:
    always: [cough]
    usual: [dry_cough]
    often: [throat_itch, episodic]
    sometimes: [white_sputum, nocturnal_cough, cold_exposure_worse, throat_clearing, postnasal_drip, antibiotic_failure,
      throat_discomfort]
    rarely: [fatigue, hoarseness, chest_pain, sore_throat, chest_tightness, insomnia]
    against: [fever, dyspnoea, haemoptysis, weight_loss, lung_infiltrate, crackles, purulent_sputum]
  risks: {recent_respiratory_infection: 10}
  ask: [recent_respiratory_infection, fever, haemoptysis, wheeze]
  workup: {first_line: [chest_xray], advanced: [spirometry]}
  picture:
    zh: 感冒的发热、流涕消退后咳嗽仍迁延三至八周，以咽痒、刺激性干咳或少量白黏痰为主，说话或吸入冷空气时诱发，精神食欲良好，肺部听诊和胸片正常。
    en: A tickly dry cough lingers for three to eight weeks after a cold has otherwise cleared, set off by talking or cold air and slowly fading. The patient feels well, with a clear chest and a normal film.
bronchiectasis:
  name: {zh: 支气管扩张症, en: Bronchiectasis}
  zh: [支气管扩张, 支扩]
  parents: [chronic_lung_disease]
  icd10: J47
  specialties: [respiratory]
  urgency: routine
  prior: {band: common, peak_age: [30, 78], male: 0.8}
  course: [days, weeks, months, years]
  findings:
    always: [cough, dilated_bronchi]
    usual: [sputum]
    often: [haemoptysis, copious_sputum, focal_crackles, recurrent_chest_infections, dyspnoea, chronic_cough, episodic,
      purulent_sputum]
    sometimes: [fever, massive_haemoptysis, clubbing, foul_sputum, wheeze, chest_tightness, fatigue, weight_loss,
      position_change_worse, morning_worse, lung_infiltrate, sputum_gram_negative_rods, obstructive_spirometry,
      leukocytosis, since_childhood, increased_lung_markings, crackles, exertional_dyspnoea, anorexia, raised_crp]
    rarely: [chest_pain, anaemia, halitosis, night_sweats, chills]
  risks: {tuberculosis_history: 3, pertussis: 3, measles: 2, chronic_sinusitis: 2}
  ask: [copious_sputum, haemoptysis, recurrent_chest_infections, dilated_bronchi]
  workup:
    first_line: [chest_xray, sputum_culture, cbc, chest_ct]
    advanced: [spirometry, immunoglobulins, bronchoscopy]
    decisive: [chest_ct]
  picture:
    zh: 幼年患麻疹或肺炎后反复咳嗽、咳大量黄脓痰多年，晨起及改变体位时增多，间断咯血，同一部位反复感染，下肺固定性湿啰音，杵状指，CT见支气管囊柱状扩张、双轨征。
    en: For years the patient has coughed up large amounts of purulent sputum daily, with recurrent chest infections and bouts of haemoptysis. There are persistent coarse basal crackles and clubbing, and CT shows dilated thick-walled airways with tram tracks and signet rings.
  sources: [nhc-cp2019-168-dx]
community_acquired_pneumonia:
  name: {zh: 社区获得性肺炎, en: Community-acquired pneumonia}
  zh: [细菌性肺炎, 重症肺炎]
  en: [CAP, bacterial pneumonia]
  parents: [pneumonia]
  icd10: J15.9
  specialties: [respiratory, infection]
  urgency: urgent
  must_not_miss: true
  prior: {band: very_common, peak_age: [18, 90]}
  course: [hours, days, weeks]
  findings:
    always: [lung_infiltrate]
    usual: [cough, fever, sputum, raised_crp, crackles]
    often: [purulent_sputum, dyspnoea, focal_crackles, leukocytosis, neutrophilia, lung_consolidation, chills, fatigue,
      coarse_breath_sounds, high_fever, tachycardia, raised_procalcitonin]
    sometimes: [pleuritic_pain, chest_tightness, white_sputum, tachypnoea, hypoxaemia, anorexia, muscle_pain, headache,
      rigors, chest_dullness, bronchial_breathing, pleural_effusion, reduced_breath_sounds, rhonchi, sore_throat,
      sweating, malaise, chest_pain, dry_cough, whole_body_pain, progressive, nausea, low_grade_fever,
      exertional_dyspnoea, raised_esr]
    rarely: [haemoptysis, confusion, wheeze, vomiting, diarrhoea, upper_abdomen_pain, back_pain, dizziness, runny_nose,
      night_sweats, hyponatraemia, rusty_sputum, palpitations, drowsiness, fall, shoulder_pain, poor_feeding]
  risks: {caught_chill: 2, recent_respiratory_infection: 1.8, copd: 2, smoking: 1.4, diabetes: 1.4,
    immunosuppression: 2}
  ask: [fever, purulent_sputum, focal_crackles, hypoxaemia, lung_infiltrate]
  workup:
    first_line: [chest_xray, cbc, crp, pulse_oximetry]
    advanced: [chest_ct, sputum_culture, blood_culture, procalcitonin, respiratory_pathogens]
    decisive: [chest_xray]
  picture:
    zh: 受凉后发热、咳嗽、咳黄痰数日，伴畏寒、乏力、胸痛或气促，一侧肺部闻及湿啰音，白细胞、中性粒细胞及C反应蛋白升高，胸片或CT见斑片状浸润影或实变。
    en: Over a few days an adult develops fever, chills and cough with yellow-green sputum, breathlessness and pleuritic pain. There are focal crackles with tachypnoea, the white count and CRP are raised, and the film shows a new infiltrate.
  sources: [medquad-8-0000105-6]
pneumococcal_pneumonia:
  name: {zh: 肺炎链球菌肺炎, en: Pneumococcal pneumonia}
  zh: [大叶性肺炎, 肺炎球菌(性|)肺炎]
  en: [lobar pneumonia]
  parents: [pneumonia]
  icd10: J13
  specialties: [respiratory, infection]
  urgency: urgent
  prior: {band: uncommon, peak_age: [16, 75], male: 1.5}
  course: [hours, days]
  findings:
    always: [fever, cough, lung_infiltrate]
    usual: [high_fever, lung_consolidation, leukocytosis, neutrophilia, sputum, chills, raised_crp, sputum_pneumococcus]
    often: [rigors, rusty_sputum, pleuritic_pain, bronchial_breathing, chest_dullness, focal_crackles, dyspnoea,
      sudden_onset, tachycardia, tachypnoea, purulent_sputum, raised_procalcitonin]
    sometimes: [muscle_pain, lip_blister, flushing, left_shift, hypoxaemia, pleural_effusion, headache, fatigue,
      unilateral_chest_pain, malaise, anorexia, chest_tightness, sweating]
    rarely: [hypotension, upper_abdomen_pain, nausea, vomiting, confusion]
    against: [lung_cavity, gradual_onset]
  risks: {caught_chill: 4, alcohol_binge: 2, overwork: 2, splenectomy: 4}
  ask: [rusty_sputum, rigors, bronchial_breathing, lung_consolidation]
  workup: {first_line: [chest_xray, cbc, crp, sputum_culture, blood_culture], decisive: [chest_xray, sputum_culture]}
  picture:
    zh: 青壮年淋雨、受凉或醉酒后骤起寒战高热，呈稽留热，患侧胸痛，咳铁锈色痰，急性病容、口角疱疹，局部叩浊、语颤增强、闻及支气管呼吸音，胸片见肺叶大片实变。
    en: An adult is abruptly ill with a shaking chill, high fever, pleuritic pain and rust-coloured sputum, often with cold sores. One lobe is dull with bronchial breathing, the film shows lobar consolidation and sputum has gram-positive diplococci.
staphylococcal_pneumonia:
  name: {zh: 葡萄球菌肺炎, en: Staphylococcal pneumonia}
  zh: [(金黄色葡萄球菌|金葡菌)(性|)肺炎]
  en: [(MRSA|staphylococcus aureus) pneumonia]
  parents: [pneumonia]
  icd10: J15.2
  specialties: [respiratory, infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [0, 80]}
  course: [hours, days, weeks]
  findings:
    always: [fever, lung_infiltrate]
    usual: [high_fever, cough, purulent_sputum, leukocytosis, neutrophilia, dyspnoea, sputum_staphylococcus, crackles]
    often: [rigors, blood_pus_sputum, lung_cavity, pneumatocele, chest_pain, toxic_appearance, tachypnoea,
      raised_procalcitonin]
    sometimes: [cavity_with_fluid_level, pleural_effusion, hydropneumothorax, left_shift, positive_blood_culture,
      hypotension, cyanosis, rash, multiple_lung_nodules, malaise, fatigue, anorexia, chills, tachycardia, raised_crp,
      chest_tightness, sweating, hypoxaemia]
    rarely: [nausea, vomiting, headache, muscle_pain, confusion]
  risks: {influenza: 6, furuncle: 6, injecting_drug_use: 5, diabetes: 2}
  ask: [blood_pus_sputum, pneumatocele, lung_cavity]
  workup:
    first_line: [chest_xray, cbc, sputum_culture, blood_culture]
    advanced: [chest_ct]
    decisive: [sputum_culture]
  picture:
    zh: 流感或皮肤疖痈后急起寒战高热、胸痛、气促，咳脓血痰，中毒症状重，白细胞显著升高伴核左移，胸片多发浸润影变化迅速，形成小脓肿、肺气囊或脓气胸。
    en: Just after influenza or a skin abscess the patient becomes toxic with high fever, breathlessness and bloody purulent sputum. Multiple infiltrates change quickly into cavities, thin-walled air cysts or empyema, and sputum shows gram-positive cocci in clusters.
klebsiella_pneumonia:
  name: {zh: 肺炎克雷伯菌肺炎, en: Klebsiella pneumonia}
  zh: [克雷(伯|白)(杆菌|菌|)肺炎]
  en: [Friedlander pneumonia]
  parents: [pneumonia]
  icd10: J15.0
  specialties: [respiratory, infection]
  urgency: emergency
  prior: {band: rare, peak_age: [48, 85], male: 2.5}
  course: [hours, days, weeks]
  findings:
    always: [fever, cough, lung_infiltrate]
    usual: [high_fever, sputum, lung_consolidation, leukocytosis, sputum_gram_negative_rods]
    often: [currant_jelly_sputum, bulging_fissure, lung_cavity, chills, chest_pain, dyspnoea, crackles,
      upper_lobe_lesion, purulent_sputum]
    sometimes: [haemoptysis, cyanosis, hypotension, toxic_appearance, chest_dullness, malaise, fatigue, anorexia,
      tachycardia, tachypnoea, raised_crp, chest_tightness, sweating, hypoxaemia]
    rarely: [nausea, vomiting, headache, muscle_pain, confusion]
  risks: {heavy_alcohol_use: 5, diabetes: 3, copd: 2}
  ask: [currant_jelly_sputum, bulging_fissure, heavy_alcohol_use]
  workup:
    first_line: [chest_xray, cbc, sputum_culture, blood_culture]
    advanced: [chest_ct]
    decisive: [sputum_culture]
  picture:
    zh: 嗜酒或糖尿病的老年男性急起高热、寒战、胸痛、气促，咳砖红色黏稠胶冻样痰，全身衰竭，胸片示右上叶实变，叶间裂弧形下坠，内有多发蜂窝状脓腔。
    en: An older alcoholic or diabetic man has abrupt fever, prostration and thick, dark red, jelly-like sputum. The right upper lobe is densely consolidated with a bulging fissure and early cavities, and encapsulated gram-negative rods are seen.
mycoplasma_pneumonia:
  name: {zh: 肺炎支原体肺炎, en: Mycoplasma pneumonia}
  zh: [支原体肺炎, 非典型肺炎]
  en: [(atypical|walking) pneumonia]
  parents: [pneumonia]
  icd10: J15.7
  specialties: [respiratory, paediatrics, infection]
  urgency: urgent
  prior: {band: common, peak_age: [4, 35]}
  course: [days, weeks]
  findings:
    always: [cough, lung_infiltrate]
    usual: [fever, dry_cough, mycoplasma_positive]
    often: [sore_throat, headache, fatigue, coarse_breath_sounds, raised_crp, antibiotic_failure, high_fever, episodic]
    sometimes: [muscle_pain, white_sputum, crackles, low_grade_fever, interstitial_pattern, lung_consolidation,
      ground_glass, throat_redness, gradual_onset, anorexia, chest_pain, wheeze, tree_in_bud, malaise, chills, sputum,
      nocturnal_cough, dyspnoea, progressive, raised_esr]
    rarely: [ear_pain, rash, pleural_effusion, coombs_positive, nausea, vomiting, diarrhoea, runny_nose, joint_pain,
      purulent_sputum]
    against: [marked_leukocytosis, rusty_sputum]
  risks: {sick_contact: 2.5, crowded_living: 2}
  ask: [dry_cough, sick_contact, mycoplasma_positive]
  workup:
    first_line: [chest_xray, cbc, crp, respiratory_pathogens]
    advanced: [chest_ct]
    decisive: [respiratory_pathogens]
  picture:
    zh: 学龄儿童或青年发热、咽痛、头痛、乏力，继而阵发性刺激性剧烈干咳，同学中有类似患者，头孢类治疗无效，肺部体征轻而胸片见斑片影，白细胞正常，支原体抗体或核酸阳性。
    en: A schoolchild, student or recruit has gradual headache, sore throat and low fever followed by weeks of hacking dry cough. The chest sounds nearly clear although the film shows patchy infiltrates, the white count is normal and cold agglutinins are present.
legionella_pneumonia:
  name: {zh: 军团菌肺炎, en: Legionnaires' disease}
  zh: [军团(菌|)病]
  en: [legionella pneumonia, legionellosis, legionnaires disease]
  parents: [pneumonia]
  icd10: A48.1
  specialties: [respiratory, infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [45, 80], male: 2.5}
  course: [hours, days, weeks]
  findings:
    always: [fever, lung_infiltrate]
    usual: [high_fever, cough, legionella_positive, raised_crp]
    often: [dyspnoea, diarrhoea, hyponatraemia, muscle_pain, headache, chills, confusion, raised_transaminases,
      crackles, fatigue, leukocytosis]
    sometimes: [relative_bradycardia, nausea, vomiting, abdomen_pain, dry_cough, raised_ck, hypoxaemia, chest_pain,
      antibiotic_failure, microscopic_haematuria, malaise, anorexia, tachycardia, tachypnoea, chest_tightness, sweating,
      sputum, rigors, watery_diarrhoea]
  risks: {smoking: 2.5, recent_travel: 3, immunosuppression: 3}
  ask: [diarrhoea, confusion, hyponatraemia, recent_travel]
  workup:
    first_line: [chest_xray, electrolytes, liver_function, legionella_antigen, respiratory_pathogens]
    decisive: [legionella_antigen]
  picture:
    zh: 中老年吸烟者住宾馆或接触空调、温泉水雾后高热、肌痛、头痛、咳嗽气促，伴水样腹泻和意识模糊，相对缓脉，血钠降低、转氨酶升高，肺部斑片影进展快。
    en: An older smoker back from a hotel or cruise has high fever, cough and breathlessness with watery diarrhoea, headache and confusion. The pulse is relatively slow, sodium is low, liver enzymes are raised and the urinary antigen is positive.
  sources: [medquad-4-0000552-1]
viral_pneumonia:
  name: {zh: 病毒性肺炎, en: Viral pneumonia}
  zh: [(腺病毒|流感病毒|巨细胞病毒)(性|)肺炎]
  en: [(influenza|adenovirus|CMV) pneumonia]
  parents: [pneumonia]
  icd10: J12.9
  specialties: [respiratory, infection]
  urgency: urgent
  prior: {band: uncommon, peak_age: [1, 85]}
  course: [hours, days, weeks]
  findings:
    always: [lung_infiltrate]
    usual: [fever, cough, ground_glass]
    often: [dry_cough, dyspnoea, fatigue, muscle_pain, bilateral_infiltrates, lymphopenia, hypoxaemia, headache,
      sore_throat, high_fever, interstitial_pattern, crackles]
    sometimes: [runny_nose, chest_tightness, tachypnoea, leukopenia, wheeze, influenza_test_positive, white_sputum,
      antibiotic_failure, cyanosis, malaise, anorexia, chills, tachycardia, raised_crp, sweating]
    rarely: [nausea, vomiting, confusion]
    against: [purulent_sputum, very_high_procalcitonin, marked_leukocytosis, lung_cavity]
  risks: {sick_contact: 3, immunosuppression: 2.5}
  ask: [sick_contact, hypoxaemia, ground_glass]
  workup:
    first_line: [pulse_oximetry, cbc, crp, respiratory_pathogens, chest_xray]
    advanced: [chest_ct, blood_gas]
    decisive: [respiratory_pathogens]
  picture:
    zh: 流行季节发热、头痛、全身酸痛、咽痛，继而干咳、胸闷、气促加重，血氧下降，白细胞正常或偏低、淋巴细胞减少，CT见双肺多发磨玻璃影及间质改变。
    en: During an outbreak, fever, aches and sore throat progress to dry cough, breathlessness and falling oxygen saturation. The white count is normal or low with lymphopenia, and imaging shows bilateral ground-glass and interstitial shadowing.
aspiration_pneumonia:
  name: {zh: 吸入性肺炎, en: Aspiration pneumonia}
  zh: [坠积性肺炎]
  en: [aspiration pneumonitis]
  parents: [pneumonia]
  icd10: J69.0
  specialties: [respiratory]
  urgency: emergency
  prior: {band: uncommon, peak_age: [65, 98], male: 1.4}
  course: [hours, days, weeks]
  findings:
    always: [lung_infiltrate]
    usual: [cough, fever, crackles, sputum, raised_crp]
    often: [dyspnoea, leukocytosis, hypoxaemia, purulent_sputum, tachypnoea, dysphagia, bulbar_palsy]
    sometimes: [altered_consciousness, vomiting, foul_sputum, rhonchi, cyanosis, tachycardia, lung_consolidation,
      anorexia, wheeze, malaise, fatigue, chills, chest_tightness, sweating, drowsiness, low_grade_fever,
      focal_crackles]
    rarely: [nausea, headache, muscle_pain, confusion]
  risks: {aspiration_event: 15, ischaemic_stroke: 4, immobility: 4, alzheimer_disease: 3, parkinson_disease: 3,
    heavy_alcohol_use: 2.5, care_home: 3, choking_episode: 4}
  ask: [aspiration_event, dysphagia, altered_consciousness]
  workup:
    first_line: [chest_xray, cbc, crp, pulse_oximetry, sputum_culture]
    advanced: [chest_ct, blood_gas]
    decisive: [chest_xray]
  picture:
    zh: 卒中后卧床、痴呆或醉酒者进食呛咳或呕吐误吸后出现发热、咳嗽、痰多、气促，喉间痰鸣，血氧下降，右下肺湿啰音，影像见下叶背段或基底段斑片影。
    en: A frail patient with stroke, dementia or intoxication chokes on food or vomit and then develops fever, a wet cough, tachypnoea and hypoxia, with crackles and an infiltrate in the dependent right lower lobe.
hospital_acquired_pneumonia:
  name: {zh: 医院获得性肺炎, en: Hospital-acquired pneumonia}
  zh: [呼吸机相关(性|)肺炎, 院内(获得性|)肺炎]
  en: [(nosocomial|ventilator associated) pneumonia, HAP, VAP]
  parents: [pneumonia]
  icd10: J18.8
  specialties: [respiratory, infection]
  urgency: emergency
  prior:
    band: uncommon
    peak_age: [55, 92]
    requires: [onset_in_hospital, mechanical_ventilation, recent_hospital_stay, recent_surgery]
  course: [hours, days, weeks]
  findings:
    always: [lung_infiltrate]
    usual: [fever, purulent_sputum, leukocytosis, crackles, raised_crp, cough]
    often: [hypoxaemia, dyspnoea, sputum_gram_negative_rods, raised_procalcitonin, tachypnoea, tachycardia]
    sometimes: [confusion, sputum_staphylococcus, lung_consolidation, high_fever, pleural_effusion, malaise, fatigue,
      anorexia, chills, chest_tightness, sweating]
    rarely: [nausea, vomiting, headache, muscle_pain]
  risks: {mechanical_ventilation: 8, onset_in_hospital: 6, immobility: 2}
  ask: [onset_in_hospital, purulent_sputum, lung_infiltrate]
  workup:
    first_line: [chest_xray, cbc, sputum_culture, blood_culture, procalcitonin]
    advanced: [chest_ct, blood_gas]
    decisive: [chest_xray]
  picture:
    zh: 住院48小时以后，尤其是大手术、卧床或机械通气者新出现发热，气道脓性分泌物增多，氧合变差，肺部湿啰音，白细胞升高，胸片见新的浸润影，痰培养多为耐药菌。
    en: Two or more days into a hospital stay, often after surgery or on a ventilator, the patient develops fever, purulent secretions and a rising oxygen need, with leukocytosis and a new infiltrate growing gram-negative rods or staphylococci.
pneumocystis_pneumonia:
  name: {zh: 肺孢子菌肺炎, en: Pneumocystis pneumonia}
  zh: [(卡氏|耶氏)肺(孢子|囊)(菌|虫)肺炎]
  en: [PCP, PJP, pneumocystis (jirovecii|carinii)]
  parents: [pneumonia]
  icd10: B59
  specialties: [respiratory, infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [25, 65], male: 2}
  course: [days, weeks, months]
  findings:
    usual: [dyspnoea, dry_cough, fever, ground_glass, hypoxaemia, bilateral_infiltrates, raised_ldh,
      beta_d_glucan_positive, pneumocystis_found, very_low_cd4]
    often: [exertional_dyspnoea, progressive, tachypnoea, interstitial_pattern, weight_loss, fatigue, lymphopenia,
      chest_tightness, hiv_positive]
    sometimes: [cyanosis, wipeable_white_plaques, night_sweats, tachycardia, malaise, chills, gradual_onset, anorexia,
      crackles, antibiotic_failure, low_grade_fever]
    rarely: [pneumothorax, chest_pain, diarrhoea, white_sputum]
    against: [purulent_sputum, pleural_effusion]
  risks: {hiv_infection: 30, immunosuppression: 12, transplant: 8, steroid_use: 5, sex_between_men: 4}
  ask: [immunosuppression, hypoxaemia, ground_glass]
  workup:
    first_line: [pulse_oximetry, chest_ct, hiv_test, fungal_markers, blood_gas]
    advanced: [bronchoscopy]
    decisive: [bronchoscopy]
  picture:
    zh: 艾滋病或长期用激素、免疫抑制剂者数周来发热、干咳、进行性呼吸困难，发绀和低氧明显而肺部体征很少，乳酸脱氢酶及G试验升高，CT见双肺弥漫磨玻璃影。
    en: A person with HIV or on immunosuppressants has weeks of fever, dry cough and worsening breathlessness, desaturating on walking with an almost clear chest. LDH is high and there is diffuse bilateral perihilar ground-glass shadowing.
  sources: [medquad-4-0000722-1]
pulmonary_aspergillosis:
  name: {zh: 肺曲霉病, en: Pulmonary aspergillosis}
  zh: [肺曲(霉菌|菌)病, 侵袭性(肺|)曲霉(菌|)病, 肺(部|)真菌(病|感染), 真菌性肺炎]
  en: [invasive aspergillosis, aspergilloma, fungal pneumonia]
  icd10: B44.1
  specialties: [respiratory, infection]
  urgency: urgent
  prior: {band: rare, peak_age: [35, 78]}
  course: [days, weeks, months]
  findings:
    usual: [cough, galactomannan_positive]
    often: [haemoptysis, fever, air_crescent, lung_cavity, lung_infiltrate, sputum, dyspnoea, antibiotic_failure,
      beta_d_glucan_positive, lung_mass]
    sometimes: [pleuritic_pain, weight_loss, fatigue, massive_haemoptysis, neutropenia, upper_lobe_lesion, malaise,
      anorexia, chest_pain, chronic_cough, raised_crp, crackles]
    rarely: [night_sweats, wheeze, chills]
  risks: {immunosuppression: 6, leukaemia: 6, tuberculosis_history: 6, steroid_use: 3, transplant: 5, bronchiectasis: 2}
  ask: [haemoptysis, immunosuppression, air_crescent]
  workup:
    first_line: [chest_ct, fungal_markers, sputum_culture, cbc]
    advanced: [bronchoscopy, biopsy]
    decisive: [bronchoscopy, biopsy]
  picture:
    zh: 粒细胞缺乏者持续发热、胸痛、咯血，广谱抗生素无效，CT见结节伴晕征；或陈旧结核空洞者反复咯血，空洞内有随体位移动的球形影及空气新月征，GM试验阳性。
    en: A neutropenic patient has fever through antibiotics, pleuritic pain and haemoptysis, with haloed nodules on CT; or someone with an old tuberculous cavity coughs blood and has a mobile ball capped by a crescent of air. Galactomannan is positive.
  sources: [medquad-2-0000485-1]
allergic_bronchopulmonary_aspergillosis:
  name: {zh: 变应性支气管肺曲霉病, en: Allergic bronchopulmonary aspergillosis}
  zh: [(变态反应性|过敏性|变应性)支气管肺曲(霉菌|菌|霉)病]
  en: [ABPA]
  icd10: B44.1
  specialties: [respiratory]
  urgency: routine
  prior: {band: very_rare, peak_age: [20, 60]}
  course: [weeks, months, years]
  findings:
    always: [raised_ige]
    usual: [wheeze, cough, eosinophilia, dilated_bronchi, dyspnoea]
    often: [mucus_plugs, lung_infiltrate, episodic, sputum]
    sometimes: [fever, haemoptysis, fatigue, migratory, obstructive_spirometry, malaise, chest_tightness, chronic_cough,
      purulent_sputum, migratory_lung_shadows]
    rarely: [weight_loss, chest_pain]
  risks: {asthma: 20, atopy: 2}
  ask: [mucus_plugs, raised_ige, eosinophilia]
  workup: {first_line: [cbc, immunoglobulins, chest_ct, spirometry], decisive: [immunoglobulins]}
  picture:
    zh: 哮喘患者喘息反复加重且难以控制，咳出棕褐色痰栓，可有低热、咯血，嗜酸性粒细胞增多，总IgE显著升高，CT见游走性浸润影、中心性支气管扩张及指套样黏液嵌塞。
    en: A patient with asthma or cystic fibrosis has poorly controlled wheeze and coughs up brown plugs, with eosinophilia, a very high IgE, fleeting infiltrates and central bronchiectasis filled with finger-like mucus.
  sources: [medquad-2-0000485-1]
lung_abscess:
  name: {zh: 肺脓肿, en: Lung abscess}
  zh: [肺脓疡, 肺化脓症]
  en: [pulmonary abscess]
  icd10: J85.2
  specialties: [respiratory, infection]
  urgency: urgent
  prior: {band: uncommon, peak_age: [35, 72], male: 3}
  course: [days, weeks, months]
  findings:
    always: [cough, lung_cavity]
    usual: [fever, purulent_sputum, cavity_with_fluid_level, leukocytosis, neutrophilia, raised_crp]
    often: [foul_sputum, copious_sputum, high_fever, chills, chest_pain, lung_consolidation, fatigue, crackles]
    sometimes: [haemoptysis, weight_loss, night_sweats, anorexia, clubbing, halitosis, dyspnoea, rigors, chest_dullness,
      anaemia, pleuritic_pain, malaise, tachycardia, tachypnoea, chest_tightness, sweating, hypoxaemia]
    rarely: [nausea, vomiting, headache, muscle_pain, confusion]
  risks: {heavy_alcohol_use: 4, alcohol_binge: 4, aspiration_event: 6, periodontitis: 3, dental_procedure: 3,
    diabetes: 2}
  ask: [foul_sputum, aspiration_event, cavity_with_fluid_level]
  workup:
    first_line: [chest_xray, cbc, sputum_culture, blood_culture, chest_ct]
    advanced: [bronchoscopy, sputum_tuberculosis_tests]
    decisive: [chest_ct]
  picture:
    zh: 醉酒、拔牙或误吸后畏寒高热、咳嗽胸痛，十天左右突然咳出大量脓臭痰，静置分层，可伴咯血，白细胞明显升高，影像见大片浓密阴影中有带液平的厚壁空洞。
    en: A heavy drinker with bad teeth has weeks of fever, night sweats and weight loss, coughing up large amounts of foul-smelling sputum. Imaging shows a thick-walled cavity with an air-fluid level in a dependent segment.
  sources: [nhc-cp2019-027-dx]
pulmonary_tuberculosis:
  name: {zh: 肺结核, en: Pulmonary tuberculosis}
  zh: [(继发性|继发型|浸润性|浸润型|空洞性|空洞型|原发性|原发型)肺结核, 肺痨, 干酪(样|性)肺炎, 支气管(内膜|)结核]
  en: [pulmonary TB, tuberculosis, TB]
  icd10: A16.2
  specialties: [respiratory, infection]
  urgency: urgent
  prior: {band: common, peak_age: [16, 75], male: 1.8}
  course: [days, weeks, months, years]
  findings:
    always: [lung_infiltrate]
    usual: [cough, upper_lobe_lesion, tuberculin_or_igra_positive, raised_esr]
    often: [low_grade_fever, night_sweats, weight_loss, fatigue, haemoptysis, acid_fast_bacilli, lung_cavity, anorexia,
      chronic_cough, sputum, fever]
    sometimes: [evening_worse, chest_pain, dry_cough, dyspnoea, tree_in_bud, antibiotic_failure, crackles,
      chest_node_enlargement, pleural_effusion, anaemia, prolonged_fever, white_sputum, chest_tightness, malaise,
      purulent_sputum, gradual_onset, progressive, chills, night_worse, lung_mass, raised_crp]
    rarely: [massive_haemoptysis, menstrual_disturbance, pleuritic_pain, hoarseness, lymph_node_enlargement, clubbing]
  risks: {tuberculosis_contact: 8, tuberculosis_history: 5, hiv_infection: 6, diabetes: 2.5, immunosuppression: 3,
    silicosis: 4, crowded_living: 2}
  ask: [night_sweats, haemoptysis, weight_loss, tuberculosis_contact, acid_fast_bacilli]
  workup:
    first_line: [chest_xray, sputum_tuberculosis_tests, tuberculin_or_igra, esr]
    advanced: [chest_ct, hiv_test, bronchoscopy]
    decisive: [sputum_tuberculosis_tests]
  picture:
    zh: 咳嗽咳痰两周以上，痰中带血，伴午后低热、盗汗、乏力、纳差、消瘦，普通抗感染治疗无效，血沉增快，影像见上叶尖后段斑片、结节及空洞，痰抗酸染色阳性。
    en: A patient from an endemic area or with a known contact has weeks of cough, blood-streaked sputum, evening fever, drenching night sweats and weight loss. The film shows an upper-lobe infiltrate with cavitation, and sputum contains acid-fast bacilli.
  sources: [medquad-4-0000918-1]
miliary_tuberculosis:
  name: {zh: 血行播散性肺结核, en: Miliary tuberculosis}
  zh: [粟粒(性|型)(肺|)结核, 血行播散(型|性)(肺|)结核]
  en: [miliary TB, disseminated (tuberculosis|TB)]
  icd10: A19.9
  specialties: [infection, respiratory]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [1, 80]}
  course: [weeks, months]
  findings:
    always: [fever]
    usual: [miliary_nodules, fatigue, weight_loss, raised_esr]
    often: [high_fever, prolonged_fever, night_sweats, cough, anorexia, dyspnoea, anaemia, tuberculin_or_igra_positive,
      antibiotic_failure]
    sometimes: [headache, hepatosplenomegaly, lymph_node_enlargement, meningeal_signs, acid_fast_bacilli, hyponatraemia,
      pancytopenia, hypoxaemia, chills, malaise, diffuse_small_nodules, dry_cough, raised_crp, progressive]
    rarely: [abdomen_pain, vomiting, confusion, raised_transaminases]
  risks: {hiv_infection: 8, immunosuppression: 5, tuberculosis_contact: 5, tuberculosis_history: 4, postpartum: 2}
  ask: [prolonged_fever, night_sweats, miliary_nodules, headache]
  workup:
    first_line: [chest_ct, sputum_tuberculosis_tests, tuberculin_or_igra, hiv_test, cbc]
    advanced: [lumbar_puncture, fundoscopy, bone_marrow]
    decisive: [chest_ct]
  picture:
    zh: 婴幼儿或免疫低下者持续高热数周，盗汗、消瘦、乏力，咳嗽气促，可有肝脾大及头痛，抗生素无效，CT见双肺大小、密度、分布均匀的粟粒状结节。
    en: An infant, elderly or immunosuppressed patient has weeks of unexplained fever, sweats and wasting with mild cough, enlarged liver and spleen and sometimes headache. Countless uniform millet-sized nodules fill both lungs.
airway_foreign_body:
  name: {zh: 气管支气管异物, en: Inhaled foreign body}
  zh: [(气管|支气管|气道|呼吸道)(内|)异物]
  en: [foreign body aspiration, (airway|bronchial|tracheal|aspirated) foreign body]
  icd10: T17.5
  specialties: [respiratory, ent, paediatrics, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [0.6, 4], male: 1.7}
  course: [sudden, hours, days, weeks, months]
  findings:
    usual: [cough]
    often: [wheeze, dyspnoea, sudden_onset, unilateral_reduced_breath_sounds, one_sided_air_trapping, episodic]
    sometimes: [localised_wheeze, stridor, cyanosis, respiratory_distress, fever, tachypnoea, retching, dry_cough,
      chronic_cough, recurrent_chest_infections, antibiotic_failure, lung_infiltrate, atelectasis, hypoxaemia,
      coarse_breath_sounds, tracheal_deviation, flushing, sputum]
    rarely: [hoarseness, vomiting, haemoptysis, chest_pain, drooling]
    against: [runny_nose]
  risks: {choking_episode: 40, aspiration_event: 6}
  ask: [choking_episode, unilateral_reduced_breath_sounds, stridor, localised_wheeze]
  workup: {first_line: [pulse_oximetry, chest_xray], advanced: [chest_ct, bronchoscopy], decisive: [bronchoscopy]}
  picture:
    zh: 幼儿吃花生、瓜子时哭笑，突然剧烈呛咳、憋气、面色青紫，随后阵发咳嗽喘息，或同一部位肺炎久治不愈，一侧呼吸音减低，胸片见一侧肺气肿、肺不张或纵隔摆动。
    en: A toddler eating nuts or playing with small toys suddenly chokes, gags and coughs, then has persistent cough or wheeze. Air entry is reduced on one side, usually the right, and that lung stays overinflated on expiration.
tracheal_stenosis:
  name: {zh: 气管狭窄, en: Tracheal stenosis}
  zh: [声门下狭窄]
  en: [subglottic stenosis]
  icd10: J39.8
  specialties: [respiratory, ent]
  urgency: urgent
  prior: {band: rare, peak_age: [20, 75]}
  course: [weeks, months, years]
  findings:
    always: [tracheal_narrowing]
    usual: [dyspnoea, exertional_dyspnoea, progressive]
    often: [stridor, cough, wheeze]
    sometimes: [respiratory_distress, sputum, hoarseness, chest_tightness, dry_cough, reduced_exercise_tolerance,
      obstructive_spirometry, recurrent_chest_infections]
    rarely: [cyanosis, hypoxaemia, fatigue]
    against: [bronchodilator_relief]
  risks: {mechanical_ventilation: 25, tuberculosis_history: 4}
  ask: [stridor, mechanical_ventilation, bronchodilator_relief]
  workup: {first_line: [spirometry, chest_ct], advanced: [bronchoscopy], decisive: [bronchoscopy]}
  picture:
    zh: 气管插管或切开拔管后数周至数月，活动后气短进行性加重，吸气费力伴喉鸣和三凹征，痰难咳出，按哮喘治疗效果差，CT及支气管镜见气管环形瘢痕。
    en: Weeks or months after prolonged intubation or a tracheostomy, the patient has increasing effort breathlessness and noisy inspiration, mistaken for asthma, with difficulty clearing sputum. Bronchoscopy shows a ring of scar narrowing the windpipe.
tracheal_tumour:
  name: {zh: 气管肿瘤, en: Tracheal tumour}
  zh: [气管(恶性肿瘤|腺样囊性癌)]
  en: [tracheal (cancer|carcinoma)]
  parents: [cancer]
  icd10: C33
  specialties: [respiratory, surgery, oncology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [40, 72]}
  course: [weeks, months, years]
  findings:
    always: [tracheal_mass]
    usual: [cough, dyspnoea]
    often: [dry_cough, haemoptysis, stridor, wheeze, progressive, exertional_dyspnoea, tracheal_narrowing]
    sometimes: [hoarseness, chest_tightness, respiratory_distress, recurrent_chest_infections, weight_loss, sputum]
    rarely: [dysphagia, neck_mass, fatigue]
    against: [bronchodilator_relief]
  risks: {smoking: 2}
  ask: [stridor, haemoptysis, hoarseness]
  workup: {first_line: [chest_contrast_ct], advanced: [bronchoscopy, biopsy], decisive: [bronchoscopy]}
  picture:
    zh: 中老年人刺激性咳嗽、痰中带血数月，吸气性呼吸困难逐渐加重，伴喘鸣、声音嘶哑，常被当作哮喘，CT及支气管镜见气管腔内新生物。
    en: A middle-aged adult has months of irritating cough, streaks of blood and steadily worsening breathlessness with stridor, long treated as asthma. CT and bronchoscopy show a growth within the windpipe.
  sources: [nhc-cp2019-169-dx]
bronchial_carcinoid:
  name: {zh: 支气管类癌, en: Bronchial carcinoid tumour}
  zh: [肺(典型|不典型|)类癌]
  en: [(pulmonary|lung|bronchial) carcinoid]
  parents: [cancer]
  icd10: C34.9
  specialties: [respiratory, oncology]
  urgency: routine
  prior: {band: very_rare, peak_age: [25, 65]}
  course: [months, years]
  findings:
    always: [lung_mass]
    often: [cough, haemoptysis, recurrent_chest_infections, hilar_mass]
    sometimes: [localised_wheeze, dyspnoea, atelectasis, chest_pain, found_on_screening, fever, chronic_cough, episodic]
    rarely: [flushing, diarrhoea, fatigue]
    against: [weight_loss]
  ask: [haemoptysis, recurrent_chest_infections, localised_wheeze]
  workup: {first_line: [chest_contrast_ct], advanced: [bronchoscopy, biopsy], decisive: [biopsy]}
  picture:
    zh: 一般情况良好的中青年人多年反复咯血、咳嗽，同一肺叶反复发生肺炎，局限性哮鸣音，支气管镜见腔内光滑、红色、易出血的息肉样肿物。
    en: A well young or middle-aged adult has recurrent haemoptysis, a fixed one-sided wheeze and pneumonia returning in the same lobe. Bronchoscopy shows a smooth, cherry-red, vascular polypoid tumour.
smoke_inhalation_injury:
  name: {zh: 吸入性损伤, en: Airway burn and smoke injury}
  zh: [(呼吸道|气道)烧伤]
  en: [inhalation injury, airway burn]
  icd10: T27.3
  specialties: [emergency, respiratory, surgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [5, 80], requires: [fire_smoke_exposure, thermal_exposure, combustion_exposure]}
  course: [sudden, hours, days]
  findings:
    usual: [cough, dyspnoea]
    often: [soot_in_airway, hoarseness, burn_wound, sore_throat, tachypnoea, hypoxaemia, wheeze]
    sometimes: [stridor, chest_tightness, headache, confusion, face_swelling, raised_carboxyhaemoglobin, crackles,
      respiratory_distress, eye_redness, progressive, sputum, tachycardia]
    rarely: [dizziness, nausea, cyanosis]
  risks: {fire_smoke_exposure: 20, thermal_exposure: 3}
  ask: [soot_in_airway, hoarseness, stridor]
  workup:
    first_line: [pulse_oximetry, blood_gas, co_oximetry, chest_xray]
    advanced: [laryngoscopy, bronchoscopy]
    decisive: [bronchoscopy]
  picture:
    zh: 在密闭火场中被困后咳嗽、咽痛、声音嘶哑、气促并逐渐加重，面颈部烧伤，鼻毛烧焦，口咽有黑色炭末，咳炭末样痰，可闻喘鸣，血氧下降。
    en: After being trapped in a fire the patient coughs sooty sputum and grows hoarse and breathless, with facial burns, singed nasal hair, wheeze or stridor and falling oxygen saturation over several hours.
  sources: [medquad-4-0000516-1]
chemical_pneumonitis:
  name: {zh: 化学性肺炎, en: Chemical pneumonitis}
  zh: [化学性支气管炎, (氯气|氨气|刺激性气体)中毒]
  en: [toxic inhalation]
  icd10: J68.0
  specialties: [emergency, respiratory]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [18, 65], requires: [irritant_gas_exposure]}
  course: [sudden, hours, days]
  findings:
    usual: [cough, dyspnoea]
    often: [chest_tightness, sore_throat, wheeze, eye_redness, lung_infiltrate, tachypnoea]
    sometimes: [chest_pain, chest_burning, hypoxaemia, crackles, pulmonary_congestion, dry_cough, headache, dizziness,
      nausea, runny_nose, hoarseness, leukocytosis, sudden_onset]
    rarely: [pink_frothy_sputum, cyanosis, vomiting, fever]
  risks: {irritant_gas_exposure: 20}
  ask: [irritant_gas_exposure, hypoxaemia, stridor]
  workup: {first_line: [pulse_oximetry, blood_gas, chest_xray], advanced: [chest_ct]}
  picture:
    zh: 吸入氯气、氨气或混用消毒液与洁厕剂后立即流泪、咽痛、呛咳、胸闷，数小时内气促加重，双肺干湿啰音，重者咳泡沫痰，胸片见双肺斑片影。
    en: Just after breathing chlorine, ammonia or fumes from mixed cleaning products, the patient has stinging eyes, a burning throat, cough and a tight wheezy chest, with breathlessness and patchy lung oedema developing over hours.
  sources: [medquad-4-0000516-1]
ace_inhibitor_cough:
  name: {zh: ACEI相关性咳嗽, en: ACE inhibitor cough}
  zh: [药物性咳嗽]
  en: [drug induced cough]
  icd10: R05
  specialties: [respiratory, cardiology]
  urgency: routine
  prior: {band: common, peak_age: [45, 85], male: 0.6, requires: [ace_inhibitor_use]}
  course: [weeks, months]
  findings:
    always: [cough]
    usual: [dry_cough]
    often: [throat_itch, chronic_cough]
    sometimes: [nocturnal_cough, episodic, throat_clearing, antibiotic_failure, insomnia, lying_worse]
    rarely: [hoarseness, throat_discomfort]
    against: [fever, purulent_sputum, haemoptysis, dyspnoea, weight_loss, lung_infiltrate, crackles]
  risks: {ace_inhibitor_use: 6, new_medication: 3}
  ask: [ace_inhibitor_use, dyspnoea, haemoptysis]
  workup: {first_line: [chest_xray], advanced: [spirometry]}
  picture:
    zh: 高血压患者服用卡托普利、依那普利等数周后出现持续咽痒、刺激性干咳，夜间明显，止咳药效果差，一般情况良好，肺部听诊和胸片正常，停药后逐渐消失。
    en: Weeks or months after starting lisinopril, ramipril or a similar blood pressure tablet, a well patient has a persistent dry tickling cough with a clear chest and normal film. It fades after the drug is changed.
upper_airway_cough_syndrome:
  name: {zh: 上气道咳嗽综合征, en: Upper airway cough syndrome}
  zh: [鼻后滴(漏|流)综合征]
  en: [UACS, postnasal drip syndrome]
  icd10: R05
  specialties: [respiratory, ent]
  urgency: routine
  prior: {band: common, peak_age: [4, 60]}
  course: [weeks, months, years]
  findings:
    always: [cough]
    usual: [postnasal_drip]
    often: [chronic_cough, throat_clearing, nasal_congestion, runny_nose]
    sometimes: [white_sputum, dry_cough, throat_itch, globus, morning_worse, lying_worse, nocturnal_cough, sneezing,
      posterior_pharyngeal_follicles, swollen_turbinates, sinus_opacification, purulent_nasal_discharge]
    rarely: [hoarseness, headache, halitosis]
    against: [fever, haemoptysis, dyspnoea, weight_loss, lung_infiltrate]
  risks: {allergic_rhinitis: 4, chronic_sinusitis: 5, chronic_rhinitis: 4}
  ask: [postnasal_drip, throat_clearing, nasal_congestion]
  workup: {first_line: [chest_xray, nasal_endoscopy], advanced: [sinus_ct, spirometry]}
  picture:
    zh: 有鼻炎或鼻窦炎者咳嗽迁延数周至数月，晨起或体位改变时明显，自觉分泌物由鼻后流入咽部，频繁清嗓，鼻塞流涕，咽后壁呈鹅卵石样，胸片正常。
    en: A patient with rhinitis or sinus trouble coughs for weeks, feels mucus dripping down the back of the throat and keeps clearing it, with a blocked nose, a cobblestoned pharynx and clear lungs.
cystic_fibrosis:
  name: {zh: 囊性纤维化, en: Cystic fibrosis}
  zh: [囊性纤维化病]
  en: [mucoviscidosis]
  parents: [chronic_lung_disease]
  icd10: "E84.9"
  specialties: [respiratory, paediatrics]
  urgency: routine
  prior: {band: very_rare, peak_age: [0, 20]}
  course: [months, years]
  findings:
    usual: [cough, recurrent_chest_infections, salty_sweat]
    often: [chronic_cough, purulent_sputum, failure_to_thrive, steatorrhoea, dilated_bronchi, since_childhood,
      foul_stool]
    sometimes: [wheeze, dyspnoea, clubbing, nasal_polyp_seen, nasal_congestion, chronic_diarrhoea, weight_loss,
      abdomen_distension, abdomen_pain, delayed_meconium, sputum_gram_negative_rods, crackles, fatigue,
      obstructive_spirometry]
    rarely: [haemoptysis, rectal_wall_prolapse, hyponatraemia, fever]
  risks: {chronic_sinusitis: 3}
  ask: [salty_sweat, steatorrhoea, failure_to_thrive]
  workup:
    first_line: [chest_xray, sputum_culture, sweat_chloride]
    advanced: [chest_ct, genetic_testing]
    decisive: [sweat_chloride]
  picture:
    zh: 自婴幼儿期反复肺炎，长期咳黏稠脓痰，食欲好而体重不增，大便量多、油腻恶臭，皮肤有咸味，伴鼻息肉、杵状指，痰培养为铜绿假单胞菌，汗液氯升高。
    en: A child has repeated chest infections, a daily wet cough and poor weight gain despite a good appetite, with bulky greasy stools, salty-tasting skin, nasal polyps and clubbing. Sweat chloride is high.
  sources: [medquad-3-0000262-1]
primary_ciliary_dyskinesia:
  name: {zh: 原发性纤毛运动障碍, en: Primary ciliary dyskinesia}
  zh: [纤毛不动综合征, (Kartagener|卡塔格内)综合征]
  en: [Kartagener, immotile cilia]
  icd10: J98.8
  specialties: [respiratory]
  urgency: routine
  prior: {band: very_rare, peak_age: [2, 35]}
  course: [months, years]
  findings:
    usual: [chronic_cough, sputum, recurrent_chest_infections, nasal_congestion]
    often: [situs_inversus, dilated_bronchi, since_childhood, purulent_sputum, purulent_nasal_discharge,
      sinus_opacification]
    sometimes: [hearing_loss, ear_discharge, crackles, wheeze, dyspnoea, clubbing]
    rarely: [haemoptysis, fever, fatigue]
  risks: {chronic_sinusitis: 6, bronchiectasis: 6}
  ask: [situs_inversus, since_childhood, purulent_nasal_discharge]
  workup:
    first_line: [chest_xray, chest_ct, sinus_ct]
    advanced: [genetic_testing, biopsy]
    decisive: [genetic_testing]
  picture:
    zh: 自幼常年咳脓痰、鼻塞流脓涕，反复肺炎和中耳炎，成年后不育，心音位于右侧，CT见支气管扩张、鼻窦炎及内脏转位。
    en: Since infancy the patient has had a daily wet cough, a blocked running nose and repeated ear and chest infections, and later infertility. The heart may lie on the right, and CT shows bronchiectasis.
  sources: [medquad-8-0000107-5]
antitrypsin_deficiency:
  name: {zh: α1-抗胰蛋白酶缺乏症, en: Alpha-1 antitrypsin deficiency}
  zh: [抗胰蛋白酶缺乏]
  en: [antitrypsin deficiency, AATD]
  icd10: "E88.0"
  specialties: [respiratory]
  urgency: routine
  prior: {band: very_rare, peak_age: [28, 52]}
  course: [months, years]
  findings:
    always: [low_antitrypsin]
    usual: [exertional_dyspnoea, obstructive_spirometry, hyperinflation]
    often: [wheeze, chronic_cough, progressive, sputum]
    sometimes: [barrel_chest, reduced_exercise_tolerance, fatigue, weight_loss, recurrent_chest_infections,
      raised_transaminases, lung_bullae, bilateral_reduced_breath_sounds]
    rarely: [jaundice, liver_enlargement]
  risks: {chronic_liver_disease: 4, smoking: 1.5}
  ask: [low_antitrypsin, obstructive_spirometry, raised_transaminases]
  workup:
    first_line: [spirometry, chest_xray, liver_function]
    advanced: [chest_ct, genetic_testing]
    decisive: [genetic_testing]
  picture:
    zh: 三四十岁即出现进行性活动后气短、喘息，吸烟量很少，家族中有早发肺气肿或肝硬化者，CT见双下肺为主的全小叶型肺气肿，可伴转氨酶升高。
    en: An adult in the thirties or forties who has smoked little develops progressive breathlessness and wheeze, with emphysema at the lung bases, abnormal liver tests and relatives with early lung or liver disease.
  sources: [medquad-8-0000001-4]
pulmonary_cryptococcosis:
  name: {zh: 肺隐球菌病, en: Pulmonary cryptococcosis}
  zh: [(肺|)隐球菌(性|)肺炎, 肺隐球菌感染]
  en: [cryptococcal pneumonia]
  icd10: B45.0
  specialties: [respiratory, infection]
  urgency: routine
  prior: {band: rare, peak_age: [28, 65], male: 2}
  course: [weeks, months]
  findings:
    usual: [cryptococcal_antigen_positive, lung_mass]
    often: [cough, multiple_lung_nodules, lung_infiltrate, found_on_screening]
    sometimes: [sputum, chest_pain, low_grade_fever, fatigue, lung_cavity, antibiotic_failure, dyspnoea,
      chest_tightness]
    rarely: [haemoptysis, headache, weight_loss, night_sweats]
  risks: {bird_contact: 5, mould_or_droppings_exposure: 6, immunosuppression: 4, diabetes: 1.5}
  ask: [bird_contact, cryptococcal_antigen_positive, headache]
  workup: {first_line: [chest_ct, fungal_markers, hiv_test], advanced: [biopsy, lumbar_puncture], decisive: [biopsy]}
  picture:
    zh: 有鸽粪接触或免疫低下者轻咳、胸痛、低热，或体检发现下肺胸膜下成簇结节、实变，症状轻而影像重，抗生素治疗后依旧，血清隐球菌荚膜抗原阳性。
    en: Someone exposed to pigeon droppings or with weak immunity has mild cough and chest ache, or a chance finding of clustered subpleural nodules that persist after antibiotics. Serum cryptococcal antigen is positive.
nontuberculous_mycobacterial_lung_disease:
  name: {zh: 非结核分枝杆菌肺病, en: Non-tuberculous mycobacterial lung disease}
  zh: [非结核分枝杆菌(病|感染), NTM肺病]
  en: [NTM, mycobacterium avium]
  icd10: A31.0
  specialties: [respiratory, infection]
  urgency: routine
  prior: {band: rare, peak_age: [52, 82], male: 0.6}
  course: [months, years]
  findings:
    usual: [cough, sputum, acid_fast_bacilli]
    often: [chronic_cough, dilated_bronchi, tree_in_bud, fatigue, lung_infiltrate, weight_loss]
    sometimes: [haemoptysis, lung_cavity, dyspnoea, low_grade_fever, night_sweats, anorexia, antibiotic_failure,
      purulent_sputum, malaise]
    rarely: [chest_pain]
  risks: {bronchiectasis: 8, copd: 3, tuberculosis_history: 3, immunosuppression: 2}
  ask: [chronic_cough, dilated_bronchi, acid_fast_bacilli]
  workup:
    first_line: [chest_ct, sputum_tuberculosis_tests]
    advanced: [bronchoscopy]
    decisive: [sputum_tuberculosis_tests]
  picture:
    zh: 体瘦的中老年女性或有结构性肺病者长期咳嗽咳痰、乏力、间断咯血，痰抗酸染色阳性而抗结核疗效差，CT见中叶舌段支气管扩张、小结节及薄壁空洞。
    en: A thin older woman or a patient with damaged lungs has a year of productive cough, tiredness and weight loss. CT shows middle lobe and lingular bronchiectasis with small nodules, and sputum repeatedly grows environmental mycobacteria.
