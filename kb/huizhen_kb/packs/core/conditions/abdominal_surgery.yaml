acute_appendicitis:
  name: {zh: 急性阑尾炎, en: Acute appendicitis}
  zh: [阑尾炎, 急性(单纯|化脓|坏疽|坏疽穿孔|穿孔)性阑尾炎, 盲肠炎, 阑尾穿孔]
  en: [appendicitis, (perforated|ruptured) appendix]
  icd10: K35.9
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_common, peak_age: [10, 45], male: 1.2}
  course: [hours, days]
  findings:
    always: [rlq_tenderness, abdomen_pain]
    usual: [leukocytosis, neutrophilia, appendix_enlargement, raised_crp, rlq_pain]
    often: [migration_to_rlq, rebound_tenderness, anorexia, vomiting, fever, abdominal_guarding, umbilicus_pain,
      low_grade_fever, nausea, constant]
    sometimes: [rovsing_sign, psoas_sign, upper_abdomen_pain, movement_worse, coughing_worse, walking_worse,
      tachycardia, diarrhoea, progressive, dull_pain, distending_pain, reduced_bowel_sounds, chills, constipation,
      pelvic_free_fluid, sharp_pain, fatigue, lower_abdomen_pain, severe_pain, malaise, episodic]
    rarely: [urinary_frequency, tenesmus, whole_abdomen_tenderness, high_fever, abdomen_distension, sudden_onset,
      colicky_pain, dysuria, flank_pain, ruq_pain, limp]
    against: [gross_haematuria, vagina_bleeding, jaundice, profuse_diarrhoea, llq_pain]
  risks: {appendicectomy: 0.02, chronic_appendicitis: 4}
  ask: [migration_to_rlq, rlq_tenderness, rebound_tenderness, fever, missed_period]
  workup:
    first_line: [cbc, crp, urinalysis, hcg, abdominal_ultrasound]
    advanced: [abdominal_ct]
    decisive: [abdominal_ct]
  picture:
    zh: 起初上腹或脐周隐痛，数小时后转移并固定于右下腹，呈持续性，伴恶心呕吐、食欲减退、低热，麦氏点固定压痛、反跳痛、肌紧张，白细胞及中性粒细胞升高，超声见阑尾增粗。
    en: Vague pain around the navel moves over hours to the right lower abdomen and becomes constant and worse with movement, with loss of appetite, nausea and low fever; there is tenderness and rebound at McBurney's point, leukocytosis and a swollen appendix.
  sources: [medquad-4-0000052-1]
chronic_appendicitis:
  name: {zh: 慢性阑尾炎, en: Chronic appendicitis}
  zh: [慢性阑尾炎急性发作]
  en: [recurrent appendicitis]
  icd10: K36
  specialties: [surgery]
  urgency: routine
  prior: {band: uncommon, peak_age: [18, 55]}
  course: [weeks, months, years]
  findings:
    always: [rlq_pain]
    usual: [episodic, rlq_tenderness]
    often: [dull_pain, appendix_enlargement]
    sometimes: [nausea, abdomen_distension, exertion_worse, eating_worse, constipation, anorexia, self_limiting,
      distending_pain, fatigue]
    rarely: [diarrhoea, vomiting, low_grade_fever, rebound_tenderness, leukocytosis]
    against: [high_fever, abdominal_guarding, weight_loss, chronic_diarrhoea]
  risks: {acute_appendicitis: 10, appendicectomy: 0.02}
  ask: [acute_appendicitis, rlq_tenderness, weight_loss]
  workup:
    first_line: [cbc, urinalysis, abdominal_ultrasound]
    advanced: [abdominal_ct, colonoscopy]
    decisive: [abdominal_ct]
  picture:
    zh: 曾有急性阑尾炎保守治疗史，此后右下腹反复隐痛数月至数年，劳累或饮食不节时诱发，抗炎后缓解，麦氏点有固定的局限性轻压痛，阑尾腔内可见粪石。
    en: After an earlier attack treated with antibiotics, dull right lower abdominal pain keeps returning for months, with mild tenderness always at the same spot and a thickened appendix or faecalith on imaging.
appendiceal_abscess:
  name: {zh: 阑尾周围脓肿, en: Appendiceal abscess}
  zh: [阑尾(脓肿|包块)]
  en: [(appendix|appendicular|periappendiceal) (abscess|mass)]
  icd10: K35.1
  specialties: [surgery]
  urgency: emergency
  prior: {band: uncommon, peak_age: [10, 70]}
  course: [days, weeks]
  findings:
    always: [rlq_pain, rlq_tenderness]
    usual: [rlq_mass, fever, leukocytosis, neutrophilia, raised_crp, intra_abdominal_collection]
    often: [migration_to_rlq, anorexia, rebound_tenderness, constant, nausea, appendix_enlargement]
    sometimes: [abdominal_guarding, vomiting, chills, high_fever, abdomen_distension, diarrhoea, tenesmus, psoas_sign,
      fatigue, malaise, distending_pain, tachycardia, progressive]
    rarely: [constipation, weight_loss, urinary_frequency]
  risks: {acute_appendicitis: 6, appendicectomy: 0.05}
  ask: [rlq_mass, migration_to_rlq, fever]
  workup:
    first_line: [cbc, crp, abdominal_ultrasound]
    advanced: [abdominal_contrast_ct, colonoscopy]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 转移性右下腹痛已五至十天，未规范治疗，持续发热，右下腹触及边界不清、固定的压痛性包块，白细胞明显升高，超声或CT见回盲部混合性包块及液性区。
    en: About a week after untreated right lower abdominal pain began, fever swings on and a tender fixed mass can be felt in the right iliac fossa, with a high white count and a walled-off collection beside the caecum.
intestinal_obstruction:
  name: {zh: 肠梗阻, en: Intestinal obstruction}
  zh: [(急性|粘连性|机械性|不完全性|不全性|不全|完全性|低位|高位)肠梗阻, (小|结)肠梗阻, 肠粘连]
  en: [(small |large |)bowel obstruction, SBO, adhesive obstruction]
  icd10: K56.7
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: common, peak_age: [40, 85]}
  course: [hours, days, weeks]
  findings:
    always: [abdomen_pain]
    usual: [abdomen_distension, vomiting, obstipation, bowel_fluid_levels, bowel_dilatation, nausea, colicky_pain,
      distended_abdomen, abdomen_tenderness, episodic]
    often: [hyperactive_bowel_sounds, tinkling_bowel_sounds, visible_peristalsis, tympanic_abdomen, umbilicus_pain,
      transition_point, dehydration, anorexia, constipation, leukocytosis]
    sometimes: [bilious_vomiting, faeculent_vomiting, hypokalaemia, tachycardia, reduced_bowel_sounds, distending_pain,
      whole_abdomen_pain, rebound_tenderness, abdominal_guarding, empty_rectum, borborygmi, succussion_splash,
      vomiting_relieves, oliguria, severe_pain, sudden_onset, hyponatraemia, persistent_vomiting, fatigue, progressive,
      raised_crp, neutrophilia, lower_abdomen_pain]
    rarely: [fever, shock, bloody_ascites, abdomen_mass, thirst, belching, weight_loss, diarrhoea]
    against: [watery_diarrhoea, free_intraperitoneal_air]
  risks: {previous_abdominal_surgery: 6, colon_cancer: 5, inguinal_hernia: 3, crohn_disease: 4, cancer: 2,
    previous_caesarean: 2, hysterectomy: 3}
  ask: [obstipation, previous_abdominal_surgery, tinkling_bowel_sounds, irreducible_lump, peritoneal_signs]
  workup:
    first_line: [abdominal_xray, cbc, electrolytes, lactate]
    advanced: [abdominal_contrast_ct]
    decisive: [abdominal_xray, abdominal_contrast_ct]
  picture:
    zh: 有腹部手术史者阵发性腹部绞痛，伴恶心呕吐、腹胀，肛门停止排气排便，腹部膨隆，可见肠型和蠕动波，肠鸣音亢进、有气过水声，立位腹平片见肠管扩张和多个阶梯状气液平面。
    en: Someone with a previous abdominal operation has waves of central colic, bilious vomiting, a swelling abdomen and stops passing stool and wind; the abdomen is tympanic with high-pitched sounds, and films show dilated loops with air-fluid levels.
  sources: [medquad-4-0000524-1]
