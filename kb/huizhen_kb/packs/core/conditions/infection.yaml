sepsis:
  name: {zh: 脓毒症, en: Sepsis}
  zh: [败血症, 脓毒血症, 感染中毒性休克]
  en: [septicaemia, urosepsis]
  icd10: A41.9
  specialties: [infection, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [50, 90]}
  course: [hours, days]
  findings:
    usual: [fever, tachycardia, tachypnoea, leukocytosis, neutrophilia, raised_procalcitonin, very_high_crp,
      raised_lactate, malaise]
    often: [high_fever, rigors, hypotension, shock, confusion, drowsiness, oliguria, positive_blood_culture,
      toxic_appearance, raised_creatinine, thrombocytopenia, left_shift, metabolic_acidosis, fatigue, dyspnoea,
      cold_clammy_skin, anorexia, chills]
    sometimes: [hypothermia, mottled_skin, slow_capillary_refill, thready_pulse, vomiting, diarrhoea, abdomen_pain,
      cough, pyuria, dysuria, petechiae, jaundice, leukopenia, coagulopathy, hypoxaemia, muscle_pain, agitation,
      skin_pus, spleen_enlargement, lung_infiltrate, nausea, headache, dizziness, sweating, back_pain, flank_pain,
      anaemia, raised_transaminases, hyperglycaemia, sudden_onset, progressive, antibiotic_failure, cognitive_decline,
      infant_lethargy, poor_feeding]
    rarely: [fall, reduced_tone, limb_pain, rash, syncope, urinary_incontinence, grunting]
  risks: {immunosuppression: 4, diabetes: 2.5, cancer: 2.5, indwelling_line: 5, urinary_catheter: 4, recent_surgery: 3,
    splenectomy: 6, injecting_drug_use: 4, care_home: 2, wound: 2, cirrhosis: 3, dialysis: 4, chemotherapy: 6,
    heavy_alcohol_use: 2, postpartum: 2}
  ask: [rigors, hypotension, confusion, oliguria]
  workup:
    first_line: [cbc, lactate, blood_culture, procalcitonin, renal_function, liver_function, coagulation, blood_gas,
      urinalysis, chest_xray]
    advanced: [abdominal_ultrasound, abdominal_contrast_ct]
    decisive: [blood_culture]
  picture:
    zh: 有感染灶的患者寒战高热，心率呼吸增快，精神萎靡或意识模糊，继而血压下降、四肢湿冷、皮肤花斑、尿少，白细胞及降钙素原显著升高，乳酸增高，血培养阳性。
    en: A patient with a source of infection develops rigors and high fever, a racing pulse, fast breathing and confusion, then low blood pressure, mottled skin and scant urine, with raised lactate, white count and procalcitonin and bacteria in blood cultures.
  sources: [medquad-4-0000806-1]
influenza:
  name: {zh: 流行性感冒, en: Influenza}
  zh: [流感, 甲流, 乙流, (甲|乙)型流感]
  en: [flu]
  icd10: J11.1
  specialties: [infection, respiratory]
  urgency: routine
  prior: {band: common, peak_age: [2, 60]}
  course: [hours, days]
  findings:
    always: [fever]
    usual: [muscle_pain, headache, fatigue, influenza_test_positive, cough]
    often: [sore_throat, dry_cough, runny_nose, nasal_congestion, sudden_onset, whole_body_pain, anorexia,
      throat_redness, tachycardia, sweating, high_fever, malaise, chills]
    sometimes: [joint_pain, rigors, eye_pain, eye_redness, flushing, nausea, vomiting, diarrhoea, dizziness, sputum,
      sneezing, lymphopenia, leukopenia, raised_crp, dull_pain, chest_discomfort, back_pain, limb_pain]
    rarely: [dyspnoea, abdomen_pain]
    against: [tonsillar_exudate, rash, neck_rigidity, petechiae, jaundice, confusion, weight_loss, night_sweats,
      prolonged_fever, periodic_fever, dysuria, flank_pain, joint_swelling, lymph_node_enlargement, spleen_enlargement,
      haemoptysis, pleuritic_pain, lung_consolidation, focal_crackles, eschar, rectal_bleeding, heart_murmur,
      calf_tenderness, trismus, dark_urine, hypotension, local_inflammation, marked_leukocytosis, tropical_travel]
  risks: {sick_contact: 4, crowded_living: 1.5, unvaccinated: 1.5, seasonal_outbreak: 4}
  ask: [high_fever, muscle_pain, sick_contact, dyspnoea]
  workup:
    first_line: [respiratory_pathogens, cbc, pulse_oximetry]
    advanced: [chest_xray]
    decisive: [respiratory_pathogens]
  picture:
    zh: 冬春季急起畏寒高热，头痛、全身肌肉酸痛、明显乏力，伴干咳咽痛，鼻塞流涕较轻，周围多人同时发病，咽部充血，白细胞正常或偏低，病毒抗原阳性。
    en: In winter, abrupt high fever with chills, headache, aching muscles all over and marked exhaustion, together with dry cough, sore throat and a mildly runny nose; others at home, school or work are ill too, and the rapid viral swab is positive.
  sources: [medquad-4-0000369-1]
covid_19:
  name: {zh: 新型冠状病毒感染, en: COVID-19 infection}
  zh: [新冠(肺炎|感染|病毒感染), (感染|得了|得过|患)新冠, 新型冠状病毒肺炎]
  en: [(had|caught|contracted|diagnosed with) COVID, COVID (infection|pneumonia), coronavirus (disease|infection),
    SARS CoV 2 infection]
  icd10: U07.1
  specialties: [infection, respiratory]
  urgency: routine
  prior: {band: common}
  course: [hours, days]
  findings:
    always: [sars_cov_2_positive]
    usual: [fever, cough, fatigue]
    often: [sore_throat, dry_cough, muscle_pain, headache, nasal_congestion, runny_nose, chills, malaise, lymphopenia,
      raised_crp]
    sometimes: [loss_of_smell, taste_change, dyspnoea, diarrhoea, nausea, anorexia, ground_glass, bilateral_infiltrates,
      hypoxaemia, chest_tightness, hoarseness, high_fever, sputum, throat_redness, sneezing, dizziness, whole_body_pain,
      joint_pain, vomiting, low_grade_fever, dull_pain, throat_dryness]
    against: [neck_rigidity, petechiae, jaundice, weight_loss, dysuria, joint_swelling, tonsillar_exudate,
      spleen_enlargement, eschar, lymph_node_enlargement]
  risks: {sick_contact: 4, recent_travel: 1.5}
  ask: [loss_of_smell, sick_contact, dyspnoea, hypoxaemia]
  workup:
    first_line: [respiratory_pathogens, pulse_oximetry, cbc]
    advanced: [chest_ct]
    decisive: [respiratory_pathogens]
  picture:
    zh: 接触患者数日后发热、咽干咽痛、干咳、乏力、肌肉酸痛，可有嗅觉味觉减退和腹泻，淋巴细胞减少，重者气促，CT见双肺外带磨玻璃影，抗原或核酸阳性。
    en: A few days after contact with a case, fever, sore throat, dry cough, fatigue and body aches, sometimes with loss of smell and taste or diarrhoea; lymphocytes are low, and severe cases become breathless with peripheral ground-glass shadows in both lungs.
infectious_mononucleosis:
  name: {zh: 传染性单核细胞增多症, en: Infectious mononucleosis}
  zh: [传单, EB病毒感染]
  en: [glandular fever, mononucleosis, mono]
  icd10: B27.9
  specialties: [infection, paediatrics]
  urgency: routine
  prior: {band: uncommon, peak_age: [2, 25]}
  course: [days, weeks]
  findings:
    always: [ebv_positive]
    usual: [fever, sore_throat, neck_node_enlargement, fatigue, atypical_lymphocytes, lymphocytosis, tonsil_enlargement,
      throat_redness, raised_transaminases]
    often: [tonsillar_exudate, spleen_enlargement, posterior_neck_nodes, leukocytosis, malaise, headache,
      liver_enlargement, anorexia]
    sometimes: [eyelid_oedema, maculopapular_rash, generalised_lymphadenopathy, hepatosplenomegaly, scratch_petechiae,
      muscle_pain, nasal_congestion, snoring, luq_discomfort, antibiotic_failure, nausea, odynophagia, prolonged_fever,
      rash_after_drug, luq_pain, abdomen_pain, chills, night_sweats, daytime_sleepiness, neck_node_tenderness,
      neck_mass, neck_pain, dysphagia, halitosis, cough, high_fever, dull_pain]
    rarely: [jaundice, weight_loss]
    against: [neutrophilia]
  risks: {sick_contact: 1.5, crowded_living: 2}
  ask: [posterior_neck_nodes, spleen_enlargement, tonsillar_exudate, fatigue]
  workup:
    first_line: [cbc, blood_smear, ebv_cmv_serology, liver_function]
    advanced: [abdominal_ultrasound]
    decisive: [ebv_cmv_serology]
  picture:
    zh: 儿童或青年发热一周以上，咽痛，扁桃体肿大覆白色渗出，颈部淋巴结肿大，眼睑浮肿，肝脾肿大，用阿莫西林后出疹，淋巴细胞增多，异型淋巴细胞超过一成，转氨酶升高。
    en: A teenager or student with a week or more of fever, sore throat and profound tiredness, coated swollen tonsils, enlarged posterior neck nodes and a palpable spleen; a rash follows amoxicillin, and blood shows atypical lymphocytes, raised transaminases and heterophile antibodies.
  sources: [medquad-4-0000513-1, nhc-cp2019-040-dx]
measles:
  name: {zh: 麻疹, en: Measles}
  en: [rubeola]
  icd10: B05.9
  specialties: [infection, paediatrics]
  urgency: urgent
  prior: {band: rare, peak_age: [0.5, 8]}
  course: [days]
  findings:
    always: [fever, rash]
    usual: [maculopapular_rash, descending_rash, cough, runny_nose, eye_redness, high_fever]
    often: [koplik_spots, tearing, photophobia, malaise, anorexia, face_rash, trunk_rash, throat_redness, leukopenia]
    sometimes: [sneezing, diarrhoea, neck_node_enlargement, eye_discharge, hoarseness, residual_pigmentation,
      skin_scaling, crackles, eyelid_oedema, fatigue, sore_throat, vomiting, irritability, headache, dry_cough,
      whole_body_rash, lymph_node_enlargement]
    against: [rash_after_fever, blister]
  risks: {unvaccinated: 12, sick_contact: 4, recent_travel: 2}
  ask: [koplik_spots, descending_rash, eye_redness, unvaccinated]
  workup: {first_line: [cbc, pathogen_tests], advanced: [chest_xray], decisive: [pathogen_tests]}
  picture:
    zh: 未接种疫苗的小儿发热、咳嗽、流涕、眼红畏光流泪，颊黏膜见灰白小点，发热三四天后自耳后发际出红色斑丘疹，渐及面颈躯干四肢，出疹时热更高，疹间皮肤正常，退后留色素和糠麸样脱屑。
    en: An unvaccinated child with high fever, cough, coryza and red watery eyes, tiny white spots inside the cheeks, then on the fourth day a blotchy red maculopapular rash that begins at the hairline and spreads down the body while the fever peaks.
