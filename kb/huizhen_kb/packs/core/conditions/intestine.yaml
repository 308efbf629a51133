gastroenteritis:
  name: {zh: 急性胃肠炎, en: Acute gastroenteritis}
  zh: [(急性|)肠(胃|)炎, 胃肠炎, (感染性|急性感染性)腹泻, 病毒性(胃|)肠炎, 诺如病毒(感染|)]
  en: [(viral |infectious |)gastroenteritis, stomach (flu|bug), norovirus, (traveller's|infectious) diarrhoea]
  icd10: A09.9
  specialties: [gastroenterology, emergency, infection]
  urgency: routine
  prior: {band: very_common, peak_age: [0.5, 60]}
  course: [hours, days]
  findings:
    usual: [abdomen_pain, vomiting, diarrhoea]
    often: [colicky_pain, episodic, fever, anorexia, fatigue, hyperactive_bowel_sounds, umbilicus_pain, unsafe_food,
      abdomen_tenderness, watery_diarrhoea, nausea, frequent_stools, vomiting_and_diarrhoea]
    sometimes: [dehydration, sick_contact, abdomen_distension, upper_abdomen_pain, defaecation_better, irritant_food,
      leukocytosis, neutrophilia, faecal_leukocytes, headache, muscle_pain, chills, dizziness, thirst, hypokalaemia,
      tachycardia, umbilicus_tenderness, recent_travel, sudden_onset, low_grade_fever, borborygmi, raised_crp,
      profuse_diarrhoea, lower_abdomen_pain, malaise, persistent_vomiting, mucus_in_stool, foul_stool, green_stool]
    rarely: [oliguria, bloody_diarrhoea, egg_drop_stool, frothy_stool, sour_stool, curdy_stool, undigested_stool,
      flatulence, infant_crying, poor_feeding, tenesmus, caught_chill]
    against: [peritoneal_signs, obstipation, jaundice, migration_to_rlq, melaena]
  ask: [unsafe_food, bloody_diarrhoea, dehydration, sick_contact]
  workup: {first_line: [stool_routine, cbc, electrolytes], advanced: [stool_culture]}
  picture:
    zh: 进食不洁或生冷食物后数小时至一两天，出现脐周阵发性绞痛、恶心呕吐，腹泻黄色稀水样便每日数次，便后腹痛减轻，可有低热乏力，腹软，脐周轻压痛，肠鸣音活跃。
    en: A day or two of watery diarrhoea, nausea, vomiting and crampy central abdominal pain, with mild fever, aches and tiredness, often after a doubtful meal, travel or contact with someone similarly ill; the abdomen is soft with active bowel sounds.
  sources: [medquad-4-0000391-1]
bacterial_food_poisoning:
  name: {zh: 细菌性食物中毒, en: Bacterial food poisoning}
  zh: [食物中毒, 沙门(氏|)菌(肠炎|感染)]
  en: [food poisoning, foodborne illness, salmonellosis]
  icd10: A05.9
  specialties: [emergency, infection, gastroenterology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [5, 60]}
  course: [hours, days]
  findings:
    usual: [unsafe_food, vomiting, diarrhoea, nausea, abdomen_pain, shared_meal_illness]
    often: [watery_diarrhoea, colicky_pain, sudden_onset, fever, persistent_vomiting, upper_abdomen_pain,
      hyperactive_bowel_sounds, enteric_pathogen_isolated, sick_contact, leukocytosis, vomiting_and_diarrhoea]
    sometimes: [dehydration, chills, bloody_diarrhoea, mucus_in_stool, raw_food, headache, fatigue, faecal_leukocytes,
      umbilicus_pain, abdomen_tenderness, profuse_diarrhoea, hypotension, dizziness, frequent_stools, anorexia, malaise,
      muscle_pain, high_fever, raised_crp, foul_stool]
    rarely: [green_stool, thirst, tenesmus]
    against: [peritoneal_signs, obstipation]
  ask: [shared_meal_illness, unsafe_food, dehydration, bloody_diarrhoea]
  workup: {first_line: [stool_routine, stool_culture, cbc, electrolytes], decisive: [stool_culture]}
  picture:
    zh: 夏秋季聚餐或进食剩饭、海鲜、变质肉蛋后数小时，同餐多人先后发病，突发恶心、剧烈呕吐、上腹及脐周绞痛、水样腹泻，可伴发热脱水，病程短。
    en: Within hours of a picnic, buffet, reheated rice, seafood or undercooked poultry, several people who shared the meal develop abrupt nausea, repeated vomiting, abdominal cramps and diarrhoea, sometimes with fever, settling in a day or two.
  sources: [medquad-5-0000100-4]
bacillary_dysentery:
  name: {zh: 细菌性痢疾, en: Bacillary dysentery}
  zh: [(急性|中毒性|中毒型|慢性|)菌痢, 痢疾]
  en: [shigellosis, dysentery]
  icd10: A03.9
  specialties: [infection, gastroenterology, paediatrics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [2, 45]}
  course: [hours, days]
  findings:
    always: [diarrhoea]
    usual: [fever, abdomen_pain, bloody_diarrhoea, faecal_leukocytes, faecal_red_cells, leukocytosis, shigella_isolated]
    often: [llq_tenderness, high_fever, chills, unsafe_food, mucus_in_stool, colicky_pain, hyperactive_bowel_sounds,
      profuse_diarrhoea, neutrophilia, llq_pain, anorexia, fatigue, frequent_stools, tenesmus]
    sometimes: [nausea, vomiting, headache, dehydration, watery_diarrhoea, sick_contact, recent_travel, episodic,
      defaecation_better, lower_abdomen_pain, raised_crp, malaise, sudden_onset, faecal_urgency]
    rarely: [seizure, shock, altered_consciousness, green_stool, foul_stool]
  ask: [tenesmus, bloody_diarrhoea, unsafe_food, fever]
  workup: {first_line: [stool_routine, stool_culture, cbc, electrolytes], decisive: [stool_culture]}
  picture:
    zh: 夏秋季不洁饮食后急起畏寒高热、阵发性腹痛，腹泻每日十余次，量少，由稀便转为黏液脓血便，里急后重明显，左下腹压痛，粪便镜检见大量白细胞、脓细胞和红细胞。
    en: Abrupt high fever and lower abdominal cramps a day or two after contaminated food, then very frequent small stools of blood, mucus and pus with painful straining, left lower tenderness and sheets of white cells in the stool.
amoebic_dysentery:
  name: {zh: 阿米巴痢疾, en: Amoebic dysentery}
  zh: [肠阿米巴病, 阿米巴肠(病|炎)]
  en: [(intestinal |)amoebiasis, amebiasis, (amoebic|amebic) colitis]
  icd10: A06.0
  specialties: [infection, gastroenterology]
  urgency: urgent
  prior: {band: rare, peak_age: [15, 55], male: 1.5}
  course: [days, weeks, months]
  findings:
    usual: [diarrhoea, abdomen_pain, amoebae_seen, rectal_bleeding, faecal_red_cells]
    often: [jam_like_stool, foul_stool, bloody_diarrhoea, rlq_tenderness, gradual_onset, flask_shaped_ulcers,
      mucus_in_stool]
    sometimes: [low_grade_fever, weight_loss, tenesmus, abdomen_distension, fatigue, rlq_pain, anorexia, unsafe_food,
      frequent_stools, colicky_pain, nausea, lower_abdomen_pain, leukocytosis]
    rarely: [anaemia, flatulence]
    against: [high_fever]
  risks: {tropical_travel: 6, recent_travel: 2}
  ask: [jam_like_stool, tropical_travel, tenesmus]
  workup:
    first_line: [stool_routine, stool_culture, cbc]
    advanced: [parasite_serology, colonoscopy]
    decisive: [stool_routine]
  picture:
    zh: 起病缓慢，腹痛腹泻每日数次，粪量中等，呈暗红色果酱样、腥臭，全身症状轻，右下腹压痛，粪便见成堆红细胞和吞噬红细胞的滋养体，肠镜见散在烧瓶样溃疡。
    en: Weeks after travel to the tropics, gradually increasing cramps and offensive loose stools with dark blood and mucus, little fever and right lower tenderness; stool shows trophozoites containing red cells and the colon has flask-shaped ulcers.
cholera:
  name: {zh: 霍乱, en: Cholera}
  icd10: A00.9
  specialties: [infection, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [3, 60]}
  course: [hours, days]
  findings:
    always: [watery_diarrhoea, vibrio_cholerae_seen]
    usual: [profuse_diarrhoea, dehydration, vomiting, rice_water_stool]
    often: [muscle_cramps, hypotension, tachycardia, oliguria, thirst, hypokalaemia, painless, sudden_onset,
      metabolic_acidosis, unsafe_food, vomiting_and_diarrhoea]
    sometimes: [hoarseness, shock, raised_creatinine, raw_food, drowsiness, calf_pain, fatigue, frequent_stools, nausea,
      dizziness, shared_meal_illness]
    rarely: [leukocytosis, hyponatraemia]
    against: [fever, tenesmus, bloody_diarrhoea, abdomen_pain]
  risks: {tropical_travel: 10, recent_travel: 3}
  ask: [rice_water_stool, dehydration, muscle_cramps, recent_travel]
  workup:
    first_line: [stool_culture, stool_routine, electrolytes, renal_function, blood_gas]
    decisive: [stool_culture]
  picture:
    zh: 进食海产品或饮生水后突起无痛性剧烈腹泻，先泻后吐，大量米泔水样便，迅速脱水，眼窝凹陷、声音嘶哑、腓肠肌痉挛、少尿、血压下降，粪便悬滴见穿梭样运动的细菌。
    en: After unsafe water or seafood in an outbreak area, sudden painless torrents of rice-water stool and vomiting lead within hours to sunken eyes, wrinkled skin, leg cramps, scant urine and collapse, with low potassium and acidosis.
  sources: [medquad-4-0000194-1]
giardiasis:
  name: {zh: 贾第虫病, en: Giardiasis}
  zh: [(蓝氏|)贾第鞭毛虫病]
  en: [giardia infection]
  icd10: A07.1
  specialties: [infection, gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [3, 45]}
  course: [days, weeks, months]
  findings:
    usual: [diarrhoea, abdomen_distension, giardia_seen, flatulence]
    often: [foul_stool, steatorrhoea, abdomen_pain, colicky_pain, nausea, fatigue, weight_loss, watery_diarrhoea]
    sometimes: [belching, anorexia, chronic_diarrhoea, milk_intolerance, vomiting, foul_wind, frequent_stools,
      borborygmi, malaise, episodic, upper_abdomen_pain, frothy_stool]
    rarely: [low_grade_fever, failure_to_thrive]
    against: [bloody_diarrhoea, high_fever]
  risks: {freshwater_exposure: 6, outdoor_exposure: 4, recent_travel: 3, daycare: 3, unsafe_food: 2}
  ask: [steatorrhoea, freshwater_exposure, recent_travel]
  workup: {first_line: [stool_routine, stool_culture], decisive: [stool_routine]}
  picture:
    zh: 野营饮用溪水或旅行后一两周起，持续腹泻，大便恶臭、油腻多泡沫，腹胀、排气多、嗳气、恶心，体重下降，粪便查到梨形滋养体或包囊。
    en: A week or two after camping, drinking stream water or travel, lingering foul greasy diarrhoea with marked bloating, wind, sulphurous belching, cramps and weight loss, with cysts or antigen found in the stool.
  sources: [medquad-4-0000405-1]
clostridioides_difficile_colitis:
  name: {zh: 艰难梭菌肠炎, en: Clostridioides difficile colitis}
  zh: [(伪|假)膜性(结|)肠炎, 抗生素相关性(腹泻|肠炎), 艰难梭菌感染]
  en: [pseudomembranous colitis, (C difficile|C diff|Clostridium difficile) (colitis|infection),
    antibiotic associated diarrhoea]
  icd10: A04.7
  specialties: [gastroenterology, infection]
  urgency: urgent
  prior: {band: uncommon, peak_age: [55, 90]}
  course: [days, weeks]
  findings:
    always: [diarrhoea, c_difficile_positive]
    usual: [watery_diarrhoea, antibiotic_use, abdomen_pain, leukocytosis]
    often: [fever, colicky_pain, pseudomembranes, abdomen_tenderness, foul_stool, faecal_leukocytes, raised_crp,
      profuse_diarrhoea, frequent_stools]
    sometimes: [marked_leukocytosis, nausea, anorexia, abdomen_distension, dehydration, mucus_in_stool,
      hypoalbuminaemia, raised_creatinine, colon_thickening, bloody_diarrhoea, tachycardia, lower_abdomen_pain, fatigue,
      malaise, low_grade_fever, green_stool]
    rarely: [vomiting, confusion, hypotension, faecal_incontinence]
  risks: {recent_hospital_stay: 5, care_home: 3, immunosuppression: 2, inflammatory_bowel_disease: 3,
    onset_in_hospital: 4}
  ask: [antibiotic_use, recent_hospital_stay, distended_abdomen]
  workup:
    first_line: [c_difficile_test, cbc, renal_function, stool_routine]
    advanced: [abdominal_ct, colonoscopy]
    decisive: [c_difficile_test]
  picture:
    zh: 老年住院患者使用广谱抗生素数日至数周后，频繁腹泻黄绿色腥臭水样便，可见片状膜样物，伴下腹绞痛、发热，白细胞明显升高，肠镜见黄白色伪膜。
    en: An older patient recently in hospital or treated with clindamycin, a cephalosporin or a quinolone develops frequent foul watery stools, lower abdominal cramps, fever and a high white count, with toxin in the stool and yellow colonic plaques.
  sources: [medquad-4-0000209-1]
intestinal_tuberculosis:
  name: {zh: 肠结核, en: Intestinal tuberculosis}
  zh: [回盲部结核]
  en: [(ileocaecal|abdominal) tuberculosis]
  icd10: A18.3
  specialties: [gastroenterology, infection]
  urgency: routine
  prior: {band: rare, peak_age: [18, 50], male: 0.6}
  course: [weeks, months, years]
  findings:
    usual: [rlq_pain, ileocaecal_lesion, weight_loss, raised_esr, tuberculin_or_igra_positive, altered_bowel_habit]
    often: [low_grade_fever, night_sweats, diarrhoea, fatigue, rlq_tenderness, rlq_mass, transverse_bowel_ulcers,
      anorexia, dull_pain, anaemia, episodic]
    sometimes: [alternating_bowel_habit, constipation, umbilicus_pain, eating_worse, defaecation_better,
      upper_lobe_lesion, cough, abdomen_distension, caseating_node, evening_worse, bowel_narrowing, fever,
      chronic_diarrhoea, hypoalbuminaemia, raised_crp]
    rarely: [nausea, vomiting, ascites, amenorrhoea]
    against: [perianal_opening, bloody_diarrhoea]
  risks: {tuberculosis_history: 10, pulmonary_tuberculosis: 10, tuberculosis_contact: 3, immunosuppression: 3}
  ask: [night_sweats, tuberculosis_history, rlq_mass, alternating_bowel_habit]
  workup:
    first_line: [tuberculin_or_igra, esr, chest_ct, cbc]
    advanced: [colonoscopy, biopsy, abdominal_contrast_ct]
    decisive: [colonoscopy, biopsy]
  picture:
    zh: 有肺结核史的中青年人数月来右下腹隐痛，糊状腹泻或腹泻便秘交替，伴午后低热、盗汗、消瘦，右下腹可触及包块，血沉快，钡剂见回盲部跳跃征，肠镜见环形溃疡。
    en: A young adult from a high-burden area has months of right lower abdominal pain, altered bowels, evening fever, night sweats and wasting, sometimes with a mass; the ileocaecal region shows transverse ulcers and caseating granulomas.
tuberculous_peritonitis:
  name: {zh: 结核性腹膜炎, en: Tuberculous peritonitis}
  zh: [腹膜结核, 结核性腹水]
  en: [peritoneal tuberculosis]
  icd10: A18.3
  specialties: [gastroenterology, infection]
  urgency: urgent
  prior: {band: rare, peak_age: [18, 50], male: 0.5}
  course: [weeks, months]
  findings:
    usual: [abdomen_distension, ascites, abdomen_pain, fever, exudative_ascites, raised_esr, weight_loss, raised_ada]
    often: [doughy_abdomen, night_sweats, low_grade_fever, shifting_dullness, fatigue, anorexia, abdomen_tenderness,
      dull_pain, peritoneal_thickening, tuberculin_or_igra_positive, distended_abdomen, raised_ca125]
    sometimes: [diarrhoea, constipation, abdomen_mass, anaemia, pleural_effusion, umbilicus_pain, rebound_tenderness,
      upper_lobe_lesion, constant, gradual_onset, progressive, nausea, whole_abdomen_tenderness, raised_crp,
      hypoalbuminaemia]
    rarely: [cough, vomiting, amenorrhoea]
    against: [spider_naevi, varices]
  risks: {tuberculosis_history: 10, pulmonary_tuberculosis: 8, tuberculosis_contact: 3, immunosuppression: 3}
  ask: [night_sweats, doughy_abdomen, tuberculosis_history, shifting_dullness]
  workup:
    first_line: [abdominal_ultrasound, paracentesis, tuberculin_or_igra, esr, chest_ct]
    advanced: [abdominal_contrast_ct, diagnostic_laparoscopy]
    decisive: [diagnostic_laparoscopy]
  picture:
    zh: 青年女性腹胀、持续腹部隐痛一两个月，伴低热盗汗、乏力消瘦，腹壁柔韧呈揉面感，全腹轻压痛，移动性浊音阳性，腹水为草黄色渗出液，淋巴细胞为主，腺苷脱氨酶升高。
    en: A young adult with weeks of abdominal swelling and vague pain, low fever, night sweats and weight loss; the abdomen feels doughy, and the ascites is a straw-coloured lymphocytic exudate with high adenosine deaminase and a thickened peritoneum.
crohn_disease:
  name: {zh: 克罗恩病, en: Crohn disease}
  zh: [克隆(氏|)病, Crohn病, 节段性肠炎]
  en: [Crohn's (disease|), regional enteritis]
  parents: [inflammatory_bowel_disease]
  icd10: K50.9
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: uncommon, peak_age: [15, 40], male: 1.3}
  course: [weeks, months, years]
  findings:
    usual: [abdomen_pain, weight_loss, skip_lesions, ileocaecal_lesion, episodic, raised_crp, raised_calprotectin,
      diarrhoea]
    often: [rlq_pain, rlq_tenderness, fatigue, anaemia, raised_esr, fever, colicky_pain, bowel_thickening, anorexia,
      noncaseating_granuloma, chronic_diarrhoea]
    sometimes: [perianal_opening, rlq_mass, mouth_ulcer, joint_pain, tender_shin_nodules, bloody_diarrhoea,
      bowel_narrowing, hypoalbuminaemia, umbilicus_pain, eating_worse, faecal_occult_blood_positive, nausea,
      thrombocytosis, abdomen_distension, low_b12, sentinel_pile, nocturnal_diarrhoea, frequent_stools, low_grade_fever,
      anus_pain, anus_discharge, vomiting, abdomen_tenderness, dull_pain, mucus_in_stool, leukocytosis, pallor]
    rarely: [eye_redness, failure_to_thrive, clubbing, night_sweats, defaecation_better]
  risks: {smoking: 1.8, anal_fistula: 6, perianal_abscess: 4}
  family: {inflammatory_bowel_disease: 6}
  ask: [chronic_diarrhoea, weight_loss, perianal_opening, mouth_ulcer]
  workup:
    first_line: [cbc, crp, faecal_calprotectin, stool_culture, colonoscopy, biopsy]
    advanced: [abdominal_mri, tuberculin_or_igra, capsule_endoscopy]
    decisive: [colonoscopy]
  picture:
    zh: 青年人反复右下腹或脐周疼痛、糊状腹泻数月至数年，伴消瘦、低热、贫血、口腔溃疡和肛瘘，右下腹可及包块，肠镜见回肠末端节段性纵行溃疡、鹅卵石样改变。
    en: A young adult with months of crampy right lower abdominal pain, diarrhoea, weight loss and tiredness, with mouth ulcers, joint pains or a perianal fistula; the terminal ileum shows patchy deep ulcers, cobblestoning and granulomas.
  sources: [nhc-cp2019-085-dx, medquad-5-0000093-5]
ulcerative_colitis:
  name: {zh: 溃疡性结肠炎, en: Ulcerative colitis}
  zh: [溃结, 溃疡性直肠炎]
  en: [UC, ulcerative proctitis]
  parents: [inflammatory_bowel_disease]
  icd10: K51.9
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: uncommon, peak_age: [20, 55]}
  course: [days, weeks, months, years]
  findings:
    always: [diarrhoea]
    usual: [bloody_diarrhoea, abdomen_pain, continuous_colitis, faecal_red_cells, faecal_leukocytes,
      raised_calprotectin, faecal_occult_blood_positive]
    often: [tenesmus, mucus_in_stool, llq_pain, llq_tenderness, defaecation_better, faecal_urgency, anaemia, raised_crp,
      raised_esr, crypt_abscesses, colon_ulcer, fatigue, weight_loss, frequent_stools, chronic_diarrhoea, episodic]
    sometimes: [fever, antibiotic_failure, joint_pain, colicky_pain, nocturnal_diarrhoea, anorexia, abdomen_distension,
      hypoalbuminaemia, anca_positive, dull_pain, leukocytosis, lower_abdomen_pain, nausea, pallor, progressive,
      tachycardia]
    rarely: [tender_shin_nodules, eye_redness, mouth_ulcer, thrombocytosis, anus_distension]
    against: [shigella_isolated, skip_lesions, perianal_opening]
  risks: {primary_sclerosing_cholangitis: 15}
  family: {inflammatory_bowel_disease: 5}
  ask: [bloody_diarrhoea, tenesmus, fever, joint_pain]
  workup:
    first_line: [stool_routine, stool_culture, cbc, crp, colonoscopy, biopsy]
    advanced: [faecal_calprotectin, c_difficile_test]
    decisive: [colonoscopy]
  picture:
    zh: 中青年人反复腹泻、黏液脓血便数月至数年，左下腹阵痛，便后缓解，里急后重，抗生素治疗效果差，粪便培养阴性，肠镜见自直肠起连续弥漫的充血糜烂、浅溃疡，质脆易出血。
    en: A young adult with relapsing bloody diarrhoea and mucus for weeks or months, urgency, tenesmus and left lower cramps eased by passing stool, with anaemia; colonoscopy shows friable granular mucosa running continuously up from the rectum.
  sources: [nhc-cp2019-121-dx, medquad-5-0000122-5]
irritable_bowel_syndrome:
  name: {zh: 肠易激综合征, en: Irritable bowel syndrome}
  zh: [肠(道|)(易激惹|激惹)综合(征|症), 肠易激]
  en: [IBS, irritable bowel, spastic colon]
  icd10: K58.9
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: common, peak_age: [18, 50], male: 0.6}
  course: [weeks, months, years]
  findings:
    always: [abdomen_pain, altered_bowel_habit]
    usual: [defaecation_better, episodic, abdomen_distension]
    often: [chronic_diarrhoea, emotion_worse, lower_abdomen_pain, alternating_bowel_habit, mucus_in_stool, colicky_pain,
      constipation, eating_worse]
    sometimes: [tenesmus, flatulence, anxiety, insomnia, life_stress, faecal_urgency, llq_pain, borborygmi, hard_stool,
      irritant_food, morning_worse, llq_tenderness, unexplained_symptoms, fatigue, frequent_stools, nausea, dull_pain,
      watery_diarrhoea, dyspepsia]
    rarely: [belching, headache, low_mood, sticky_stool, thin_stool]
    against: [weight_loss, rectal_bleeding, fever, anaemia, nocturnal_diarrhoea, raised_crp,
      faecal_occult_blood_positive, raised_calprotectin]
  risks: {recent_gut_infection: 2, depression: 2}
  ask: [defaecation_better, emotion_worse, rectal_bleeding, weight_loss]
  workup:
    first_line: [cbc, stool_routine, faecal_occult_blood, crp]
    advanced: [faecal_calprotectin, coeliac_serology, colonoscopy]
  picture:
    zh: 中青年人反复下腹痛、腹胀半年以上，排便后缓解，伴腹泻、便秘或两者交替，大便带黏液，精神紧张或进食生冷时发作，睡眠中安稳，体重稳定，化验及肠镜正常。
    en: A young woman with many months of crampy lower abdominal pain and bloating relieved by opening the bowels, with loose stools, constipation or both in turn and some mucus, flaring under stress, while weight and tests stay normal.
  sources: [medquad-4-0000526-1]