sigmoid_volvulus:
  name: {zh: 肠扭转, en: Intestinal volvulus}
  zh: [乙状结肠扭转, 盲肠扭转]
  en: [(sigmoid|caecal|small bowel) volvulus, volvulus]
  parents: [intestinal_obstruction]
  icd10: K56.2
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [25, 88], male: 2.5}
  course: [sudden, hours, days]
  findings:
    always: [abdomen_pain, bowel_dilatation]
    usual: [distended_abdomen, obstipation, coffee_bean_sign, sudden_onset, abdomen_tenderness]
    often: [vomiting, nausea, asymmetric_distension, colicky_pain, severe_pain, tympanic_abdomen, bowel_fluid_levels,
      constant, colonic_dilatation]
    sometimes: [strenuous_exercise, heavy_meal, umbilicus_pain, llq_pain, low_back_radiation, tinkling_bowel_sounds,
      reduced_bowel_sounds, peritoneal_signs, shock, empty_rectum, abdomen_mass, tachycardia, leukocytosis,
      bird_beak_sign, constipation, progressive, anorexia, lower_abdomen_pain, dehydration]
    rarely: [fever, dyspnoea, rectal_bleeding]
  risks: {functional_constipation: 4, care_home: 4, immobility: 2}
  ask: [obstipation, asymmetric_distension, peritoneal_signs]
  workup:
    first_line: [abdominal_xray, cbc, electrolytes, lactate]
    advanced: [abdominal_contrast_ct, contrast_enema]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 长期便秘的老年男性突发腹部绞痛、高度不对称腹胀、停止排气排便，平片见马蹄形巨大充气肠袢；或青壮年饱餐后剧烈活动，突发脐周剧痛、频繁呕吐，CT见漩涡征。
    en: An elderly constipated care-home resident develops abrupt cramping pain, huge lopsided distension and complete constipation, with an empty rectum and a giant coffee-bean loop on the film; or a young man has sudden colic on exertion after a meal, with a mesenteric whirl.
paralytic_ileus:
  name: {zh: 麻痹性肠梗阻, en: Paralytic ileus}
  zh: [肠麻痹, 动力性肠梗阻, 假性肠梗阻]
  en: [(postoperative|adynamic) ileus, ileus, Ogilvie syndrome, pseudo obstruction]
  icd10: K56.0
  specialties: [surgery]
  urgency: emergency
  prior: {band: uncommon, peak_age: [45, 88]}
  course: [hours, days]
  findings:
    always: [abdomen_distension]
    usual: [reduced_bowel_sounds, obstipation, bowel_dilatation, distended_abdomen, nausea]
    often: [absent_bowel_sounds, vomiting, tympanic_abdomen, bowel_fluid_levels, hypokalaemia, abdomen_pain, anorexia]
    sometimes: [distending_pain, constant, colonic_dilatation, abdomen_tenderness, constipation, fatigue, progressive,
      dull_pain]
    rarely: [belching, hiccups, dehydration, dyspnoea]
    against: [tinkling_bowel_sounds, colicky_pain, transition_point, visible_peristalsis]
  risks: {recent_abdominal_operation: 15, recent_surgery: 8, opioid_use: 4, immobility: 3}
  ask: [recent_surgery, absent_bowel_sounds, colicky_pain, opioid_use]
  workup: {first_line: [abdominal_xray, electrolytes, cbc], advanced: [abdominal_ct], decisive: [abdominal_ct]}
  picture:
    zh: 腹部手术后、低钾或腹腔感染者出现全腹均匀持续性胀满，溢出性呕吐，停止排气排便，腹痛轻，叩诊鼓音，肠鸣音减弱或消失，平片见大小肠普遍胀气。
    en: A few days after surgery, or with opioids or low potassium, the abdomen becomes evenly swollen and uncomfortable with nausea and failure to pass wind; it is silent and tympanic, with gas spread through both small and large bowel.
acute_mesenteric_ischaemia:
  name: {zh: 急性肠系膜缺血, en: Acute mesenteric ischaemia}
  zh: [肠系膜(上|)(动脉|血管)(栓塞|血栓形成|血栓), 肠坏死]
  en: [mesenteric (ischaemia|infarction|embolism|thrombosis), (bowel|intestinal) (ischaemia|infarction)]
  icd10: K55.0
  specialties: [surgery, vascular, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [60, 88], ages: [18, 120]}
  course: [sudden, hours, days]
  findings:
    always: [abdomen_pain]
    usual: [severe_pain, sudden_onset, pain_out_of_proportion, mesenteric_vessel_occlusion, leukocytosis,
      raised_lactate, raised_d_dimer, constant]
    often: [vomiting, nausea, umbilicus_pain, whole_abdomen_pain, diarrhoea, tachycardia, metabolic_acidosis,
      abdomen_distension, irregularly_irregular_pulse, faecal_occult_blood_positive, reduced_bowel_sounds,
      bowel_thickening]
    sometimes: [rectal_bleeding, maroon_stool, peritoneal_signs, shock, bowel_wall_gas, bowel_dilatation,
      ecg_fibrillation_waves, marked_leukocytosis, bloody_ascites, raised_amylase, postprandial_pain, fever,
      colicky_pain, abdomen_tenderness, weight_loss, sweating, anorexia, faecal_urgency, progressive, raised_crp,
      hypotension]
    rarely: [confusion, melaena, tachypnoea]
  risks: {atrial_fibrillation: 10, peripheral_arterial_disease: 4, coronary_heart_disease: 2.5,
    rheumatic_heart_disease: 5, heart_failure: 2, myocardial_infarction: 3, previous_thrombosis: 3}
  ask: [atrial_fibrillation, pain_out_of_proportion, rectal_bleeding, peritoneal_signs]
  workup: {first_line: [mesenteric_cta, lactate, cbc, blood_gas, ecg, d_dimer], decisive: [mesenteric_cta]}
  picture:
    zh: 有房颤或动脉硬化的老年人突发剧烈脐周或全腹痛，止痛药难缓解，伴呕吐、腹泻，早期腹软、压痛轻，症状与体征不符，继而血便、腹膜炎和休克，乳酸及D-二聚体升高。
    en: An elderly person with atrial fibrillation has sudden severe central abdominal pain far worse than the soft abdomen suggests, with vomiting and bowel emptying, later bloody stool, peritonitis and shock, a high white count and lactic acidosis.
acute_peritonitis:
  name: {zh: 急性腹膜炎, en: Acute secondary peritonitis}
  zh: [(急性|)(弥漫|化脓|继发)性腹膜炎, 腹膜炎]
  en: [(generalised |diffuse |secondary |)peritonitis]
  icd10: K65.0
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [20, 80]}
  course: [hours, days]
  findings:
    always: [abdomen_pain, peritoneal_signs, abdomen_tenderness]
    usual: [whole_abdomen_pain, whole_abdomen_tenderness, rebound_tenderness, abdominal_guarding, fever, leukocytosis,
      neutrophilia, constant, severe_pain, reduced_bowel_sounds, tachycardia, raised_crp]
    often: [nausea, vomiting, abdomen_distension, board_like_abdomen, movement_worse, turbid_peritoneal_fluid, ascites,
      pain_spreads_over_abdomen, absent_bowel_sounds]
    sometimes: [shock, hypotension, obstipation, shifting_dullness, free_intraperitoneal_air, toxic_appearance,
      dehydration, tachypnoea, bowel_dilatation, coughing_worse, high_fever, anorexia, chills, sweating, progressive,
      sudden_onset, fatigue]
    rarely: [oliguria, confusion, thirst]
  risks: {recent_abdominal_operation: 5, abdomen_injury: 4, peptic_ulcer: 2}
  ask: [rebound_tenderness, abdominal_guarding, hypotension]
  workup:
    first_line: [cbc, abdominal_xray, amylase_lipase, lactate, abdominal_ultrasound]
    advanced: [abdominal_contrast_ct, paracentesis]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 腹痛由局部扩散至全腹，持续剧烈，咳嗽翻身时加重，蜷卧不动，伴恶心呕吐、发热、脉快，腹式呼吸减弱，全腹压痛、反跳痛、肌紧张，肠鸣音消失，腹穿抽出脓性液体。
    en: Pain that began in one place becomes severe, constant and generalised, and any movement or cough hurts; the patient lies still, febrile and tachycardic, with a guarded silent abdomen, widespread rebound tenderness and a high white count.