rubella:
  name: {zh: 风疹, en: Rubella}
  en: [German measles]
  icd10: B06.9
  specialties: [infection, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [1, 25]}
  course: [days]
  findings:
    always: [rash]
    usual: [maculopapular_rash, posterior_neck_nodes, fever]
    often: [low_grade_fever, descending_rash, face_rash, trunk_rash, lymph_node_tenderness, malaise]
    sometimes: [joint_pain, runny_nose, sore_throat, cough, eye_redness, headache, itch, leukopenia, scratch_petechiae,
      fatigue, anorexia, muscle_pain, whole_body_rash, nasal_congestion, limb_rash, mild_severity]
    against: [koplik_spots, high_fever, blister]
  risks: {unvaccinated: 6, sick_contact: 3}
  ask: [posterior_neck_nodes, descending_rash, pregnant]
  workup: {first_line: [cbc, pathogen_tests], decisive: [pathogen_tests]}
  picture:
    zh: 低热和轻微卡他一两天即出疹，淡红色细小斑丘疹由面部一日内遍及躯干四肢，耳后、枕部淋巴结肿大触痛，全身症状轻，三天左右疹退，青年女性可有关节痛。
    en: A mildly unwell child or young adult with low fever and a fine pink rash that runs from the face to the trunk within a day and fades by the third, with tender nodes behind the ears and at the occiput and sometimes aching joints.
  sources: [medquad-4-0000787-1]
chickenpox:
  name: {zh: 水痘, en: Chickenpox}
  en: [varicella, chicken pox]
  icd10: B01.9
  specialties: [infection, paediatrics, dermatology]
  urgency: routine
  prior: {band: uncommon, peak_age: [1, 15]}
  course: [days]
  findings:
    always: [rash, blister]
    usual: [itch, fever, crops_of_vesicles, trunk_rash]
    often: [papules, skin_crusting, face_rash, scalp_rash, trunk_blister, low_grade_fever, malaise, whole_body_rash]
    sometimes: [headache, anorexia, mouth_ulcer, sore_throat, cough, pustules, limb_rash, fatigue, runny_nose,
      face_blister, erythematous_patches, intense_itch, irritability, muscle_pain, excoriations, abdomen_pain]
    against: [dermatomal_rash]
  risks: {sick_contact: 5, unvaccinated: 4, daycare: 2}
  ask: [crops_of_vesicles, itch, sick_contact]
  workup: {first_line: [cbc], advanced: [pathogen_tests], decisive: [pathogen_tests]}
  picture:
    zh: 儿童低热一两天后头面躯干分批出现瘙痒性红斑、丘疹，很快变为露珠样清亮水疱，周围有红晕，随后结痂，各期皮疹同时存在，呈向心性分布，同学中有类似患者。
    en: A child with mild fever and an intensely itchy rash on the trunk, face and scalp, arriving in crops, so that red spots, clear fluid-filled blisters on a red base and scabs are all present together, two weeks after a classmate had the same.
  sources: [medquad-4-0000173-1]
scarlet_fever:
  name: {zh: 猩红热, en: Scarlet fever}
  en: [scarlatina]
  icd10: A38
  specialties: [infection, paediatrics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [3, 12]}
  course: [hours, days]
  findings:
    always: [rash, fever]
    usual: [sore_throat, sandpaper_rash, strawberry_tongue, throat_redness, tonsil_enlargement, leukocytosis,
      neutrophilia, strep_test_positive]
    often: [tonsillar_exudate, neck_node_enlargement, high_fever, whole_body_rash, trunk_rash, flushing, headache,
      raised_crp, skin_redness]
    sometimes: [vomiting, abdomen_pain, itch, skin_scaling, periungual_peeling, raised_aso, chills, malaise, anorexia,
      nausea, odynophagia, fatigue, papules, neck_node_tenderness, muscle_pain, scratch_petechiae, sudden_onset]
    against: [runny_nose, eye_redness, blister]
  risks: {sick_contact: 3}
  ask: [sandpaper_rash, strawberry_tongue, sore_throat]
  workup: {first_line: [throat_swab, cbc], advanced: [aso, urinalysis], decisive: [throat_swab]}
  picture:
    zh: 学龄儿童急起发热咽痛，次日全身皮肤弥漫充血，上有针尖大小密集红疹，触之如砂纸，压之褪色，皮肤皱褶处成线，口周苍白，草莓舌，扁桃体化脓，一周后脱皮。
    en: A schoolchild with sudden fever and sore throat, then a diffuse blanching red rash that feels like sandpaper and deepens in the skin folds, flushed cheeks with pallor around the mouth, a strawberry tongue and pus on the tonsils; the fingers peel later.
roseola:
  name: {zh: 幼儿急疹, en: Roseola infantum}
  zh: [婴儿玫瑰疹]
  en: [roseola, exanthem subitum, sixth disease]
  icd10: B08.2
  specialties: [paediatrics, infection]
  urgency: self_care
  prior: {band: common, peak_age: [0.5, 2], ages: [0.1, 5]}
  course: [days]
  findings:
    always: [fever]
    usual: [high_fever, rash_after_fever, maculopapular_rash, trunk_rash]
    often: [posterior_neck_nodes, throat_redness, lymphocytosis, face_rash]
    sometimes: [diarrhoea, irritability, seizure_with_fever, runny_nose, cough, anorexia, leukopenia, eyelid_oedema,
      infant_crying, vomiting, poor_feeding, sudden_onset, malaise, nasal_congestion, whole_body_rash]
    against: [koplik_spots, blister, toxic_appearance]
  ask: [rash_after_fever, high_fever, posterior_neck_nodes]
  workup: {first_line: [cbc], advanced: [urinalysis]}
  picture:
    zh: 六个月至两岁婴幼儿突起高热三到五天，精神食欲尚好，咽稍红，枕后淋巴结稍大，体温骤降后躯干颈部出现玫瑰色斑丘疹，一两天消退。
    en: An infant of six months to two years has three to five days of high fever yet stays fairly playful; as the temperature drops to normal, a rose-pink maculopapular rash appears on the trunk and neck and fades in a day or two.
hand_foot_mouth_disease:
  name: {zh: 手足口病, en: Hand-foot-and-mouth disease}
  en: [HFMD]
  icd10: B08.4
  specialties: [paediatrics, infection]
  urgency: routine
  prior: {band: common, peak_age: [0.5, 6]}
  course: [days]
  findings:
    usual: [hand_foot_rash, fever, mouth_ulcer, blister]
    often: [mouth_blister, mouth_pain, buttock_rash, hand_blister, foot_blister, anorexia, drooling, sore_throat,
      palatal_vesicles, papules, low_grade_fever]
    sometimes: [runny_nose, cough, vomiting, irritability, poor_feeding, malaise, knee_rash, infant_crying, high_fever,
      fatigue, diarrhoea, throat_redness, maculopapular_rash, odynophagia, itch]
    rarely: [myoclonus, drowsiness]
  risks: {daycare: 3, sick_contact: 4}
  ask: [hand_foot_rash, mouth_ulcer, myoclonus, drowsiness]
  workup: {first_line: [cbc], advanced: [pathogen_tests], decisive: [pathogen_tests]}
  picture:
    zh: 夏秋季学龄前儿童发热，口痛流涎拒食，口腔黏膜散在疱疹和溃疡，手心、足底及臀部出现斑丘疹和小疱疹，周围有红晕，托幼机构有同样患儿。
    en: A preschool child in summer with fever, a sore mouth, drooling and refusal to eat, small ulcers on the tongue and cheeks, and oval greyish blisters and red spots on the palms, soles and buttocks, with other cases at the nursery.
herpangina:
  name: {zh: 疱疹性咽峡炎, en: Herpangina}
  icd10: B08.5
  specialties: [paediatrics, infection]
  urgency: self_care
  prior: {band: common, peak_age: [0.5, 7]}
  course: [hours, days]
  findings:
    always: [fever]
    usual: [palatal_vesicles, sore_throat, throat_redness]
    often: [high_fever, drooling, anorexia, mouth_ulcer, poor_feeding, odynophagia, sudden_onset]
    sometimes: [vomiting, headache, irritability, abdomen_pain, infant_crying, neck_node_enlargement, malaise, fatigue,
      dysphagia, mouth_pain, mouth_blister, tonsil_enlargement, nausea]
    against: [hand_foot_rash]
  risks: {daycare: 2, sick_contact: 3}
  ask: [palatal_vesicles, hand_foot_rash, dehydration]
  workup: {first_line: [cbc], advanced: [pathogen_tests]}
  picture:
    zh: 夏秋季幼儿骤起高热、咽痛、流涎、拒食，咽部充血，咽腭弓、软腭和悬雍垂上有数个灰白色小疱疹，周围红晕，破溃后成小溃疡，约一周自愈。
    en: A young child in summer with sudden high fever, sore throat, drooling and refusal to feed; several small grey vesicles and shallow ulcers with red rims sit on the soft palate, uvula and tonsillar pillars, and clear within a week.
erythema_infectiosum:
  name: {zh: 传染性红斑, en: Erythema infectiosum}
  zh: [第五病, 细小病毒B19感染]
  en: [fifth disease, parvovirus B19 infection]
  icd10: B08.3
  specialties: [paediatrics, infection]
  urgency: self_care
  prior: {band: rare, peak_age: [3, 14]}
  course: [days, weeks]
  findings:
    always: [rash]
    usual: [slapped_cheeks, face_redness]
    often: [low_grade_fever, limb_rash, trunk_rash, maculopapular_rash, malaise]
    sometimes: [runny_nose, headache, joint_pain, itch, sore_throat, fatigue, muscle_pain, nausea, polyarthralgia,
      joint_swelling, symmetrical, cough]
    against: [high_fever, blister]
  risks: {sick_contact: 3}
  ask: [slapped_cheeks, joint_pain, pregnant]
  workup: {first_line: [cbc], advanced: [pathogen_tests], decisive: [pathogen_tests]}
  picture:
    zh: 学龄儿童轻微发热和感冒样症状数日后，双侧面颊出现边界清楚的鲜红水肿性红斑，如被掌掴，随后四肢躯干出现花边状网状红斑，遇热时明显，一般情况良好。
    en: A well-looking schoolchild, days after a slight fever and cold, develops bright red cheeks as if slapped, then a lacy net-like rash on the arms, legs and trunk that comes and goes with warmth; adults in the family may have aching joints.
  sources: [medquad-4-0000361-1]
mumps:
  name: {zh: 流行性腮腺炎, en: Mumps}
  zh: [痄腮]
  en: [epidemic parotitis]
  icd10: B26.9
  specialties: [infection, paediatrics]
  urgency: routine
  prior: {band: uncommon, peak_age: [3, 18]}
  course: [days]
  findings:
    always: [parotid_swelling]
    usual: [fever, parotid_pain, raised_amylase]
    often: [chewing_worse, face_swelling, headache, malaise, anorexia, eating_worse, jaw_swelling]
    sometimes: [muscle_pain, ear_pain, testis_pain, testis_swelling, vomiting, abdomen_pain, lymphocytosis, trismus,
      fatigue, jaw_pain, neck_swelling, mouth_dryness, nausea, chills, sore_throat, face_pain, odynophagia]
    against: [salivary_duct_pus, neutrophilia]
  risks: {sick_contact: 5, unvaccinated: 5}
  ask: [parotid_swelling, sick_contact, testis_pain, headache]
  workup:
    first_line: [cbc, amylase_lipase]
    advanced: [pathogen_tests, soft_tissue_ultrasound]
    decisive: [pathogen_tests]
  picture:
    zh: 儿童发热后一侧继而双侧腮腺以耳垂为中心肿大，边缘不清，表面发亮，有触痛，咀嚼和进酸食时加重，腮腺管口红肿，血尿淀粉酶升高，可并发睾丸炎或脑膜炎。
    en: A child or student with fever, headache and tender swelling below and in front of one ear and then the other, lifting the earlobe and hurting on chewing or sour food; amylase is raised, and a painful swollen testis may follow.
  sources: [medquad-4-0000628-1]