functional_constipation:
  name: {zh: 功能性便秘, en: Functional constipation}
  zh: [(习惯性|慢传输型)便秘]
  en: [(chronic idiopathic|slow transit) constipation]
  icd10: K59.0
  specialties: [gastroenterology, paediatrics]
  urgency: self_care
  prior: {band: very_common, peak_age: [0.5, 85], male: 0.5}
  course: [days, weeks, months, years]
  findings:
    always: [constipation]
    usual: [hard_stool]
    often: [abdomen_distension, tenesmus, episodic]
    sometimes: [lower_abdomen_pain, llq_pain, defaecation_better, anorexia, painful_defaecation, rectal_faecal_mass,
      blood_on_wiping, anus_distension, llq_mass, flatulence, halitosis, colicky_pain, stool_withholding,
      infant_straining, inadequate_infant_diet, foul_wind]
    rarely: [faecal_incontinence, nausea, infant_crying, diet_change, coated_tongue, foul_stool, umbilicus_pain]
    against: [weight_loss, vomiting, fever, anaemia, thin_stool, obstipation, peritoneal_signs, watery_diarrhoea,
      bloody_diarrhoea, frequent_stools]
  risks: {sedentary_life: 2, immobility: 2, opioid_use: 4, pregnant: 2, poor_diet: 2}
  ask: [hard_stool, rectal_bleeding, weight_loss, obstipation]
  workup:
    first_line: [digital_rectal_examination, faecal_occult_blood]
    advanced: [thyroid_function, calcium_phosphate, colonoscopy]
  picture:
    zh: 长期排便费力，三五天一次，大便干结如羊粪，有排便不尽感和腹胀，便后减轻，常依赖泻药或开塞露，平素饮水少、蔬菜少、活动少，体重稳定。
    en: Long-standing infrequent hard pellet-like stools passed with straining and a sense of incomplete emptying, with bloating and mild lower abdominal discomfort that ease afterwards, in someone with little fibre, fluid or exercise who relies on laxatives.
  sources: [medquad-4-0000231-1]