intra_abdominal_abscess:
  name: {zh: 腹腔脓肿, en: Intra-abdominal abscess}
  zh: [(膈下|肠间)脓肿, 腹腔感染]
  en: [(subphrenic|subdiaphragmatic|abdominal|interloop) abscess]
  icd10: K65.0
  specialties: [surgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [20, 80]}
  course: [days, weeks]
  findings:
    always: [fever, intra_abdominal_collection]
    usual: [leukocytosis, raised_crp, abdomen_pain, neutrophilia]
    often: [high_fever, chills, abdomen_tenderness, anorexia, fatigue, abdomen_distension, tachycardia]
    sometimes: [hiccups, shoulder_radiation, pleural_effusion, tenesmus, mucus_in_stool, diarrhoea,
      pelvic_fullness_on_rectal_exam, urinary_frequency, abdomen_mass, ruq_pain, ruq_percussion_pain, sweating,
      lower_abdomen_pain, anus_distension, breathing_worse, nausea, malaise, dull_pain, night_sweats]
    rarely: [vomiting, weight_loss, cough]
  risks: {recent_abdominal_operation: 25, recent_surgery: 6, perforated_peptic_ulcer: 10, acute_appendicitis: 6,
    crohn_disease: 5, acute_peritonitis: 10}
  ask: [recent_abdominal_operation, hiccups, tenesmus]
  workup:
    first_line: [cbc, crp, abdominal_ultrasound, blood_culture]
    advanced: [abdominal_contrast_ct]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 穿孔或阑尾手术后一周左右体温降而复升，呈弛张热，伴季肋部钝痛、呃逆、胸腔积液，或里急后重、黏液便、直肠前壁饱满触痛，白细胞升高，影像见包裹性积液。
    en: About a week after surgery for perforation or appendicitis a swinging fever returns, with hiccups and shoulder-tip pain, or with tenesmus, mucous diarrhoea and a boggy mass on rectal examination; CT shows a rim-enhancing collection.
inguinal_hernia:
  name: {zh: 腹股沟疝, en: Inguinal hernia}
  zh: [(腹股沟|)(斜|直)疝, 疝气, 小肠气]
  en: [(indirect|direct) (inguinal |)hernia, groin hernia]
  icd10: K40.9
  specialties: [surgery, paediatrics]
  urgency: routine
  prior: {band: common, peak_age: [1, 80], male: 8}
  course: [days, weeks, months, years]
  findings:
    always: [groin_mass]
    usual: [reducible_lump, cough_impulse]
    often: [standing_worse, lump_enters_scrotum, coughing_worse, lying_better, progressive, abdominal_wall_defect,
      exertion_worse]
    sometimes: [groin_pain, scrotum_mass, distending_pain, scrotum_distension, lower_abdomen_distension, painless,
      episodic, scrotum_swelling, groin_swelling, heavy_lifting, walking_worse, groin_discomfort, dull_pain,
      gradual_onset, lower_abdomen_pain]
    rarely: [infant_crying, constipation]
    against: [scrotal_transillumination, fever, irreducible_lump, vomiting]
  risks: {manual_work: 2, functional_constipation: 2, benign_prostatic_hyperplasia: 2, copd: 2, born_preterm: 3}
  ask: [reducible_lump, cough_impulse, irreducible_lump, scrotal_transillumination]
  workup: {first_line: [soft_tissue_ultrasound], decisive: [soft_tissue_ultrasound]}
  picture:
    zh: 男性腹股沟区可复性包块数月至数年，站立、行走、咳嗽或哭闹时突出，平卧或用手推后消失，渐增大并可坠入阴囊，有坠胀感，质软，外环扩大，咳嗽有冲击感。
    en: A man or boy has a soft groin bulge that appears on standing, lifting or coughing and slips back on lying down, slowly enlarging toward the scrotum with a dragging ache, and giving an impulse on coughing.
  sources: [medquad-5-0000110-5]
femoral_hernia:
  name: {zh: 股疝, en: Femoral hernia}
  en: [crural hernia]
  icd10: K41.9
  specialties: [surgery]
  urgency: urgent
  prior: {band: rare, peak_age: [50, 85], male: 0.2}
  course: [hours, days, weeks, months, years]
  findings:
    always: [groin_mass]
    usual: [lump_below_inguinal_ligament]
    often: [irreducible_lump, groin_pain]
    sometimes: [reducible_lump, standing_worse, cough_impulse, vomiting, abdomen_pain, obstipation, groin_tenderness,
      abdomen_distension, distending_pain, thigh_mass, bowel_fluid_levels, nausea, colicky_pain, groin_swelling,
      coughing_worse, painless]
    rarely: [thigh_pain, constipation]
    against: [lump_enters_scrotum]
  risks: {multiparity: 2}
  ask: [lump_below_inguinal_ligament, irreducible_lump, obstipation]
  workup: {first_line: [soft_tissue_ultrasound], advanced: [abdominal_ct], decisive: [soft_tissue_ultrasound]}
  picture:
    zh: 中老年经产妇腹股沟韧带下方卵圆窝处出现核桃大小半球形包块，平卧难以完全回纳，久站或咳嗽时胀痛，容易嵌顿而出现腹痛、呕吐、停止排气排便。
    en: A thin older woman has a small rounded lump at the top of the thigh, below the inguinal ligament and lateral to the pubic tubercle, which is hard to push back and may present with colic and vomiting.
incarcerated_hernia:
  name: {zh: 嵌顿疝, en: Incarcerated or strangulated hernia}
  zh: [(嵌顿|绞窄)性(腹股沟|)(斜|股|)疝, (斜|股|腹股沟|)疝嵌顿]
  en: [(incarcerated|strangulated|obstructed) (inguinal |femoral |)hernia]
  icd10: K40.3
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [0.2, 88], male: 3}
  course: [sudden, hours, days]
  findings:
    always: [irreducible_lump]
    usual: [groin_mass, groin_pain, groin_tenderness]
    often: [abdomen_pain, nausea, vomiting, abdomen_distension, obstipation, severe_pain, sudden_onset]
    sometimes: [lump_enters_scrotum, scrotum_mass, colicky_pain, bowel_fluid_levels, hyperactive_bowel_sounds,
      leukocytosis, heavy_lifting, onset_on_straining, fever, redness, tachycardia, peritoneal_signs, infant_crying,
      reducible_lump, lump_below_inguinal_ligament, scrotum_pain, bowel_dilatation, groin_swelling, constant,
      progressive, constipation, anorexia, distended_abdomen, scrotum_swelling]
    rarely: [poor_feeding, bilious_vomiting]
    against: [scrotal_transillumination]
  risks: {inguinal_hernia: 20, femoral_hernia: 30, umbilical_hernia: 6, incisional_hernia: 6}
  ask: [irreducible_lump, obstipation, vomiting, peritoneal_signs]
  workup:
    first_line: [soft_tissue_ultrasound, cbc, lactate, abdominal_xray]
    advanced: [abdominal_contrast_ct]
    decisive: [soft_tissue_ultrasound]
  picture:
    zh: 原有可复性腹股沟包块，用力或咳嗽后突然增大、不能回纳，局部剧痛，包块紧张发硬、触痛明显，随后腹部绞痛、恶心呕吐、腹胀、停止排气排便。
    en: A long-standing groin bulge suddenly becomes larger, hard, very painful and impossible to push back after straining, followed by colic, vomiting, distension and constipation; redness of the overlying skin and fever suggest strangulation.
umbilical_hernia:
  name: {zh: 脐疝, en: Umbilical hernia}
  zh: [脐旁疝, 白线疝]
  en: [(paraumbilical|epigastric) hernia]
  icd10: K42.9
  specialties: [surgery, paediatrics]
  urgency: routine
  prior: {band: uncommon, peak_age: [0, 65]}
  course: [weeks, months, years]
  findings:
    always: [umbilicus_mass]
    usual: [umbilical_bulge, reducible_lump]
    often: [cough_impulse, abdominal_wall_defect, painless]
    sometimes: [umbilicus_pain, standing_worse, coughing_worse, since_childhood, lying_better, irreducible_lump,
      progressive, abdomen_discomfort, heavy_lifting]
    rarely: [infant_crying, nausea, episodic, dull_pain]
  risks: {obesity: 3, multiparity: 2, cirrhosis: 4, born_preterm: 3}
  ask: [reducible_lump, irreducible_lump, vomiting]
  workup: {first_line: [soft_tissue_ultrasound], decisive: [soft_tissue_ultrasound]}
  picture:
    zh: 婴儿哭闹时或肥胖、多产的成人站立咳嗽时脐部鼓出半球形柔软包块，安静平卧后消失，可用手回纳，指尖可触及扩大的脐环。
    en: A soft round bulge at the navel appears when a baby cries or an overweight adult strains, and flattens on lying quietly or with gentle pressure, leaving a ring-like gap that a fingertip can feel.