pertussis:
  name: {zh: 百日咳, en: Pertussis}
  en: [whooping cough]
  icd10: A37.9
  specialties: [infection, paediatrics, respiratory]
  urgency: urgent
  prior: {band: uncommon, peak_age: [0.1, 14]}
  course: [days, weeks, months]
  findings:
    always: [cough]
    usual: [paroxysmal_whoop, episodic]
    often: [vomiting, nocturnal_cough, dry_cough, lymphocytosis, leukocytosis, chronic_cough, flushing]
    sometimes: [runny_nose, cyanosis, infant_apnoea, subconjunctival_blood, low_grade_fever, sneezing, eyelid_oedema,
      white_sputum, fatigue, rib_pain, well_between_episodes, nasal_congestion, sore_throat, dyspnoea, retching,
      insomnia, malaise, antibiotic_failure, sputum, progressive]
    rarely: [syncope]
    against: [high_fever, crackles, wheeze]
  risks: {unvaccinated: 6, sick_contact: 3}
  ask: [paroxysmal_whoop, vomiting, unvaccinated, infant_apnoea]
  workup: {first_line: [cbc, respiratory_pathogens], advanced: [chest_xray], decisive: [respiratory_pathogens]}
  picture:
    zh: 感冒样起病，热退后咳嗽反而加重，迁延数周，阵发性成串痉挛性咳嗽，咳时面红唇紫，末了有鸡鸣样吸气回声并呕吐，夜间为重，肺部体征少，白细胞和淋巴细胞明显增高。
    en: After a mild cold, weeks of violent coughing fits, worse at night, that end in an inspiratory whoop, a red face or vomiting; the patient is well between bouts with a clear chest, infants may stop breathing, and the lymphocyte count is high.
  sources: [medquad-4-0000971-1]
diphtheria:
  name: {zh: 白喉, en: Diphtheria}
  icd10: A36.9
  specialties: [infection, ent]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [2, 30]}
  course: [days]
  findings:
    usual: [grey_pseudomembrane, sore_throat, fever, neck_node_enlargement, malaise]
    often: [neck_swelling, odynophagia, tonsil_enlargement, toxic_appearance, hoarseness, tachycardia, leukocytosis,
      fatigue]
    sometimes: [stridor, barking_cough, dyspnoea, halitosis, bloody_nasal_discharge, st_t_changes, bulbar_palsy, pallor,
      dysphagia, headache, anorexia, nausea, chills, low_grade_fever, tonsillar_exudate, drooling]
  risks: {unvaccinated: 15, tropical_travel: 4}
  ask: [grey_pseudomembrane, unvaccinated, stridor]
  workup: {first_line: [throat_swab, cbc, ecg], advanced: [laryngoscopy, troponin], decisive: [throat_swab]}
  picture:
    zh: 未免疫者咽痛、中度发热而中毒症状重，扁桃体和咽部覆盖灰白色坚韧假膜，强行剥离则出血，颈淋巴结及软组织肿胀呈牛颈，可有声嘶、犬吠样咳嗽和心肌炎。
    en: An unimmunised patient with sore throat, modest fever and marked toxicity; a tough grey membrane covers the tonsils and pharynx and bleeds when scraped, the neck swells like a bull's, and hoarseness, stridor, myocarditis or palatal palsy may follow.
  sources: [medquad-4-0000289-1]
acute_hiv_infection:
  name: {zh: 急性HIV感染, en: Acute HIV infection}
  zh: [HIV急性期]
  en: [acute retroviral syndrome, primary HIV infection, HIV seroconversion]
  icd10: B23.0
  specialties: [infection]
  urgency: urgent
  prior: {band: rare, peak_age: [18, 45], male: 3}
  course: [days, weeks]
  findings:
    usual: [fever, fatigue, lymph_node_enlargement, hiv_positive]
    often: [sore_throat, maculopapular_rash, muscle_pain, headache, night_sweats, generalised_lymphadenopathy,
      joint_pain, malaise]
    sometimes: [diarrhoea, mouth_ulcer, weight_loss, nausea, vomiting, anorexia, genital_ulcer, leukopenia,
      thrombocytopenia, raised_transaminases, trunk_rash, neck_node_enlargement, neck_mass, axilla_mass, chills,
      throat_redness, odynophagia, cough, whole_body_pain, lymphopenia]
  risks: {risky_sex: 12, sex_between_men: 12, injecting_drug_use: 10, needle_exposure: 4}
  ask: [risky_sex, maculopapular_rash, mouth_ulcer, generalised_lymphadenopathy]
  workup: {first_line: [hiv_test, cbc, syphilis_serology], advanced: [ebv_cmv_serology], decisive: [hiv_test]}
  picture:
    zh: 高危性行为或共用针具后二至四周出现发热、咽痛、盗汗、肌肉关节痛、腹泻，躯干斑丘疹，口腔溃疡，全身淋巴结肿大，白细胞血小板偏低，病毒核酸或抗原阳性。
    en: Two to four weeks after unprotected sex or needle sharing, a glandular-fever-like illness with fever, sore throat, night sweats, aching muscles, diarrhoea, a maculopapular trunk rash, painful mouth ulcers and widespread swollen nodes, with a high viral load.
aids:
  name: {zh: 艾滋病, en: Acquired immunodeficiency syndrome}
  zh: [获得性免疫缺陷综合征, 艾滋]
  en: [advanced HIV]
  parents: [hiv_infection]
  icd10: B24
  specialties: [infection]
  urgency: urgent
  prior: {band: rare, peak_age: [25, 60], male: 3}
  course: [weeks, months, years]
  findings:
    always: [hiv_positive, low_cd4]
    usual: [weight_loss, fever, fatigue, very_low_cd4, lymphopenia]
    often: [chronic_diarrhoea, wipeable_white_plaques, generalised_lymphadenopathy, night_sweats, cough,
      prolonged_fever, recurrent_infections, anaemia, opportunistic_infection, anorexia, leukopenia]
    sometimes: [dyspnoea, oral_hairy_leukoplakia, odynophagia, rash, headache, cachexia, ground_glass, mouth_ulcer,
      cognitive_decline, spleen_enlargement, malaise, dry_cough, skin_hyperpigmentation, nausea, abdomen_pain,
      dysphagia, thrombocytopenia, episodic, muscle_pain, low_grade_fever, neck_node_enlargement]
  risks: {risky_sex: 10, sex_between_men: 12, injecting_drug_use: 12, transfusion: 3, hiv_infection: 30}
  ask: [risky_sex, wipeable_white_plaques, chronic_diarrhoea, generalised_lymphadenopathy]
  workup:
    first_line: [hiv_test, cbc, chest_xray, syphilis_serology]
    advanced: [chest_ct, fungal_markers]
    decisive: [hiv_test]
  picture:
    zh: 有不洁性行为、静脉吸毒或卖血史者数月来持续发热、盗汗、慢性腹泻、明显消瘦，口腔白色念珠菌斑，全身淋巴结肿大，反复肺炎或带状疱疹，CD4细胞显著减少。
    en: An adult with sexual or needle risk has months of fever, night sweats, chronic diarrhoea and wasting, with oral thrush, generalised lymphadenopathy, purple skin nodules or repeated unusual infections, and a CD4 count below two hundred.
secondary_syphilis:
  name: {zh: 二期梅毒, en: Secondary syphilis}
  zh: [梅毒疹]
  icd10: A51.4
  specialties: [infection, dermatology]
  urgency: routine
  prior: {band: rare, peak_age: [18, 55], male: 1.5}
  course: [days, weeks, months]
  findings:
    always: [syphilis_serology_positive]
    usual: [rash, maculopapular_rash, hand_foot_rash, lymph_node_enlargement]
    often: [generalised_lymphadenopathy, trunk_rash, condylomata_lata, malaise, symmetrical, whole_body_rash]
    sometimes: [low_grade_fever, sore_throat, headache, patchy_hair_loss, genital_ulcer, mouth_ulcer, muscle_pain,
      skin_scaling, weight_loss, joint_pain, fatigue, anorexia, papules, erythematous_patches, limb_rash, painless,
      hair_loss]
    rarely: [blurred_vision]
    against: [blister, intense_itch]
  risks: {risky_sex: 12, sex_between_men: 8, hiv_infection: 6}
  ask: [risky_sex, hand_foot_rash, genital_ulcer, condylomata_lata]
  workup: {first_line: [syphilis_serology, hiv_test], advanced: [lumbar_puncture], decisive: [syphilis_serology]}
  picture:
    zh: 不洁性接触后两三个月，曾有自愈的外阴硬性溃疡，现躯干四肢对称出现铜红色斑丘疹，掌跖有领圈样脱屑性红斑，肛周扁平湿疣，虫蚀样脱发，全身淋巴结肿大。
    en: Weeks after a painless genital sore healed, a sexually active adult develops a symmetrical coppery rash over the trunk, palms and soles, with malaise, generalised nodes, mucous patches, moist flat perianal plaques and moth-eaten hair loss; treponemal tests are reactive.
primary_syphilis:
  name: {zh: 一期梅毒, en: Primary syphilis}
  zh: [硬下疳]
  en: [syphilitic chancre, hard chancre]
  icd10: A51.0
  specialties: [infection, dermatology]
  urgency: routine
  prior: {band: rare, peak_age: [18, 55], male: 2.5}
  course: [days, weeks]
  findings:
    always: [genital_ulcer]
    usual: [painless, indurated_genital_ulcer, groin_node_enlargement, syphilis_serology_positive]
    often: [penis_ulcer, rubbery_nodes]
    sometimes: [vulva_ulcer, papules, anus_ulcer]
    rarely: [mouth_ulcer]
    against: [grouped_vesicles, genital_pain, fever]
  risks: {risky_sex: 12, sex_between_men: 8, hiv_infection: 5}
  ask: [risky_sex, indurated_genital_ulcer, groin_node_enlargement]
  workup: {first_line: [syphilis_serology, hiv_test], decisive: [syphilis_serology]}
  picture:
    zh: 不洁性交后约三周，冠状沟或阴唇出现单个圆形无痛性溃疡，边界清楚，基底清洁，触之如软骨样硬，伴腹股沟淋巴结无痛性肿大，暗视野见螺旋体。
    en: About three weeks after sex with a new partner, a single round painless ulcer with a clean base and firm raised edge appears on the penis, vulva or anus, with rubbery groin nodes and spirochaetes on dark-field microscopy.
  sources: [medquad-4-0000866-1]