faecal_impaction:
  name: {zh: 粪便嵌塞, en: Faecal impaction}
  zh: [粪(块|石)(嵌塞|梗阻), 粪石性肠梗阻]
  en: [impacted faeces, faecaloma]
  icd10: K56.4
  specialties: [gastroenterology, emergency]
  urgency: urgent
  prior: {band: uncommon, peak_age: [70, 95]}
  course: [days, weeks]
  findings:
    always: [constipation]
    usual: [rectal_faecal_mass, abdomen_distension]
    often: [lower_abdomen_pain, hard_stool, anorexia, anus_distension, tenesmus]
    sometimes: [faecal_incontinence, diarrhoea, nausea, vomiting, llq_mass, urinary_retention, confusion, rectum_pain,
      bowel_dilatation, obstipation, distended_abdomen, colicky_pain, abdomen_tenderness, anus_pain,
      painful_defaecation]
    rarely: [fatigue, agitation, blood_on_wiping]
    against: [peritoneal_signs, empty_rectum]
  risks: {immobility: 5, opioid_use: 5, care_home: 4, functional_constipation: 5}
  ask: [rectal_faecal_mass, faecal_incontinence, vomiting]
  workup:
    first_line: [digital_rectal_examination, abdominal_xray]
    advanced: [abdominal_ct]
    decisive: [digital_rectal_examination]
  picture:
    zh: 长期便秘、卧床的老人多日未解大便，肛门坠胀、便意频繁却排不出，下腹胀痛，少量稀粪水自行溢出，直肠指检触及大量干硬粪块。
    en: A frail, immobile or opioid-treated older person has gone many days without a proper stool, with rectal pressure, lower abdominal fullness, poor appetite and leakage of liquid stool; the rectum is packed with hard faeces.