incisional_hernia:
  name: {zh: 腹壁切口疝, en: Incisional hernia}
  zh: [切口疝, 腹壁疝, 造口旁疝]
  en: [(ventral|parastomal) hernia]
  icd10: K43.9
  specialties: [surgery]
  urgency: routine
  prior:
    band: uncommon
    peak_age: [45, 80]
    requires: [previous_abdominal_surgery, previous_caesarean, hysterectomy, recent_surgery]
  course: [weeks, months, years]
  findings:
    always: [abdomen_mass]
    usual: [incisional_bulge, reducible_lump, abdominal_wall_defect]
    often: [cough_impulse, standing_worse, progressive]
    sometimes: [abdomen_pain, abdomen_distension, dull_pain, constipation, lying_better, irreducible_lump,
      coughing_worse, painless, gradual_onset, distending_pain, heavy_lifting]
    rarely: [nausea, vomiting]
  risks: {obesity: 2.5, surgical_site_infection: 5, diabetes: 1.5}
  ask: [incisional_bulge, reducible_lump, obstipation]
  workup: {first_line: [soft_tissue_ultrasound], advanced: [abdominal_ct], decisive: [abdominal_ct]}
  picture:
    zh: 腹部手术后数月至数年，切口瘢痕处出现逐渐增大的柔软包块，站立或用力时明显，平卧缩小消失，伴牵拉坠胀感，回纳后可触及腹壁缺损边缘。
    en: Months after an abdominal operation, especially one with a wound infection, a soft bulge grows beneath the scar, standing out on straining and sinking on lying down, with a palpable gap in the abdominal wall.
surgical_site_infection:
  name: {zh: 手术切口感染, en: Surgical site infection}
  zh: [(术后|)切口感染, 手术部位感染]
  en: [(postoperative|surgical) wound infection]
  icd10: T81.4
  specialties: [surgery]
  urgency: urgent
  prior:
    band: common
    peak_age: [20, 80]
    requires: [recent_surgery, recent_abdominal_operation, born_by_caesarean, previous_caesarean]
  course: [days, weeks]
  findings:
    usual: [inflamed_incision, incision_discharge]
    often: [fever, leukocytosis, raised_crp, pain, tenderness, redness, swelling]
    sometimes: [warmth, fluctuance, throbbing_pain, chills, poor_wound_healing, skin_pus, neutrophilia, malaise,
      progressive, low_grade_fever, tachycardia, foul_wound, abdomen_pain]
    rarely: [fatigue, anorexia, nausea]
  risks: {diabetes: 2, obesity: 2, immunosuppression: 2, smoking: 1.5}
  ask: [incision_discharge, fever, recent_surgery]
  workup: {first_line: [cbc, crp, wound_culture], advanced: [soft_tissue_ultrasound], decisive: [wound_culture]}
  picture:
    zh: 手术后三至七天切口疼痛减轻后又加重，呈跳痛，体温升高，切口红肿、发热、压痛，可有波动感或脓性分泌物渗出，白细胞升高。
    en: Several days after an operation the wound becomes more painful instead of less, with spreading redness, warmth and swelling along the incision, pus seeping between the stitches, fever and a raised white count.
anastomotic_leak:
  name: {zh: 吻合口瘘, en: Anastomotic leak}
  zh: [吻合口漏, 十二指肠残端(破裂|瘘), 肠(外|)瘘]
  en: [anastomotic (leakage|dehiscence), enterocutaneous fistula]
  icd10: K91.8
  specialties: [surgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [45, 80], requires: [recent_abdominal_operation, recent_surgery]}
  course: [sudden, hours, days, weeks]
  findings:
    usual: [fever, abdomen_pain, tachycardia, leukocytosis, raised_crp, enteric_drainage, abdomen_tenderness]
    often: [peritoneal_signs, abdomen_distension, intra_abdominal_collection, contrast_leak, reduced_bowel_sounds,
      sudden_onset]
    sometimes: [free_intraperitoneal_air, hypotension, oliguria, vomiting, incision_discharge, tachypnoea, confusion,
      severe_pain, chills, nausea, anorexia, lower_abdomen_pain, high_fever, raised_procalcitonin, malaise,
      turbid_peritoneal_fluid]
    rarely: [pleural_effusion, obstipation, dyspnoea, chest_pain, bile_in_drain]
  risks: {recent_abdominal_operation: 6, steroid_use: 2, diabetes: 1.5}
  ask: [enteric_drainage, recent_abdominal_operation, peritoneal_signs]
  workup: {first_line: [cbc, crp, lactate, abdominal_contrast_ct], decisive: [abdominal_contrast_ct]}
  picture:
    zh: 胃肠切除吻合术后三至七天，突然腹痛加重、发热、心率增快，腹部压痛、肌紧张，引流管流出浑浊的胆汁样或粪样液体，CT见吻合口周围积液积气。
    en: Three to seven days after a bowel resection the patient stops improving, with new abdominal pain, fever, tachycardia and guarding, and the drain turns turbid or faeculent; CT shows fluid and gas around the join.
splenic_rupture:
  name: {zh: 脾破裂, en: Splenic rupture}
  zh: [(外伤性|创伤性|迟发性)脾破裂, 脾(脏|)(损伤|挫裂伤|裂伤|挫伤)]
  en: [(ruptured|lacerated) spleen, splenic (injury|laceration|trauma)]
  icd10: S36.0
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior:
    band: uncommon
    peak_age: [15, 60]
    male: 2.5
    requires: [injury, traffic_accident, fall, direct_blow, infectious_mononucleosis]
  course: [sudden, hours, days]
  findings:
    always: [abdomen_pain]
    usual: [luq_pain, luq_tenderness, splenic_laceration, tachycardia, non_clotting_peritoneal_blood, anaemia, ascites,
      abdomen_injury]
    often: [luq_injury, hypotension, pallor, shock, shifting_dullness, rebound_tenderness, abdominal_guarding,
      dizziness, cold_clammy_skin, traffic_accident]
    sometimes: [shoulder_radiation, rib_fracture, palpitations, thirst, abdomen_distension, whole_abdomen_pain, nausea,
      reduced_bowel_sounds, chest_injury, sweating, leukocytosis, constant, direct_blow, fall_from_height, syncope,
      whole_abdomen_tenderness, shoulder_pain, presyncope, fatigue, vomiting, breathing_worse, chest_pain, fall,
      severe_pain]
    rarely: [dyspnoea, bruising]
    against: [free_intraperitoneal_air]
  ask: [luq_injury, hypotension, shoulder_radiation, shifting_dullness]
  workup:
    first_line: [abdominal_ultrasound, cbc, blood_group, coagulation]
    advanced: [abdominal_contrast_ct, paracentesis]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 左上腹或左季肋部受撞击后腹痛，向左肩放射，头晕、心慌、口渴、面色苍白，脉快、血压下降，左上腹压痛，移动性浊音阳性，腹腔穿刺抽出不凝血，血红蛋白下降。
    en: After a crash, fall or blow to the left lower ribs there is left upper abdominal pain felt in the left shoulder tip, with pallor, a racing pulse and falling blood pressure, and free fluid around the spleen on ultrasound.
  sources: [nhc-cp2019-106-dx]
liver_injury:
  name: {zh: 肝破裂, en: Traumatic liver injury}
  zh: [(外伤性|创伤性)肝(破裂|损伤), 肝(脏|)(挫裂伤|裂伤|挫伤|外伤)]
  en: [(liver|hepatic) (laceration|trauma|rupture)]
  icd10: S36.1
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [15, 60], male: 2.5, requires: [injury, traffic_accident, fall, direct_blow]}
  course: [sudden, hours, days]
  findings:
    always: [abdomen_pain]
    usual: [ruq_pain, ruq_tenderness, hepatic_laceration, abdomen_injury, tachycardia, non_clotting_peritoneal_blood,
      raised_transaminases, ascites, anaemia]
    often: [hypotension, shock, pallor, rebound_tenderness, abdominal_guarding, shifting_dullness, ruq_percussion_pain,
      traffic_accident]
    sometimes: [shoulder_radiation, rib_fracture, chest_injury, whole_abdomen_pain, nausea, vomiting, dizziness,
      cold_clammy_skin, abdomen_distension, reduced_bowel_sounds, leukocytosis, direct_blow, fall_from_height,
      palpitations, chest_pain, chest_tenderness, shoulder_pain, fall, constant, severe_pain, sweating, thirst]
    rarely: [dyspnoea, bruising, presyncope]
    against: [free_intraperitoneal_air]
  ask: [abdomen_injury, hypotension, peritoneal_signs]
  workup:
    first_line: [abdominal_ultrasound, cbc, blood_group, liver_function, coagulation]
    advanced: [abdominal_contrast_ct]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 右上腹或右下胸受撞击、挤压后持续腹痛，向右肩放射，面色苍白、脉快、血压下降，右上腹压痛、反跳痛、肌紧张明显，肝区叩痛，腹穿抽出不凝血，转氨酶升高。
    en: Following a crash, crush or stab to the right lower chest there is right upper pain spreading to the shoulder, guarding and signs of blood loss, with raised transaminases and blood around a torn liver on imaging.