malaria:
  name: {zh: 疟疾, en: Malaria}
  zh: [(间日|恶性|三日|脑型)疟]
  en: [falciparum malaria, vivax malaria]
  icd10: B54
  specialties: [infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [15, 55], male: 2, requires: [recent_travel, mosquito_exposure, transfusion]}
  course: [days, weeks]
  findings:
    always: [fever, malaria_parasites]
    usual: [rigors, high_fever, sweating, headache, thrombocytopenia]
    often: [periodic_fever, episodic, anaemia, spleen_enlargement, muscle_pain, fatigue, nausea, vomiting,
      raised_bilirubin, raised_ldh, malaise, pallor]
    sometimes: [jaundice, liver_enlargement, diarrhoea, abdomen_pain, confusion, dark_urine, joint_pain,
      raised_creatinine, anorexia, dizziness, back_pain, night_sweats, whole_body_pain, tachycardia, drowsiness,
      raised_transaminases]
    rarely: [seizure, coma, haemoglobinuria, cough, dyspnoea, chills, sore_throat]
    against: [rash, lymph_node_enlargement]
  risks: {tropical_travel: 30, mosquito_exposure: 5}
  ask: [tropical_travel, periodic_fever, rigors, confusion]
  workup:
    first_line: [malaria_test, cbc, glucose, liver_function, renal_function]
    advanced: [blood_culture, lactate]
    decisive: [malaria_test]
  picture:
    zh: 自非洲或东南亚归来者周期性发作寒战、高热，数小时后大汗热退，隔日或每日一次，间歇期如常，伴头痛、贫血、脾大，血小板减少，血涂片红细胞内见环状体。
    en: A traveller back from Africa or South Asia has bouts of shaking chills, high fever and drenching sweats with headache and aches, becoming pale or mildly jaundiced with an enlarged spleen, low platelets and ring forms inside red cells.
  sources: [medquad-2-0003751-1]
dengue:
  name: {zh: 登革热, en: Dengue}
  zh: [登革出血热]
  en: [dengue fever, breakbone fever]
  icd10: A90
  specialties: [infection]
  urgency: urgent
  must_not_miss: true
  prior: {band: rare, peak_age: [10, 60]}
  course: [days]
  findings:
    always: [fever, dengue_test_positive]
    usual: [high_fever, headache, muscle_pain, thrombocytopenia, leukopenia, fatigue]
    often: [eye_pain, joint_pain, maculopapular_rash, nausea, vomiting, bone_pain, petechiae, raised_transaminases,
      sudden_onset, chills, flushing, anorexia, tourniquet_test]
    sometimes: [gum_bleeding, epistaxis, abdomen_pain, eye_redness, lymph_node_enlargement, diarrhoea, erythrocytosis,
      liver_enlargement, itch, hypotension, malaise, back_pain, whole_body_pain, severe_pain, dizziness, sore_throat,
      easy_bruising, rigors, taste_change]
    against: [leukocytosis]
  risks: {tropical_travel: 20, mosquito_exposure: 10}
  ask: [tropical_travel, eye_pain, petechiae, abdomen_pain]
  workup:
    first_line: [cbc, pathogen_tests, liver_function, malaria_test]
    advanced: [coagulation, abdominal_ultrasound]
    decisive: [pathogen_tests]
  picture:
    zh: 夏秋季在华南或热带被蚊叮咬后骤起高热，剧烈头痛、眼眶痛、肌肉骨关节痛，颜面潮红，数日后出现充血性皮疹和针尖样出血点，白细胞、血小板减少，束臂试验阳性。
    en: Within two weeks of mosquito bites in the tropics, abrupt high fever with severe headache, pain behind the eyes and aching muscles and bones, then a flushed rash with white islands, petechiae or bleeding gums, low white cells and falling platelets.
  sources: [medquad-4-0000261-1]
chikungunya:
  name: {zh: 基孔肯雅热, en: Chikungunya}
  icd10: A92.0
  specialties: [infection]
  urgency: routine
  prior: {band: very_rare, peak_age: [15, 70]}
  course: [days, weeks]
  findings:
    always: [fever, joint_pain]
    usual: [polyarthralgia, high_fever]
    often: [maculopapular_rash, joint_swelling, hand_joint_pain, wrist_pain, ankle_pain, muscle_pain, headache,
      symmetrical, severe_pain, sudden_onset, fatigue, lymphopenia]
    sometimes: [eye_redness, nausea, morning_stiffness, itch, chills, malaise, back_pain, knee_pain, vomiting, anorexia,
      joint_restriction, lymph_node_enlargement]
  risks: {tropical_travel: 25, mosquito_exposure: 12}
  ask: [tropical_travel, polyarthralgia, maculopapular_rash]
  workup: {first_line: [cbc, pathogen_tests, malaria_test], decisive: [pathogen_tests]}
  picture:
    zh: 流行区蚊虫叮咬后数日突起高热，腕、踝、手足小关节对称性剧烈疼痛肿胀，以致活动困难，躯干四肢出现斑丘疹，热退后关节痛仍可持续数周。
    en: Days after mosquito bites in an outbreak area, sudden high fever with crippling symmetrical pain and swelling of the wrists, ankles and small joints of the hands and feet, a maculopapular rash, and joint pain that lingers for weeks.
  sources: [medquad-4-0000174-1]
typhoid_fever:
  name: {zh: 伤寒, en: Typhoid fever}
  zh: [副伤寒, 肠伤寒]
  en: [typhoid, enteric fever, paratyphoid]
  icd10: A01.0
  specialties: [infection]
  urgency: urgent
  must_not_miss: true
  prior: {band: rare, peak_age: [5, 45]}
  course: [days, weeks]
  findings:
    always: [fever]
    usual: [prolonged_fever, high_fever, anorexia, eosinopenia, widal_positive, fatigue, salmonella_typhi]
    often: [headache, abdomen_pain, abdomen_distension, relative_bradycardia, spleen_enlargement, liver_enlargement,
      leukopenia, apathetic_face, constipation, diarrhoea, raised_transaminases, positive_blood_culture, malaise,
      chills]
    sometimes: [rose_spots, dry_cough, rlq_tenderness, nausea, confusion, melaena, hearing_loss, muscle_pain, vomiting,
      weight_loss, sweating, progressive, gradual_onset, antibiotic_failure, anaemia, raised_crp, dizziness, joint_pain]
    against: [leukocytosis]
  risks: {tropical_travel: 10, unsafe_food: 4}
  ask: [relative_bradycardia, rose_spots, spleen_enlargement, tropical_travel]
  workup:
    first_line: [cbc, blood_culture, liver_function, stool_culture]
    advanced: [pathogen_tests, bone_marrow]
    decisive: [blood_culture]
  picture:
    zh: 体温阶梯样上升后持续高热一至两周，食欲差、腹胀、便秘或腹泻，表情淡漠，相对缓脉，胸腹部少量玫瑰疹，肝脾肿大，白细胞减少，嗜酸性粒细胞消失，肥达反应阳性。
    en: After travel to South Asia or unsafe food, fever climbs stepwise and stays high for over a week, with headache, abdominal pain, constipation or diarrhoea, a dull look, a pulse slow for the temperature, faint pink trunk spots, splenomegaly and leukopenia.
brucellosis:
  name: {zh: 布鲁菌病, en: Brucellosis}
  zh: [布(鲁氏|氏)(杆|)菌病, 布病, 布鲁杆菌病]
  en: [Malta fever]
  icd10: A23.9
  specialties: [infection]
  urgency: routine
  prior: {band: rare, peak_age: [20, 65], male: 2.5}
  course: [days, weeks, months]
  findings:
    always: [brucella_serology_positive]
    usual: [fever, sweating, fatigue, joint_pain]
    often: [undulant_fever, muscle_pain, low_back_pain, night_sweats, spleen_enlargement, liver_enlargement, chills,
      raised_esr, anorexia, headache, brucella_grown]
    sometimes: [testis_pain, testis_swelling, lymph_node_enlargement, weight_loss, migratory, leukopenia,
      raised_transaminases, sacroiliitis, vertebral_destruction, hip_pain, knee_pain, prolonged_fever, malaise,
      episodic, back_pain, low_grade_fever, anaemia, raised_crp, antibiotic_failure, joint_swelling, abdomen_pain,
      cough, low_mood, dull_pain]
  risks: {livestock_contact: 30, raw_dairy: 20, farm_work: 2}
  ask: [livestock_contact, raw_dairy, sweating, testis_pain]
  workup:
    first_line: [cbc, pathogen_tests, blood_culture, liver_function]
    advanced: [spine_mri]
    decisive: [pathogen_tests, blood_culture]
  picture:
    zh: 养羊、屠宰或饮生奶者反复发热呈波状，大汗湿透衣被，乏力，游走性大关节痛和腰痛，可有睾丸肿痛，肝脾及淋巴结肿大，白细胞正常或偏低，虎红平板及凝集试验阳性。
    en: A herder, vet or drinker of raw milk has weeks of fever that rises and falls, drenching sweats, fatigue, and pain in the large joints and lower back, with enlarged liver and spleen, sometimes a swollen testis, and a positive agglutination test.
