physiological_neonatal_jaundice:
  name: {zh: 新生儿生理性黄疸, en: Physiological or breast milk jaundice}
  zh: [生理性黄疸, 母乳性黄疸]
  en: [(physiological|physiologic|breast milk) jaundice]
  icd10: P59.9
  specialties: [paediatrics]
  urgency: routine
  prior: {band: very_common, peak_age: [0, 0.04], ages: [0, 0.25]}
  course: [days, weeks]
  findings:
    always: [jaundice, raised_indirect_bilirubin]
    usual: [neonatal_jaundice_sign, well_between_episodes]
    often: [jaundice_day_two_to_four, mild_severity, breastfed, born_at_term]
    sometimes: [prolonged_neonatal_jaundice, self_limiting, formula_fed, newborn]
    rarely: [drowsiness]
    against: [jaundice_first_day, poor_feeding, infant_lethargy, pale_stool, raised_direct_bilirubin, anaemia, fever,
      jaundiced_palms_soles, very_high_bilirubin, coombs_positive]
  ask: [jaundice_first_day, poor_feeding, pale_stool, jaundiced_palms_soles]
  workup: {first_line: [liver_function], advanced: [cbc, blood_group], decisive: [liver_function]}
  picture:
    zh: 足月新生儿生后两三天面部和躯干轻度发黄，四五天达高峰，两周内消退，纯母乳喂养者可稍延长，吃奶好、反应好、体重增长正常，大便金黄，间接胆红素轻度升高。
    en: A term baby turns mildly yellow on the second or third day, peaking around day five and fading within two weeks, or later if breastfed. The baby feeds well and is alert, stools are yellow and unconjugated bilirubin is modestly raised.
neonatal_hyperbilirubinaemia:
  name: {zh: 新生儿高胆红素血症, en: Significant neonatal hyperbilirubinaemia}
  zh: [(新生儿|)病理性黄疸]
  en: [neonatal hyperbilirubinaemia, pathological jaundice]
  icd10: P59.9
  specialties: [paediatrics]
  urgency: urgent
  must_not_miss: true
  prior: {band: very_common, peak_age: [0, 0.06], ages: [0, 0.12]}
  course: [hours, days, weeks]
  findings:
    always: [jaundice, raised_indirect_bilirubin]
    usual: [neonatal_jaundice_sign, very_high_bilirubin]
    often: [progressive, jaundiced_palms_soles, jaundice_day_two_to_four]
    sometimes: [poor_feeding, infant_lethargy, prolonged_neonatal_jaundice, drowsiness, cephalhaematoma, weight_loss,
      dark_urine, delayed_meconium, born_at_term, breastfed, progressive_jaundice, well_between_episodes]
    rarely: [high_pitched_cry, opisthotonus, milk_regurgitation]
    against: [pale_stool, coombs_positive, fever]
  risks: {born_preterm: 2, g6pd_deficiency: 5, inadequate_infant_diet: 2, maternal_diabetes: 1.5}
  ask: [jaundiced_palms_soles, poor_feeding, jaundice_first_day, pale_stool]
  workup:
    first_line: [liver_function, cbc, blood_group, reticulocytes, haemolysis_screen]
    advanced: [g6pd_assay, crp, thyroid_function]
    decisive: [liver_function]
  picture:
    zh: 新生儿生后数天皮肤巩膜黄染进行性加深，由面部蔓延至躯干、四肢及手足心，可有吃奶减少、嗜睡，大便黄色，总胆红素超过光疗标准，以间接胆红素为主。
    en: In the first week a baby's jaundice deepens and spreads from the face to the limbs, palms and soles, sometimes with sleepiness and poor feeding. Stools are yellow and mainly unconjugated bilirubin is above the phototherapy threshold.
haemolytic_disease_of_newborn:
  name: {zh: 新生儿溶血病, en: Haemolytic disease of the newborn}
  zh: [新生儿(ABO|Rh|)溶血(症|), (ABO|Rh)溶血(病|症|)]
  en: [(ABO|Rh|rhesus) haemolytic disease, erythroblastosis fetalis]
  icd10: P55.9
  specialties: [paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: common, peak_age: [0, 0.02], ages: [0, 0.1]}
  course: [hours, days]
  findings:
    always: [jaundice, raised_indirect_bilirubin]
    usual: [blood_group_incompatibility, jaundice_first_day, coombs_positive, reticulocytosis]
    often: [anaemia, very_high_bilirubin, progressive, pallor, jaundiced_palms_soles]
    sometimes: [hepatosplenomegaly, spherocytes, poor_feeding, infant_lethargy, oedema, jaundice_day_two_to_four,
      progressive_jaundice, born_at_term, drowsiness, dark_urine]
    rarely: [high_pitched_cry, opisthotonus]
    against: [pale_stool, fever]
  ask: [jaundice_first_day, blood_group_incompatibility, pallor]
  workup:
    first_line: [liver_function, cbc, blood_group, reticulocytes, haemolysis_screen]
    decisive: [haemolysis_screen]
  picture:
    zh: 母亲为O型或Rh阴性血，新生儿生后二十四小时内出现黄疸并迅速加深，伴贫血、肝脾大，重者水肿，间接胆红素和网织红细胞升高，改良抗人球蛋白及抗体释放试验阳性。
    en: A baby born to a group O or Rh-negative mother is jaundiced within the first day and deepens rapidly, with pallor and an enlarged liver and spleen. There is anaemia, reticulocytosis and a positive direct antiglobulin test.
biliary_atresia:
  name: {zh: 胆道闭锁, en: Biliary atresia}
  zh: [先天性胆道闭锁]
  icd10: Q44.2
  specialties: [paediatrics, surgery]
  urgency: urgent
  prior: {band: rare, peak_age: [0.04, 0.25], ages: [0, 1]}
  course: [weeks, months]
  findings:
    always: [jaundice, raised_direct_bilirubin]
    usual: [pale_stool, dark_urine, prolonged_neonatal_jaundice, liver_enlargement, raised_ggt, atretic_gallbladder]
    often: [progressive, raised_transaminases, raised_alp]
    sometimes: [spleen_enlargement, failure_to_thrive, abdomen_distension, coagulopathy, well_between_episodes,
      progressive_jaundice]
    rarely: [poor_feeding, itch, ascites]
    against: [coombs_positive, fever]
  ask: [pale_stool, dark_urine, raised_direct_bilirubin]
  workup:
    first_line: [liver_function, abdominal_ultrasound, coagulation]
    advanced: [liver_biopsy, diagnostic_laparoscopy]
    decisive: [diagnostic_laparoscopy]
  picture:
    zh: 婴儿生后两周以上黄疸持续不退并逐渐加深，大便由淡黄变为白陶土色，尿色深黄染尿布，肝大质硬，直接胆红素和GGT升高，超声示胆囊细小、肝门纤维块。
    en: An infant of two to eight weeks has persistent, deepening jaundice with pale clay-coloured stools, dark urine and a firm enlarged liver. Conjugated bilirubin and GGT are high, and ultrasound shows a tiny gallbladder with a triangular cord.
  sources: [medquad-5-0000183-3]
neonatal_sepsis:
  name: {zh: 新生儿败血症, en: Neonatal sepsis}
  zh: [新生儿脓毒症]
  icd10: P36.9
  specialties: [paediatrics, infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: common, peak_age: [0, 0.08], ages: [0, 0.25]}
  course: [hours, days]
  findings:
    usual: [poor_feeding, infant_lethargy, raised_crp]
    often: [fever, jaundice, tachypnoea, positive_blood_culture, raised_procalcitonin, leukocytosis, drowsiness,
      tachycardia]
    sometimes: [hypothermia, mottled_skin, infant_apnoea, grunting, abdomen_distension, vomiting, leukopenia,
      thrombocytopenia, umbilical_stump_infection, hepatosplenomegaly, reduced_tone, weak_primitive_reflexes,
      slow_capillary_refill, pallor, cyanosis, irritability, left_shift, failure_to_thrive, infant_crying,
      respiratory_distress, milk_regurgitation, limb_coldness, oliguria, high_fever]
    rarely: [seizure, bulging_fontanelle, diarrhoea, hypoglycaemia, pustules]
    against: [well_between_episodes]
  risks: {born_preterm: 3, maternal_peripartum_infection: 5, prolonged_membrane_rupture: 5,
    prelabour_rupture_of_membranes: 3}
  ask: [poor_feeding, infant_lethargy, hypothermia, umbilical_stump_infection]
  workup:
    first_line: [blood_culture, cbc, crp, procalcitonin, glucose]
    advanced: [lumbar_puncture, urine_culture, chest_xray]
    decisive: [blood_culture]
  picture:
    zh: 新生儿少吃、少哭、少动，反应差，发热或体温不升，黄疸加重或退而复现，面色发灰、皮肤花纹，腹胀、呼吸暂停，可有脐部感染或胎膜早破史，C反应蛋白升高，血培养阳性。
    en: A newborn feeds poorly and is listless and floppy, with fever or low temperature, jaundice, mottling, grunting or apnoea. There was maternal fever or prolonged membrane rupture, inflammatory markers are raised and blood culture grows bacteria.
neonatal_pneumonia:
  name: {zh: 新生儿肺炎, en: Neonatal pneumonia}
  zh: [新生儿(感染性|吸入性)肺炎]
  parents: [pneumonia]
  icd10: P23.9
  specialties: [paediatrics, respiratory]
  urgency: emergency
  must_not_miss: true
  prior: {band: common, peak_age: [0, 0.08], ages: [0, 0.1]}
  course: [hours, days]
  findings:
    usual: [tachypnoea, lung_infiltrate]
    often: [frothing_infant, choking_on_milk, poor_feeding, cough, respiratory_distress, cyanosis, crackles,
      coarse_breath_sounds, raised_crp, dyspnoea]
    sometimes: [fever, infant_lethargy, grunting, nasal_congestion, hypoxaemia, milk_regurgitation, infant_apnoea,
      hypothermia, leukocytosis, increased_lung_markings, frothing, jaundice, sputum, neonatal_distress_at_birth,
      infant_crying]
    rarely: [wheeze, runny_nose]
  risks: {sick_contact: 2, maternal_peripartum_infection: 3, born_preterm: 2}
  ask: [frothing_infant, choking_on_milk, tachypnoea, cyanosis]
  workup:
    first_line: [pulse_oximetry, chest_xray, cbc, crp]
    advanced: [blood_culture, blood_gas, respiratory_pathogens]
    decisive: [chest_xray]
  picture:
    zh: 新生儿口吐泡沫、呛奶、吃奶差，呼吸急促，鼻塞或轻咳，口周发青，点头呼吸和三凹征，体温可正常，双肺呼吸音粗或有细湿啰音，胸片见斑片状阴影。
    en: A newborn breathes fast, froths at the mouth, chokes on feeds and feeds poorly, with chest indrawing and dusky lips. Temperature may be normal, fine crackles are heard and the chest film shows patchy infiltrates.