bowel_injury:
  name: {zh: 外伤性肠破裂, en: Traumatic bowel perforation}
  zh: [(小肠|结肠|十二指肠|空肠|回肠|肠)(破裂|损伤|挫裂伤)]
  en: [(small bowel|bowel|intestinal|duodenal|hollow viscus) (injury|rupture)]
  icd10: S36.4
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [15, 60], male: 3, requires: [injury, traffic_accident, fall, direct_blow]}
  course: [sudden, hours, days]
  findings:
    always: [abdomen_pain, abdomen_tenderness]
    usual: [abdomen_injury, rebound_tenderness, abdominal_guarding, reduced_bowel_sounds, leukocytosis, constant]
    often: [free_intraperitoneal_air, whole_abdomen_pain, whole_abdomen_tenderness, nausea, vomiting, fever,
      turbid_peritoneal_fluid, ascites, tachycardia, abdomen_distension, severe_pain]
    sometimes: [seat_belt_sign, liver_dullness_lost, board_like_abdomen, umbilicus_pain, retroperitoneal_air,
      shifting_dullness, traffic_accident, direct_blow, abdomen_wound, pain_spreads_over_abdomen, progressive,
      hypotension, fall, neutrophilia, raised_crp]
    rarely: [obstipation, back_pain, bruising, rectal_bleeding]
  ask: [abdomen_injury, peritoneal_signs, liver_dullness_lost]
  workup:
    first_line: [abdominal_xray, cbc, amylase_lipase, abdominal_contrast_ct]
    advanced: [paracentesis, diagnostic_laparoscopy]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 中腹部被撞、踢伤或刺伤后持续腹痛并逐渐波及全腹，恶心呕吐、发热，全腹压痛、反跳痛、肌紧张，肠鸣音消失，膈下可见游离气体，腹穿抽出浑浊肠内容物。
    en: Hours after a kick, stab or seat-belt injury to the middle of the abdomen, pain steadily spreads with vomiting and fever; the abdomen becomes guarded and silent, and CT shows free gas or fluid with intact solid organs.
pancreatic_injury:
  name: {zh: 胰腺损伤, en: Pancreatic injury}
  zh: [胰腺(外伤|挫伤|挫裂伤), (外伤|创伤)性胰腺炎]
  en: [pancreatic trauma, traumatic pancreatitis]
  icd10: S36.2
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [8, 55], male: 3, requires: [injury, traffic_accident, direct_blow]}
  course: [hours, days]
  findings:
    usual: [upper_abdomen_pain, abdomen_injury, raised_amylase, upper_abdomen_tenderness, pancreatic_laceration]
    often: [seat_belt_sign, back_radiation, vomiting, pancreas_effusion, abdominal_guarding, abdomen_distension,
      leukocytosis]
    sometimes: [rebound_tenderness, fever, nausea, ascites, reduced_bowel_sounds, traffic_accident, progressive,
      direct_blow, constant, raised_lipase, epigastrium_pain, tachycardia]
    rarely: [anorexia, back_pain, bruising]
  ask: [seat_belt_sign, back_radiation, peritoneal_signs]
  workup:
    first_line: [amylase_lipase, cbc, abdominal_contrast_ct]
    advanced: [mrcp]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 上腹部被方向盘或自行车把挤压后，起初疼痛较轻，随后上腹痛渐重并向腰背放射，呕吐、腹胀，血及腹腔液淀粉酶升高，CT见胰颈部断裂、胰周积液。
    en: After a handlebar or steering wheel drives into the upper abdomen, initially mild pain builds over hours and goes through to the back, with vomiting and rising amylase; CT shows a cleft across the neck of the pancreas.
haemorrhoids:
  name: {zh: 痔, en: Haemorrhoids}
  zh: [痔疮, (内|外|混合|环状混合)痔, 痔病]
  en: [piles, (internal|external) haemorrhoids, haemorrhoidal disease]
  icd10: I84.2
  specialties: [surgery]
  urgency: routine
  prior: {band: very_common, peak_age: [25, 65]}
  course: [days, weeks, months, years]
  findings:
    usual: [fresh_rectal_bleeding, episodic, haemorrhoidal_cushions]
    often: [anal_prolapse, painless, defaecation_worse, constipation, reducible_lump, anus_discomfort, blood_on_wiping,
      anus_mass]
    sometimes: [anus_itch, anus_distension, anus_pain, hard_stool, anus_discharge, irritant_food, anaemia,
      sentinel_pile, anus_swelling, alcohol_worse, irreducible_lump]
    rarely: [tenesmus, dizziness, fatigue, sitting_worse, mucus_in_stool]
    against: [weight_loss, thin_stool, rectum_mass, fever, bloody_diarrhoea, abdomen_pain]
  risks: {functional_constipation: 2.5, pregnant: 3, postpartum: 2, sedentary_life: 1.6}
  ask: [blood_on_wiping, anal_prolapse, altered_bowel_habit, weight_loss]
  workup: {first_line: [digital_rectal_examination, anoscopy, cbc], advanced: [colonoscopy], decisive: [anoscopy]}
  picture:
    zh: 反复无痛性便后滴鲜血或手纸带血，血附于大便表面，便秘、饮酒或吃辣后加重，排便时肛门有柔软肿物脱出，可自行或用手回纳，伴坠胀瘙痒，肛镜见齿状线上下黏膜隆起。
    en: Repeated painless bright red blood on the paper or dripping into the bowl after straining, with a soft lump that comes down and goes back, itching and dampness, in someone constipated, pregnant or seated all day.
  sources: [medquad-5-0000108-2]
thrombosed_external_haemorrhoid:
  name: {zh: 血栓性外痔, en: Thrombosed external haemorrhoid}
  zh: [血栓(外|)痔]
  en: [thrombosed (haemorrhoid|pile), perianal haematoma]
  icd10: I84.3
  specialties: [surgery]
  urgency: urgent
  prior: {band: uncommon, peak_age: [22, 60]}
  course: [sudden, hours, days]
  findings:
    always: [anus_pain, anus_mass]
    usual: [purple_anal_lump, sudden_onset, anus_tenderness]
    often: [severe_pain, sitting_worse, defaecation_worse, anus_swelling, constipation]
    sometimes: [walking_worse, blood_on_wiping, hard_stool, heavy_lifting, constant, distending_pain, anus_distension,
      throbbing_pain, irritant_food]
    rarely: [anus_itch, alcohol_worse]
    against: [fever, perianal_fluctuance]
  risks: {haemorrhoids: 4, pregnant: 3, postpartum: 3}
  ask: [purple_anal_lump, fever, sudden_onset]
  workup: {first_line: [digital_rectal_examination, anoscopy], decisive: [digital_rectal_examination]}
  picture:
    zh: 用力排便、久坐或饮酒后肛门突发剧痛，肛缘出现黄豆至蚕豆大的暗紫色圆形硬结，边界清楚，触痛明显，坐下、行走和排便时加重。
    en: After straining or heavy lifting a very painful firm bluish pea-sized lump appears suddenly at the edge of the anus, making sitting and passing stool miserable, and eases over several days.
  sources: [nhc-cp2019-107-dx]
anal_fissure:
  name: {zh: 肛裂, en: Anal fissure}
  zh: [(慢性|陈旧性|急性)肛裂]
  en: [fissure in ano]
  icd10: K60.2
  specialties: [surgery]
  urgency: routine
  prior: {band: common, peak_age: [1, 50]}
  course: [days, weeks, months, years]
  findings:
    usual: [painful_defaecation, anal_tear, fresh_rectal_bleeding, blood_on_wiping, constipation, anus_pain]
    often: [hard_stool, sentinel_pile, anal_spasm, knife_like_pain, episodic, severe_pain]
    sometimes: [tearing_pain, sharp_pain, anus_burning, anus_itch, anus_tenderness, stool_withholding, burning]
    rarely: [infant_crying, anus_mass, anus_discharge]
    against: [fever, weight_loss, painless]
  risks: {functional_constipation: 4, postpartum: 3, crohn_disease: 3}
  ask: [painful_defaecation, blood_on_wiping, hard_stool, anal_tear]
  workup: {first_line: [digital_rectal_examination], advanced: [anoscopy], decisive: [digital_rectal_examination]}
  picture:
    zh: 大便干结者排便时肛门刀割样疼痛，便后稍缓解又持续剧痛数小时，手纸或粪便表面带少量鲜血，因怕痛而不敢排便，肛管后正中见梭形裂口，伴前哨痔。
    en: After a hard stool there is sharp tearing anal pain with each bowel movement, burning for an hour or more afterwards, and a streak of bright blood on the paper; a split is seen in the posterior midline with a skin tag.
  sources: [nhc-cp2019-097-dx]