leptospirosis:
  name: {zh: 钩端螺旋体病, en: Leptospirosis}
  zh: [钩体病]
  en: [Weil's disease, Weil disease]
  icd10: A27.9
  specialties: [infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [15, 55], male: 3}
  course: [days]
  findings:
    always: [fever]
    usual: [muscle_pain, headache, eye_redness, calf_pain, fatigue, high_fever, chills]
    often: [calf_tenderness, groin_node_enlargement, jaundice, raised_creatinine, proteinuria, thrombocytopenia,
      leukocytosis, nausea, vomiting, raised_transaminases, raised_bilirubin, raised_ck, lymph_node_tenderness]
    sometimes: [haemoptysis, oliguria, cough, liver_enlargement, petechiae, neck_rigidity, abdomen_pain, diarrhoea,
      microscopic_haematuria, dark_urine, malaise, anorexia, rigors, sudden_onset, back_pain, whole_body_pain, dyspnoea,
      photophobia, severe_pain, rash]
  risks: {freshwater_exposure: 40, rodent_contact: 10, farm_work: 3, tropical_travel: 4}
  ask: [freshwater_exposure, calf_tenderness, eye_redness, haemoptysis]
  workup:
    first_line: [cbc, renal_function, liver_function, urinalysis, pathogen_tests]
    advanced: [chest_xray]
    decisive: [pathogen_tests]
  picture:
    zh: 夏秋季下田收稻或接触洪水后急起畏寒发热、头痛、全身酸痛、腿软，眼结膜充血，腓肠肌疼痛压痛明显，腹股沟淋巴结肿痛，重者黄疸、肾损害或肺出血。
    en: A week or two after wading or swimming in flood or fresh water, abrupt fever, headache and severe calf pain with red suffused eyes and tender groin nodes, progressing in some to jaundice, kidney failure and coughing of blood.
haemorrhagic_fever_renal_syndrome:
  name: {zh: 肾综合征出血热, en: Haemorrhagic fever with renal syndrome}
  zh: [流行性出血热, 出血热]
  en: [HFRS, hantavirus infection, epidemic haemorrhagic fever]
  icd10: A98.5
  specialties: [infection, nephrology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [18, 60], male: 3}
  course: [days]
  findings:
    always: [fever, proteinuria, hantavirus_positive]
    usual: [headache, low_back_pain, thrombocytopenia, leukocytosis, raised_creatinine, eye_redness, high_fever]
    often: [eye_pain, drunken_flush, scratch_petechiae, petechiae, chemosis, oliguria, atypical_lymphocytes,
      hypotension, nausea, vomiting, heavy_proteinuria, flank_percussion_pain, raised_urea, chills, fatigue,
      microscopic_haematuria, muscle_pain]
    sometimes: [abdomen_pain, diarrhoea, shock, eyelid_oedema, blurred_vision, polyuria, raised_transaminases,
      easy_bruising, thirst, urinary_casts, anorexia, malaise, dizziness, whole_body_pain, face_redness, sudden_onset,
      rigors]
  risks: {rodent_contact: 20, farm_work: 4, outdoor_exposure: 2}
  ask: [rodent_contact, eye_pain, scratch_petechiae, oliguria]
  workup:
    first_line: [cbc, urinalysis, renal_function, pathogen_tests, coagulation, electrolytes]
    advanced: [urinary_ultrasound]
    decisive: [pathogen_tests]
  picture:
    zh: 有鼠类接触的青壮年急起发热，头痛、腰痛、眼眶痛，面颈胸潮红如醉酒，球结膜充血水肿，腋下软腭出血点，热退后反而低血压、少尿，大量蛋白尿，血小板减少，见异型淋巴细胞。
    en: A farmer exposed to rodents has sudden fever with headache, backache and orbital pain, a flushed face and chest, swollen red conjunctivae and streaks of petechiae; as the fever falls come shock and oliguria, with heavy proteinuria, low platelets and atypical lymphocytes.
scrub_typhus:
  name: {zh: 恙虫病, en: Scrub typhus}
  zh: [丛林斑疹伤寒]
  en: [tsutsugamushi]
  icd10: A75.3
  specialties: [infection]
  urgency: urgent
  must_not_miss: true
  prior: {band: rare, peak_age: [20, 70]}
  course: [days, weeks]
  findings:
    always: [fever]
    usual: [eschar, high_fever, headache, raised_transaminases, lymph_node_enlargement]
    often: [chills, muscle_pain, maculopapular_rash, eye_redness, spleen_enlargement, thrombocytopenia,
      weil_felix_positive, fatigue, anorexia, prolonged_fever, eosinopenia, lymph_node_tenderness, antibiotic_failure]
    sometimes: [cough, liver_enlargement, flushing, nausea, lung_infiltrate, confusion, skin_ulcer, malaise, vomiting,
      whole_body_pain, groin_node_enlargement, axillary_node_enlargement, trunk_rash, abdomen_pain, raised_crp, rigors,
      dizziness]
  risks: {outdoor_exposure: 12, farm_work: 4, insect_exposure: 4, tropical_travel: 3}
  ask: [eschar, outdoor_exposure, lymph_node_enlargement]
  workup: {first_line: [cbc, liver_function, pathogen_tests], advanced: [chest_xray], decisive: [pathogen_tests]}
  picture:
    zh: 夏秋季草地坐卧或田间劳作后持续高热、头痛、结膜充血，腋窝、腹股沟或会阴处有一枚黑色焦痂或溃疡，邻近淋巴结肿痛，躯干斑丘疹，肝脾大，外斐OXK阳性，头孢治疗效果差。
    en: After time in scrub or fields in Asia, sustained high fever, headache and red eyes, with a painless black scab hidden in the armpit, groin or waistline, tender nearby nodes, a trunk rash, splenomegaly and raised liver enzymes.
typhus:
  name: {zh: 斑疹伤寒, en: Typhus}
  zh: [(地方性|流行性)斑疹伤寒]
  en: [(murine|epidemic|endemic) typhus]
  icd10: A75.9
  specialties: [infection]
  urgency: urgent
  prior: {band: very_rare, peak_age: [15, 60]}
  course: [days, weeks]
  findings:
    always: [fever]
    usual: [headache, high_fever, maculopapular_rash, muscle_pain, weil_felix_positive]
    often: [chills, trunk_rash, spleen_enlargement, eye_redness, flushing, raised_transaminases, thrombocytopenia,
      fatigue, prolonged_fever]
    sometimes: [confusion, petechiae, cough, nausea, dizziness, insomnia, tinnitus, malaise, anorexia, vomiting,
      joint_pain, rigors, abdomen_pain, sudden_onset, antibiotic_failure]
    against: [eschar]
  risks: {louse_flea_exposure: 25, rodent_contact: 6, crowded_living: 4}
  ask: [louse_flea_exposure, maculopapular_rash, eschar]
  workup: {first_line: [cbc, liver_function, pathogen_tests], decisive: [pathogen_tests]}
  picture:
    zh: 有虱蚤叮咬或卫生条件差者急起稽留高热，剧烈持久头痛，全身肌痛，面红眼红，第四五天躯干出现充血性斑丘疹并向四肢蔓延，脾大，外斐OX19阳性。
    en: After louse or flea bites, abrupt sustained fever with relentless headache and muscle pain, a flushed face, and about the fifth day a pink rash that begins on the trunk and moves out to the limbs, with splenomegaly and mental clouding.
spotted_fever:
  name: {zh: 蜱传斑点热, en: Tick-borne spotted fever}
  zh: [斑点热, 落基山斑点热]
  en: [Rocky Mountain spotted fever, RMSF, spotted fever]
  icd10: A77.9
  specialties: [infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [5, 70]}
  course: [days]
  findings:
    always: [fever]
    usual: [headache, rash, muscle_pain, high_fever]
    often: [maculopapular_rash, petechiae, hand_foot_rash, thrombocytopenia, hyponatraemia, raised_transaminases,
      nausea, vomiting, malaise, chills]
    sometimes: [wrist_rash, eschar, abdomen_pain, confusion, eye_redness, lymph_node_enlargement, photophobia, fatigue,
      anorexia, joint_pain, limb_rash, diarrhoea, rigors, cough, calf_pain]
  risks: {tick_bite: 30, outdoor_exposure: 8}
  ask: [tick_bite, hand_foot_rash, petechiae]
  workup:
    first_line: [cbc, electrolytes, liver_function, pathogen_tests]
    advanced: [blood_culture]
    decisive: [pathogen_tests]
  picture:
    zh: 野外活动被蜱叮咬后一周内高热、剧烈头痛、肌痛，数日后腕踝部出现红色斑疹，向掌跖和躯干蔓延并转为瘀点，可有焦痂，血小板和血钠降低，转氨酶升高。
    en: Within a week or so of a tick bite or camping, high fever, severe headache and muscle pain, then a rash that starts on the wrists and ankles, involves the palms and soles, spreads inward and turns petechial, with low platelets and sodium.
lyme_disease:
  name: {zh: 莱姆病, en: Lyme disease}
  en: [Lyme borreliosis, borreliosis]
  icd10: A69.2
  specialties: [infection, dermatology]
  urgency: routine
  prior:
    band: rare
    peak_age: [5, 70]
    requires: [tick_bite, outdoor_exposure, insect_exposure, erythema_migrans, recent_travel]
  course: [days, weeks, months]
  findings:
    usual: [erythema_migrans, fatigue]
    often: [fever, headache, muscle_pain, joint_pain, annular_rash, malaise, chills, erythematous_patches]
    sometimes: [knee_swelling, peripheral_facial_palsy, lymph_node_enlargement, neck_rigidity, migratory, monoarthritis,
      numbness, leg_rash, trunk_rash, arm_rash, neck_pain, knee_pain, whole_body_pain, low_grade_fever, itch, warmth,
      poor_concentration]
    rarely: [prolonged_pr, av_dissociation, palpitations, dizziness]
  risks: {tick_bite: 40, outdoor_exposure: 12}
  ask: [tick_bite, erythema_migrans, outdoor_exposure, facial_droop]
  workup: {first_line: [pathogen_tests, ecg], advanced: [lumbar_puncture, joint_aspiration], decisive: [pathogen_tests]}
  picture:
    zh: 林区被蜱叮咬后数日至数周，叮咬处红斑逐渐向外扩大、中央消退呈靶环状，伴乏力、低热、头痛、肌肉关节痛，之后可出现面瘫、房室传导阻滞或膝关节肿胀。
    en: Days to weeks after hiking in tick country, a red patch expands with central clearing like a bull's eye, with fatigue, fever, headache and aches; later there may be facial palsy, heart block or a swollen knee.
  sources: [medquad-2-0003690-1]
sfts:
  name: {zh: 发热伴血小板减少综合征, en: Severe fever with thrombocytopenia syndrome}
  zh: [蜱虫病, 新型布尼亚病毒感染]
  en: [SFTS]
  icd10: A93.8
  specialties: [infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [45, 80]}
  course: [days]
  findings:
    always: [fever, thrombocytopenia]
    usual: [leukopenia, fatigue, anorexia, raised_transaminases, raised_ldh, high_fever]
    often: [nausea, vomiting, diarrhoea, muscle_pain, lymph_node_enlargement, raised_ck, proteinuria, headache, chills]
    sometimes: [confusion, petechiae, gum_bleeding, tremor, prolonged_aptt, abdomen_pain, malaise, dizziness, bubo,
      groin_node_enlargement, cough, drowsiness, whole_body_pain]
  risks: {tick_bite: 30, farm_work: 5, outdoor_exposure: 6}
  ask: [tick_bite, lymph_node_enlargement, confusion]
  workup: {first_line: [cbc, liver_function, coagulation, creatine_kinase, pathogen_tests], decisive: [pathogen_tests]}
  picture:
    zh: 春夏季丘陵地区中老年农民被蜱叮咬后高热、极度乏力、纳差、恶心腹泻，腹股沟淋巴结肿痛，白细胞和血小板进行性下降，转氨酶、肌酸激酶及乳酸脱氢酶升高，重者意识障碍和出血。
    en: An older farmer in hilly East Asia, bitten by a tick in spring or summer, has high fever, prostration, vomiting and diarrhoea and a tender regional node, with steeply falling platelets and white cells and raised liver and muscle enzymes.
schistosomiasis:
  name: {zh: 血吸虫病, en: Schistosomiasis}
  zh: [日本血吸虫病, 急性血吸虫病]
  en: [bilharzia, Katayama fever]
  icd10: B65.9
  specialties: [infection]
  urgency: routine
  prior: {band: very_rare, peak_age: [10, 55], male: 2}
  course: [days, weeks, months, years]
  findings:
    usual: [eosinophilia, schistosome_eggs, liver_enlargement]
    often: [fever, diarrhoea, abdomen_pain, spleen_enlargement, marked_eosinophilia, fatigue, leukocytosis,
      tender_liver]
    sometimes: [wheals, itch, cough, bloody_diarrhoea, weight_loss, ascites, portal_hypertension, gross_haematuria,
      papules, sweating, anaemia, malaise, headache, muscle_pain, anorexia, nausea, abdomen_distension, dysuria,
      terminal_haematuria, night_sweats, chills]
  risks: {freshwater_exposure: 40, tropical_travel: 6}
  ask: [freshwater_exposure, eosinophilia, liver_enlargement]
  workup:
    first_line: [cbc, stool_routine, parasite_serology, abdominal_ultrasound]
    advanced: [colonoscopy]
    decisive: [stool_routine]
  picture:
    zh: 在长江流域湖区游泳捕鱼后皮肤出现痒疹，约一月后发热、荨麻疹、腹痛腹泻，肝大以左叶为著并有压痛，嗜酸性粒细胞显著增多，粪便孵化见毛蚴，晚期巨脾腹水。
    en: Weeks after swimming in an endemic lake and an itchy rash, fever, hives, cough, abdominal pain and diarrhoea with a tender large liver and striking eosinophilia; chronic infection brings portal hypertension or blood in the urine, and eggs are found.
visceral_leishmaniasis:
  name: {zh: 黑热病, en: Visceral leishmaniasis}
  zh: [内脏利什曼病]
  en: [kala azar]
  icd10: B55.0
  specialties: [infection]
  urgency: urgent
  prior: {band: very_rare, peak_age: [1, 45]}
  course: [weeks, months]
  findings:
    always: [fever, spleen_enlargement]
    usual: [prolonged_fever, pancytopenia, weight_loss, leishmania_bodies, raised_globulin, anaemia]
    often: [massive_splenomegaly, liver_enlargement, pallor, fatigue, hypoalbuminaemia, abdomen_distension]
    sometimes: [lymph_node_enlargement, bronze_skin, epistaxis, sweating, antibiotic_failure, anorexia, malaise, chills,
      night_sweats, luq_discomfort, cough, diarrhoea, cachexia]
  risks: {tropical_travel: 8, mosquito_exposure: 4, hiv_infection: 4}
  ask: [prolonged_fever, massive_splenomegaly, tropical_travel]
  workup:
    first_line: [cbc, liver_function, pathogen_tests, abdominal_ultrasound]
    advanced: [bone_marrow]
    decisive: [bone_marrow]
  picture:
    zh: 来自西北或川北流行区者长期不规则发热，消瘦贫血，皮肤变暗，脾脏进行性显著肿大，肝和淋巴结肿大，全血细胞减少，球蛋白明显增高，骨髓涂片见利杜体。
    en: A resident of a sandfly area has months of irregular fever, wasting, pallor and darkening skin, with a hugely enlarged spleen and a big liver, pancytopenia, very high globulins and amastigotes inside marrow macrophages.
  sources: [medquad-4-0000553-1]
tetanus:
  name: {zh: 破伤风, en: Tetanus}
  en: [lockjaw]
  icd10: A35
  specialties: [infection, surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [20, 75]}
  course: [hours, days, weeks]
  findings:
    always: [trismus]
    usual: [muscle_stiffness, stimulus_spasms, increased_tone]
    often: [risus_sardonicus, opisthotonus, neck_rigidity, dysphagia, sweating, wound, jaw_stiffness,
      abdominal_guarding, tachycardia, muscle_cramps]
    sometimes: [seizure, fever, dyspnoea, back_pain, hyperreflexia, high_blood_pressure, drooling, foot_injury, fatigue,
      neck_pain, jaw_pain, muscle_pain, headache, irritability, progressive, dysarthria, sore_throat, abdomen_pain]
    against: [altered_consciousness]
  risks: {dirty_wound: 25, puncture_wound: 15, wound: 6, unvaccinated: 6, injecting_drug_use: 4}
  ask: [dirty_wound, trismus, stimulus_spasms, unvaccinated]
  workup: {first_line: [cbc, calcium_phosphate, creatine_kinase], advanced: [wound_culture]}
  picture:
    zh: 足部被锈钉刺伤或伤口污染约一周后，咀嚼无力、张口困难，继而苦笑面容、颈项强直、腹肌板硬、角弓反张，声光刺激即诱发全身阵发性痉挛，大汗，神志始终清楚。
    en: About a week after a dirty puncture wound, an unvaccinated adult finds the jaw stiff and hard to open, then develops a fixed grin, a rigid neck and abdomen, and painful arching spasms set off by noise or touch, while staying fully alert.
  sources: [medquad-4-0000884-1]
rabies:
  name: {zh: 狂犬病, en: Rabies}
  zh: [恐水症, 疯狗病]
  icd10: A82.9
  specialties: [infection, neurology]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [5, 70]}
  course: [days]
  findings:
    usual: [hydrophobia, fever, agitation, dysphagia]
    often: [drooling, numbness, anxiety, sweating, confusion, headache, stimulus_spasms, tachycardia]
    sometimes: [hallucinations, seizure, ascending_weakness, photophobia, dyspnoea, malaise, itch, coma, nausea,
      vomiting, anorexia, fatigue, insomnia, limb_pain, abnormal_behaviour, low_grade_fever, throat_tightness]
  risks: {mammal_bite_exposure: 40, unvaccinated: 3, animal_contact: 4, animal_bite: 30}
  ask: [mammal_bite_exposure, hydrophobia, drooling]
  workup: {first_line: [pathogen_tests, cbc], advanced: [lumbar_puncture, brain_mri], decisive: [pathogen_tests]}
  picture:
    zh: 数周至数月前被犬猫咬伤且未接种疫苗，低热头痛，旧伤口周围麻木刺痒，继而极度恐惧兴奋，恐水、怕风，饮水时咽肌痉挛，流涎多汗，最后瘫痪昏迷。
    en: Weeks or months after an untreated dog or bat bite, fever and tingling at the old wound give way to terror and agitation, throat spasms at the sight of water or a draught of air, frothing saliva, and finally paralysis and coma.
  sources: [medquad-9-0000342-2]