coeliac_disease:
  name: {zh: 乳糜泻, en: Coeliac disease}
  zh: [麦胶性肠病, 麸质敏感性肠病, 吸收不良综合征]
  en: [celiac (disease|sprue), gluten sensitive enteropathy]
  icd10: K90.0
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [2, 50], male: 0.5}
  course: [weeks, months, years]
  findings:
    always: [coeliac_serology_positive, villous_atrophy]
    often: [weight_loss, fatigue, steatorrhoea, anaemia, low_ferritin, flatulence, abdomen_pain, gluten_intolerance,
      foul_stool, chronic_diarrhoea, abdomen_distension]
    sometimes: [microcytosis, low_folate, low_vitamin_d, blister, itch, mouth_ulcer, failure_to_thrive,
      low_bone_density, pallor, raised_transaminases, glossitis, hypocalcaemia, nausea, diarrhoea, episodic, anorexia,
      pale_stool, borborygmi, foul_wind, extensor_rash]
    rarely: [constipation, vomiting, joint_pain, headache, numbness, short_stature, irritability]
    against: [bloody_diarrhoea, fever]
  risks: {type_1_diabetes: 5, autoimmune_disease: 2, down_syndrome: 5}
  family: {coeliac_disease: 10}
  ask: [steatorrhoea, gluten_intolerance, weight_loss]
  workup: {first_line: [coeliac_serology, cbc, iron_studies], advanced: [gastroscopy, biopsy], decisive: [biopsy]}
  picture:
    zh: 长期腹泻，大便量多、油腻恶臭，腹胀排气多，进食面食后加重，消瘦乏力，缺铁性贫血补铁效果差，抗组织转谷氨酰胺酶抗体阳性，十二指肠绒毛萎缩。
    en: Long-standing bulky greasy diarrhoea, bloating, wind, weight loss and tiredness, worse with bread and pasta, with stubborn iron deficiency or an itchy blistering rash on the elbows; transglutaminase antibodies are positive and duodenal villi are flat.
  sources: [medquad-5-0000088-4]
lactose_intolerance:
  name: {zh: 乳糖不耐受, en: Lactose intolerance}
  zh: [乳糖(不耐症|酶缺乏)]
  en: [lactase deficiency]
  icd10: "E73.9"
  specialties: [gastroenterology, paediatrics]
  urgency: self_care
  prior: {band: uncommon, peak_age: [0, 50]}
  course: [days, weeks, months, years]
  findings:
    usual: [positive_hydrogen_breath_test, milk_intolerance, diarrhoea]
    often: [abdomen_pain, colicky_pain, borborygmi, watery_diarrhoea, eating_worse, abdomen_distension, flatulence,
      episodic]
    sometimes: [nausea, self_limiting, defaecation_better, frothy_stool, sour_stool, frequent_stools, curdy_stool,
      green_stool, stool_with_wind, infant_crying, anus_redness, well_between_episodes, egg_drop_stool]
    rarely: [milk_regurgitation, foul_wind, vomiting]
    against: [rectal_bleeding, fever, weight_loss]
  risks: {recent_gut_infection: 3}
  ask: [milk_intolerance, flatulence, rectal_bleeding]
  workup: {first_line: [stool_routine], advanced: [hydrogen_breath_test], decisive: [hydrogen_breath_test]}
  picture:
    zh: 每次喝牛奶或吃奶制品后半小时至两小时出现腹胀、肠鸣、排气多、腹部绞痛和酸臭泡沫样稀便，停用奶制品后即好转，一般情况良好。
    en: Within a couple of hours of milk, ice cream or soft cheese come bloating, rumbling, wind, cramps and loose frothy stools, which clear when dairy is left out, in a person who is otherwise well.
  sources: [medquad-5-0000114-5]
microscopic_colitis:
  name: {zh: 显微镜下结肠炎, en: Microscopic colitis}
  zh: [(胶原性|淋巴细胞性)结肠炎]
  en: [(collagenous|lymphocytic) colitis]
  icd10: K52.8
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [50, 80], male: 0.3}
  course: [weeks, months, years]
  findings:
    always: [watery_diarrhoea, chronic_diarrhoea, collagen_band_colitis]
    often: [faecal_urgency, nocturnal_diarrhoea, abdomen_pain, fatigue, frequent_stools]
    sometimes: [faecal_incontinence, weight_loss, abdomen_distension, episodic, colicky_pain, flatulence, nausea,
      joint_pain, gradual_onset]
    rarely: [dehydration, hypokalaemia]
    against: [rectal_bleeding, fever, continuous_colitis]
  risks: {nsaid_use: 2, autoimmune_disease: 3, smoking: 2, antidepressant_use: 2}
  ask: [nocturnal_diarrhoea, rectal_bleeding, nsaid_use]
  workup: {first_line: [stool_routine, coeliac_serology, colonoscopy, biopsy], decisive: [biopsy]}
  picture:
    zh: 中老年女性数月来持续水样腹泻，夜间亦需排便，便急甚至失禁，常服止痛药或抑酸药，肠镜下黏膜外观正常，活检见上皮下胶原带增厚或淋巴细胞增多。
    en: An older woman with months of watery stools day and night, urgency and occasional accidents, often taking anti-inflammatory or acid-suppressing drugs; the colon looks normal but biopsies show a thick collagen band or excess lymphocytes.
  sources: [medquad-5-0000116-5]
radiation_proctitis:
  name: {zh: 放射性直肠炎, en: Radiation proctitis}
  zh: [放射性(结|)肠炎]
  en: [radiation (enteritis|colitis|proctopathy)]
  icd10: K62.7
  specialties: [gastroenterology, oncology]
  urgency: routine
  prior: {band: uncommon, peak_age: [45, 80], requires: [pelvic_radiotherapy, radiotherapy]}
  course: [weeks, months, years]
  findings:
    usual: [rectal_bleeding, rectal_telangiectasia]
    often: [tenesmus, diarrhoea, mucus_in_stool, anus_distension, faecal_urgency, episodic, fresh_rectal_bleeding]
    sometimes: [anaemia, lower_abdomen_pain, rectum_pain, faecal_incontinence, bowel_narrowing, frequent_stools,
      fatigue, anus_pain, bloody_diarrhoea, faecal_occult_blood_positive]
    rarely: [constipation, weight_loss, dizziness]
  risks: {pelvic_radiotherapy: 5}
  ask: [pelvic_radiotherapy, rectal_bleeding, tenesmus]
  workup: {first_line: [cbc, digital_rectal_examination, colonoscopy], decisive: [colonoscopy]}
  picture:
    zh: 宫颈癌或前列腺癌盆腔放疗后数月至数年，反复便鲜血、黏液便，大便次数增多，肛门坠胀、里急后重，肠镜见直肠黏膜苍白质脆、毛细血管扩张。
    en: Months to years after pelvic radiotherapy for prostate or cervical cancer there is repeated bright rectal bleeding with mucus, urgency and tenesmus; the rectal mucosa is pale and fragile with many dilated small vessels.
colorectal_polyp:
  name: {zh: 结直肠息肉, en: Colorectal polyp}
  zh: [(结肠|直肠|大肠|肠|乙状结肠)(多发|多发性|)息肉, (结肠|直肠|结直肠)腺瘤]
  en: [(colon|colonic|rectal|bowel) polyp, (colorectal|colonic) adenoma]
  parents: [polyp_seen]
  icd10: K63.5
  specialties: [gastroenterology, surgery]
  urgency: routine
  prior: {band: common, peak_age: [40, 75], male: 1.6}
  course: [days, weeks, months, years]
  findings:
    always: [polyp_seen]
    often: [altered_bowel_habit, episodic, found_on_screening]
    sometimes: [rectal_bleeding, faecal_occult_blood_positive, abdomen_discomfort, abdomen_pain, dull_pain, diarrhoea,
      constipation, mucus_in_stool, abdomen_distension, rectum_mass, colon_mass, painless, lower_abdomen_pain]
    rarely: [anal_prolapse, anaemia, frequent_stools, tenesmus, fresh_rectal_bleeding, defaecation_better]
    against: [weight_loss, malignant_looking_lesion, fever]
  risks: {smoking: 1.5, obesity: 1.3}
  family: {colon_cancer: 2, colorectal_polyp: 2}
  ask: [rectal_bleeding, altered_bowel_habit, weight_loss]
  workup: {first_line: [colonoscopy, biopsy, faecal_occult_blood], decisive: [colonoscopy]}
  picture:
    zh: 中老年人体检或因间断大便带血、大便次数改变、腹部隐痛行肠镜，发现结肠或直肠带蒂或广基、表面光滑的隆起，一般情况良好，拟行内镜下切除。
    en: A well middle-aged or older adult has colonoscopy for screening, a positive stool blood test or occasional painless bleeding, and a smooth stalked or sessile growth is found in the colon or rectum, an adenoma on histology.
  sources: [nhc-cp2019-120-dx, nhc-cp2019-093-dx]
familial_adenomatous_polyposis:
  name: {zh: 家族性腺瘤性息肉病, en: Familial adenomatous polyposis}
  zh: [家族性(结肠|)息肉病]
  en: [FAP, Gardner syndrome, polyposis coli]
  icd10: D12.6
  specialties: [gastroenterology, surgery]
  urgency: routine
  prior: {band: very_rare, peak_age: [14, 40]}
  course: [months, years]
  findings:
    always: [innumerable_polyps]
    often: [rectal_bleeding, diarrhoea, mucus_in_stool, abdomen_pain, faecal_occult_blood_positive]
    sometimes: [anaemia, weight_loss, fatigue, bone_mass, skin_mass, rectum_mass, frequent_stools, episodic,
      found_on_screening, abdomen_distension, bloody_diarrhoea]
    rarely: [pallor, tenesmus]
  family: {colon_cancer: 10, colorectal_polyp: 15, familial_adenomatous_polyposis: 100, rectal_cancer: 8}
  ask: [rectal_bleeding, chronic_diarrhoea, weight_loss]
  workup:
    first_line: [colonoscopy, biopsy]
    advanced: [genetic_testing, gastroscopy]
    decisive: [colonoscopy, genetic_testing]
  picture:
    zh: 青少年或青年人反复便血、黏液便、腹泻和贫血，父母或同胞年轻时患大肠癌，肠镜见全结肠和直肠密布上百枚大小不等的腺瘤性息肉。
    en: A teenager or young adult with rectal bleeding, loose stools and anaemia, whose parent had bowel cancer young; the colon is carpeted with hundreds of adenomas, sometimes with jaw osteomas and skin cysts.
  sources: [medquad-3-0000340-1]