perianal_abscess:
  name: {zh: 肛周脓肿, en: Perianal abscess}
  zh: [(肛门周围|直肠肛管周围|肛管直肠周围|肛旁|坐骨直肠窝|坐骨肛管间隙)脓肿]
  en: [(anorectal|perirectal|ischiorectal|anal) abscess]
  icd10: K61.0
  specialties: [surgery]
  urgency: urgent
  prior: {band: common, peak_age: [20, 55], male: 3}
  course: [days, weeks]
  findings:
    always: [anus_pain]
    usual: [anus_mass, anus_tenderness, anus_swelling, anus_redness, leukocytosis, constant]
    often: [fever, perianal_fluctuance, throbbing_pain, sitting_worse, progressive, warmth, fluctuance, distending_pain]
    sometimes: [chills, defaecation_worse, anus_discharge, anus_distension, voiding_difficulty, fatigue, buttock_pain,
      walking_worse, raised_crp, neutrophilia, tenesmus, malaise, severe_pain, irritant_food]
    rarely: [constipation, anorexia, infant_crying]
  risks: {diabetes: 2.5, crohn_disease: 5, anal_fistula: 4, immunosuppression: 2}
  ask: [perianal_fluctuance, fever, diabetes]
  workup:
    first_line: [digital_rectal_examination, cbc, glucose]
    advanced: [soft_tissue_ultrasound, pelvic_mri]
    decisive: [digital_rectal_examination]
  picture:
    zh: 青壮年男性肛旁肿块伴持续性跳痛数日，逐渐加重，坐卧不安，排便时更痛，可有发热寒战，局部红肿、皮温高、压痛明显，有波动感，穿刺抽出脓液。
    en: Over a few days a man develops constant throbbing pain beside the anus, worse on sitting, with fever and a hot red tender fluctuant swelling that may burst and discharge pus.
  sources: [nhc-cp2019-096-dx]
anal_fistula:
  name: {zh: 肛瘘, en: Anal fistula}
  zh: [(复杂性|高位|低位|单纯性)肛瘘]
  en: [fistula in ano, perianal fistula]
  icd10: K60.3
  specialties: [surgery]
  urgency: routine
  prior: {band: common, peak_age: [20, 55], male: 4}
  course: [days, weeks, months, years]
  findings:
    usual: [perianal_opening, anus_discharge, episodic]
    often: [anus_pain, anus_swelling, anus_mass, anus_itch]
    sometimes: [anus_tenderness, anus_redness, anus_ulcer, low_grade_fever, sinus_tract, skin_pus, distending_pain,
      anus_distension, self_limiting, sitting_worse]
    rarely: [blood_on_wiping, defaecation_worse]
  risks: {perianal_abscess: 20, crohn_disease: 8}
  ask: [perianal_opening, perianal_abscess, chronic_diarrhoea]
  workup:
    first_line: [digital_rectal_examination, anoscopy]
    advanced: [pelvic_mri, colonoscopy]
    decisive: [pelvic_mri]
  picture:
    zh: 肛周脓肿破溃或切开后，肛旁小口反复流脓血性分泌物数月，污染内裤、潮湿瘙痒，外口闭合时肿痛，破溃后减轻，可触及通向肛内的条索状硬结。
    en: Since an abscess burst or was drained, a small opening near the anus keeps leaking pus and staining underwear, swelling painfully whenever it seals over; a firm cord can be felt running toward the anal canal.
rectal_prolapse:
  name: {zh: 直肠脱垂, en: Rectal prolapse}
  zh: [脱肛]
  en: [prolapsed rectum, procidentia]
  icd10: K62.3
  specialties: [surgery]
  urgency: routine
  prior: {band: rare, peak_age: [55, 90], male: 0.4}
  course: [days, weeks, months, years]
  findings:
    always: [anal_prolapse]
    usual: [rectal_wall_prolapse, defaecation_worse, reducible_lump]
    often: [lax_anus, faecal_incontinence, constipation, anus_distension, anus_discharge, tenesmus]
    sometimes: [mucus_in_stool, fresh_rectal_bleeding, coughing_worse, standing_worse, anus_itch, progressive, episodic,
      painless, anus_pain]
    rarely: [irreducible_lump, diarrhoea, lower_abdomen_distension]
  risks: {multiparity: 3, functional_constipation: 3, pelvic_organ_prolapse: 4}
  ask: [rectal_wall_prolapse, faecal_incontinence, constipation]
  workup:
    first_line: [digital_rectal_examination, anoscopy]
    advanced: [colonoscopy]
    decisive: [digital_rectal_examination]
  picture:
    zh: 老年经产妇或幼儿排便时有红色肿物自肛门脱出，起初自行回缩，后需手托，咳嗽站立亦脱出，表面见同心环状皱襞，伴黏液外溢、坠胀，肛门括约肌松弛。
    en: An elderly woman who has long strained at stool has a red moist tube of bowel with concentric folds come out of the anus, needing to be pushed back, with mucus leakage, soiling and a lax sphincter.
pilonidal_disease:
  name: {zh: 藏毛窦, en: Pilonidal disease}
  zh: [(骶尾部|)藏毛(窦|囊肿)]
  en: [pilonidal (sinus|cyst|abscess)]
  icd10: L05.9
  specialties: [surgery, dermatology]
  urgency: routine
  prior: {band: uncommon, peak_age: [16, 35], male: 4}
  course: [days, weeks, months, years]
  findings:
    always: [natal_cleft_sinus]
    often: [buttock_pain, episodic, buttock_tenderness, skin_pus, buttock_mass, sitting_worse]
    sometimes: [redness, swelling, fluctuance, sinus_tract, fever, progressive, throbbing_pain, warmth, low_back_pain]
    rarely: [malaise, leukocytosis, bleeding]
    against: [perianal_opening]
  risks: {obesity: 2, sedentary_life: 2}
  ask: [natal_cleft_sinus, fever, perianal_opening]
  workup: {first_line: [soft_tissue_ultrasound], advanced: [pelvic_mri]}
  picture:
    zh: 多毛、肥胖、久坐的青年男性骶尾部臀沟处反复红肿疼痛、破溃流脓，中线可见一个或数个小凹，有毛发自窦口伸出。
    en: A hairy young man who sits a lot has a recurring painful swelling at the top of the buttock cleft that discharges pus, with midline pits from which hairs protrude.
anal_cancer:
  name: {zh: 肛管癌, en: Anal cancer}
  zh: [肛门癌]
  en: [anal (carcinoma|squamous cell carcinoma)]
  parents: [cancer]
  icd10: C21.1
  specialties: [oncology, surgery]
  urgency: routine
  prior: {band: very_rare, peak_age: [50, 78], male: 0.7, ages: [20, 120]}
  course: [weeks, months]
  findings:
    usual: [anus_mass, rectal_bleeding, squamous_carcinoma_on_biopsy]
    often: [anus_pain, anus_ulcer, progressive, malignant_looking_lesion]
    sometimes: [anus_itch, anus_discharge, groin_node_enlargement, tenesmus, thin_stool, faecal_incontinence,
      weight_loss, blood_on_glove, painful_defaecation, anus_distension, fatigue, altered_bowel_habit]
    rarely: [anaemia, constipation]
  risks: {hiv_infection: 10, genital_warts: 5, sex_between_men: 8, smoking: 2}
  ask: [anus_mass, groin_node_enlargement, weight_loss]
  workup:
    first_line: [digital_rectal_examination, anoscopy, biopsy]
    advanced: [pelvic_mri, hiv_test]
    decisive: [biopsy]
  picture:
    zh: 中老年人肛门持续疼痛、出血、瘙痒数月，肛管或肛缘有逐渐增大的质硬溃疡性肿块，按痔治疗效果差，腹股沟淋巴结肿大，活检为鳞癌。
    en: An older adult, often with HIV or past genital warts, has months of anal bleeding, pain and itch put down to piles, with a hard ulcerated growing lump in the anal canal and enlarged groin nodes.
  sources: [medquad-1-0000005_1-3]