neonatal_respiratory_distress_syndrome:
  name: {zh: 新生儿呼吸窘迫综合征, en: Neonatal respiratory distress syndrome}
  zh: [(新生儿|)肺透明膜病]
  en: [NRDS, hyaline membrane disease]
  icd10: P22.0
  specialties: [paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: common, peak_age: [0, 0.005], ages: [0, 0.02]}
  course: [hours]
  findings:
    always: [tachypnoea]
    usual: [born_preterm, neonatal_distress_at_birth, grunting, respiratory_distress, cyanosis,
      neonatal_ground_glass_lungs, hypoxaemia]
    often: [progressive, reduced_breath_sounds, ground_glass, hypercapnia]
    sometimes: [infant_apnoea, infant_lethargy, frothing_infant, acidosis, crackles, lung_consolidation]
    against: [meconium_stained_liquor, born_post_term, hyperinflation]
  risks: {born_preterm: 8, maternal_diabetes: 4, born_by_caesarean: 1.5}
  ask: [born_preterm, grunting, progressive]
  workup:
    first_line: [pulse_oximetry, blood_gas, chest_xray]
    advanced: [blood_culture, echocardiography]
    decisive: [chest_xray]
  picture:
    zh: 早产儿生后六小时内出现进行性加重的呼吸急促、呼气性呻吟、鼻扇、三凹征和青紫，两肺呼吸音低，胸片示透亮度普遍降低、细颗粒网状影和支气管充气征，重者白肺。
    en: A preterm baby develops worsening tachypnoea, grunting, nasal flaring, retractions and cyanosis within hours of birth. The chest film shows low-volume lungs with a diffuse reticulogranular ground-glass pattern and air bronchograms.
  sources: [medquad-8-0000112-5]
transient_tachypnoea_of_newborn:
  name: {zh: 新生儿湿肺, en: Transient tachypnoea of the newborn}
  zh: [湿肺, 新生儿暂时性呼吸(增快|急促)]
  en: [TTN, wet lung]
  icd10: P22.1
  specialties: [paediatrics]
  urgency: urgent
  prior: {band: common, peak_age: [0, 0.005], ages: [0, 0.015]}
  course: [hours]
  findings:
    always: [tachypnoea]
    usual: [neonatal_distress_at_birth, neonatal_wet_lung_film]
    often: [born_at_term, respiratory_distress, increased_lung_markings, self_limiting]
    sometimes: [grunting, cyanosis, hyperinflation, hypoxaemia, frothing_infant, crackles]
    against: [fever, meconium_stained_liquor, neonatal_ground_glass_lungs, progressive]
  risks: {born_by_caesarean: 4, maternal_diabetes: 2}
  ask: [born_by_caesarean, grunting, meconium_stained_liquor]
  workup: {first_line: [pulse_oximetry, chest_xray], advanced: [blood_gas, cbc, crp], decisive: [chest_xray]}
  picture:
    zh: 择期剖宫产的足月儿生后数小时内呼吸增快，轻度呻吟或发绀，但哭声响、反应和吃奶尚好，胸片见肺门周围纹理增粗、叶间积液，两三天内自行恢复。
    en: A term baby born by elective caesarean breathes rapidly soon after birth with mild retractions, yet stays alert and pink in a little oxygen. The film shows perihilar streaking and fluid in the fissures, clearing within three days.
meconium_aspiration_syndrome:
  name: {zh: 胎粪吸入综合征, en: Meconium aspiration syndrome}
  zh: [胎粪吸入(性肺炎|)]
  en: [meconium aspiration]
  icd10: P24.0
  specialties: [paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [0, 0.005], ages: [0, 0.02]}
  course: [hours]
  findings:
    always: [meconium_stained_liquor]
    usual: [tachypnoea, neonatal_distress_at_birth, respiratory_distress, cyanosis, lung_infiltrate, hypoxaemia]
    often: [birth_asphyxia, hyperinflation, crackles, grunting, barrel_chest, rhonchi]
    sometimes: [pneumothorax, acidosis, raised_pulmonary_pressure, reduced_tone, infant_lethargy]
    against: [born_preterm]
  risks: {born_post_term: 6, birth_asphyxia: 3}
  ask: [meconium_stained_liquor, birth_asphyxia, born_post_term]
  workup:
    first_line: [pulse_oximetry, blood_gas, chest_xray]
    advanced: [echocardiography, blood_culture]
    decisive: [chest_xray]
  picture:
    zh: 足月或过期产儿有宫内窘迫，羊水胎粪污染，皮肤、指甲和脐带黄绿染，生后即气促、青紫、三凹征，胸廓饱满，两肺粗湿啰音，胸片见斑片影伴肺气肿。
    en: A term or post-term baby delivered through thick green liquor has immediate respiratory distress and cyanosis, with stained nails and cord and a barrel chest. Coarse crackles are heard and the film shows patchy opacities with hyperinflation.
  sources: [nhc-cp2019-051-dx]
hypoxic_ischaemic_encephalopathy:
  name: {zh: 新生儿缺氧缺血性脑病, en: Neonatal hypoxic-ischaemic encephalopathy}
  zh: [新生儿缺血缺氧性脑病]
  en: [HIE, neonatal encephalopathy]
  icd10: P91.6
  specialties: [paediatrics, neurology]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [0, 0.01], ages: [0, 0.08]}
  course: [hours, days]
  findings:
    always: [birth_asphyxia]
    usual: [weak_primitive_reflexes, reduced_tone, altered_consciousness, infant_lethargy]
    often: [seizure, drowsiness, poor_feeding, acidosis, brain_oedema]
    sometimes: [bulging_fontanelle, high_pitched_cry, irritability, infant_apnoea, coma, increased_tone,
      meconium_stained_liquor, cyanosis, miosis, slow_eeg, night_startling]
    against: [fever]
  risks: {prolonged_labour: 3, placental_abruption: 4}
  ask: [birth_asphyxia, seizure, weak_primitive_reflexes]
  workup:
    first_line: [blood_gas, glucose, electrolytes, cranial_ultrasound, eeg]
    advanced: [brain_mri]
    decisive: [brain_mri]
  picture:
    zh: 足月儿有宫内窘迫和出生窒息、Apgar评分低，生后一天内出现激惹、嗜睡或昏迷，肌张力减低，拥抱和吸吮反射减弱，惊厥，前囟饱满，影像示脑水肿。
    en: A term baby with fetal distress, low Apgar scores and cord acidosis needs resuscitation, then becomes lethargic and hypotonic with weak suck and Moro reflexes. Seizures begin in the first day and MRI shows basal ganglia or watershed injury.
necrotising_enterocolitis:
  name: {zh: 新生儿坏死性小肠结肠炎, en: Necrotising enterocolitis}
  zh: [坏死性小肠结肠炎]
  en: [necrotizing enterocolitis, NEC]
  icd10: P77
  specialties: [paediatrics, surgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [0.01, 0.08], ages: [0, 0.3]}
  course: [hours, days]
  findings:
    usual: [abdomen_distension, bowel_wall_gas, poor_feeding, distended_abdomen]
    often: [vomiting, rectal_bleeding, infant_lethargy, bilious_vomiting, reduced_bowel_sounds, raised_crp,
      thrombocytopenia, bowel_dilatation, faecal_occult_blood_positive]
    sometimes: [infant_apnoea, hypothermia, bloody_diarrhoea, abdomen_tenderness, metabolic_acidosis,
      free_intraperitoneal_air, fever, shock, bradycardia, diarrhoea]
  risks: {born_preterm: 12, formula_fed: 2, birth_asphyxia: 2}
  ask: [born_preterm, rectal_bleeding, bilious_vomiting]
  workup:
    first_line: [abdominal_xray, cbc, crp, blood_gas, blood_culture]
    advanced: [abdominal_ultrasound]
    decisive: [abdominal_xray]
  picture:
    zh: 早产儿开奶后一至三周出现胃潴留、腹胀、呕吐胆汁和血便，反应差、呼吸暂停、体温不稳，腹壁发红，肠鸣音减弱，腹部平片见肠壁积气和门静脉积气。
    en: A preterm, formula-fed baby in the second or third week develops feed intolerance, a distended tender abdomen, bilious aspirates and bloody stools, with apnoea and lethargy. The abdominal film shows gas in the bowel wall and portal vein.
omphalitis:
  name: {zh: 新生儿脐炎, en: Omphalitis}
  zh: [脐炎]
  icd10: P38
  specialties: [paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [0.01, 0.06], ages: [0, 0.2]}
  course: [days]
  findings:
    always: [umbilical_stump_infection]
    often: [umbilicus_discharge, umbilicus_redness]
    sometimes: [fever, infant_crying, poor_feeding, leukocytosis, raised_crp, spreading_redness, skin_pus, foul_wound]
    rarely: [infant_lethargy, jaundice, bleeding]
    against: [trismus]
  risks: {maternal_peripartum_infection: 3}
  ask: [fever, poor_feeding, spreading_redness]
  workup: {first_line: [cbc, crp, wound_culture], advanced: [blood_culture]}
  picture:
    zh: 新生儿脐带脱落前后脐窝潮湿，流出带臭味的黏液或脓性分泌物，脐轮及周围皮肤红肿，触碰时哭闹，重者红肿向腹壁扩散并有发热、吃奶差。
    en: In the first weeks of life the umbilical stump oozes foul pus and the surrounding skin is red, swollen and tender. Redness spreading over the abdominal wall, fever and poor feeding mark a more serious infection.