peutz_jeghers_syndrome:
  name: {zh: 黑斑息肉综合征, en: Peutz-Jeghers syndrome}
  zh: [色素沉着息肉综合征, P-J综合征]
  en: [Peutz Jeghers]
  icd10: Q85.8
  specialties: [gastroenterology, surgery]
  urgency: routine
  prior: {band: very_rare, peak_age: [5, 30]}
  course: [months, years]
  findings:
    always: [lip_freckling]
    usual: [hamartomatous_polyps, abdomen_pain]
    often: [episodic, colicky_pain, anaemia, rectal_bleeding, since_childhood]
    sometimes: [melaena, bowel_target_sign, vomiting, fatigue, faecal_occult_blood_positive, nausea, abdomen_distension,
      pallor, polyp_seen]
    rarely: [diarrhoea, anal_prolapse, dizziness]
  family: {peutz_jeghers_syndrome: 100, colorectal_polyp: 5}
  ask: [lip_freckling, rectal_bleeding, colicky_pain]
  workup:
    first_line: [gastroscopy, colonoscopy, cbc]
    advanced: [capsule_endoscopy, genetic_testing]
    decisive: [genetic_testing]
  picture:
    zh: 青少年自幼口唇、颊黏膜及手足有黑褐色斑点，反复阵发性腹痛、便血、贫血或肠套叠，家族中有类似患者，胃肠道多发错构瘤性息肉。
    en: A child or young adult with dark freckles on the lips, inside the cheeks and on the fingers has recurrent colic, intussusception or bleeding with anaemia, a similarly affected parent and hamartomatous polyps through the gut.
  sources: [medquad-2-0004833-1]
colon_cancer:
  name: {zh: 结肠癌, en: Colon cancer}
  zh: [(升|横|降|乙状|右半|左半)结肠癌, (盲肠|大肠|结直肠|肠)癌, 结肠(腺癌|恶性肿瘤)]
  en: [(colorectal|bowel|caecal|sigmoid) (cancer|carcinoma), colon (carcinoma|adenocarcinoma)]
  parents: [cancer]
  icd10: C18.9
  specialties: [oncology, surgery, gastroenterology]
  urgency: routine
  prior: {band: common, peak_age: [50, 82], male: 1.3, ages: [15, 120]}
  course: [days, weeks, months, years]
  findings:
    always: [colon_mass]
    usual: [faecal_occult_blood_positive, adenocarcinoma_on_biopsy]
    often: [weight_loss, anaemia, rectal_bleeding, fatigue, dull_pain, raised_cea, malignant_looking_lesion,
      abdomen_distension, abdomen_mass, colon_thickening, diarrhoea, constipation, progressive, abdomen_pain,
      altered_bowel_habit]
    sometimes: [maroon_stool, mucus_in_stool, bloody_diarrhoea, alternating_bowel_habit, thin_stool, rlq_mass, rlq_pain,
      llq_pain, apple_core_lesion, microcytosis, low_ferritin, pallor, anorexia, melaena, abdomen_tenderness,
      bowel_narrowing, obstipation, raised_ca199, episodic, dizziness, frequent_stools, lower_abdomen_pain,
      distending_pain, colicky_pain]
    rarely: [low_grade_fever, multiple_liver_lesions, vomiting, exertional_dyspnoea, nausea, tenesmus,
      found_on_screening, palpitations]
  risks: {colorectal_polyp: 3, inflammatory_bowel_disease: 3, familial_adenomatous_polyposis: 30, smoking: 1.2,
    obesity: 1.3}
  family: {colon_cancer: 3, rectal_cancer: 2.5}
  ask: [altered_bowel_habit, rectal_bleeding, weight_loss, abdomen_mass]
  workup:
    first_line: [cbc, faecal_occult_blood, colonoscopy, biopsy]
    advanced: [tumour_markers, abdominal_contrast_ct]
    decisive: [colonoscopy, biopsy]
  picture:
    zh: 中老年人数月来排便习惯和大便性状改变，腹泻便秘交替，大便带暗红色血和黏液，腹部隐痛、腹胀，乏力消瘦、贫血，腹部可及质硬包块，隐血阳性，癌胚抗原升高，肠镜见菜花样肿物。
    en: An older adult with months of changed bowel habit, dark blood mixed in the stool, vague abdominal pain, weight loss and iron-deficiency anaemia, sometimes a palpable mass; colonoscopy shows an ulcerated or ring-like tumour and CEA is raised.
  sources: [medquad-1-0000037_1-3]
rectal_cancer:
  name: {zh: 直肠癌, en: Rectal cancer}
  zh: [直肠(腺癌|恶性肿瘤)]
  en: [rectal (carcinoma|adenocarcinoma)]
  parents: [cancer]
  icd10: C20
  specialties: [oncology, surgery, gastroenterology]
  urgency: routine
  prior: {band: common, peak_age: [45, 80], male: 1.5, ages: [15, 120]}
  course: [weeks, months, years]
  findings:
    always: [rectum_mass]
    usual: [rectal_bleeding, altered_bowel_habit, adenocarcinoma_on_biopsy, faecal_occult_blood_positive]
    often: [tenesmus, thin_stool, diarrhoea, blood_on_glove, weight_loss, anus_distension, malignant_looking_lesion,
      raised_cea, bloody_diarrhoea, mucus_in_stool, frequent_stools]
    sometimes: [constipation, anaemia, lower_abdomen_pain, maroon_stool, fresh_rectal_bleeding, fatigue,
      abdomen_distension, bowel_narrowing, progressive, anorexia, rectum_pain, bowel_thickening, episodic]
    rarely: [anus_pain, dizziness, pallor, alternating_bowel_habit, faecal_urgency, dull_pain]
  risks: {colorectal_polyp: 3, inflammatory_bowel_disease: 2.5, smoking: 1.2}
  family: {rectal_cancer: 3, colon_cancer: 2.5}
  ask: [tenesmus, thin_stool, rectum_mass, weight_loss]
  workup:
    first_line: [digital_rectal_examination, colonoscopy, biopsy, cbc]
    advanced: [pelvic_mri, tumour_markers, abdominal_contrast_ct]
    decisive: [colonoscopy, biopsy]
  picture:
    zh: 中老年人大便带血和黏液数月，次数增多，肛门坠胀、排便不尽，大便变细，体重下降，曾按痔治疗，直肠指检触及质硬、表面不平的肿块，指套染血。
    en: An older adult with months of blood and mucus in the stool, frequent small motions, a feeling of incomplete emptying, narrower stools and weight loss; a hard irregular mass is felt on rectal examination with blood on the glove.
  sources: [medquad-1-0000037_2-3]
diverticulitis:
  name: {zh: 结肠憩室炎, en: Diverticulitis}
  zh: [(急性|乙状结肠|)憩室炎]
  en: [(acute|sigmoid) diverticulitis]
  icd10: K57.3
  specialties: [surgery, gastroenterology, emergency]
  urgency: urgent
  prior: {band: uncommon, peak_age: [45, 85], ages: [18, 120]}
  course: [hours, days]
  findings:
    always: [abdomen_pain, colonic_diverticula]
    usual: [llq_pain, llq_tenderness, pericolic_stranding, leukocytosis, raised_crp]
    often: [fever, colon_thickening, constipation, nausea, anorexia, lower_abdomen_pain, constant]
    sometimes: [diarrhoea, rlq_pain, rlq_tenderness, abdominal_guarding, rebound_tenderness, abdomen_distension,
      llq_mass, vomiting, urinary_frequency, chills, tachycardia, colicky_pain, intra_abdominal_collection,
      low_grade_fever, progressive, malaise, neutrophilia, movement_worse, dull_pain]
    rarely: [rectal_bleeding, free_intraperitoneal_air, dysuria, flatulence, severe_pain, fatigue]
  risks: {obesity: 1.6, functional_constipation: 2, nsaid_use: 1.5}
  ask: [llq_tenderness, fever, peritoneal_signs]
  workup: {first_line: [cbc, crp, urinalysis, abdominal_contrast_ct], decisive: [abdominal_contrast_ct]}
  picture:
    zh: 长期便秘的中老年人左下腹持续性疼痛两三天，伴发热、恶心、排便习惯改变，局部压痛，白细胞和C反应蛋白升高，CT见结肠憩室、肠壁增厚及周围脂肪渗出。
    en: An older adult with a few days of steady left lower abdominal pain, low fever, nausea and a change in bowels, locally tender with raised white count and CRP; CT shows sigmoid diverticula with a thick wall and fat stranding.
  sources: [medquad-4-0000293-1]
ischaemic_colitis:
  name: {zh: 缺血性结肠炎, en: Ischaemic colitis}
  zh: [缺血性肠(病|炎), 结肠缺血]
  en: [colonic ischaemia]
  icd10: K55.0
  specialties: [gastroenterology, surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [60, 88], male: 0.6, ages: [20, 120]}
  course: [sudden, hours, days]
  findings:
    usual: [abdomen_pain, rectal_bleeding, sudden_onset, thumbprinting, colon_thickening]
    often: [llq_pain, llq_tenderness, colicky_pain, bloody_diarrhoea, leukocytosis, maroon_stool, fresh_rectal_bleeding,
      faecal_urgency, raised_d_dimer]
    sometimes: [nausea, vomiting, abdomen_distension, low_grade_fever, raised_lactate, colon_ulcer, raised_crp,
      sweating, diarrhoea, lower_abdomen_pain, frequent_stools, anorexia, faecal_occult_blood_positive]
    rarely: [luq_pain, tenesmus, dizziness, tachycardia]
  risks: {hypertension: 2, diabetes: 2, coronary_heart_disease: 2.5, atrial_fibrillation: 2, functional_constipation: 2,
    peripheral_arterial_disease: 3, recent_surgery: 2}
  ask: [rectal_bleeding, llq_pain, peritoneal_signs]
  workup:
    first_line: [cbc, lactate, stool_culture, abdominal_contrast_ct]
    advanced: [colonoscopy, mesenteric_cta]
    decisive: [colonoscopy]
  picture:
    zh: 有高血压、糖尿病、动脉硬化的老年人突发左下腹绞痛，急欲排便，一天内排出鲜红或暗红色血便，左下腹压痛，CT见降结肠壁水肿增厚，肠镜见节段性充血瘀斑、界限清楚。
    en: An elderly person with vascular disease or a recent fall in blood pressure has sudden left-sided cramps and an urge to defaecate, followed within a day by bloody stools; the splenic flexure and descending colon are thickened with thumbprinting.