bowel_perforation:
  name: {zh: 肠穿孔, en: Intestinal perforation}
  zh: [(结肠|乙状结肠|小肠|回肠|空肠|直肠|下消化道)穿孔]
  en: [(bowel|colonic|colon|sigmoid|ileal) perforation, perforated (bowel|colon|diverticulitis)]
  icd10: K63.1
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [50, 88]}
  course: [sudden, hours, days]
  findings:
    always: [abdomen_pain, abdomen_tenderness]
    usual: [peritoneal_signs, free_intraperitoneal_air, severe_pain, constant, leukocytosis, raised_crp]
    often: [sudden_onset, lower_abdomen_pain, fever, abdomen_distension, rebound_tenderness, abdominal_guarding,
      tachycardia, reduced_bowel_sounds, whole_abdomen_tenderness]
    sometimes: [llq_pain, vomiting, nausea, pain_spreads_over_abdomen, shock, turbid_peritoneal_fluid, obstipation,
      ascites, board_like_abdomen, constipation, chills, pericolic_stranding]
  risks: {recent_endoscopy: 15, diverticulitis: 8, colon_cancer: 6, functional_constipation: 3, steroid_use: 3,
    typhoid_fever: 15, crohn_disease: 4, swallowed_foreign_body: 5}
  ask: [recent_endoscopy, peritoneal_signs, hypotension]
  workup: {first_line: [cbc, lactate, abdominal_ct], decisive: [abdominal_ct]}
  picture:
    zh: 长期便秘、憩室病或肠镜检查后的老人突发下腹剧痛并扩散至全腹，发热腹胀，全腹压痛反跳痛肌紧张，很快出现休克，CT见游离气体和肠腔外粪便影。
    en: An older person with diverticular disease, severe constipation or a recent colonoscopy has sudden lower abdominal pain that spreads, with fever, distension, guarding and early shock; CT shows free gas and fluid beside the colon.
obturator_hernia:
  name: {zh: 闭孔疝, en: Obturator hernia}
  icd10: K45.8
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [70, 95], male: 0.1}
  course: [hours, days]
  findings:
    usual: [abdomen_pain, vomiting, bowel_dilatation]
    often: [howship_romberg_sign, obstipation, abdomen_distension, thigh_pain, colicky_pain, bowel_fluid_levels, nausea]
    sometimes: [hip_pain, groin_pain, knee_pain, episodic, dehydration, hyperactive_bowel_sounds, lower_abdomen_pain,
      leukocytosis, anorexia]
  risks: {multiparity: 3}
  ask: [howship_romberg_sign, obstipation, previous_abdominal_surgery]
  workup: {first_line: [abdominal_ct, cbc, electrolytes], decisive: [abdominal_ct]}
  picture:
    zh: 消瘦多产的高龄女性出现阵发性腹痛、呕吐和停止排气排便，同时一侧大腿内侧至膝部刺痛，屈髋可减轻，CT见肠管疝入耻骨肌与闭孔外肌之间。
    en: A very thin elderly woman has cramping pain, vomiting and distension together with pain down the inner thigh to the knee, eased by flexing the hip; CT shows a loop of bowel trapped in the obturator canal.
diaphragmatic_hernia:
  name: {zh: 膈疝, en: Diaphragmatic hernia}
  zh: [先天性膈疝, 胸腹裂孔疝]
  en: [(Bochdalek|Morgagni) hernia]
  icd10: K44.9
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [0, 65], male: 2}
  course: [hours, days, months]
  findings:
    always: [bowel_in_chest]
    usual: [dyspnoea]
    often: [chest_pain, upper_abdomen_pain, unilateral_reduced_breath_sounds, vomiting, tachypnoea]
    sometimes: [chest_tightness, shoulder_radiation, tracheal_deviation, cyanosis, obstipation, eating_worse, nausea,
      tachycardia, respiratory_distress]
  risks: {newborn: 30}
  ask: [dyspnoea, vomiting, bowel_in_chest]
  workup: {first_line: [chest_xray, chest_ct], decisive: [chest_ct]}
  picture:
    zh: 出生后即气促发绀、腹部凹陷，或年长后反复胸闷、上腹痛和呕吐，左肺呼吸音减弱，胸部闻及肠鸣音，胸片见膈面模糊，胃泡或肠袢进入胸腔，纵隔右移。
    en: A newborn is breathless and blue with a hollow belly, or an older patient has chest and upper abdominal pain with vomiting; bowel sounds are heard in the chest, and a film shows stomach or gut above the diaphragm.
abdominal_wall_injury:
  name: {zh: 腹壁挫伤, en: Abdominal wall contusion or haematoma}
  zh: [腹壁(血肿|软组织损伤), 腹直肌(鞘|)血肿, 腹肌拉伤]
  en: [rectus sheath haematoma, abdominal (wall|muscle) strain, abdominal wall (contusion|haematoma)]
  icd10: S30.1
  specialties: [surgery, emergency]
  urgency: urgent
  prior:
    band: uncommon
    peak_age: [12, 75]
    requires: [injury, direct_blow, traffic_accident, fall, strenuous_exercise, heavy_lifting, anticoagulant_use]
  course: [sudden, hours, days]
  findings:
    always: [abdomen_pain]
    usual: [abdomen_tenderness]
    often: [abdomen_injury, movement_worse, bruising, carnett_sign]
    sometimes: [coughing_worse, abdomen_mass, swelling, direct_blow, abrasion, sudden_onset, rest_better,
      strenuous_exercise, lower_abdomen_pain]
    rarely: [anaemia, nausea]
    against: [rebound_tenderness, hypotension, fever, free_intraperitoneal_air, ascites, vomiting]
  risks: {anticoagulant_use: 2}
  ask: [carnett_sign, hypotension, peritoneal_signs, anticoagulant_use]
  workup: {first_line: [abdominal_ultrasound, cbc], advanced: [abdominal_ct], decisive: [abdominal_ct]}
  picture:
    zh: 腹部受撞击、剧烈运动或抗凝期间剧咳后腹壁局部疼痛，可见瘀斑或触及包块，抬头收腹时压痛加重，静卧减轻，生命体征平稳，食欲和肠鸣音正常。
    en: After a blow, hard exercise or a coughing fit on anticoagulants, one spot of the abdominal wall is sore, bruised or lumpy, hurting more when the head is lifted and the muscles tense, while appetite, pulse and bowel sounds stay normal.
wound_dehiscence_abdomen:
  name: {zh: 腹部切口裂开, en: Burst abdomen}
  zh: [手术后伤口裂开]
  en: [fascial dehiscence]
  icd10: T81.3
  specialties: [surgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [55, 85], male: 2, requires: [recent_abdominal_operation, recent_surgery]}
  course: [sudden, hours, days]
  findings:
    usual: [wound_burst, incision_discharge]
    often: [sudden_onset, abdomen_pain, cough, abdomen_distension]
    sometimes: [onset_on_straining, incisional_bulge, inflamed_incision, hypoalbuminaemia, poor_wound_healing, anaemia,
      vomiting]
    rarely: [fever, tachycardia]
  risks: {obesity: 2, diabetes: 2, steroid_use: 3, copd: 2, cancer: 2}
  ask: [wound_burst, cough, fever]
  workup: {first_line: [cbc, liver_function], advanced: [abdominal_ct]}
  picture:
    zh: 年老体弱者腹部手术后一周左右，在剧烈咳嗽或用力时突感切口疼痛和松开，大量淡红色液体浸湿敷料，可见缝线崩断，网膜或肠管自切口脱出。
    en: About a week after a laparotomy a frail patient coughs and feels something give way; pink watery fluid soaks the dressing, the stitches have parted and omentum or bowel can be seen in the wound.
retroperitoneal_haematoma:
  name: {zh: 创伤性或自发性腹膜后出血, en: Traumatic or spontaneous retroperitoneal bleeding}
  zh: [腹膜后出血]
  icd10: K66.1
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior:
    band: rare
    peak_age: [25, 85]
    requires: [injury, traffic_accident, fall, anticoagulant_use, recent_surgery, coronary_revascularisation]
  course: [sudden, hours, days]
  findings:
    always: [periaortic_haematoma]
    usual: [anaemia]
    often: [low_back_pain, abdomen_pain, flank_pain, tachycardia, abdomen_distension, hypotension, pallor]
    sometimes: [reduced_bowel_sounds, cullen_sign, dizziness, shock, groin_pain, thigh_numbness, psoas_sign,
      abdomen_tenderness, prolonged_pt, sudden_onset, fatigue, nausea]
    rarely: [tenesmus, gross_haematuria]
  risks: {anticoagulant_use: 4, pelvic_fracture: 15}
  ask: [anticoagulant_use, hypotension, cullen_sign]
  workup: {first_line: [cbc, coagulation, blood_group, abdominal_contrast_ct], decisive: [abdominal_contrast_ct]}
  picture:
    zh: 骨盆脊柱外伤、股动脉穿刺后或抗凝治疗中出现腰背痛、腹痛腹胀，面色苍白，心率快，血压和血红蛋白下降，肠鸣音减弱，侧腹部瘀斑，CT见腹膜后高密度影。
    en: After pelvic trauma, femoral catheterisation or while anticoagulated, a patient has back, flank or groin pain with pallor, a fast pulse and a falling haemoglobin; the flank may be bruised or the thigh numb, and CT shows blood behind the peritoneum.