anthrax:
  name: {zh: 皮肤炭疽, en: Cutaneous anthrax}
  zh: [炭疽]
  en: [anthrax]
  icd10: A22.0
  specialties: [infection, dermatology]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [20, 60], male: 3}
  course: [days]
  findings:
    usual: [eschar, painless, swelling]
    often: [blister, skin_ulcer, fever, lymph_node_enlargement, papules, itch, hand_swelling, leukocytosis]
    sometimes: [headache, malaise, non_pitting_oedema, face_swelling, arm_swelling, hand_rash, arm_rash, hand_blister,
      fatigue, low_grade_fever, skin_necrosis, axillary_node_enlargement]
    against: [skin_pus, severe_pain]
  risks: {livestock_contact: 40}
  ask: [livestock_contact, eschar, painless]
  workup: {first_line: [wound_culture, cbc, pathogen_tests], advanced: [blood_culture], decisive: [wound_culture]}
  picture:
    zh: 宰杀病死牛羊或加工皮毛数日后，手、前臂或面部出现丘疹水疱，中央坏死形成黑色焦痂，周围成群小水疱和大片非凹陷性水肿，痒而疼痛轻微，伴发热和局部淋巴结肿大。
    en: Days after handling a dead animal or hides, an itchy papule on the hand, forearm or face blisters and becomes a painless ulcer with a coal-black scab, ringed by vesicles and extensive oedema; smears show large Gram-positive rods.
plague:
  name: {zh: 鼠疫, en: Plague}
  zh: [(腺|肺)鼠疫]
  en: [(bubonic|pneumonic) plague]
  icd10: A20.9
  specialties: [infection]
  urgency: emergency
  must_not_miss: true
  prior:
    band: very_rare
    peak_age: [10, 60]
    requires: [rodent_contact, louse_flea_exposure, sick_contact, recent_travel]
  course: [hours, days]
  findings:
    always: [fever]
    usual: [bubo, high_fever, rigors, toxic_appearance, leukocytosis]
    often: [groin_node_enlargement, headache, sudden_onset, tachycardia, muscle_pain, severe_pain]
    sometimes: [axillary_node_enlargement, haemoptysis, dyspnoea, chest_pain, shock, petechiae, vomiting, confusion,
      fatigue, malaise, nausea, cough, abdomen_pain, groin_pain, groin_mass, axilla_mass, hypotension]
  risks: {rodent_contact: 20, louse_flea_exposure: 20}
  ask: [rodent_contact, bubo, haemoptysis]
  workup: {first_line: [cbc, blood_culture, pathogen_tests, chest_xray], decisive: [blood_culture, pathogen_tests]}
  picture:
    zh: 在疫源地猎捕旱獭或被蚤叮咬后数日，骤起寒战高热，中毒症状严重，腹股沟或腋下淋巴结迅速肿大、剧痛并与周围粘连，或出现胸痛、咳血痰、呼吸困难和休克。
    en: Days after flea bites or handling wild rodents, sudden rigors, high fever and prostration with a rapidly swelling, exquisitely painful node in the groin or armpit, or with bloody sputum, breathlessness and shock; bipolar-staining rods are seen.
ebola:
  name: {zh: 埃博拉病毒病, en: Ebola virus disease}
  zh: [埃博拉, 埃博拉出血热]
  en: [Ebola]
  icd10: A98.4
  specialties: [infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [10, 60], requires: [tropical_travel, sick_contact]}
  course: [days]
  findings:
    always: [fever]
    usual: [fatigue, diarrhoea, vomiting, headache, anorexia, raised_transaminases]
    often: [muscle_pain, abdomen_pain, high_fever, joint_pain, thrombocytopenia, dehydration]
    sometimes: [bleeding_tendency, sore_throat, eye_redness, maculopapular_rash, hiccups, gastrointestinal_bleeding,
      confusion, shock, dyspnoea, cough, malaise, nausea, chills, watery_diarrhoea, gum_bleeding, petechiae, chest_pain]
  risks: {tropical_travel: 10, sick_contact: 5}
  ask: [tropical_travel, sick_contact, bleeding_tendency]
  workup:
    first_line: [pathogen_tests, malaria_test, cbc, electrolytes, liver_function, coagulation]
    decisive: [pathogen_tests]
  picture:
    zh: 三周内到过非洲疫区并接触患者体液，急起高热、极度乏力、头痛肌痛，随后剧烈呕吐、大量水样腹泻和腹痛，可有皮疹、呃逆、多部位出血和休克。
    en: Within three weeks of contact with a patient or funeral in an African outbreak, sudden fever, extreme weakness, headache and muscle pain, followed by profuse vomiting and watery diarrhoea, red eyes, hiccups, unexplained bleeding and shock.
  sources: [medquad-4-0000314-1]
mpox:
  name: {zh: 猴痘, en: Mpox}
  en: [monkeypox]
  icd10: B04
  specialties: [infection, dermatology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [20, 50], male: 10}
  course: [days, weeks]
  findings:
    always: [rash]
    usual: [fever, lymph_node_enlargement, pustules]
    often: [umbilicated_pustules, blister, genital_rash, groin_node_enlargement, muscle_pain, headache, fatigue,
      skin_crusting, face_rash]
    sometimes: [anus_pain, sore_throat, mouth_ulcer, hand_foot_rash, genital_ulcer, itch, chills, malaise, back_pain,
      papules, pain, limb_rash, trunk_rash, rectal_bleeding]
  risks: {sex_between_men: 30, risky_sex: 6, sick_contact: 3, tropical_travel: 3}
  ask: [sex_between_men, umbilicated_pustules, lymph_node_enlargement]
  workup: {first_line: [pathogen_tests, hiv_test, syphilis_serology], decisive: [pathogen_tests]}
  picture:
    zh: 密切性接触后一至两周发热、头痛、肌痛，腹股沟淋巴结肿痛，生殖器、肛周、面部和四肢出现质硬深在的疱疹脓疱，中央脐凹，疼痛，之后结痂。
    en: One to two weeks after intimate contact, often between men, fever, aches and tender swollen nodes with firm, deep, painful umbilicated pustules on the genitals, anus, face or hands that crust over, sometimes with rectal pain.