toxic_megacolon:
  name: {zh: 中毒性巨结肠, en: Toxic megacolon}
  zh: [中毒性结肠扩张]
  icd10: K59.3
  specialties: [surgery, gastroenterology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [20, 70]}
  course: [hours, days]
  findings:
    always: [colonic_dilatation]
    usual: [distended_abdomen, fever, tachycardia, abdomen_pain, leukocytosis, bloody_diarrhoea, abdomen_tenderness]
    often: [reduced_bowel_sounds, toxic_appearance, hypotension, dehydration, anaemia, hypokalaemia, tympanic_abdomen,
      raised_crp]
    sometimes: [peritoneal_signs, confusion, hypoalbuminaemia, vomiting, diarrhoea, high_fever, frequent_stools, nausea,
      fatigue, severe_pain, progressive, absent_bowel_sounds]
  risks: {ulcerative_colitis: 60, inflammatory_bowel_disease: 20, clostridioides_difficile_colitis: 30, opioid_use: 2}
  ask: [distended_abdomen, inflammatory_bowel_disease, peritoneal_signs]
  workup:
    first_line: [abdominal_xray, cbc, electrolytes, lactate, c_difficile_test]
    advanced: [abdominal_ct]
    decisive: [abdominal_xray]
  picture:
    zh: 重症溃疡性结肠炎患者在低钾、钡灌肠或用止泻解痉药后病情急剧恶化，高热、心动过速，腹部明显膨隆压痛，肠鸣音消失，腹平片见横结肠显著扩张、结肠袋消失。
    en: During a severe attack of colitis with bloody diarrhoea the patient becomes toxic, febrile and tachycardic with a swollen tender quiet abdomen; the plain film shows a transverse colon wider than six centimetres with lost haustra.
carcinoid_syndrome:
  name: {zh: 类癌综合征, en: Carcinoid syndrome}
  zh: [类癌, 神经内分泌(瘤|肿瘤)]
  en: [carcinoid (tumour|), neuroendocrine tumour]
  icd10: "E34.0"
  specialties: [oncology, gastroenterology, endocrinology]
  urgency: routine
  prior: {band: very_rare, peak_age: [45, 75]}
  course: [months, years]
  findings:
    usual: [flushing, chronic_diarrhoea, episodic, multiple_liver_lesions, raised_urinary_hiaa]
    often: [watery_diarrhoea, abdomen_pain, weight_loss, face_redness]
    sometimes: [wheeze, palpitations, tricuspid_murmur, alcohol_worse, liver_enlargement, telangiectasia, bowel_mass,
      dyspnoea, bilateral_leg_oedema, emotion_worse, frequent_stools, fatigue, colicky_pain, sweating, eating_worse,
      tachycardia]
    rarely: [hypotension, dizziness]
  ask: [flushing, chronic_diarrhoea, wheeze]
  workup:
    first_line: [gut_hormones, abdominal_contrast_ct]
    advanced: [echocardiography, biopsy, pet_ct]
    decisive: [gut_hormones]
  picture:
    zh: 反复阵发性面颈部潮红，饮酒或情绪激动诱发，伴慢性水样腹泻、腹痛、喘息和心悸，可闻及三尖瓣杂音，肝内多发转移灶，尿5-羟吲哚乙酸升高。
    en: Repeated dry flushing of the face and neck, set off by alcohol or stress, with chronic watery diarrhoea, cramps, wheeze and a right-sided heart murmur; there are liver deposits from a small-bowel tumour and urinary 5-HIAA is high.
  sources: [medquad-2-0000932-1]
infant_indigestion:
  name: {zh: 小儿消化不良, en: Simple indigestion of childhood}
  zh: [(婴儿|婴幼儿|单纯性)消化不良, 食饵性腹泻, 小儿积食]
  en: [toddler's diarrhoea]
  icd10: K30
  specialties: [paediatrics, gastroenterology]
  urgency: self_care
  prior: {band: very_common, peak_age: [0.08, 4], ages: [0, 12]}
  course: [days, weeks]
  findings:
    often: [diarrhoea, anorexia, abdomen_distension, flatulence, curdy_stool, dyspepsia]
    sometimes: [green_stool, sour_stool, undigested_stool, frequent_stools, frothy_stool, foul_stool, foul_wind,
      borborygmi, halitosis, coated_tongue, heavy_meal, diet_change, vomiting, milk_regurgitation, poor_feeding,
      belching, well_between_episodes, infant_crying, abdomen_pain, stool_with_wind, sticky_stool, caught_chill]
    rarely: [mucus_in_stool, constipation, egg_drop_stool, nausea, night_startling, inadequate_infant_diet,
      irritant_food]
    against: [fever, dehydration, rectal_bleeding, bilious_vomiting, infant_lethargy, profuse_diarrhoea,
      faecal_leukocytes, failure_to_thrive]
  ask: [fever, dehydration, rectal_bleeding, diet_change]
  workup: {first_line: [stool_routine, growth_assessment]}
  picture:
    zh: 婴幼儿喂得过多、换奶粉或添加辅食后大便次数略多，稀糊状，黄绿色，有奶瓣或没消化的食物，气味酸臭，肚子胀，屁多，食欲差，口中有酸味，精神好。
    en: After overfeeding, a change of formula or new solids, a lively baby or toddler passes a few extra loose, greenish, sour stools with curds or bits of food, is windy and bloated and eats less, while playing and wetting nappies as usual.
infant_stool_variation:
  name: {zh: 婴儿生理性排便变化, en: Normal variation in infant stools}
  zh: [(婴儿|)生理性腹泻, 婴儿排便困难]
  en: [infant dyschezia]
  icd10: R19.4
  specialties: [paediatrics]
  urgency: self_care
  prior: {band: common, peak_age: [0.05, 0.45], ages: [0, 0.8]}
  course: [days, weeks, months]
  findings:
    often: [well_between_episodes, altered_bowel_habit]
    sometimes: [spaced_infant_stools, frequent_stools, diarrhoea, constipation, green_stool, curdy_stool, flatulence,
      infant_straining, stool_with_wind, foul_wind, frothy_stool]
    rarely: [sour_stool, infant_crying, milk_regurgitation, borborygmi]
    against: [fever, rectal_bleeding, vomiting, failure_to_thrive, poor_feeding, hard_stool, dehydration,
      distended_abdomen, delayed_meconium, pale_stool, milk_intolerance]
  risks: {breastfed: 3}
  ask: [failure_to_thrive, rectal_bleeding, delayed_meconium, hard_stool]
  workup: {first_line: [growth_assessment], advanced: [stool_routine]}
  picture:
    zh: 六个月以内的母乳喂养婴儿每天多次稀软黄绿色大便，或攒肚数天才排一次软便，排便前使劲涨红脸，吃奶香，精神好，睡眠安稳，肚子软，体重增长正常。
    en: A breastfed baby under six months either stools after most feeds or goes several days between soft stools, and may grunt and turn red beforehand, while feeding eagerly, sleeping contentedly and gaining weight well, with a soft belly.
functional_abdominal_pain:
  name: {zh: 功能性腹痛, en: Functional abdominal pain}
  zh: [(小儿|儿童)肠痉挛, 肠痉挛, 再发性腹痛]
  en: [centrally mediated abdominal pain, recurrent abdominal pain of childhood]
  icd10: R10.4
  specialties: [paediatrics, gastroenterology]
  urgency: routine
  prior: {band: uncommon, peak_age: [4, 15], male: 0.7}
  course: [days, weeks, months, years]
  findings:
    always: [abdomen_pain]
    usual: [episodic]
    often: [umbilicus_pain, self_limiting, lasts_minutes, well_between_episodes]
    sometimes: [emotion_worse, life_stress, nausea, headache, colicky_pain, dull_pain, anxiety, morning_worse, anorexia,
      irritant_food, unexplained_symptoms, pallor]
    rarely: [vomiting, constipation, fatigue]
    against: [fever, weight_loss, rectal_bleeding, peritoneal_signs, rlq_tenderness, raised_crp, chronic_diarrhoea]
  ask: [weight_loss, night_worse, rectal_bleeding, life_stress]
  workup: {first_line: [cbc, urinalysis, stool_routine], advanced: [abdominal_ultrasound, faecal_calprotectin]}
  picture:
    zh: 学龄儿童反复脐周阵发性疼痛，每次数分钟至半小时，可自行缓解，晨起上学前、紧张或吃冷饮后易发，缓解后玩耍如常，生长发育正常，腹部柔软。
    en: A school-age child has months of brief aches around the navel, mostly on school mornings or when worried, settling by themselves, sometimes with headache or nausea; the child sleeps through the night, grows normally and has a soft abdomen.
functional_diarrhoea:
  name: {zh: 功能性腹泻, en: Functional diarrhoea}
  icd10: K59.1
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: uncommon, peak_age: [20, 65], ages: [5, 120]}
  course: [months, years]
  findings:
    always: [diarrhoea]
    usual: [chronic_diarrhoea]
    often: [frequent_stools, episodic]
    sometimes: [emotion_worse, eating_worse, irritant_food, borborygmi, faecal_urgency, morning_worse,
      abdomen_distension, sticky_stool, undigested_stool, flatulence, watery_diarrhoea]
    rarely: [mucus_in_stool, fatigue]
    against: [weight_loss, rectal_bleeding, fever, nocturnal_diarrhoea, anaemia, abdomen_pain, raised_calprotectin]
  ask: [weight_loss, rectal_bleeding, nocturnal_diarrhoea]
  workup:
    first_line: [stool_routine, cbc, thyroid_function]
    advanced: [faecal_calprotectin, coeliac_serology, colonoscopy]
  picture:
    zh: 成人半年以上大便不成形，每日两到四次，多在晨起或餐后，受凉、紧张或进食辛辣后加重，伴肠鸣，食欲和体重保持正常，粪便检查及肠镜正常。
    en: For more than six months an otherwise well adult passes several painless loose stools a day, mainly in the morning or after meals and more under stress, with rumbling and urgency, a steady weight and normal blood, stool and endoscopic results.