bronchiolitis:
  name: {zh: 毛细支气管炎, en: Bronchiolitis}
  zh: [急性(毛|)细支气管炎, 喘憋性肺炎]
  icd10: J21.9
  specialties: [paediatrics, respiratory]
  urgency: urgent
  prior: {band: very_common, peak_age: [0.1, 1], ages: [0, 2.5], male: 1.4}
  course: [hours, days, weeks]
  findings:
    always: [cough]
    usual: [wheeze, tachypnoea, runny_nose, rsv_positive]
    often: [respiratory_distress, fever, poor_feeding, crackles, nasal_congestion, dyspnoea, prolonged_expiration,
      hyperinflation, tachycardia]
    sometimes: [hypoxaemia, cyanosis, infant_crying, irritability, increased_lung_markings, choking_on_milk, sputum,
      rhonchi, low_grade_fever, vomiting, oliguria, sneezing, coarse_breath_sounds, anorexia, infant_lethargy,
      throat_redness, progressive]
    rarely: [infant_apnoea, diarrhoea, milk_regurgitation, stridor]
    against: [barking_cough, lung_consolidation, aspiration_event]
  risks: {born_preterm: 2, sick_contact: 2, recent_respiratory_infection: 2, congenital_heart_disease: 2}
  ask: [wheeze, poor_feeding, respiratory_distress, cyanosis]
  workup: {first_line: [pulse_oximetry], advanced: [respiratory_pathogens, chest_xray, blood_gas]}
  picture:
    zh: 半岁左右的婴儿冬季流涕咳嗽两三天后首次喘憋，喉间咝咝作响，呼吸快、鼻扇、三凹征，吃奶费力，低热，双肺满布呼气相哮鸣音及细湿啰音，胸片示肺气肿。
    en: In winter an infant has a few days of runny nose and cough, then a first episode of wheeze with fast breathing, retractions and poor feeding. Fever is low, and there are widespread wheezes and fine crackles with hyperinflation.
paediatric_bronchopneumonia:
  name: {zh: 小儿支气管肺炎, en: Childhood bronchopneumonia}
  zh: [支气管肺炎, 小儿肺炎, 小叶性肺炎]
  en: [bronchopneumonia]
  parents: [pneumonia]
  icd10: J18.0
  specialties: [paediatrics, respiratory]
  urgency: urgent
  prior: {band: very_common, peak_age: [0.1, 5], ages: [0.08, 14], male: 1.2}
  course: [days, weeks]
  findings:
    always: [cough]
    usual: [fever, crackles, lung_infiltrate]
    often: [tachypnoea, sputum, coarse_breath_sounds, leukocytosis, raised_crp, anorexia, high_fever,
      increased_lung_markings, throat_redness, dyspnoea]
    sometimes: [respiratory_distress, wheeze, cyanosis, poor_feeding, runny_nose, vomiting, diarrhoea, irritability,
      infant_lethargy, hypoxaemia, tachycardia, rhonchi, nasal_congestion, choking_on_milk, focal_crackles, episodic,
      fatigue, purulent_sputum, infant_crying, tonsil_enlargement, nocturnal_cough]
    rarely: [abdomen_pain, chills, lung_consolidation]
    against: [barking_cough]
  risks: {recent_respiratory_infection: 2, congenital_heart_disease: 3, sick_contact: 1.5}
  ask: [tachypnoea, crackles, respiratory_distress]
  workup:
    first_line: [pulse_oximetry, cbc, crp, chest_xray]
    advanced: [respiratory_pathogens, blood_culture]
    decisive: [chest_xray]
  picture:
    zh: 婴幼儿感冒数日后发热、咳嗽加重，喉中有痰、气促，精神食欲差，鼻翼扇动、口周发青、三凹征，双肺闻及固定的中细湿啰音，胸片见两下肺沿纹理分布的小斑片影。
    en: A young child with a cold develops higher fever, a wet cough and fast breathing, with poor appetite, nasal flaring and chest indrawing. Persistent fine crackles are heard in both lungs and the film shows patchy peribronchial shadows.
  sources: [nhc-cp2019-050-dx]
croup:
  name: {zh: 小儿急性喉炎, en: Croup}
  zh: [急性感染性喉炎, (急性|)喉气管支气管炎, 哮吼]
  en: [laryngotracheobronchitis, laryngotracheitis]
  icd10: J05.0
  specialties: [paediatrics, ent, emergency]
  urgency: urgent
  must_not_miss: true
  prior: {band: common, peak_age: [0.5, 3], ages: [0.2, 8], male: 1.5}
  course: [hours, days]
  findings:
    always: [barking_cough]
    usual: [hoarseness, stridor]
    often: [fever, night_worse, runny_nose, respiratory_distress, dyspnoea, steeple_sign, throat_redness]
    sometimes: [infant_crying, irritability, nasal_congestion, tachypnoea, cyanosis, low_grade_fever,
      inflamed_vocal_cords, tachycardia, sudden_onset, sore_throat, poor_feeding, agitation]
    rarely: [vomiting, wheeze]
    against: [drooling, tripod_posture, aspiration_event, swollen_epiglottis]
  risks: {recent_respiratory_infection: 3}
  ask: [barking_cough, stridor, drooling, cyanosis]
  workup: {first_line: [pulse_oximetry], advanced: [laryngoscopy, chest_xray]}
  picture:
    zh: 一至三岁幼儿感冒后夜间突然声音嘶哑，咳嗽空空作响如小狗叫，吸气性喉鸣，哭闹时加重，伴发热，重者三凹征、烦躁、口唇发绀，声门下黏膜肿胀。
    en: A toddler with a cold wakes at night with a seal-like barking cough, hoarse voice and inspiratory stridor that worsens with crying. Fever is mild, the child swallows normally, and a neck film shows subglottic narrowing.
  sources: [medquad-4-0000249-1]
kawasaki_disease:
  name: {zh: 川崎病, en: Kawasaki disease}
  zh: [(皮肤黏膜|黏膜皮肤)淋巴结综合征]
  en: [mucocutaneous lymph node syndrome]
  icd10: M30.3
  specialties: [paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [0.5, 5], ages: [0.1, 14], male: 1.6}
  course: [days, weeks]
  findings:
    always: [fever, raised_crp]
    usual: [high_fever, eye_redness, cracked_red_lips, rash, strawberry_tongue, indurated_hands_feet, raised_esr,
      leukocytosis]
    often: [neck_node_enlargement, antibiotic_failure, thrombocytosis, periungual_peeling, irritability,
      maculopapular_rash, prolonged_fever, throat_redness, anaemia]
    sometimes: [coronary_dilatation, bcg_scar_redness, pyuria, raised_transaminases, diarrhoea, vomiting, joint_pain,
      hypoalbuminaemia, cough, hand_swelling, anus_redness, foot_swelling, hand_redness, infant_crying, anorexia,
      abdomen_pain, neck_mass, fatigue, hand_rash, foot_rash]
    rarely: [runny_nose]
    against: [purulent_eye_discharge, tonsillar_exudate, blister, koplik_spots]
  ask: [eye_redness, cracked_red_lips, indurated_hands_feet, neck_node_enlargement]
  workup:
    first_line: [cbc, crp, esr, liver_function, urinalysis, echocardiography]
    advanced: [ecg]
    decisive: [echocardiography]
  picture:
    zh: 五岁以下幼儿持续高热五天以上，抗生素治疗效果差，双眼球结膜充血，口唇鲜红皲裂、草莓舌，多形性皮疹，手足硬肿后指端脱皮，颈部淋巴结肿大，血小板升高，冠状动脉扩张。
    en: An irritable child under five has had high fever for five days or more, with dry red eyes, cracked lips, strawberry tongue, a polymorphous rash, swollen red hands and feet and a large neck node. Fingertips later peel and coronary arteries may dilate.
  sources: [nhc-cp2019-046-dx]
febrile_seizure:
  name: {zh: 热性惊厥, en: Febrile seizure}
  zh: [高热惊厥, 热惊厥]
  en: [febrile (convulsion|fit)]
  icd10: R56.0
  specialties: [paediatrics, emergency]
  urgency: emergency
  prior: {band: common, peak_age: [0.5, 4], ages: [0.25, 7], male: 1.4}
  course: [sudden, hours, days]
  findings:
    always: [seizure, fever]
    usual: [generalised_seizure, high_fever, seizure_with_fever]
    often: [eyes_rolling, loss_of_consciousness, self_limiting, throat_redness, lasts_minutes, runny_nose, cough,
      sudden_onset]
    sometimes: [frothing, cyanosis, postictal_state, tonsil_enlargement, leukocytosis, drowsiness, vomiting,
      sore_throat, increased_tone, infant_crying]
    rarely: [diarrhoea, ear_pain, urinary_incontinence]
    against: [neck_rigidity, bulging_fontanelle, focal_deficit, csf_pleocytosis, coma, pathological_reflex,
      projectile_vomiting]
  risks: {recent_respiratory_infection: 2}
  family: {febrile_seizure: 4}
  ask: [neck_rigidity, bulging_fontanelle, prolonged_seizure, altered_consciousness]
  workup: {first_line: [glucose, cbc, electrolytes], advanced: [lumbar_puncture, eeg]}
  picture:
    zh: 六个月至五岁小儿在感冒发热第一天体温骤升时突然双眼上翻、四肢强直抽动、口唇发青、呼之不应，数分钟自行停止，醒后精神如常，咽部充血，神经系统检查正常。
    en: A child between six months and five years has a brief generalised convulsion with eyes rolled back as the temperature rises sharply during a viral illness. It stops within minutes, the child soon returns to normal and the neck is supple.
  sources: [nhc-cp2019-053-dx]
intussusception:
  name: {zh: 肠套叠, en: Intussusception}
  zh: [急性肠套叠]
  icd10: K56.1
  specialties: [paediatrics, surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [0.3, 2], male: 1.8}
  course: [sudden, hours, days]
  findings:
    always: [bowel_target_sign]
    usual: [paroxysmal_crying, vomiting, abdomen_pain, episodic]
    often: [jam_like_stool, sausage_mass, draws_up_legs, pallor, sudden_onset, colicky_pain, rectal_bleeding,
      poor_feeding, blood_on_glove]
    sometimes: [infant_lethargy, bilious_vomiting, ruq_mass, abdomen_distension, drowsiness, abdomen_tenderness, fever,
      diarrhoea, dehydration, bowel_fluid_levels, anorexia, sweating, reduced_tone, severe_pain, irritability,
      infant_crying]
    rarely: [obstipation]
  risks: {recent_gut_infection: 2, recent_respiratory_infection: 1.5, iga_vasculitis: 5, meckel_diverticulum: 5}
  ask: [paroxysmal_crying, jam_like_stool, sausage_mass]
  workup:
    first_line: [abdominal_ultrasound, cbc, electrolytes]
    advanced: [contrast_enema]
    decisive: [abdominal_ultrasound, contrast_enema]
  picture:
    zh: 健壮的婴儿突然阵发性剧烈哭闹、屈腿、面色苍白，每隔十余分钟发作一次，间歇期安静，伴呕吐，数小时后排果酱样血便，右上腹触及腊肠样包块，超声见同心圆征。
    en: A healthy infant has sudden bouts of screaming with legs drawn up and pallor every fifteen minutes, quiet or lethargic in between, with vomiting and then redcurrant jelly stool. A sausage-shaped mass is felt and ultrasound shows a target sign.
  sources: [nhc-cp2019-068-dx]