cat_scratch_disease:
  name: {zh: 猫抓病, en: Cat-scratch disease}
  zh: [猫抓热]
  en: [cat scratch fever, bartonellosis]
  icd10: A28.1
  specialties: [infection]
  urgency: routine
  prior: {band: rare, peak_age: [3, 40]}
  course: [days, weeks, months]
  findings:
    always: [lymph_node_enlargement]
    usual: [lymph_node_tenderness]
    often: [axillary_node_enlargement, fever, papules, bubo, malaise, axilla_mass]
    sometimes: [neck_node_enlargement, groin_node_enlargement, headache, fatigue, anorexia, pustules,
      spleen_enlargement, raised_esr, axilla_pain, neck_mass, low_grade_fever, muscle_pain, skin_redness, sore_throat,
      antibiotic_failure, joint_pain]
  risks: {cat_contact: 40, mammal_bite_exposure: 4}
  ask: [cat_contact, papules, lymph_node_tenderness]
  workup:
    first_line: [cbc, soft_tissue_ultrasound, pathogen_tests]
    advanced: [lymph_node_biopsy]
    decisive: [pathogen_tests]
  picture:
    zh: 被小猫抓伤后局部出现红色丘疹或脓疱，一至三周后同侧肘部、腋窝或颈部淋巴结肿大触痛，可化脓，伴低热乏力，一般情况较好，数月内自行消退。
    en: A child or young adult scratched by a kitten gets a small papule at the site, then one to three weeks later a large tender node in the armpit, elbow or neck on that side, with mild fever and malaise.
  sources: [medquad-2-0000985-2]
toxic_shock_syndrome:
  name: {zh: 中毒性休克综合征, en: Toxic shock syndrome}
  en: [TSS]
  icd10: A48.3
  specialties: [infection, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [12, 45], male: 0.4}
  course: [hours, days]
  findings:
    always: [fever]
    usual: [hypotension, high_fever, rash, tachycardia, muscle_pain]
    often: [erythroderma, skin_redness, vomiting, diarrhoea, confusion, eye_redness, raised_creatinine, raised_ck,
      thrombocytopenia, raised_transaminases, leukocytosis, shock, sudden_onset]
    sometimes: [strawberry_tongue, skin_scaling, sore_throat, headache, dizziness, oliguria, chills, nausea, malaise,
      fatigue, syncope, presyncope, whole_body_pain, whole_body_rash, abdomen_pain, watery_diarrhoea, vagina_discharge,
      drowsiness]
  risks: {tampon_use: 40, recent_surgery: 3, wound: 3, postpartum: 3}
  ask: [tampon_use, hypotension, erythroderma]
  workup: {first_line: [cbc, lactate, blood_culture, renal_function, liver_function, creatine_kinase, wound_culture]}
  picture:
    zh: 使用卫生棉条、鼻腔填塞或伤口感染者突起高热、呕吐腹泻、肌痛，全身日晒样弥漫性红斑，结膜和咽部充血，迅速低血压、意识模糊及多器官损害，一两周后掌跖脱皮。
    en: A young woman using tampons, or a patient with a packed wound, has sudden high fever, vomiting, diarrhoea and muscle pain, a diffuse sunburn-like rash and red eyes, quickly followed by hypotension and confusion; palms and soles later peel.
tuberculous_lymphadenitis:
  name: {zh: 淋巴结结核, en: Tuberculous lymphadenitis}
  zh: [颈(部|)淋巴结(结核|核), 结核性淋巴结炎, 瘰疬]
  en: [scrofula, lymph node tuberculosis]
  icd10: A18.2
  specialties: [infection, surgery]
  urgency: routine
  prior: {band: rare, peak_age: [15, 45], male: 0.7}
  course: [weeks, months]
  findings:
    always: [lymph_node_enlargement]
    usual: [neck_node_enlargement, neck_mass, tuberculin_or_igra_positive, caseating_node]
    often: [matted_nodes, painless, low_grade_fever, night_sweats, weight_loss, raised_esr, fatigue, progressive]
    sometimes: [cold_abscess, sinus_tract, fluctuance, supraclavicular_node_enlargement, cough, upper_lobe_lesion,
      acid_fast_bacilli, antibiotic_failure, lymph_node_tenderness, anorexia, malaise, neck_swelling,
      axillary_node_enlargement, hard_fixed_nodes, skin_redness, anaemia, gradual_onset]
  risks: {tuberculosis_history: 6, tuberculosis_contact: 6, hiv_infection: 5}
  ask: [matted_nodes, night_sweats, tuberculosis_contact]
  workup:
    first_line: [soft_tissue_ultrasound, tuberculin_or_igra, chest_xray, esr]
    advanced: [lymph_node_biopsy]
    decisive: [lymph_node_biopsy]
  picture:
    zh: 青年颈侧胸锁乳突肌前后多个淋巴结缓慢肿大，初起可推动，渐融合成串珠状团块，软化成寒性脓肿，破溃流出豆渣样脓液形成窦道，伴低热盗汗，病理见干酪样肉芽肿。
    en: A young adult has slowly enlarging painless neck nodes over weeks to months that mat together, soften into a cold abscess and may drain through a sinus, with low fever, night sweats and weight loss; biopsy shows caseating granulomas.
lymphadenitis:
  name: {zh: 急性淋巴结炎, en: Acute lymphadenitis}
  zh: [淋巴结炎, 淋巴结发炎, 化脓性淋巴结炎]
  en: [lymphadenitis]
  icd10: L04.9
  specialties: [surgery, infection, paediatrics]
  urgency: routine
  prior: {band: common, peak_age: [1, 40]}
  course: [days, weeks]
  findings:
    always: [lymph_node_enlargement]
    usual: [lymph_node_tenderness, bubo]
    often: [neck_node_enlargement, fever, neck_mass, neck_pain, leukocytosis, neutrophilia, raised_crp,
      local_inflammation]
    sometimes: [sore_throat, groin_node_enlargement, axillary_node_enlargement, fluctuance, skin_redness, warmth,
      tooth_pain, malaise, jaw_mass, neck_swelling, neck_tenderness, axilla_mass, axilla_pain, groin_mass, groin_pain,
      headache, anorexia, chills, fatigue, neck_restriction]
    against: [hard_fixed_nodes, weight_loss, rubbery_nodes]
  risks: {recent_respiratory_infection: 3, wound: 2}
  ask: [lymph_node_tenderness, sore_throat, fluctuance]
  workup:
    first_line: [cbc, crp, soft_tissue_ultrasound]
    advanced: [lymph_node_biopsy]
    decisive: [soft_tissue_ultrasound]
  picture:
    zh: 咽炎、牙痛或皮肤破损后数日，颌下、颈部、腋窝或腹股沟出现疼痛性肿块，淋巴结肿大压痛、可推动，表面皮肤红热，伴发热，白细胞增高，化脓时有波动感。
    en: Days after a throat, tooth or skin infection, a painful tender mobile lump comes up under the jaw or in the neck, armpit or groin, with warm red overlying skin, fever and a raised white count, and may soften into an abscess.
anaphylaxis:
  name: {zh: 严重过敏反应, en: Anaphylaxis}
  zh: [过敏性休克, 急性全身过敏反应]
  en: [anaphylactic (shock|reaction)]
  icd10: T78.2
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [2, 60]}
  course: [sudden, hours]
  findings:
    usual: [sudden_onset, dyspnoea, wheals, itch, tachycardia, raised_tryptase]
    often: [hypotension, wheeze, lip_swelling, face_swelling, throat_tightness, flushing, chest_tightness, dizziness,
      shock, whole_body_rash, palpitations, swollen_lips_and_tongue]
    sometimes: [stridor, tongue_swelling, throat_swelling, hoarseness, nausea, vomiting, abdomen_pain, diarrhoea,
      syncope, loss_of_consciousness, pallor, sweating, cyanosis, cold_clammy_skin, thready_pulse, eyelid_swelling,
      sense_of_doom, hypoxaemia, dysphagia, tachypnoea, presyncope, anxiety, cough, sneezing, runny_nose, lip_numbness,
      skin_redness, confusion]
    rarely: [drooling, reduced_tone]
    against: [fever]
  risks: {allergen_exposure: 15, new_medication: 10, insect_exposure: 10, atopy: 4, drug_allergy: 2}
  ask: [allergen_exposure, new_medication, wheals, throat_tightness, hypotension]
  workup: {first_line: [pulse_oximetry, ecg], advanced: [serum_tryptase, allergen_tests]}
  picture:
    zh: 注射药物、进食海鲜坚果或被蜂蜇后数分钟内，全身瘙痒潮红、风团，口唇肿胀，喉头发紧、胸闷气喘，头晕心悸，面色苍白、出冷汗，血压骤降，甚至意识丧失。
    en: Within minutes of a food, drug or sting, generalised itching, flushing and hives with swollen lips and tongue, a tight throat, wheeze and breathlessness, cramps or vomiting, and faintness with a racing pulse and falling blood pressure.
  sources: [medquad-4-0000032-1]
cmv_mononucleosis:
  name: {zh: 巨细胞病毒性单核细胞增多症, en: Cytomegalovirus mononucleosis}
  zh: [巨细胞病毒感染]
  en: [CMV (mononucleosis|infection)]
  icd10: B27.1
  specialties: [infection]
  urgency: routine
  prior: {band: rare, peak_age: [20, 50]}
  course: [days, weeks]
  findings:
    always: [cmv_positive]
    usual: [fever, fatigue, raised_transaminases, atypical_lymphocytes]
    often: [prolonged_fever, malaise, headache, muscle_pain, lymphocytosis, night_sweats]
    sometimes: [spleen_enlargement, lymph_node_enlargement, sore_throat, maculopapular_rash, anorexia, cough, nausea,
      antibiotic_failure, weight_loss]
    against: [tonsillar_exudate, neutrophilia]
  risks: {transplant: 10, immunosuppression: 4, transfusion: 2}
  ask: [prolonged_fever, immunosuppression, pregnant]
  workup: {first_line: [cbc, liver_function, ebv_cmv_serology, hiv_test], decisive: [ebv_cmv_serology]}
  picture:
    zh: 成人或移植后患者持续发热两三周，明显乏力、头痛肌痛，咽部和淋巴结表现轻，脾稍大，淋巴细胞及异型淋巴细胞增多，转氨酶轻度升高，特异性IgM或核酸阳性。
    en: An adult, often a parent of toddlers or a transplant recipient, has weeks of fever, sweats and exhaustion with only slight throat and node involvement, atypical lymphocytes and mildly raised liver enzymes.