eosinophilic_gastroenteritis:
  name: {zh: 嗜酸粒细胞性胃肠炎, en: Eosinophilic gastroenteritis}
  zh: [嗜酸(性粒细胞|细胞|)性胃肠炎]
  en: [eosinophilic (enteritis|enteropathy)]
  icd10: K52.8
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: very_rare, peak_age: [15, 50]}
  course: [days, weeks, months]
  findings:
    always: [gut_eosinophils]
    usual: [abdomen_pain, eosinophilia]
    often: [nausea, vomiting, diarrhoea, episodic, abdomen_distension, bowel_thickening, raised_ige]
    sometimes: [ascites, weight_loss, anorexia, anaemia, hypoalbuminaemia, eating_worse, early_satiety, colicky_pain]
    rarely: [rash, melaena]
  risks: {atopy: 4, asthma: 3, allergic_rhinitis: 2}
  ask: [atopy, eosinophilia, weight_loss]
  workup:
    first_line: [cbc, stool_routine, gastroscopy, biopsy]
    advanced: [abdominal_contrast_ct, colonoscopy]
    decisive: [biopsy]
  picture:
    zh: 有过敏史的青壮年反复腹痛、恶心呕吐、腹泻，进食某些食物后加重，可出现腹水，外周血嗜酸性粒细胞明显升高，胃肠黏膜活检见大量嗜酸性粒细胞浸润。
    en: A young adult with asthma or food allergy has recurrent abdominal pain, vomiting and diarrhoea, sometimes with ascites or weight loss; the blood eosinophil count is high, the bowel wall is thick and biopsies are packed with eosinophils.
  sources: [medquad-2-0002113-2]
bacterial_overgrowth:
  name: {zh: 小肠细菌过度生长, en: Small intestinal bacterial overgrowth}
  zh: [盲(袢|襻)综合征]
  en: [SIBO, blind loop syndrome]
  icd10: K90.2
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [40, 80]}
  course: [weeks, months, years]
  findings:
    usual: [abdomen_distension, flatulence, positive_hydrogen_breath_test]
    often: [chronic_diarrhoea, abdomen_pain, eating_worse]
    sometimes: [steatorrhoea, weight_loss, fatigue, low_b12, macrocytosis, anaemia, belching, borborygmi, nausea,
      foul_stool, watery_diarrhoea]
    against: [rectal_bleeding, fever]
  risks: {previous_gastrectomy: 8, systemic_sclerosis: 10, diabetes: 2, crohn_disease: 4, previous_abdominal_surgery: 2}
  ask: [previous_gastrectomy, steatorrhoea, weight_loss]
  workup: {first_line: [cbc, b12_folate, hydrogen_breath_test], decisive: [hydrogen_breath_test]}
  picture:
    zh: 胃肠手术后、硬皮病或糖尿病患者长期餐后腹胀、排气多、肠鸣，大便稀且有油脂，逐渐消瘦，维生素B12降低，氢呼气试验阳性，抗菌治疗后好转。
    en: Someone with previous gastric surgery, scleroderma or long-standing diabetes has months of bloating, wind and loose greasy stools after meals, with weight loss and a low vitamin B12, an early rise on breath testing and improvement on antibiotics.
short_bowel_syndrome:
  name: {zh: 短肠综合征, en: Short bowel syndrome}
  en: [short gut (syndrome|)]
  icd10: K91.2
  specialties: [gastroenterology, surgery]
  urgency: urgent
  prior: {band: rare, peak_age: [30, 75], requires: [previous_abdominal_surgery]}
  course: [days, weeks, months, years]
  findings:
    always: [diarrhoea]
    usual: [weight_loss, extensive_bowel_resection]
    often: [watery_diarrhoea, frequent_stools, dehydration, fatigue, steatorrhoea, hypoalbuminaemia]
    sometimes: [hypokalaemia, hypomagnesaemia, hypocalcaemia, anaemia, low_b12, abdomen_distension, colicky_pain,
      thirst, undigested_stool, muscle_cramps, eating_worse, oliguria]
  risks: {crohn_disease: 5, acute_mesenteric_ischaemia: 10}
  ask: [extensive_bowel_resection, dehydration, weight_loss]
  workup: {first_line: [electrolytes, renal_function, calcium_phosphate, cbc, liver_function], advanced: [b12_folate]}
  picture:
    zh: 小肠广泛切除术后持续大量水样腹泻或脂肪泻，进食后加重，体重迅速下降，口渴乏力，手足抽搐，伴低钾、低镁、贫血和低蛋白血症。
    en: After most of the small bowel has been removed there is persistent high-volume watery or fatty diarrhoea, worse after eating, with thirst, cramps, exhaustion and rapid weight loss, and low potassium, magnesium, albumin and vitamin levels.
  sources: [medquad-5-0000120-6]