retroperitoneal_tumour:
  name: {zh: 腹膜后肿瘤, en: Retroperitoneal tumour}
  zh: [腹膜后(脂肪肉瘤|肉瘤|恶性肿瘤)]
  en: [retroperitoneal (sarcoma|liposarcoma)]
  icd10: C48.0
  specialties: [surgery, oncology]
  urgency: routine
  prior: {band: very_rare, peak_age: [40, 72]}
  course: [weeks, months, years]
  findings:
    always: [retroperitoneal_mass]
    often: [abdomen_mass, abdomen_distension, abdomen_pain, progressive]
    sometimes: [low_back_pain, dull_pain, weight_loss, early_satiety, found_on_screening, anorexia, constipation,
      fatigue, painless, distended_abdomen, hydronephrosis_on_imaging]
    rarely: [unilateral_leg_swelling, urinary_frequency]
  ask: [abdomen_mass, weight_loss, low_back_pain]
  workup:
    first_line: [abdominal_ultrasound, abdominal_contrast_ct]
    advanced: [biopsy, abdominal_mri]
    decisive: [biopsy]
  picture:
    zh: 中年人腹部逐渐增大，触及位置深而固定的巨大包块，伴腹胀、早饱、腰背酸痛或一侧下肢水肿，CT见腹膜后软组织或脂肪密度肿块推移肾脏和肠管。
    en: A middle-aged adult notices a slowly enlarging abdomen and a deep, fixed, painless mass, with early fullness, backache or one swollen leg; CT shows a large fatty or solid tumour pushing the kidney and bowel forward.
appendiceal_mucocele:
  name: {zh: 阑尾黏液囊肿, en: Appendiceal mucinous lesion}
  zh: [阑尾(黏|粘)液(性肿瘤|瘤), 阑尾肿瘤]
  en: [mucocele of appendix, appendiceal (mucocele|tumour)]
  icd10: K38.8
  specialties: [surgery]
  urgency: routine
  prior: {band: very_rare, peak_age: [48, 75], male: 0.6}
  course: [days, weeks, months, years]
  findings:
    usual: [appendix_enlargement]
    often: [rlq_pain, rlq_mass, dull_pain, found_on_screening]
    sometimes: [rlq_tenderness, episodic, abdomen_distension, raised_cea, nausea]
    rarely: [weight_loss, ascites]
    against: [high_fever]
  risks: {appendicectomy: 0.02}
  ask: [rlq_mass, weight_loss, fever]
  workup:
    first_line: [abdominal_ultrasound, tumour_markers]
    advanced: [abdominal_contrast_ct, colonoscopy]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 中老年人右下腹长期隐痛或体检偶然发现包块，光滑可活动，体温和白细胞正常，超声或CT见阑尾呈囊状扩张，腔内充满黏液，壁有弧形钙化。
    en: An older adult has a long-standing dull ache or a smooth lump low on the right, or a chance finding on a scan, with normal temperature and white count; the appendix is ballooned with mucus and its wall is calcified.
pruritus_ani:
  name: {zh: 肛门瘙痒症, en: Pruritus ani}
  zh: [肛(门|周)湿疹]
  en: [perianal (dermatitis|eczema)]
  icd10: L29.0
  specialties: [surgery, dermatology]
  urgency: self_care
  prior: {band: uncommon, peak_age: [25, 65], male: 3}
  course: [weeks, months, years]
  findings:
    always: [anus_itch]
    often: [night_itch, episodic, excoriations]
    sometimes: [anus_redness, lichenification, anus_burning, irritant_food, anus_discharge, insomnia, intense_itch,
      weeping_skin, skin_fissures, defaecation_worse]
    rarely: [blood_on_wiping]
    against: [threadworms_seen, anus_mass, fever]
  risks: {haemorrhoids: 2, diabetes: 2}
  ask: [threadworms_seen, anus_mass, rectal_bleeding]
  workup: {first_line: [digital_rectal_examination, anoscopy], advanced: [glucose, stool_routine]}
  picture:
    zh: 成人肛周反复瘙痒，夜间、出汗、排便后或进食辛辣后加重，越抓越痒，肛周潮湿，皮肤增厚、色素减退，皱襞肥大，可见抓痕和细小皲裂。
    en: An adult has months of itching around the anus, worst at night, after stools and in hot weather, made worse by scratching and scrubbing; the perianal skin is damp, pale, thickened and finely cracked.
anal_cryptitis:
  name: {zh: 肛窦炎, en: Anal cryptitis}
  zh: [肛隐窝炎]
  icd10: K62.8
  specialties: [surgery]
  urgency: routine
  prior: {band: uncommon, peak_age: [22, 58]}
  course: [days, weeks, months]
  findings:
    usual: [anus_distension, tender_anal_crypt]
    often: [anus_pain, tenesmus, defaecation_worse]
    sometimes: [anus_burning, anus_discharge, anus_itch, sentinel_pile, irritant_food, dull_pain, episodic,
      mucus_in_stool, sitting_worse]
    rarely: [blood_on_wiping]
    against: [fever, perianal_fluctuance, rectum_mass]
  ask: [tenesmus, fever, rectal_bleeding]
  workup: {first_line: [digital_rectal_examination, anoscopy], decisive: [anoscopy]}
  picture:
    zh: 肛门内坠胀、灼热或隐痛，有异物感和排便不尽感，排便时加重，便前可有少量黏液，指诊齿线处有触痛的凹陷或小硬结，肛门镜见肛窦充血水肿。
    en: There is a dragging, burning ache just inside the anus with a sense of incomplete emptying, worse with stools and with a little mucus; a tender pit is felt at the dentate line and looks red through the anoscope.
proctalgia_fugax:
  name: {zh: 痉挛性肛部痛, en: Functional anorectal pain}
  zh: [功能性肛门直肠痛, 肛提肌综合征]
  en: [proctalgia fugax, levator ani syndrome]
  icd10: K59.4
  specialties: [surgery, gastroenterology]
  urgency: self_care
  prior: {band: rare, peak_age: [30, 65], male: 0.6}
  course: [weeks, months, years]
  findings:
    usual: [anus_pain, episodic]
    often: [rectum_pain, lasts_minutes, night_worse, self_limiting, sudden_onset]
    sometimes: [severe_pain, lasts_seconds, sitting_worse, anus_distension, anxiety, emotion_worse, colicky_pain,
      sharp_pain]
    against: [rectal_bleeding, fever, anus_mass, anal_tear, weight_loss]
  ask: [rectal_bleeding, lasts_minutes, anus_mass]
  workup: {first_line: [digital_rectal_examination, anoscopy]}
  picture:
    zh: 反复突发肛门直肠深部痉挛样剧痛，常在夜间痛醒，持续数秒至十几分钟后完全消失，或久坐后肛内坠痛，紧张时易发，肛门检查正常。
    en: Now and then a sudden severe cramp deep in the rectum wakes the patient at night and vanishes completely within minutes, or a dull pressure builds on sitting; attacks are unrelated to stools and the examination is normal.
rectal_foreign_body:
  name: {zh: 直肠异物, en: Rectal foreign body}
  zh: [(直肠|肛门)内异物, 肛门异物]
  en: [foreign body in rectum]
  icd10: T18.5
  specialties: [surgery, emergency]
  urgency: emergency
  prior: {band: rare, peak_age: [18, 65], male: 6, requires: [rectal_insertion, swallowed_foreign_body]}
  course: [hours, days]
  findings:
    usual: [rectal_insertion]
    often: [anus_pain, anus_distension, lower_abdomen_pain]
    sometimes: [rectal_bleeding, constipation, tenesmus, rectum_pain, rectum_mass, abdomen_distension, sharp_pain]
    rarely: [voiding_difficulty, peritoneal_signs]
  ask: [rectal_insertion, rectal_bleeding, peritoneal_signs]
  workup:
    first_line: [abdominal_xray, digital_rectal_examination]
    advanced: [abdominal_ct]
    decisive: [abdominal_xray]
  picture:
    zh: 物品塞入肛门后无法自行取出，或误咽骨片数日后肛内刺痛，伴肛门坠胀、下腹痛、排便困难和少量出血，指诊可触及硬物，平片见盆腔内异物影。
    en: An object put into the rectum has slipped out of reach, causing anal and lower abdominal pain, an urge to strain and a little bleeding; it can be felt on rectal examination or seen in the pelvis on a plain film.