pyloric_stenosis:
  name: {zh: 先天性肥厚性幽门狭窄, en: Hypertrophic pyloric stenosis}
  zh: [肥厚性幽门狭窄, 幽门肥厚性狭窄]
  en: [infantile pyloric stenosis]
  icd10: Q40.0
  specialties: [paediatrics, surgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [0.04, 0.17], ages: [0, 0.6], male: 4.5}
  course: [days, weeks, months]
  findings:
    always: [vomiting, pyloric_muscle_thickened]
    usual: [projectile_vomiting, non_bilious_vomiting, milk_regurgitation]
    often: [hungry_after_vomiting, olive_mass, failure_to_thrive, progressive, dehydration, metabolic_alkalosis,
      hypochloraemia, weight_loss, visible_gastric_outline, eating_worse]
    sometimes: [hypokalaemia, visible_peristalsis, oliguria, constipation, sunken_fontanelle, jaundice,
      pyloric_narrowing, infant_crying, infant_lethargy, irritability, lost_subcutaneous_fat]
    rarely: [hyponatraemia]
    against: [bilious_vomiting, fever, diarrhoea]
  ask: [projectile_vomiting, bilious_vomiting, olive_mass, hungry_after_vomiting]
  workup:
    first_line: [abdominal_ultrasound, electrolytes, blood_gas]
    advanced: [barium_swallow]
    decisive: [abdominal_ultrasound]
  picture:
    zh: 男婴生后两至四周开始吐奶并逐渐加重成喷射状，吐出物为奶汁和凝块，吐后立即想吃，体重不增、尿少，上腹见胃蠕动波，右上腹触及橄榄样肿块，低氯性碱中毒。
    en: A boy of three to six weeks has worsening projectile, milky vomiting after every feed and is hungry again at once. He is losing weight, with visible gastric peristalsis, an olive-shaped mass and hypochloraemic alkalosis.
  sources: [nhc-cp2019-061-dx]