whipple_disease:
  name: {zh: 惠普尔病, en: Whipple disease}
  zh: [Whipple病]
  en: [Whipple's disease]
  icd10: K90.8
  specialties: [gastroenterology, infection]
  urgency: routine
  prior: {band: very_rare, peak_age: [40, 65], male: 4}
  course: [months, years]
  findings:
    always: [pas_positive_macrophages]
    usual: [weight_loss, chronic_diarrhoea, joint_pain]
    often: [abdomen_pain, steatorrhoea, anaemia, fatigue, fever, lymph_node_enlargement, hypoalbuminaemia, migratory]
    sometimes: [skin_hyperpigmentation, cognitive_decline, abdomen_distension, anorexia, raised_crp]
    rarely: [heart_murmur, cough]
  ask: [joint_pain, steatorrhoea, cognitive_decline]
  workup: {first_line: [cbc, crp, gastroscopy, biopsy], decisive: [biopsy]}
  picture:
    zh: 中年男性先有多年游走性关节痛，继而慢性腹泻、脂肪泻和明显消瘦，伴低热、淋巴结肿大、皮肤色素沉着或记忆减退，小肠活检见PAS阳性巨噬细胞。
    en: A middle-aged man with years of migratory joint pains develops chronic fatty diarrhoea and marked weight loss, with low fever, enlarged nodes, darkened skin or failing memory; duodenal biopsy shows foamy macrophages that stain with periodic acid Schiff.
  sources: [medquad-5-0000132-5]
ascariasis:
  name: {zh: 蛔虫病, en: Ascariasis}
  zh: [肠(道|)蛔虫(病|症)]
  en: [roundworm infection]
  icd10: B77.9
  specialties: [infection, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [3, 14]}
  course: [days, weeks, months]
  findings:
    usual: [roundworm_eggs, abdomen_pain]
    often: [umbilicus_pain, episodic, worms_passed, anorexia, eosinophilia]
    sometimes: [nausea, vomiting, weight_loss, bruxism, pica, abdomen_distension, diarrhoea, failure_to_thrive,
      self_limiting]
    rarely: [cough, wheals, constipation, abdomen_mass]
  risks: {farm_work: 3, tropical_travel: 3, unsafe_food: 2}
  ask: [worms_passed, umbilicus_pain, obstipation]
  workup: {first_line: [stool_routine, cbc], decisive: [stool_routine]}
  picture:
    zh: 农村儿童反复脐周阵发性隐痛，喜按，食欲差或有异食癖，夜间磨牙，消瘦，曾随大便排出或吐出蚯蚓样长虫，嗜酸性粒细胞增多，粪检见虫卵。
    en: A child from a rural or tropical area has recurrent pain around the navel, a poor appetite and slow growth, and has passed or vomited a long pale worm like an earthworm; eosinophils are raised and eggs are found in the stool.
enterobiasis:
  name: {zh: 蛲虫病, en: Threadworm infection}
  zh: [蛲虫(感染|)]
  en: [pinworm, threadworm, enterobiasis]
  icd10: B80
  specialties: [paediatrics, infection]
  urgency: self_care
  prior: {band: uncommon, peak_age: [2, 10]}
  course: [days, weeks, months]
  findings:
    always: [anus_itch]
    usual: [night_itch]
    often: [threadworms_seen, night_worse]
    sometimes: [insomnia, irritability, excoriations, anus_redness, vulva_itch, night_startling, household_itch,
      bruxism, anorexia, worms_passed, infant_crying]
    rarely: [abdomen_pain, nausea]
    against: [fever]
  risks: {daycare: 3, sick_contact: 2}
  ask: [night_itch, threadworms_seen, household_itch]
  workup: {first_line: [stool_routine]}
  picture:
    zh: 幼儿园儿童夜间肛门和会阴奇痒，常用手挠屁股，睡眠不安、哭闹磨牙，肛周有抓痕，入睡后在肛门口可见白色线头样小虫，同伴或家人有同样表现。
    en: A young child scratches an intensely itchy bottom at night, sleeps badly and is irritable by day; the skin round the anus is scratched, tiny white threads are seen moving there after bedtime, and siblings or classmates itch too.
  sources: [medquad-4-0000714-1]
hookworm_disease:
  name: {zh: 钩虫病, en: Hookworm disease}
  zh: [钩虫感染]
  en: [hookworm (infection|), ancylostomiasis]
  icd10: B76.9
  specialties: [infection, gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [30, 78]}
  course: [weeks, months, years]
  findings:
    usual: [hookworm_eggs, anaemia, fatigue, faecal_occult_blood_positive, low_ferritin]
    often: [eosinophilia, pallor, dizziness, microcytosis, barefoot_on_soil, upper_abdomen_discomfort]
    sometimes: [melaena, pica, palpitations, exertional_dyspnoea, anorexia, diarrhoea, foot_itch, hypoalbuminaemia,
      weight_loss]
    rarely: [cough, bilateral_leg_oedema]
  risks: {farm_work: 8, tropical_travel: 4}
  ask: [barefoot_on_soil, melaena, pica]
  workup:
    first_line: [cbc, stool_routine, faecal_occult_blood, iron_studies]
    advanced: [gastroscopy]
    decisive: [stool_routine]
  picture:
    zh: 常赤脚下地的农民曾有足趾间奇痒的丘疹，其后逐渐头晕乏力、面色苍黄、活动后心悸，上腹隐痛，可有异食癖和黑便，小细胞低色素贫血伴嗜酸性粒细胞增多。
    en: A farmer who works barefoot recalls an itchy rash on the feet and then grows pale, tired and breathless, with vague epigastric pain or cravings for earth; there is iron deficiency anaemia, eosinophilia, occult blood and eggs in the stool.
taeniasis:
  name: {zh: 肠绦虫病, en: Tapeworm infection}
  zh: [(带|猪带|牛带|)绦虫病]
  en: [tapeworm, taeniasis]
  icd10: B68.9
  specialties: [infection]
  urgency: routine
  prior: {band: very_rare, peak_age: [15, 60]}
  course: [weeks, months, years]
  findings:
    usual: [tapeworm_segments]
    often: [abdomen_discomfort, raw_food]
    sometimes: [abdomen_pain, anus_itch, nausea, weight_loss, diarrhoea, eosinophilia, fatigue, polyphagia, anorexia]
    rarely: [dizziness, constipation]
  ask: [tapeworm_segments, raw_food, seizure]
  workup: {first_line: [stool_routine, cbc], decisive: [stool_routine]}
  picture:
    zh: 有生食或半生食牛肉、猪肉习惯者在大便中或内裤上发现会蠕动的白色扁平节片，伴肛门痒、上腹隐痛、恶心，食欲旺盛而体重下降。
    en: Someone who eats raw or undercooked beef or pork finds flat, white, moving segments in the stool or underwear, with anal itching, mild abdominal discomfort, nausea and some weight loss despite a good appetite.
small_bowel_tumour:
  name: {zh: 小肠恶性肿瘤, en: Small bowel cancer}
  zh: [(小肠|空肠|回肠)(癌|腺癌|肿瘤)]
  en: [small (bowel|intestine) (tumour|adenocarcinoma)]
  parents: [cancer]
  icd10: C17.9
  specialties: [surgery, oncology]
  urgency: routine
  prior: {band: very_rare, peak_age: [50, 78]}
  course: [weeks, months]
  findings:
    usual: [bowel_mass, abdomen_pain, faecal_occult_blood_positive]
    often: [weight_loss, anaemia, melaena, fatigue, bowel_thickening, episodic]
    sometimes: [umbilicus_pain, abdomen_mass, vomiting, nausea, abdomen_distension, colicky_pain, anorexia,
      bowel_dilatation, adenocarcinoma_on_biopsy, maroon_stool, dull_pain]
  risks: {crohn_disease: 5, peutz_jeghers_syndrome: 15, coeliac_disease: 4}
  ask: [melaena, weight_loss, abdomen_mass]
  workup:
    first_line: [cbc, faecal_occult_blood, abdominal_contrast_ct]
    advanced: [capsule_endoscopy, biopsy]
    decisive: [biopsy]
  picture:
    zh: 中老年人反复脐周隐痛或阵发绞痛，间断黑便、贫血和消瘦，多次发生不全性梗阻，可触及活动的腹部包块，胃镜肠镜正常，CT见小肠壁局限性增厚。
    en: An older adult has months of central cramping pain, weight loss and anaemia from obscure bleeding, with bouts of partial obstruction and normal upper and lower endoscopy; CT shows a short thickened segment or mass in the small bowel.
  sources: [medquad-1-0000039_1-3]
chronic_mesenteric_ischaemia:
  name: {zh: 慢性肠系膜缺血, en: Chronic mesenteric ischaemia}
  zh: [慢性肠缺血]
  en: [(intestinal|abdominal|mesenteric) angina]
  icd10: K55.1
  specialties: [vascular, gastroenterology]
  urgency: urgent
  prior: {band: rare, peak_age: [60, 85], male: 0.5, ages: [30, 120]}
  course: [weeks, months, years]
  findings:
    always: [abdomen_pain]
    usual: [postprandial_pain, weight_loss, mesenteric_vessel_occlusion, episodic]
    often: [fear_of_eating, abdominal_bruit, dull_pain, epigastrium_pain]
    sometimes: [umbilicus_pain, colicky_pain, nausea, diarrhoea, abdomen_distension, early_satiety, progressive,
      self_limiting, fatigue, vomiting]
    against: [fever, peritoneal_signs]
  risks: {smoking: 3, peripheral_arterial_disease: 6, coronary_heart_disease: 3, hypertension: 1.5, diabetes: 1.5}
  ask: [postprandial_pain, fear_of_eating, weight_loss]
  workup: {first_line: [arterial_ultrasound, mesenteric_cta], advanced: [gastroscopy], decisive: [mesenteric_cta]}
  picture:
    zh: 有吸烟和动脉硬化史的老人每于餐后十几分钟出现上腹或脐周钝痛，持续一两小时，进食越多越重，因怕痛而少食，明显消瘦，上腹可闻及血管杂音。
    en: An older smoker with arterial disease elsewhere gets a dull central pain within half an hour of every meal, lasting an hour or two, has become afraid to eat and has lost much weight; the abdomen is soft with a bruit.
epiploic_appendagitis:
  name: {zh: 肠脂垂炎, en: Epiploic appendagitis}
  zh: [原发性肠脂垂炎, 大网膜梗死]
  en: [omental infarction]
  icd10: K65.8
  specialties: [surgery, emergency]
  urgency: urgent
  prior: {band: rare, peak_age: [25, 55], male: 1.5}
  course: [hours, days]
  findings:
    always: [abdomen_pain, pericolic_fatty_lesion]
    usual: [abdomen_tenderness, constant]
    often: [llq_pain, llq_tenderness, sudden_onset, sharp_pain]
    sometimes: [rlq_pain, rlq_tenderness, movement_worse, coughing_worse, rebound_tenderness, raised_crp, dull_pain]
    rarely: [nausea, leukocytosis]
    against: [high_fever, vomiting, diarrhoea]
  risks: {obesity: 3}
  ask: [fever, vomiting, llq_tenderness]
  workup: {first_line: [cbc, crp, abdominal_ultrasound], advanced: [abdominal_ct], decisive: [abdominal_ct]}
  picture:
    zh: 肥胖的中青年突然出现左下腹或右下腹固定的局限性疼痛，可用一指指出，咳嗽活动时加重，食欲和体温正常，CT见结肠旁卵圆形脂肪密度灶伴环形高密度边。
    en: An overweight adult who otherwise feels well and eats normally has abrupt, steady, fingertip-localised pain low on one side of the abdomen, worse on coughing; CT shows a small oval of inflamed fat with a dense rim beside the colon.
peritoneal_carcinomatosis:
  name: {zh: 腹膜转移癌, en: Peritoneal carcinomatosis}
  zh: [腹膜(种植|)转移, (癌性|恶性)腹水, 腹膜继发恶性肿瘤]
  en: [peritoneal metastases, malignant ascites]
  parents: [cancer]
  icd10: C78.6
  specialties: [oncology, gastroenterology]
  urgency: urgent
  prior: {band: rare, peak_age: [50, 80], male: 0.6}
  course: [weeks, months]
  findings:
    usual: [ascites, abdomen_distension, omental_caking]
    often: [weight_loss, anorexia, distended_abdomen, shifting_dullness, abdomen_pain, fatigue, raised_ca125,
      progressive, bloody_ascites]
    sometimes: [early_satiety, nausea, vomiting, abdomen_mass, constipation, raised_cea, exudative_ascites, anaemia,
      hypoalbuminaemia, cachexia, dull_pain, bilateral_leg_oedema]
    rarely: [dyspnoea, umbilicus_mass]
    against: [spider_naevi, high_fever]
  risks: {cancer: 10, gastric_cancer: 25, ovarian_cancer: 25, colon_cancer: 15, pancreatic_cancer: 15}
  ask: [cancer, weight_loss, shifting_dullness]
  workup:
    first_line: [abdominal_ultrasound, paracentesis, tumour_markers]
    advanced: [abdominal_contrast_ct, diagnostic_laparoscopy]
    decisive: [paracentesis]
  picture:
    zh: 有胃肠或卵巢肿瘤史者腹胀进行性加重，腹围迅速增大，纳差消瘦，腹部可触及不规则硬块，腹水呈血性且增长快，查见癌细胞，CT见腹膜结节和网膜饼。
    en: A patient with a gut or ovarian cancer has a steadily enlarging abdomen, early fullness and wasting; the ascites is blood-stained, returns quickly and holds malignant cells, and CT shows peritoneal nodules and a caked omentum.