toxoplasmosis:
  name: {zh: 弓形虫病, en: Toxoplasmosis}
  zh: [弓形体病]
  en: [toxoplasma infection]
  icd10: B58.9
  specialties: [infection]
  urgency: routine
  prior: {band: very_rare, peak_age: [10, 50]}
  course: [weeks, months]
  findings:
    usual: [lymph_node_enlargement]
    often: [neck_node_enlargement, fatigue, malaise, low_grade_fever, painless, headache]
    sometimes: [posterior_neck_nodes, muscle_pain, sore_throat, night_sweats, atypical_lymphocytes, spleen_enlargement,
      blurred_vision, floaters, ring_enhancing_lesion, confusion, seizure, focal_deficit]
  risks: {cat_contact: 8, raw_food: 5, hiv_infection: 20, transplant: 5}
  ask: [cat_contact, raw_food, immunosuppression, pregnant]
  workup:
    first_line: [cbc, parasite_serology, hiv_test]
    advanced: [brain_mri, fundoscopy]
    decisive: [parasite_serology]
  picture:
    zh: 养猫或吃未熟肉类者颈部淋巴结无痛性肿大数周，伴低热、乏力、肌痛；免疫缺陷者头痛、抽搐、偏瘫，脑内多发环形强化灶，或视物模糊伴视网膜脉络膜炎。
    en: After handling cat litter or eating undercooked meat, weeks of painless neck nodes with fatigue and slight fever; with advanced immune deficiency, headache, seizures and focal weakness with several ring-enhancing brain lesions.
q_fever:
  name: {zh: Q热, en: Q fever}
  zh: [贝纳柯克斯体感染]
  en: [coxiellosis, coxiella infection]
  icd10: A78
  specialties: [infection]
  urgency: urgent
  prior: {band: very_rare, peak_age: [25, 65], male: 2.5}
  course: [days, weeks]
  findings:
    always: [fever]
    usual: [headache, fatigue, high_fever, raised_transaminases]
    often: [chills, muscle_pain, sweating, dry_cough, malaise, lung_infiltrate, raised_crp]
    sometimes: [nausea, vomiting, diarrhoea, chest_pain, liver_enlargement, thrombocytopenia, joint_pain, weight_loss,
      prolonged_fever, abdomen_pain, anorexia, dyspnoea]
    against: [eschar, rash]
  risks: {livestock_contact: 30, raw_dairy: 5, farm_work: 4}
  ask: [livestock_contact, dry_cough, valve_disease]
  workup:
    first_line: [cbc, liver_function, chest_xray, pathogen_tests]
    advanced: [echocardiography]
    decisive: [pathogen_tests]
  picture:
    zh: 接触分娩的牛羊或其皮毛后两三周急起高热、寒战、剧烈头痛和肌痛，干咳胸痛，肺部片状影，肝大、转氨酶升高，白细胞大致正常，有瓣膜病者可迁延为心内膜炎。
    en: Two or three weeks after being near birthing sheep, goats or cattle, abrupt high fever, severe headache, sweats and muscle pain with a dry cough, patchy pneumonia and raised liver enzymes.
  sources: [medquad-9-0000341-1]
catheter_bloodstream_infection:
  name: {zh: 血管导管相关性感染, en: Catheter-related bloodstream infection}
  zh: [导管相关(性|)血流感染]
  en: [line (infection|sepsis), CLABSI, CRBSI]
  icd10: T82.7
  specialties: [infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, requires: [indwelling_line, dialysis]}
  course: [hours, days]
  findings:
    always: [fever]
    usual: [positive_blood_culture, chills, raised_crp]
    often: [rigors, high_fever, inflamed_line_site, leukocytosis, raised_procalcitonin, tachycardia, malaise]
    sometimes: [hypotension, confusion, fatigue, nausea, vomiting, skin_pus, tenderness, sudden_onset, headache,
      anorexia]
  risks: {indwelling_line: 15, dialysis: 5, chemotherapy: 2}
  ask: [inflamed_line_site, rigors, hypotension]
  workup:
    first_line: [cbc, blood_culture, procalcitonin, lactate]
    advanced: [echocardiography]
    decisive: [blood_culture]
  picture:
    zh: 留置中心静脉导管、透析导管或输液港者突发寒战高热，常在冲管、输液或透析时出现，置管口红肿渗脓，导管血培养先于外周血报阳，拔管后热退。
    en: A patient with a central, dialysis or peripherally inserted line has sudden rigors and fever, often as it is flushed or used, with a red or oozing exit site and the same organism in line and peripheral cultures.
neurosyphilis:
  name: {zh: 神经梅毒, en: Neurosyphilis}
  zh: [麻痹性痴呆, 脊髓痨]
  en: [tabes dorsalis, general paresis]
  icd10: A52.3
  specialties: [neurology, infection]
  urgency: urgent
  prior: {band: very_rare, peak_age: [35, 65], male: 3}
  course: [weeks, months, years]
  findings:
    always: [syphilis_serology_positive]
    usual: [csf_pleocytosis, csf_raised_protein]
    often: [cognitive_decline, memory_loss, personality_change, progressive, argyll_robertson_pupil]
    sometimes: [unsteady_gait, electric_pain, leg_pain, proprioception_loss, romberg_sign, hyporeflexia, delusions,
      grandiosity, headache, dysarthria, tremor, visual_loss, hearing_loss, urinary_incontinence, seizure, irritability]
  risks: {risky_sex: 6, hiv_infection: 8, sex_between_men: 5}
  ask: [risky_sex, argyll_robertson_pupil, electric_pain]
  workup:
    first_line: [syphilis_serology, hiv_test, lumbar_puncture]
    advanced: [brain_mri]
    decisive: [lumbar_puncture]
  picture:
    zh: 多年前有不洁性行为的中年人记忆力下降、性格改变、夸大妄想，或双下肢闪电样痛、走路踩棉感，瞳孔小而对光反射消失、调节反射存在，血和脑脊液螺旋体抗体阳性。
    en: Years after an untreated genital sore, a middle-aged adult develops personality change and dementia, or lightning leg pains with a stamping unsteady gait; small pupils constrict for near vision only, and spinal fluid serology is reactive.
paragonimiasis:
  name: {zh: 并殖吸虫病, en: Paragonimiasis}
  zh: [肺吸虫病]
  en: [lung fluke infection]
  icd10: B66.4
  specialties: [infection, respiratory]
  urgency: routine
  prior: {band: very_rare, peak_age: [5, 50]}
  course: [weeks, months]
  findings:
    usual: [eosinophilia, cough]
    often: [chest_pain, haemoptysis, rusty_sputum, pleural_effusion, lung_infiltrate, marked_eosinophilia]
    sometimes: [low_grade_fever, fatigue, mass, migratory, abdomen_pain, wheals, dyspnoea, night_sweats, weight_loss,
      lung_cavity, headache]
  risks: {raw_food: 30}
  ask: [raw_food, haemoptysis, migratory]
  workup: {first_line: [cbc, chest_ct, parasite_serology], advanced: [thoracentesis], decisive: [parasite_serology]}
  picture:
    zh: 生吃或醉食溪蟹、蝲蛄数月后咳嗽胸痛，咳烂桃样或铁锈色痰，可有胸腔积液和游走性皮下包块，嗜酸性粒细胞显著增多，肺内见隧道样阴影，血清抗体阳性。
    en: Months after eating raw or pickled freshwater crab, a lingering cough with chest pain and rusty sputum resembles tuberculosis, with pleural fluid, wandering lumps under the skin and marked eosinophilia.
trichinellosis:
  name: {zh: 旋毛虫病, en: Trichinellosis}
  en: [trichinosis]
  icd10: B75
  specialties: [infection]
  urgency: urgent
  prior: {band: very_rare, peak_age: [15, 55]}
  course: [days, weeks]
  findings:
    usual: [fever, muscle_pain, eosinophilia, raised_ck]
    often: [eyelid_oedema, face_oedema, fatigue, headache, calf_pain, diarrhoea, leukocytosis, muscle_weakness]
    sometimes: [abdomen_pain, nausea, vomiting, rash, eye_redness, chewing_worse, cough, shared_meal_illness, chills]
  risks: {raw_food: 30}
  ask: [raw_food, eyelid_oedema, shared_meal_illness]
  workup:
    first_line: [cbc, creatine_kinase, parasite_serology, ecg]
    advanced: [biopsy]
    decisive: [parasite_serology]
  picture:
    zh: 吃生猪肉或野味后先有腹痛腹泻，一两周后持续发热，眼睑和面部浮肿，全身肌肉剧痛以腓肠肌为著，嗜酸性粒细胞和肌酸激酶升高，同餐者相继发病。
    en: A week or two after undercooked pork or wild game and a spell of diarrhoea, fever with puffy eyelids and severe muscle pain, marked eosinophilia and raised creatine kinase; others at the meal are ill too.
kikuchi_disease:
  name: {zh: 组织细胞坏死性淋巴结炎, en: Kikuchi disease}
  zh: [(亚急性|)坏死性淋巴结炎, 菊池病]
  en: [Kikuchi Fujimoto, histiocytic necrotising lymphadenitis]
  icd10: L04.9
  specialties: [infection, haematology]
  urgency: routine
  prior: {band: rare, peak_age: [12, 35], male: 0.4}
  course: [weeks]
  findings:
    always: [lymph_node_enlargement]
    usual: [neck_node_enlargement, fever, necrotising_node_histology]
    often: [lymph_node_tenderness, leukopenia, antibiotic_failure, raised_esr, neck_mass, fatigue, prolonged_fever,
      neck_pain]
    sometimes: [night_sweats, rash, joint_pain, sore_throat, raised_ldh, headache, weight_loss, raised_transaminases]
    against: [leukocytosis, fluctuance]
  ask: [lymph_node_tenderness, antibiotic_failure, malar_rash]
  workup:
    first_line: [cbc, esr, soft_tissue_ultrasound, ana]
    advanced: [lymph_node_biopsy]
    decisive: [lymph_node_biopsy]
  picture:
    zh: 年轻女性发热两三周，一侧颈部数枚淋巴结肿大触痛，抗生素效果差，白细胞反而减少，血沉增快，活检见碎片状坏死、核碎屑和组织细胞增生，可自行缓解。
    en: A young woman has weeks of fever and tender nodes on one side of the neck that persist through antibiotics, with a low white count and raised ESR; biopsy shows patchy necrosis with histiocytes.
drug_fever:
  name: {zh: 药物性发热, en: Drug fever}
  zh: [药物热]
  en: [drug induced fever]
  icd10: R50.2
  specialties: [infection]
  urgency: urgent
  prior: {band: rare, requires: [new_medication, antibiotic_use, anticonvulsant_use]}
  course: [days, weeks]
  findings:
    always: [fever]
    often: [high_fever, antibiotic_failure, chills]
    sometimes: [eosinophilia, maculopapular_rash, relative_bradycardia, raised_transaminases, headache, muscle_pain,
      prolonged_fever, itch, fatigue, leukopenia]
    against: [toxic_appearance, raised_procalcitonin, positive_blood_culture, lung_infiltrate, weight_loss]
  risks: {new_medication: 5}
  ask: [new_medication, rash, toxic_appearance]
  workup: {first_line: [cbc, liver_function, procalcitonin, blood_culture]}
  picture:
    zh: 用抗生素或抗癫痫药一至两周，原有感染已好转而体温再度升高，热度虽高但精神食欲尚好，可伴皮疹和嗜酸性粒细胞增多，停药后两三天体温恢复正常。
    en: A week or two into a new antibiotic or anticonvulsant, fever returns in a patient who looks surprisingly well, sometimes with a slow pulse, a rash or eosinophilia, and it clears within three days of stopping the drug.