hirschsprung_disease:
  name: {zh: 先天性巨结肠, en: Hirschsprung disease}
  zh: [巨结肠症, 无神经节细胞症]
  en: [Hirschsprung's disease, congenital megacolon]
  icd10: Q43.1
  specialties: [paediatrics, surgery]
  urgency: urgent
  prior: {band: rare, peak_age: [0, 2], ages: [0, 18], male: 4}
  course: [days, weeks, months, years]
  findings:
    usual: [constipation, abdomen_distension, delayed_meconium, colonic_transition_zone]
    often: [distended_abdomen, explosive_stool_on_examination, vomiting, since_childhood, failure_to_thrive,
      colonic_dilatation, empty_rectum, poor_feeding]
    sometimes: [bilious_vomiting, visible_peristalsis, obstipation, bowel_fluid_levels, anaemia, abdomen_mass, anorexia,
      abdomen_pain, progressive, weight_loss]
    rarely: [fever, diarrhoea, infant_crying]
    against: [rectal_faecal_mass]
  risks: {down_syndrome: 10}
  ask: [delayed_meconium, explosive_stool_on_examination, failure_to_thrive]
  workup:
    first_line: [digital_rectal_examination, abdominal_xray]
    advanced: [contrast_enema, biopsy]
    decisive: [biopsy]
  picture:
    zh: 男婴生后胎便排出延迟，此后顽固便秘、腹胀，需开塞露或灌肠才能排便，呕吐、消瘦，肛查直肠空虚，拔指后爆破样排气排便，钡灌肠见狭窄段、移行段和扩张段。
    en: A baby boy passed meconium late and has stubborn constipation, a distended abdomen, bilious vomiting and poor growth. The rectum is tight and empty with an explosive gush on withdrawal, and contrast enema shows a transition zone.
  sources: [nhc-cp2019-060-dx]
intestinal_malrotation:
  name: {zh: 先天性肠旋转不良, en: Intestinal malrotation}
  zh: [肠旋转不良, 中肠扭转]
  en: [malrotation, midgut volvulus]
  icd10: Q43.3
  specialties: [paediatrics, surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [0, 0.1], ages: [0, 18], male: 2}
  course: [sudden, hours, days, weeks]
  findings:
    always: [vomiting]
    usual: [bilious_vomiting, malrotation_imaging]
    often: [poor_feeding, sudden_onset, infant_crying]
    sometimes: [abdomen_distension, rectal_bleeding, episodic, dehydration, abdomen_pain, abdomen_tenderness,
      infant_lethargy, shock, failure_to_thrive, bowel_fluid_levels, pallor, distended_abdomen, irritability,
      tachycardia, constipation, weight_loss]
    rarely: [jaundice]
    against: [non_bilious_vomiting, olive_mass]
  ask: [bilious_vomiting, rectal_bleeding, delayed_meconium]
  workup:
    first_line: [abdominal_xray, abdominal_ultrasound, electrolytes]
    advanced: [barium_swallow]
    decisive: [barium_swallow]
  picture:
    zh: 生后胎便正常的新生儿在三至五天突然呕吐大量黄绿色胆汁，上腹稍胀，并发扭转时便血、休克，平片见双泡征，超声见肠系膜血管漩涡征，造影示空肠位于右侧腹。
    en: A previously well newborn suddenly vomits green bile, at first with a soft abdomen, later with distension, bloody stool and shock. A contrast study shows a right-sided, corkscrew duodenum and ultrasound a whirl of mesenteric vessels.
  sources: [nhc-cp2019-064-dx]
meckel_diverticulum:
  name: {zh: 梅克尔憩室, en: Meckel diverticulum}
  zh: [美克尔憩室, Meckel憩室]
  en: [Meckel's diverticulum]
  icd10: Q43.0
  specialties: [paediatrics, surgery]
  urgency: urgent
  prior: {band: rare, peak_age: [1, 10], male: 2.5}
  course: [sudden, hours, days]
  findings:
    usual: [rectal_bleeding, meckel_scan_positive, anaemia]
    often: [maroon_stool, painless, pallor, episodic]
    sometimes: [melaena, abdomen_pain, rlq_tenderness, vomiting, tachycardia, dizziness, fresh_rectal_bleeding, fatigue,
      umbilicus_pain, rlq_pain]
    rarely: [fever, abdomen_distension, jam_like_stool]
    against: [haematemesis, hard_stool, anal_tear, high_fever]
  ask: [maroon_stool, abdomen_pain, pallor]
  workup:
    first_line: [cbc, abdominal_ultrasound, coagulation]
    advanced: [meckel_scan, diagnostic_laparoscopy]
    decisive: [meckel_scan]
  picture:
    zh: 幼儿突然无痛性排出大量暗红色或果酱色血便，可反复发生，面色苍白、贫血，腹部柔软，发炎时表现酷似阑尾炎，核素显像见右下腹或脐旁异位胃黏膜浓聚。
    en: A toddler, usually a boy, passes a large amount of painless maroon or brick-red blood from the rectum and becomes pale and anaemic, with a soft abdomen. A pertechnetate scan shows ectopic gastric mucosa in the right lower quadrant.
  sources: [nhc-cp2019-069-dx]
mesenteric_adenitis:
  name: {zh: 肠系膜淋巴结炎, en: Mesenteric adenitis}
  en: [mesenteric lymphadenitis]
  icd10: I88.0
  specialties: [paediatrics, surgery]
  urgency: routine
  prior: {band: common, peak_age: [3, 12], ages: [1, 25], male: 1.3}
  course: [hours, days, weeks, months]
  findings:
    always: [abdomen_pain, mesenteric_nodes_enlarged]
    often: [umbilicus_pain, fever, episodic, rlq_pain, abdomen_tenderness, nausea, throat_redness, vomiting]
    sometimes: [sore_throat, cough, anorexia, diarrhoea, neck_node_enlargement, leukocytosis, rlq_tenderness,
      umbilicus_tenderness, dull_pain, runny_nose, low_grade_fever, colicky_pain, fatigue, tonsil_enlargement,
      raised_crp]
    rarely: [headache, constipation]
    against: [rebound_tenderness, abdominal_guarding, appendix_enlargement, migration_to_rlq, rectal_bleeding]
  risks: {recent_respiratory_infection: 4}
  ask: [recent_respiratory_infection, migration_to_rlq, rebound_tenderness]
  workup: {first_line: [abdominal_ultrasound, cbc, crp], advanced: [urinalysis], decisive: [abdominal_ultrasound]}
  picture:
    zh: 学龄前后的儿童在感冒发热、咽痛期间出现脐周或右下腹阵发性疼痛，可有恶心呕吐，间歇期玩耍如常，腹软，压痛轻且位置不固定，超声见多个肿大的肠系膜淋巴结。
    en: A child with a recent sore throat or cold has fever and intermittent central or right lower abdominal pain. The abdomen is soft with mild shifting tenderness, and ultrasound shows a cluster of enlarged mesenteric nodes and a normal appendix.
rotavirus_enteritis:
  name: {zh: 轮状病毒肠炎, en: Rotavirus enteritis}
  zh: [轮状病毒(性|)(胃肠炎|腹泻), 轮状病毒性肠炎, 秋季腹泻, 小儿腹泻(病|), 婴幼儿腹泻]
  en: [rotavirus (gastroenteritis|infection|diarrhoea)]
  icd10: A08.0
  specialties: [paediatrics, infection]
  urgency: urgent
  prior: {band: very_common, peak_age: [0.4, 2.5], ages: [0, 8]}
  course: [hours, days]
  findings:
    always: [diarrhoea]
    usual: [watery_diarrhoea, vomiting, fever, rotavirus_positive]
    often: [dehydration, oliguria, anorexia, profuse_diarrhoea, poor_feeding]
    sometimes: [sunken_fontanelle, infant_crying, infant_lethargy, runny_nose, cough, metabolic_acidosis, hypokalaemia,
      thirst, abdomen_distension, hyperactive_bowel_sounds, irritability, abdomen_pain, nausea, drowsiness, fatigue,
      mouth_dryness, low_grade_fever, milk_regurgitation]
    rarely: [seizure, weight_loss]
    against: [bloody_diarrhoea, faecal_leukocytes, bilious_vomiting, jam_like_stool]
  risks: {sick_contact: 2, daycare: 2}
  ask: [watery_diarrhoea, oliguria, sunken_fontanelle, rectal_bleeding]
  workup: {first_line: [stool_routine, rotavirus_test, electrolytes], advanced: [blood_gas], decisive: [rotavirus_test]}
  picture:
    zh: 六个月至两岁婴幼儿秋冬季先发热、呕吐，随后腹泻，每日十余次黄色水样或蛋花汤样便，量多，尿少、哭时泪少，前囟眼窝凹陷，粪便镜检仅见少量脂肪球。
    en: In the cooler months an infant or toddler has fever and vomiting followed by frequent, profuse watery stools. There are fewer wet nappies, few tears, sunken eyes and a dry mouth, and the stool antigen test is positive.
  sources: [medquad-4-0000786-1]
infantile_colic:
  name: {zh: 婴儿肠绞痛, en: Infantile colic}
  zh: [婴儿肠(痉挛|胀气)]
  en: [infant colic]
  icd10: R10.4
  specialties: [paediatrics]
  urgency: self_care
  prior: {band: common, peak_age: [0.05, 0.3], ages: [0.02, 0.55]}
  course: [hours, days, weeks, months]
  findings:
    always: [infant_crying]
    usual: [well_between_episodes]
    often: [evening_crying, paroxysmal_crying, draws_up_legs, episodic, flatulence]
    sometimes: [abdomen_distension, milk_regurgitation, flushing, night_startling, defaecation_better, self_limiting,
      irritability, evening_worse, borborygmi]
    rarely: [poor_feeding]
    against: [fever, rectal_bleeding, bilious_vomiting, failure_to_thrive, infant_lethargy, bulging_fontanelle,
      projectile_vomiting]
  ask: [evening_crying, fever, rectal_bleeding, failure_to_thrive]
  workup: {first_line: [growth_assessment], advanced: [urinalysis, abdominal_ultrasound]}
  picture:
    zh: 满月前后的宝宝每到傍晚或夜里就大哭，一哭两三个小时，怎么哄都哄不住，小脸涨红、握拳蹬腿、肚子胀，放屁或排便后好转，平时吃奶好、体重增长正常。
    en: A thriving baby of a few weeks cries inconsolably for hours most evenings, red-faced with clenched fists and legs drawn up, and passes wind. Between bouts the baby feeds well and is content, and examination is normal.
cows_milk_protein_allergy:
  name: {zh: 牛奶蛋白过敏, en: Cow's milk protein allergy}
  zh: [(食物蛋白诱导的|过敏性)直肠结肠炎]
  en: [CMPA, milk protein allergy, allergic proctocolitis]
  icd10: K52.2
  specialties: [paediatrics, gastroenterology]
  urgency: routine
  prior: {band: uncommon, peak_age: [0.08, 0.8], ages: [0, 3]}
  course: [days, weeks, months]
  findings:
    often: [rectal_bleeding, mucus_in_stool, diarrhoea, eczema, milk_regurgitation, infant_crying,
      faecal_occult_blood_positive]
    sometimes: [vomiting, failure_to_thrive, poor_feeding, eosinophilia, rash, wheals, abdomen_distension,
      well_between_episodes, milk_intolerance, constipation, anaemia, irritability, flatulence, itch]
    rarely: [wheeze, runny_nose]
    against: [fever, bilious_vomiting, bowel_target_sign]
  risks: {formula_fed: 4, atopy: 3}
  family: {atopy: 2}
  ask: [formula_fed, rectal_bleeding, eczema]
  workup:
    first_line: [stool_routine, cbc, growth_assessment]
    advanced: [elimination_challenge, allergen_tests]
    decisive: [elimination_challenge]
  picture:
    zh: 小婴儿添加配方奶后反复腹泻，大便带黏液和血丝，吐奶、哭闹，面部湿疹，体温正常、精神尚好，改用深度水解或氨基酸奶粉后好转，再次接触又复发。
    en: A young infant on formula has loose stools streaked with blood and mucus, regurgitation, fussiness and eczema, while looking fairly well. Symptoms clear on a hydrolysed formula and return when cow's milk is reintroduced.
rickets:
  name: {zh: 维生素D缺乏性佝偻病, en: Nutritional rickets}
  zh: [佝偻病]
  en: [rickets]
  icd10: "E55.0"
  specialties: [paediatrics]
  urgency: routine
  prior: {band: uncommon, peak_age: [0.25, 2.5], ages: [0.08, 15]}
  course: [weeks, months, years]
  findings:
    always: [low_vitamin_d]
    usual: [raised_alp, metaphyseal_fraying]
    often: [night_startling, sweating, occipital_baldness, irritability, frontal_bossing, rachitic_chest,
      hypophosphataemia, knee_varus_valgus, raised_pth]
    sometimes: [craniotabes, widened_wrists, wide_fontanelle, delayed_teething, hypocalcaemia, infant_crying,
      developmental_delay, reduced_tone, short_stature, bone_pain, failure_to_thrive, agitation, night_sweats, insomnia,
      abdomen_distension, leg_pain]
    rarely: [anorexia, limp, recurrent_infections]
    against: [fever, seizure]
  risks: {no_vitamin_d_supplement: 6, born_preterm: 2, inadequate_infant_diet: 2, poor_diet: 2}
  ask: [no_vitamin_d_supplement, night_startling, rachitic_chest]
  workup:
    first_line: [calcium_phosphate, vitamin_d, liver_function, limb_xray]
    advanced: [pth]
    decisive: [vitamin_d, limb_xray]
  picture:
    zh: 户外活动少的婴幼儿烦躁、夜惊、多汗、枕秃，颅骨软化或方颅，前囟闭合和出牙延迟，肋骨串珠、鸡胸、手镯征、O形腿，血磷低、碱性磷酸酶高，干骺端呈杯口毛刷状。
    en: An infant or toddler with little sunlight is irritable and sweaty and walks late, with frontal bossing, a wide fontanelle, beaded ribs, thick wrists and bowed legs. Alkaline phosphatase is high, vitamin D low, and the metaphyses are cupped and frayed.
  sources: [medquad-2-0005381-2]
hypocalcaemic_tetany_of_infancy:
  name: {zh: 维生素D缺乏性手足搐搦症, en: Hypocalcaemic tetany of infancy}
  zh: [婴儿手足搐搦症, 低钙惊厥]
  en: [hypocalcaemic seizure]
  icd10: "E55.0"
  specialties: [paediatrics, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [0.08, 1], ages: [0, 3]}
  course: [sudden, hours, days]
  findings:
    always: [hypocalcaemia]
    usual: [seizure, low_vitamin_d]
    often: [episodic, generalised_seizure, eyes_rolling, self_limiting, raised_alp, night_startling, chvostek_sign,
      well_between_episodes]
    sometimes: [tetany, occipital_baldness, craniotabes, sweating, stridor, frontal_bossing, lasts_seconds, cyanosis]
    against: [fever, bulging_fontanelle, neck_rigidity, hypoglycaemia]
  risks: {no_vitamin_d_supplement: 6, rickets: 8, born_preterm: 2, formula_fed: 1.5}
  ask: [fever, no_vitamin_d_supplement, chvostek_sign]
  workup:
    first_line: [glucose, calcium_phosphate, electrolytes, vitamin_d]
    advanced: [pth, eeg]
    decisive: [calcium_phosphate]
  picture:
    zh: 有枕秃、多汗的小婴儿在冬春季体温正常时突然两眼上翻、四肢抽动，数秒至数分钟即止，一日数次，醒后活泼如常，可有手足痉挛或喉痉挛，血钙明显降低。
    en: An afebrile infant with signs of vitamin D deficiency has repeated brief convulsions and is lively in between, sometimes with carpopedal spasm or laryngospasm. Serum calcium is markedly low, alkaline phosphatase is high and glucose is normal.
protein_energy_malnutrition:
  name: {zh: 小儿蛋白质能量营养不良, en: Childhood protein-energy malnutrition}
  zh: [小儿营养不良]
  en: [marasmus, kwashiorkor]
  icd10: "E46"
  specialties: [paediatrics]
  urgency: urgent
  prior: {band: rare, peak_age: [0.4, 3], ages: [0.08, 14]}
  course: [weeks, months]
  findings:
    always: [failure_to_thrive]
    usual: [weight_loss]
    often: [lost_subcutaneous_fat, cachexia, pallor, anorexia, anaemia, muscle_wasting, hypoalbuminaemia,
      infant_lethargy, skin_dryness]
    sometimes: [sparse_discoloured_hair, oedema, diarrhoea, recurrent_infections, irritability, short_stature,
      reduced_tone, abdomen_distension, liver_enlargement, hypoglycaemia, hypothermia, developmental_delay]
    against: [proteinuria]
  risks: {inadequate_infant_diet: 8, poor_diet: 6, born_preterm: 2}
  ask: [inadequate_infant_diet, lost_subcutaneous_fat, oedema]
  workup:
    first_line: [growth_assessment, cbc, glucose, liver_function, electrolytes]
    advanced: [stool_routine, urinalysis]
    decisive: [growth_assessment]
  picture:
    zh: 长期以米糊喂养或反复腹泻的婴幼儿体重不增继而下降，皮下脂肪从腹部开始变薄消失，皮肤干燥苍白，肌肉松弛，毛发枯黄，精神萎靡，重者水肿、低白蛋白。
    en: A young child on a poor diet or with chronic diarrhoea stops gaining and then loses weight, with wasted muscles, little subcutaneous fat, dry skin, sparse pale hair and apathy. Severe protein lack adds oedema, a swollen belly and low albumin.
congenital_hypothyroidism:
  name: {zh: 先天性甲状腺功能减退症, en: Congenital hypothyroidism}
  zh: [先天性甲(减|低), 先天性甲状腺功能(低下|减低)(症|), 呆小(病|症), 克汀病]
  en: [cretinism]
  icd10: "E03.1"
  specialties: [paediatrics, endocrinology]
  urgency: urgent
  prior: {band: rare, peak_age: [0.03, 2], ages: [0, 12], male: 0.5}
  course: [days, weeks, months, years]
  findings:
    always: [raised_tsh, low_thyroid_hormone]
    usual: [constipation]
    often: [prolonged_neonatal_jaundice, poor_feeding, quiet_sleepy_baby, protruding_tongue, umbilical_bulge,
      abdomen_distension, developmental_delay, skin_dryness, delayed_bone_age, reduced_tone, short_stature]
    sometimes: [wide_fontanelle, hypothermia, large_tongue, hoarseness, myxoedema, down_facies, intellectual_disability,
      bradycardia, delayed_meconium, eyelid_oedema, infant_lethargy, anaemia, found_on_screening, drowsiness,
      face_oedema]
    rarely: [pallor]
    against: [single_palmar_crease]
  risks: {iodine_deficient_area: 4, born_post_term: 2}
  ask: [constipation, prolonged_neonatal_jaundice, protruding_tongue]
  workup: {first_line: [thyroid_function], advanced: [bone_age_xray, thyroid_ultrasound], decisive: [thyroid_function]}
  picture:
    zh: 婴儿黄疸消退延迟，安静少哭、哭声嘶哑，吃奶差，腹胀便秘、脐疝，皮肤粗糙发凉，面部臃肿、舌大外伸，以后身材矮小、智力落后，骨龄延迟，TSH升高而T4降低。
    en: A sleepy, quiet baby has prolonged jaundice, poor feeding, constipation, a hoarse cry, a large tongue, an umbilical hernia and a wide fontanelle. Growth and development lag, TSH is high and thyroxine is low.
down_syndrome:
  name: {zh: 唐氏综合征, en: Down syndrome}
  zh: [21三体综合征, 21-三体综合征, 先天愚型]
  en: [Down's syndrome, trisomy 21]
  icd10: Q90.9
  specialties: [paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [0, 4]}
  course: [months, years]
  findings:
    always: [trisomy_21_karyotype]
    usual: [down_facies, developmental_delay, reduced_tone]
    often: [single_palmar_crease, protruding_tongue, intellectual_disability, short_stature, heart_murmur,
      since_childhood]
    sometimes: [poor_feeding, recurrent_infections, drooling, failure_to_thrive, wide_fontanelle, delayed_teething,
      hearing_loss]
    against: [mousy_odour]
  risks: {congenital_heart_disease: 4}
  ask: [down_facies, single_palmar_crease, heart_murmur]
  workup:
    first_line: [genetic_testing, echocardiography, thyroid_function]
    advanced: [audiometry]
    decisive: [genetic_testing]
  picture:
    zh: 高龄母亲所生的小儿智力和运动发育落后，表情呆滞，眼距宽、外眦上斜、鼻梁低平，张口伸舌，肌张力低，通贯手、小指内弯，皮肤细腻，常伴先天性心脏病。
    en: A floppy infant of an older mother has a flat face, upslanting eyes with epicanthic folds, small ears, a protruding tongue, single palmar creases and a sandal gap. Development is delayed and a heart murmur is common.
  sources: [medquad-2-0001914-1]
phenylketonuria:
  name: {zh: 苯丙酮尿症, en: Phenylketonuria}
  en: [PKU]
  icd10: "E70.0"
  specialties: [paediatrics]
  urgency: routine
  prior: {band: very_rare, peak_age: [0.3, 4], ages: [0, 18]}
  course: [months, years]
  findings:
    always: [high_phenylalanine]
    usual: [developmental_delay, fair_hair_skin, mousy_odour]
    often: [intellectual_disability, eczema]
    sometimes: [seizure, vomiting, hyperactivity, increased_tone, hyperreflexia, irritability, epileptiform_eeg]
    against: [down_facies]
  ask: [mousy_odour, fair_hair_skin, seizure]
  workup: {first_line: [blood_amino_acids], advanced: [genetic_testing, eeg], decisive: [blood_amino_acids]}
  picture:
    zh: 出生时正常的婴儿三至六个月后智力发育逐渐落后，头发由黑变黄，皮肤白皙，常有湿疹、呕吐和抽搐，尿和汗液有鼠尿臭味，血苯丙氨酸浓度明显升高。
    en: An infant who seemed normal at birth and missed screening shows developmental delay, fair hair and skin, eczema, seizures and a musty, mousy body odour. The blood phenylalanine concentration is markedly raised.
  sources: [medquad-3-0000792-1]
precocious_puberty:
  name: {zh: 性早熟, en: Precocious puberty}
  zh: [中枢性性早熟]
  parents: [early_pubertal_signs]
  icd10: "E30.1"
  specialties: [paediatrics, endocrinology]
  urgency: routine
  prior: {band: uncommon, peak_age: [5, 8.5], ages: [0.5, 11], male: 0.12}
  course: [weeks, months, years]
  findings:
    usual: [early_pubertal_signs, advanced_bone_age, raised_lh]
    often: [breast_enlargement, breast_mass]
    sometimes: [breast_pain, vagina_discharge, vagina_bleeding, uterus_enlargement, ovarian_enlargement, acne,
      testis_swelling]
    rarely: [headache]
    against: [delayed_bone_age]
  risks: {obesity: 2}
  ask: [early_pubertal_signs, advanced_bone_age, headache]
  workup:
    first_line: [growth_assessment, bone_age_xray, sex_hormones, pelvic_ultrasound]
    advanced: [pituitary_mri, thyroid_function]
    decisive: [sex_hormones]
  picture:
    zh: 女孩七八岁前乳房隆起并有触痛硬结，或男孩九岁前睾丸增大，身高增长突然加快，继而出现阴毛甚至月经，骨龄明显超前，激发试验黄体生成素峰值升高。
    en: A girl under eight has breast development, or a boy under nine has testicular enlargement, with a growth spurt and then pubic hair or menstruation. Bone age is advanced and luteinising hormone is in the pubertal range.
  sources: [medquad-2-0005025-1]
nocturnal_enuresis:
  name: {zh: 遗尿症, en: Nocturnal enuresis}
  zh: [原发性遗尿(症|), 夜遗尿]
  en: [primary enuresis]
  parents: [bedwetting]
  icd10: F98.0
  specialties: [paediatrics]
  urgency: routine
  prior: {band: uncommon, peak_age: [5, 11], ages: [4, 20], male: 1.7}
  course: [months, years]
  findings:
    always: [bedwetting]
    often: [since_childhood, night_worse, episodic]
    sometimes: [constipation, urinary_frequency, urinary_urgency, snoring, life_stress]
    rarely: [anxiety]
    against: [dysuria, thirst, weight_loss, pyuria, leg_weakness, glycosuria]
  family: {bedwetting: 5}
  risks: {adhd: 2}
  ask: [thirst, dysuria, constipation]
  workup: {first_line: [urinalysis, bladder_diary], advanced: [urinary_ultrasound], decisive: [bladder_diary]}
  picture:
    zh: 五岁以上儿童夜间熟睡中尿床，每周两次以上，自幼如此，睡得很沉、难以叫醒，白天排尿正常，生长发育正常，父母幼时常有类似情况，尿常规正常。
    en: A child over five wets the bed several nights a week and has always done so, sleeping deeply and being hard to wake. Daytime voiding, growth and urinalysis are normal, and a parent often had the same trouble.
  sources: [medquad-4-0000084-1]
cryptorchidism:
  name: {zh: 隐睾, en: Cryptorchidism}
  zh: [隐睾症, 睾丸下降不全]
  en: [undescended (testis|testicle|testes)]
  icd10: Q53.9
  specialties: [paediatrics, urology]
  urgency: routine
  prior: {band: uncommon, peak_age: [0.3, 5], sex: male}
  course: [days, weeks, months, years]
  findings:
    always: [empty_scrotum]
    usual: [since_childhood]
    often: [groin_mass]
    sometimes: [testis_wasting, painless, reducible_lump]
    rarely: [infertility, groin_pain, abnormal_semen, ambiguous_genitalia]
    against: [scrotum_redness, fever]
  risks: {born_preterm: 4}
  ask: [empty_scrotum, groin_mass, since_childhood]
  workup: {first_line: [scrotal_ultrasound], advanced: [diagnostic_laparoscopy], decisive: [scrotal_ultrasound]}
  picture:
    zh: 男孩自出生起一侧阴囊空虚、扁平、发育差，家长摸不到蛋蛋，腹股沟区可触及较小的睾丸样结节，推入阴囊后随即回缩，超声在腹股沟管内探及睾丸。
    en: A boy, often born preterm, has had an empty, underdeveloped side of the scrotum since birth. A small testis is felt in the inguinal canal and springs back when drawn down, or lies within the abdomen.
  sources: [nhc-cp2019-071-dx]
wilms_tumour:
  name: {zh: 肾母细胞瘤, en: Wilms tumour}
  zh: [Wilms瘤]
  en: [nephroblastoma, Wilms' tumour]
  parents: [cancer]
  icd10: C64
  specialties: [paediatrics, oncology, urology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [1, 5], ages: [0, 15]}
  course: [days, weeks, months]
  findings:
    always: [kidney_mass]
    usual: [abdomen_mass]
    often: [enhancing_renal_mass, flank_mass, painless, abdomen_distension]
    sometimes: [haematuria, abdomen_pain, high_blood_pressure, fever, anaemia, anorexia, aniridia_hemihypertrophy,
      weight_loss, flank_pain, pallor, fatigue]
    rarely: [vomiting, constipation]
    against: [calcified_suprarenal_mass, raised_metanephrines]
  ask: [abdomen_mass, haematuria, mass_crossing_midline]
  workup:
    first_line: [abdominal_ultrasound, urinalysis, cbc, renal_function]
    advanced: [abdominal_contrast_ct, chest_ct]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 家长给三岁左右的幼儿洗澡时发现一侧上腹部包块，增大较快，表面光滑、中等硬度，多局限于一侧，可伴血尿和高血压，影像见肾内巨大实性肿瘤。
    en: A parent bathing a well-looking child of about three finds a large, smooth, firm mass in one flank that stays on its own side. There may be haematuria and hypertension, and imaging shows a solid tumour arising within the kidney.
  sources: [medquad-4-0000972-1]
neuroblastoma:
  name: {zh: 神经母细胞瘤, en: Neuroblastoma}
  parents: [cancer]
  icd10: C74.9
  specialties: [paediatrics, oncology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [0.3, 4], ages: [0, 15]}
  course: [weeks, months]
  findings:
    usual: [abdomen_mass, raised_nse, raised_metanephrines]
    often: [calcified_suprarenal_mass, adrenal_mass, mass_crossing_midline, fever, anaemia, weight_loss, bone_pain,
      pallor, raised_ldh, abdomen_pain]
    sometimes: [raccoon_eyes, eye_bruising, proptosis, abdomen_distension, high_blood_pressure, limp, liver_enlargement,
      irritability, anorexia, mediastinum_mass, fatigue, leg_pain, lymph_node_enlargement]
    rarely: [opsoclonus, diarrhoea, horner_syndrome, constipation, sweating, paraparesis]
  ask: [mass_crossing_midline, bone_pain, raccoon_eyes]
  workup:
    first_line: [abdominal_ultrasound, cbc, metanephrines]
    advanced: [abdominal_contrast_ct, biopsy, bone_marrow]
    decisive: [biopsy]
  picture:
    zh: 婴幼儿不规则发热、消瘦、贫血、腿痛，腹部触及坚硬固定、表面结节状并越过中线的肿块，可有眶周青紫，尿香草扁桃酸和NSE升高，CT见肾上腺区肿块伴钙化、包绕血管。
    en: An unwell toddler has fever, weight loss, bone pain and a hard, irregular abdominal mass crossing the midline, sometimes periorbital bruising or dancing eyes. Urinary catecholamine metabolites are raised and CT shows a calcified suprarenal mass.
  sources: [medquad-1-0000031_1-3]
congenital_muscular_torticollis:
  name: {zh: 先天性肌性斜颈, en: Congenital muscular torticollis}
  zh: [肌性斜颈]
  en: [congenital torticollis]
  icd10: Q68.0
  specialties: [paediatrics, orthopaedics]
  urgency: routine
  prior: {band: uncommon, peak_age: [0.04, 1], ages: [0, 14]}
  course: [days, weeks, months, years]
  findings:
    always: [head_tilt_infant]
    usual: [sternomastoid_mass]
    often: [neck_restriction, neck_mass, since_childhood]
    sometimes: [painless, well_between_episodes, dystonic_posturing]
    rarely: [infant_hip_signs, deformity]
    against: [fever, neck_pain, eye_misalignment]
  risks: {prolonged_labour: 3, malpresentation: 3}
  ask: [sternomastoid_mass, neck_restriction, fever]
  workup: {first_line: [soft_tissue_ultrasound], advanced: [spine_xray], decisive: [soft_tissue_ultrasound]}
  picture:
    zh: 婴儿生后两三周颈部一侧摸到质硬的梭形包块，头总歪向患侧、下巴转向对侧，转头受限，以后胸锁乳突肌挛缩成条索，两侧面部大小不对称，常有臀位或难产史。
    en: A few weeks after a breech or difficult birth a baby holds the head tilted to one side with the chin turned away. A firm, painless lump or tight band lies in the sternomastoid, and the face gradually becomes asymmetric.
  sources: [nhc-cp2019-062-dx]
childhood_urinary_infection:
  name: {zh: 小儿泌尿道感染, en: Urinary infection in a young child}
  zh: [(婴幼儿|小儿|儿童)(尿路|泌尿系)感染]
  parents: [urinary_tract_infection]
  icd10: N39.0
  specialties: [paediatrics]
  urgency: urgent
  prior: {band: common, ages: [0, 8], peak_age: [0.1, 3], male: 0.5}
  course: [hours, days]
  findings:
    always: [pyuria]
    usual: [fever, bacteriuria]
    often: [cloudy_urine, infant_crying, poor_feeding, vomiting, leukocytosis, raised_crp, nitrite_positive, high_fever]
    sometimes: [dysuria, urinary_frequency, irritability, infant_lethargy, abdomen_pain, diarrhoea, anorexia,
      urethra_redness, microscopic_haematuria, bedwetting]
    rarely: [failure_to_thrive, jaundice]
    against: [cough, runny_nose, rash]
  risks: {vesicoureteric_reflux: 10, phimosis: 2}
  ask: [pyuria, fever, bacteriuria]
  workup: {first_line: [urinalysis, urine_culture, cbc], advanced: [urinary_ultrasound], decisive: [urine_culture]}
  picture:
    zh: 婴幼儿发热而找不到明显病灶，吃奶差、呕吐、烦躁，排尿时哭闹，尿布有臭味，尿白细胞增多，培养出大肠埃希菌。
    en: A baby or toddler has a fever as the only obvious sign, feeds poorly, vomits and is irritable. The nappies smell strong, the child cries on passing urine, and the urine holds white cells.
  sources: [medquad-5-0000215-7]
oesophageal_atresia:
  name: {zh: 先天性食管闭锁, en: Oesophageal atresia}
  zh: [食(管|道)闭锁]
  icd10: Q39.1
  specialties: [paediatrics, surgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, ages: [0, 0.1], peak_age: [0, 0.01]}
  course: [hours, days]
  findings:
    always: [feeding_tube_coils]
    usual: [frothing_infant, choking_on_milk]
    often: [cyanosis, drooling, milk_regurgitation, tachypnoea, cough]
    sometimes: [frothing, crackles, lung_infiltrate, abdomen_distension, respiratory_distress, poor_feeding,
      neonatal_distress_at_birth]
    against: [bilious_vomiting]
  risks: {polyhydramnios: 6}
  ask: [feeding_tube_coils, frothing_infant, choking_on_milk]
  workup: {first_line: [chest_xray, echocardiography], decisive: [chest_xray]}
  picture:
    zh: 新生儿生后口鼻不断涌出泡沫，第一次喂奶即呛咳、青紫，胃管插入受阻并折返，母亲孕期羊水过多。
    en: A newborn constantly froths and drools, then chokes and turns blue at the first feed. A gastric tube stops short and coils in the upper chest.
anorectal_malformation:
  name: {zh: 先天性肛门直肠畸形, en: Anorectal malformation}
  zh: [(先天性|)肛门闭锁, 先天性无肛]
  en: [imperforate anus, anal atresia]
  icd10: Q42.3
  specialties: [paediatrics, surgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, ages: [0, 3], peak_age: [0, 0.02], male: 1.3}
  course: [hours, days, weeks]
  findings:
    always: [absent_anus]
    usual: [delayed_meconium, abdomen_distension]
    often: [vomiting, distended_abdomen]
    sometimes: [constipation, bilious_vomiting, poor_feeding, perianal_opening, bowel_dilatation, infant_crying,
      thin_stool]
  ask: [absent_anus, delayed_meconium, abdomen_distension]
  workup: {first_line: [abdominal_xray, abdominal_ultrasound]}
  picture:
    zh: 新生儿生后未排胎便，腹胀呕吐，正常肛门位置没有开口，或见少量胎便从会阴、尿道、前庭的瘘口排出。
    en: A newborn's abdomen swells and meconium is overdue. Where the anus should be there is only a dimple, and meconium may appear in the urine or at a small perineal opening.
  sources: [nhc-cp2019-063-dx]
intestinal_atresia:
  name: {zh: 先天性肠闭锁, en: Intestinal atresia}
  zh: [(十二指肠|小肠|空肠|回肠)闭锁]
  en: [(duodenal|jejunal|ileal) atresia]
  icd10: Q41.9
  specialties: [paediatrics, surgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, ages: [0, 0.08], peak_age: [0, 0.01]}
  course: [hours, days]
  findings:
    always: [vomiting]
    usual: [bilious_vomiting, delayed_meconium]
    often: [abdomen_distension, malrotation_imaging, microcolon, bowel_fluid_levels, poor_feeding, bowel_dilatation]
    sometimes: [dehydration, jaundice, persistent_vomiting, pale_stool, visible_peristalsis, infant_lethargy]
    against: [explosive_stool_on_examination, absent_anus]
  risks: {down_syndrome: 15, polyhydramnios: 6}
  ask: [vomiting, bilious_vomiting, delayed_meconium]
  workup: {first_line: [abdominal_xray, electrolytes], advanced: [contrast_enema]}
  picture:
    zh: 新生儿生后一两天内频繁呕吐胆汁样物，腹胀，仅排少量灰白色黏液便，腹部平片见双泡征或多个液平，结肠细小。
    en: From the first day of life a baby vomits green fluid and passes only pale mucus. The film shows a double bubble or dilated loops above a gasless lower abdomen.
neonatal_hypoglycaemia:
  name: {zh: 新生儿低血糖症, en: Neonatal hypoglycaemia}
  zh: [新生儿低血糖]
  icd10: P70.4
  specialties: [paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, ages: [0, 0.08], peak_age: [0, 0.01]}
  course: [hours, days]
  findings:
    always: [hypoglycaemia]
    often: [poor_feeding, infant_lethargy, tremor, drowsiness]
    sometimes: [night_startling, reduced_tone, infant_apnoea, cyanosis, seizure, sweating, pallor, hypothermia,
      high_pitched_cry, tachypnoea, found_on_screening]
    against: [fever]
  risks: {maternal_diabetes: 8, born_preterm: 4, macrosomia: 4, birth_asphyxia: 2}
  ask: [hypoglycaemia, poor_feeding, infant_lethargy]
  workup: {first_line: [glucose, electrolytes], decisive: [glucose]}
  picture:
    zh: 糖尿病母亲所生、早产或低体重新生儿，生后数小时反应差、吃奶少、肢体抖动、多汗，甚至呼吸暂停或惊厥，血糖低，补糖后好转。
    en: Within hours of birth a large, small or preterm baby, often of a diabetic mother, is jittery, floppy and slow to feed. The blood sugar is low and the baby recovers with glucose.
bilirubin_encephalopathy:
  name: {zh: 新生儿胆红素脑病, en: Bilirubin encephalopathy}
  zh: [胆红素脑病, 核黄疸]
  en: [kernicterus]
  icd10: P57.9
  specialties: [paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, ages: [0, 0.15], peak_age: [0.005, 0.04]}
  course: [hours, days]
  findings:
    always: [jaundice, very_high_bilirubin]
    usual: [poor_feeding, drowsiness, infant_lethargy, raised_indirect_bilirubin]
    often: [weak_primitive_reflexes, high_pitched_cry, increased_tone, opisthotonus, jaundiced_palms_soles,
      reduced_tone]
    sometimes: [seizure, fever, eyes_rolling, infant_apnoea, progressive, anaemia, jaundice_first_day]
    against: [well_between_episodes]
  risks: {haemolytic_disease_of_newborn: 10, blood_group_incompatibility: 4, g6pd_deficiency: 6, born_preterm: 3}
  ask: [jaundice, very_high_bilirubin, poor_feeding]
  workup: {first_line: [liver_function, cbc, blood_group, haemolysis_screen], advanced: [brain_mri]}
  picture:
    zh: 重度黄疸的新生儿出现嗜睡、拒奶、拥抱反射减弱，继而尖叫、双眼凝视、肌张力增高、角弓反张或抽搐。
    en: A deeply jaundiced newborn becomes sleepy and floppy and sucks poorly, then develops a shrill cry, stiffness, arching of the back and fits.
neonatal_intracranial_haemorrhage:
  name: {zh: 新生儿颅内出血, en: Neonatal intracranial haemorrhage}
  zh: [脑室周围-脑室内出血]
  icd10: P52.9
  specialties: [paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, ages: [0, 0.08], peak_age: [0, 0.015]}
  course: [sudden, hours, days]
  findings:
    always: [intracranial_blood]
    often: [intraventricular_bleed_in_newborn, bulging_fontanelle, seizure, infant_lethargy, infant_apnoea,
      high_pitched_cry, drowsiness, poor_feeding, reduced_tone, weak_primitive_reflexes]
    sometimes: [pallor, anaemia, irritability, vomiting, cyanosis, increased_tone, cephalhaematoma, jaundice,
      gaze_deviation]
    against: [fever]
  risks: {born_preterm: 8, birth_asphyxia: 3, prolonged_labour: 4}
  ask: [intracranial_blood, intraventricular_bleed_in_newborn, bulging_fontanelle]
  workup: {first_line: [cranial_ultrasound, cbc, coagulation], advanced: [brain_mri], decisive: [cranial_ultrasound]}
  picture:
    zh: 早产或有产伤、窒息史的新生儿生后数日内先激惹后嗜睡，脑性尖叫，前囟隆起，呼吸暂停或惊厥，面色苍白，颅脑超声见出血。
    en: In the first days a preterm baby, or one born with difficulty, turns pale and floppy with a tense fontanelle, apnoea and fits. Cranial ultrasound shows blood in or around the ventricles.
neonatal_cold_injury:
  name: {zh: 新生儿寒冷损伤综合征, en: Neonatal cold injury}
  zh: [(新生儿|)硬肿症]
  en: [sclerema neonatorum]
  icd10: P83.0
  specialties: [paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, ages: [0, 0.1], peak_age: [0, 0.025]}
  course: [hours, days]
  findings:
    always: [hard_cold_infant_skin]
    usual: [hypothermia, infant_lethargy, poor_feeding]
    often: [limb_coldness, oedema, bradycardia]
    sometimes: [oliguria, cyanosis, infant_apnoea, hypoglycaemia, metabolic_acidosis, thrombocytopenia, jaundice]
    against: [fever]
  risks: {born_preterm: 6, birth_asphyxia: 2}
  ask: [hard_cold_infant_skin, hypothermia, infant_lethargy]
  workup: {first_line: [glucose, blood_gas, cbc, coagulation, blood_culture]}
  picture:
    zh: 寒冷季节出生的早产儿体温不升，少吃少哭少动，小腿、大腿外侧至臀部皮肤发凉、暗红、硬如橡皮，心率慢，尿少。
    en: A preterm baby born in cold weather is hypothermic, quiet and feeding poorly. The skin of the legs and buttocks is cold, dusky and hard like rubber.
laryngomalacia:
  name: {zh: 先天性喉软化症, en: Laryngomalacia}
  zh: [喉(软骨|)软化(症|), 先天性喉(喘|)鸣, 喉软骨发育不(良|全)]
  icd10: Q31.5
  specialties: [paediatrics, ent]
  urgency: routine
  prior: {band: uncommon, ages: [0, 2.5], peak_age: [0.04, 0.6]}
  course: [weeks, months]
  findings:
    always: [stridor]
    usual: [stridor_since_birth, floppy_supraglottis]
    often: [well_between_episodes, lying_worse, eating_worse]
    sometimes: [milk_regurgitation, choking_on_milk, respiratory_distress, poor_feeding, episodic, snoring]
    rarely: [failure_to_thrive, cyanosis]
    against: [fever, hoarseness, barking_cough]
  ask: [stridor, stridor_since_birth, floppy_supraglottis]
  workup: {first_line: [growth_assessment], advanced: [laryngoscopy], decisive: [laryngoscopy]}
  picture:
    zh: 婴儿生后数周起吸气时有喉鸣，吃奶、哭闹及仰卧时加重，俯卧和安睡时减轻，哭声响亮，生长大多正常。
    en: From the first weeks a thriving baby squeaks on breathing in, louder when feeding, crying or lying on the back and quieter on the tummy. The cry is normal.
  sources: [medquad-2-0003482-1]
infant_reflux:
  name: {zh: 婴儿胃食管反流, en: Infant reflux}
  zh: [(生理性|婴儿)溢乳]
  icd10: K21.9
  specialties: [paediatrics]
  urgency: self_care
  prior: {band: common, ages: [0, 1.5], peak_age: [0.05, 0.6]}
  course: [days, weeks, months]
  findings:
    always: [vomiting]
    usual: [milk_regurgitation, well_between_episodes]
    often: [non_bilious_vomiting, eating_worse, lying_worse]
    sometimes: [infant_crying, irritability, hiccups, choking_on_milk, cough, poor_feeding, episodic]
    rarely: [failure_to_thrive, wheeze]
    against: [projectile_vomiting, bilious_vomiting, fever, olive_mass, dehydration]
  risks: {born_preterm: 2}
  ask: [vomiting, milk_regurgitation, well_between_episodes]
  workup: {first_line: [growth_assessment], advanced: [abdominal_ultrasound]}
  picture:
    zh: 小婴儿吃奶后经常从口角溢出奶液，平卧时明显，竖抱拍嗝后减少，精神和食欲好，体重增长正常。
    en: A contented baby effortlessly brings up mouthfuls of milk after most feeds, more when laid flat, and sometimes fusses or arches. Weight gain is good.
infantile_spasms:
  name: {zh: 婴儿痉挛症, en: Infantile spasms}
  zh: [West综合征]
  en: [West syndrome]
  icd10: G40.4
  specialties: [paediatrics, neurology]
  urgency: urgent
  prior: {band: rare, ages: [0.08, 3], peak_age: [0.25, 0.9], male: 1.4}
  course: [days, weeks, months]
  findings:
    always: [seizure]
    usual: [flexor_spasm_clusters, hypsarrhythmia, developmental_delay]
    often: [episodic, lasts_seconds]
    sometimes: [infant_crying, myoclonus, eyes_rolling, morning_worse, irritability, reduced_tone, draws_up_legs,
      depigmented_patches]
    against: [fever, hypocalcaemia]
  risks: {birth_asphyxia: 4}
  ask: [seizure, flexor_spasm_clusters, hypsarrhythmia]
  workup: {first_line: [eeg], advanced: [brain_mri, genetic_testing], decisive: [eeg]}
  picture:
    zh: 数月龄婴儿刚睡醒时成串出现点头、弯腰、双臂前抱的动作，每次一两秒，发育停滞或倒退，脑电图高度失律。
    en: On waking, a baby of a few months has runs of sudden brief jerks in which the head nods and the arms fling forward. Skills stall or are lost, and the EEG is chaotic.
  sources: [medquad-6-0000162-1]
breath_holding_spell:
  name: {zh: 屏气发作, en: Breath-holding spell}
  en: [breath holding (attack|episode)]
  icd10: R06.8
  specialties: [paediatrics]
  urgency: self_care
  prior: {band: rare, ages: [0.2, 7], peak_age: [0.5, 3]}
  course: [sudden, days, weeks, months]
  findings:
    always: [breath_held_after_crying]
    usual: [cyanosis, episodic, self_limiting]
    often: [infant_crying, loss_of_consciousness, well_between_episodes, emotion_worse, lasts_seconds]
    sometimes: [pallor, reduced_tone, increased_tone, seizure, syncope, anaemia]
    against: [fever, postictal_state, heart_murmur, epileptiform_eeg]
  ask: [breath_held_after_crying, cyanosis, episodic]
  workup: {first_line: [cbc, ecg, iron_studies], advanced: [eeg]}
  picture:
    zh: 幼儿因发脾气、疼痛或受惊大哭，随即屏住呼吸，口唇青紫，身体发软或发挺，约一分钟内自行恢复，之后玩耍如常。
    en: When cross or hurt, a toddler cries hard, stops breathing, turns blue or white and goes limp for some seconds, then recovers quickly and plays as usual.
growth_hormone_deficiency:
  name: {zh: 生长激素缺乏症, en: Growth hormone deficiency}
  zh: [垂体性(侏儒|矮小)(症|)]
  en: [pituitary dwarfism]
  icd10: "E23.0"
  specialties: [paediatrics, endocrinology]
  urgency: routine
  prior: {band: rare, ages: [0.5, 20], peak_age: [3, 13], male: 2}
  course: [months, years]
  findings:
    always: [short_stature, low_growth_hormone]
    usual: [slow_height_velocity, delayed_bone_age]
    often: [since_childhood, failure_to_thrive]
    sometimes: [absent_puberty, delayed_teething, central_obesity, short_looking_penis, anorexia]
    rarely: [hypoglycaemia, fatigue]
    against: [intellectual_disability, webbed_neck_habitus, raised_tsh, advanced_bone_age]
  risks: {birth_asphyxia: 2}
  ask: [short_stature, low_growth_hormone, slow_height_velocity]
  workup:
    first_line: [growth_assessment, bone_age_xray, thyroid_function]
    advanced: [growth_hormone, pituitary_mri]
    decisive: [growth_hormone]
  picture:
    zh: 儿童身高明显落后于同龄人，每年增长不足五厘米，体型匀称，面容幼稚，智力正常，骨龄落后两年以上，激发试验峰值低。
    en: A child of normal intelligence is the shortest in the class and grows only a few centimetres a year. Proportions are normal, the face is young and chubby, and bone age is delayed.
