iron_deficiency_anaemia:
  name: {zh: 缺铁性贫血, en: Iron-deficiency anaemia}
  zh: [营养性缺铁性贫血, IDA]
  en: [iron deficiency, IDA]
  icd10: D50.9
  specialties: [haematology]
  urgency: routine
  prior: {band: common, peak_age: [0.5, 55], male: 0.35}
  course: [weeks, months, years]
  findings:
    always: [anaemia, low_ferritin]
    usual: [fatigue, pallor, microcytosis, hypochromia, low_iron, raised_tibc, low_transferrin_saturation,
      absent_marrow_iron]
    often: [dizziness, palpitations, exertional_dyspnoea, moderate_anaemia, raised_rdw, hypochromic_cells,
      heavy_periods]
    sometimes: [pica, koilonychia, glossitis, angular_cheilitis, hair_loss, headache, tinnitus, anorexia,
      thrombocytosis, tachycardia, poor_concentration, systolic_murmur, severe_anaemia, melaena, irritability,
      urge_to_move_legs, cold_intolerance, malaise, presyncope, reduced_exercise_tolerance, postural_dizziness,
      limb_coldness, chest_tightness, tongue_pain, gradual_onset, progressive, skin_dryness, daytime_sleepiness,
      prolonged_periods, faecal_occult_blood_positive]
    rarely: [dysphagia, syncope]
    against: [macrocytosis, jaundice, raised_ferritin, pancytopenia]
  risks: {poor_diet: 3, inadequate_infant_diet: 5, previous_gastrectomy: 4, pregnant: 3, peptic_ulcer: 2,
    born_preterm: 3, nsaid_use: 1.5, uterine_fibroids: 3, haemorrhoids: 2}
  ask: [heavy_periods, melaena, pica, poor_diet]
  workup:
    first_line: [cbc, iron_studies, reticulocytes, faecal_occult_blood]
    advanced: [gastroscopy, colonoscopy, pelvic_ultrasound]
    decisive: [iron_studies]
  picture:
    zh: 月经过多的女性、慢性失血者或未添辅食的婴儿渐起乏力、头晕、活动后心悸气短，面色苍白，毛发干枯，反甲，异食癖，小细胞低色素性贫血，铁蛋白降低，总铁结合力升高。
    en: A woman with heavy periods, or anyone with slow blood loss or a poor diet, grows tired, pale, dizzy and breathless on exertion, with brittle spoon nails and a craving for ice; red cells are small and pale and ferritin is low.
  sources: [medquad-8-0000082-4]
megaloblastic_anaemia:
  name: {zh: 巨幼细胞性贫血, en: Megaloblastic anaemia}
  zh: [巨幼(红|)细胞贫血, 巨幼贫, 恶性贫血, 营养性巨幼细胞性贫血]
  en: [pernicious anaemia]
  icd10: D53.1
  specialties: [haematology]
  urgency: routine
  prior: {band: uncommon, peak_age: [45, 85]}
  course: [weeks, months, years]
  findings:
    always: [anaemia, macrocytosis]
    usual: [fatigue, pallor, megaloblasts, low_b12, raised_ldh, raised_homocysteine]
    often: [glossitis, anorexia, low_folate, dizziness, limb_numbness, exertional_dyspnoea, palpitations,
      moderate_anaemia, raised_indirect_bilirubin, leukopenia, thrombocytopenia]
    sometimes: [tongue_pain, pancytopenia, jaundice, weight_loss, diarrhoea, unsteady_gait, proprioception_loss,
      memory_loss, intrinsic_factor_antibody_positive, abdomen_distension, tremor, developmental_delay,
      hypercellular_marrow, low_mood, nausea, headache, foot_numbness, hand_numbness, severe_anaemia, progressive,
      irritability, limb_weakness, constipation, poor_concentration, leg_oedema]
    against: [microcytosis, blasts]
  risks: {previous_gastrectomy: 10, vegetarian_diet: 8, poor_diet: 4, heavy_alcohol_use: 3, atrophic_gastritis: 6,
    inadequate_infant_diet: 4, autoimmune_disease: 2}
  ask: [glossitis, limb_numbness, vegetarian_diet, previous_gastrectomy]
  workup:
    first_line: [cbc, blood_smear, b12_folate, reticulocytes]
    advanced: [bone_marrow, gastroscopy]
    decisive: [b12_folate]
  picture:
    zh: 长期素食、胃切除或萎缩性胃炎者渐起乏力、面色蜡黄、纳差，舌痛、舌面光滑如牛肉，手足对称麻木，大细胞性贫血，中性粒细胞分叶过多，骨髓巨幼变，叶酸或维生素B12降低。
    en: An older adult, vegan or gastrectomy patient becomes gradually tired and lemon-pale, with a sore smooth beefy tongue, tingling feet and poor memory; red cells are large and oval, neutrophils hypersegmented, and vitamin B12 or folate is low.
  sources: [medquad-8-0000102-5]
aplastic_anaemia:
  name: {zh: 再生障碍性贫血, en: Aplastic anaemia}
  zh: [再障]
  en: [bone marrow aplasia]
  icd10: D61.9
  specialties: [haematology]
  urgency: urgent
  must_not_miss: true
  prior: {band: rare, peak_age: [10, 65]}
  course: [days, weeks, months, years]
  findings:
    always: [anaemia, thrombocytopenia, hypocellular_marrow]
    usual: [pancytopenia, fatigue, pallor, reticulocytopenia, neutropenia, leukopenia]
    often: [petechiae, easy_bruising, gum_bleeding, epistaxis, dizziness, palpitations, fever, exertional_dyspnoea,
      severe_anaemia, severe_thrombocytopenia]
    sometimes: [heavy_periods, recurrent_infections, lymphocytosis, sore_throat, mouth_ulcer, headache, anorexia,
      malaise, progressive, tachycardia, bleeding_tendency, tinnitus, cough]
    against: [spleen_enlargement, lymph_node_enlargement, liver_enlargement, sternum_tenderness, blasts,
      hypercellular_marrow, reticulocytosis]
  risks: {chemical_exposure: 4, radiotherapy: 2}
  ask: [easy_bruising, fever, spleen_enlargement, chemical_exposure]
  workup:
    first_line: [cbc, reticulocytes, blood_smear]
    advanced: [bone_marrow, flow_cytometry]
    decisive: [bone_marrow]
  picture:
    zh: 进行性乏力、头晕心悸、面色苍白，皮肤瘀点瘀斑、牙龈出血和鼻出血，反复发热感染，全血细胞减少，网织红细胞降低，淋巴细胞比例增高，多部位骨髓增生低下，巨核细胞缺如。
    en: Progressive fatigue and pallor with bruising, petechiae, bleeding gums and repeated infections in a patient whose liver, spleen and nodes are normal in size; all three cell lines and reticulocytes are low and the marrow is empty and fatty.
  sources: [medquad-8-0000006-4]
anaemia_of_chronic_disease:
  name: {zh: 慢性病性贫血, en: Anaemia of chronic disease}
  zh: [慢性病贫血, 炎症性贫血]
  en: [anaemia of inflammation]
  icd10: D64.8
  specialties: [haematology]
  urgency: routine
  prior: {band: uncommon, peak_age: [45, 85]}
  course: [weeks, months, years]
  findings:
    always: [anaemia]
    usual: [low_iron, low_tibc, fatigue, raised_inflammatory_markers]
    often: [raised_ferritin, pallor, raised_esr, raised_crp]
    sometimes: [microcytosis, exertional_dyspnoea, dizziness, anorexia, weight_loss, joint_pain, malaise, palpitations,
      low_grade_fever, headache, reduced_exercise_tolerance]
    against: [low_ferritin, raised_tibc, macrocytosis, reticulocytosis, severe_anaemia]
  risks: {rheumatoid_arthritis: 8, autoimmune_disease: 5, cancer: 4, chronic_inflammation: 8, kidney_disease: 4,
    inflammatory_bowel_disease: 4}
  ask: [chronic_inflammation, autoimmune_disease, weight_loss]
  workup: {first_line: [cbc, iron_studies, crp, renal_function, reticulocytes], decisive: [iron_studies]}
  picture:
    zh: 类风湿、慢性感染或肿瘤患者出现轻中度贫血，乏力、面色稍苍白，红细胞正常或略小，血清铁和总铁结合力均降低，铁蛋白正常或升高，炎症指标增高。
    en: A patient with longstanding arthritis, infection or cancer has mild tiredness and pallor with a modest normocytic anaemia; serum iron and binding capacity are both low, while ferritin and inflammatory markers are raised.
  sources: [medquad-5-0000016-5]
autoimmune_haemolytic_anaemia:
  name: {zh: 自身免疫性溶血性贫血, en: Autoimmune haemolytic anaemia}
  zh: [自免溶贫, Evans综合征]
  en: [AIHA, cold agglutinin disease]
  icd10: D59.1
  specialties: [haematology]
  urgency: urgent
  prior: {band: rare, peak_age: [20, 75], male: 0.6}
  course: [days, weeks, months]
  findings:
    always: [anaemia, coombs_positive]
    usual: [fatigue, pallor, jaundice, reticulocytosis, raised_indirect_bilirubin, raised_ldh, low_haptoglobin]
    often: [spleen_enlargement, dark_urine, spherocytes, dizziness, exertional_dyspnoea, palpitations,
      raised_urobilinogen, severe_anaemia, hypercellular_marrow]
    sometimes: [fever, liver_enlargement, haemoglobinuria, tachycardia, macrocytosis, low_back_pain, thrombocytopenia,
      headache, anorexia, malaise, abdomen_pain, nausea, chest_tightness, progressive, systolic_murmur]
    against: [pale_stool, reticulocytopenia]
  risks: {systemic_lupus_erythematosus: 10, autoimmune_disease: 4, blood_cancer: 6, new_medication: 2}
  ask: [jaundice, dark_urine, spleen_enlargement]
  workup:
    first_line: [cbc, reticulocytes, blood_smear, haemolysis_screen, liver_function]
    advanced: [ana, abdominal_ultrasound]
    decisive: [haemolysis_screen]
  picture:
    zh: 数周内乏力、头晕、心悸，面色苍白伴巩膜黄染，尿色加深，脾大，网织红细胞明显增高，间接胆红素和乳酸脱氢酶升高，血片见球形红细胞，抗人球蛋白试验阳性。
    en: Over days to weeks an adult becomes tired, breathless, pale and mildly jaundiced with dark urine and a palpable spleen; reticulocytes, unconjugated bilirubin and LDH are high, haptoglobin is low, and the direct antiglobulin test is positive.
  sources: [nhc-cp2019-181-dx]
g6pd_deficiency:
  name: {zh: G6PD缺乏症, en: G6PD deficiency}
  zh: [蚕豆病, 葡萄糖6磷酸脱氢酶缺乏症]
  en: [favism, glucose 6 phosphate dehydrogenase deficiency]
  icd10: D55.0
  specialties: [haematology, paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [1, 30], male: 7}
  course: [hours, days]
  findings:
    always: [anaemia]
    usual: [jaundice, pallor, low_g6pd, reticulocytosis, raised_indirect_bilirubin, fatigue, raised_ldh]
    often: [haemoglobinuria, dark_urine, heinz_bodies, low_haptoglobin, sudden_onset, tachycardia]
    sometimes: [fever, abdomen_pain, back_pain, vomiting, nausea, spleen_enlargement, dizziness, dyspnoea,
      severe_anaemia, malaise, anorexia, headache, palpitations, chills, irritability, liver_enlargement]
    against: [coombs_positive]
  risks: {oxidant_exposure: 40, new_medication: 3, recent_infection: 2}
  family: {g6pd_deficiency: 10}
  ask: [oxidant_exposure, haemoglobinuria, jaundice]
  workup:
    first_line: [cbc, reticulocytes, blood_smear, haemolysis_screen, urinalysis, g6pd_assay]
    decisive: [g6pd_assay]
  picture:
    zh: 男孩进食蚕豆或服磺胺、伯氨喹后一两天，突然面色苍白、皮肤巩膜黄染、排酱油色或浓茶色尿，伴发热、腹痛、呕吐，血红蛋白骤降，网织红细胞增高，见海因小体。
    en: A boy or man, a day or two after fava beans, a sulfa drug or an antimalarial, suddenly turns pale and jaundiced with cola-coloured urine and back pain; haemoglobin drops, reticulocytes rise, and the smear shows bite cells and Heinz bodies.
  sources: [medquad-2-0002595-2]
hereditary_spherocytosis:
  name: {zh: 遗传性球形红细胞增多症, en: Hereditary spherocytosis}
  zh: [遗传性球形细胞增多症]
  icd10: D58.0
  specialties: [haematology, paediatrics]
  urgency: routine
  prior: {band: very_rare, peak_age: [1, 30]}
  course: [months, years]
  findings:
    always: [spherocytes]
    usual: [anaemia, jaundice, spleen_enlargement, reticulocytosis, osmotic_fragility, raised_indirect_bilirubin]
    often: [pallor, fatigue, gallbladder_stone, since_childhood, episodic, raised_ldh]
    sometimes: [dark_urine, ruq_pain, liver_enlargement, dizziness, luq_discomfort, exertional_dyspnoea, anorexia,
      low_haptoglobin, raised_urobilinogen, abdomen_pain]
    against: [coombs_positive]
  family: {hereditary_spherocytosis: 30, splenectomy: 10, anaemia: 4, jaundice: 4}
  ask: [since_childhood, spleen_enlargement, gallbladder_stone]
  workup:
    first_line: [cbc, blood_smear, reticulocytes, haemolysis_screen]
    advanced: [flow_cytometry, abdominal_ultrasound]
    decisive: [blood_smear]
  picture:
    zh: 自幼反复轻度黄疸和贫血，感染劳累后加重，脾大，年轻即有胆结石，父母一方有类似病史，网织红细胞增高，血片小球形红细胞增多，红细胞渗透脆性增高。
    en: A child or young adult with lifelong mild anaemia, intermittent jaundice, an enlarged spleen and early gallstones, whose parent had a splenectomy; the smear shows small dense round red cells, MCHC is high and osmotic fragility is increased.
  sources: [medquad-2-0002856-1]
thalassaemia:
  name: {zh: 地中海贫血, en: Thalassaemia}
  zh: [地贫, 珠蛋白生成障碍性贫血, 海洋性贫血]
  en: [Cooley's anaemia]
  icd10: D56.9
  specialties: [haematology, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [0.3, 35]}
  course: [months, years]
  findings:
    always: [microcytosis]
    usual: [anaemia, hypochromia, target_cells, raised_hba2, pallor]
    often: [fatigue, spleen_enlargement, since_childhood, reticulocytosis]
    sometimes: [jaundice, liver_enlargement, thalassaemic_facies, failure_to_thrive, raised_ferritin,
      raised_indirect_bilirubin, severe_anaemia, dizziness, frontal_bossing, anorexia, abdomen_distension,
      exertional_dyspnoea, found_on_screening, short_stature, recurrent_infections, poor_feeding, palpitations]
    against: [low_ferritin, raised_tibc]
  risks: {transfusion: 3}
  family: {thalassaemia: 20, anaemia: 4}
  ask: [since_childhood, spleen_enlargement, thalassaemic_facies]
  workup:
    first_line: [cbc, iron_studies, blood_smear, haemoglobin_electrophoresis]
    advanced: [genetic_testing]
    decisive: [haemoglobin_electrophoresis, genetic_testing]
  picture:
    zh: 两广等南方籍患者自幼贫血，补铁效果差，重者面色苍黄、肝脾肿大、发育落后、额颧突出鼻梁塌陷，小细胞低色素而铁蛋白正常或偏高，见靶形红细胞，HbA2或HbF增高。
    en: A patient of Mediterranean or Asian descent has lifelong anaemia resistant to iron, with very small red cells, target cells and normal iron stores; severe forms bring jaundice, a large liver and spleen, poor growth and prominent facial bones.
  sources: [medquad-8-0000127-5]
sickle_cell_crisis:
  name: {zh: 镰状细胞病危象, en: Sickle-cell crisis}
  zh: [镰(状|形)细胞(病|贫血|性贫血)]
  en: [sickle cell (disease|anaemia), vaso occlusive crisis]
  icd10: D57.0
  specialties: [haematology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [0.5, 40]}
  course: [hours, days]
  findings:
    always: [anaemia]
    usual: [sickle_cells, severe_pain, reticulocytosis, bone_pain]
    often: [back_pain, limb_pain, jaundice, episodic, chest_pain, joint_pain, pallor, raised_ldh, leukocytosis,
      raised_indirect_bilirubin, fatigue]
    sometimes: [fever, abdomen_pain, dactylitis, hand_swelling, dyspnoea, spleen_enlargement, lung_infiltrate,
      tachycardia, low_back_pain, thigh_pain, leg_pain, arm_pain, hip_pain, cough, nausea, sudden_onset, headache]
  risks: {recent_infection: 2}
  family: {sickle_cell_crisis: 20}
  ask: [bone_pain, chest_pain, fever]
  workup:
    first_line: [cbc, reticulocytes, blood_smear, pulse_oximetry, chest_xray]
    advanced: [haemoglobin_electrophoresis]
    decisive: [haemoglobin_electrophoresis]
  picture:
    zh: 非洲裔儿童或青年在感染、脱水或受寒后反复发作四肢、腰背和胸部剧烈骨痛，幼儿手足肿痛，伴慢性贫血和黄疸，网织红细胞增高，血片见镰刀形红细胞。
    en: A young person of African descent has recurrent attacks of severe pain in the back, chest and long bones after infection, cold or dehydration, with swollen hands and feet in infancy, chronic anaemia, jaundice and crescent-shaped red cells.
  sources: [medquad-4-0000815-1]
paroxysmal_nocturnal_haemoglobinuria:
  name: {zh: 阵发性睡眠性血红蛋白尿, en: Paroxysmal nocturnal haemoglobinuria}
  zh: [阵发性睡眠性血红蛋白尿症, PNH]
  en: [PNH]
  icd10: D59.5
  specialties: [haematology]
  urgency: routine
  prior: {band: very_rare, peak_age: [20, 50]}
  course: [weeks, months, years]
  findings:
    always: [anaemia, pnh_clone]
    usual: [fatigue, raised_ldh, pallor, reticulocytosis, low_haptoglobin]
    often: [haemoglobinuria, dark_urine, pancytopenia, jaundice, morning_worse, episodic, raised_indirect_bilirubin]
    sometimes: [abdomen_pain, venous_thrombus, hepatic_vein_obstruction, dysphagia, spleen_enlargement,
      exertional_dyspnoea, low_ferritin, dizziness, headache, palpitations, low_back_pain, thrombocytopenia,
      easy_bruising, poor_erection, raised_creatinine]
    against: [coombs_positive]
  risks: {aplastic_anaemia: 15}
  ask: [haemoglobinuria, morning_worse, abdomen_pain]
  workup:
    first_line: [cbc, reticulocytes, haemolysis_screen, urinalysis]
    advanced: [flow_cytometry, bone_marrow]
    decisive: [flow_cytometry]
  picture:
    zh: 青壮年反复晨起排酱油色尿，感染或劳累后加重，乏力苍白、轻度黄疸，可有腹痛和少见部位静脉血栓，全血细胞减少而网织红细胞增高，酸溶血试验阳性，CD55、CD59缺失。
    en: A young adult passes dark urine on waking in episodes, with fatigue, mild jaundice, abdominal pain and clots in unusual veins; there is intravascular haemolysis with low counts, and flow cytometry shows cells lacking CD55 and CD59.
  sources: [medquad-2-0004747-1]
immune_thrombocytopenia:
  name: {zh: 原发免疫性血小板减少症, en: Immune thrombocytopenia}
  zh: [(特发性|免疫性|原发性)血小板减少性紫癜, 免疫性血小板减少(症|), ITP]
  en: [ITP, (idiopathic|immune) thrombocytopenic purpura]
  icd10: D69.3
  specialties: [haematology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [2, 60], male: 0.6}
  course: [days, weeks, months, years]
  findings:
    always: [thrombocytopenia]
    usual: [petechiae, easy_bruising, severe_thrombocytopenia, increased_megakaryocytes]
    often: [gum_bleeding, epistaxis, bleeding_tendency, leg_rash]
    sometimes: [heavy_periods, mouth_bleeding, fatigue, prolonged_bleeding_time, anaemia, tourniquet_test,
      found_on_screening, episodic, prolonged_bleeding, dizziness, limb_rash]
    rarely: [gross_haematuria, melaena]
    against: [spleen_enlargement, lymph_node_enlargement, fever, blasts, pancytopenia, coagulopathy, schistocytes,
      palpable_purpura, sternum_tenderness]
  risks: {recent_respiratory_infection: 3, autoimmune_disease: 2}
  ask: [petechiae, gum_bleeding, spleen_enlargement, new_medication]
  workup: {first_line: [cbc, blood_smear, coagulation], advanced: [bone_marrow, ana, hiv_test]}
  picture:
    zh: 儿童感冒后或育龄女性出现皮肤针尖样出血点和瘀斑，下肢为多，伴鼻出血、牙龈出血、月经量多，一般情况好，仅血小板显著减少，骨髓巨核细胞增多伴成熟障碍。
    en: An otherwise well child after a viral illness, or a young woman, develops flat pinpoint red spots and bruises on the legs, nosebleeds, bleeding gums or heavy periods; platelets alone are very low and marrow megakaryocytes are plentiful.
  sources: [medquad-8-0000079-5]
thrombotic_thrombocytopenic_purpura:
  name: {zh: 血栓性血小板减少性紫癜, en: Thrombotic thrombocytopenic purpura}
  zh: [TTP]
  en: [TTP]
  icd10: M31.1
  specialties: [haematology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [20, 60], male: 0.45}
  course: [hours, days, weeks]
  findings:
    always: [thrombocytopenia, anaemia, schistocytes, raised_ldh]
    usual: [low_adamts13, severe_thrombocytopenia, petechiae, raised_indirect_bilirubin, reticulocytosis, fatigue]
    often: [confusion, headache, fever, raised_creatinine, jaundice, pallor, easy_bruising, proteinuria,
      low_haptoglobin, microscopic_haematuria]
    sometimes: [seizure, focal_deficit, abdomen_pain, nausea, dark_urine, coma, abnormal_behaviour, vomiting, dizziness,
      malaise, drowsiness, speech_disturbance, blurred_vision, gum_bleeding, dyspnoea]
    against: [prolonged_pt, low_fibrinogen, coombs_positive]
  risks: {pregnant: 3, autoimmune_disease: 3, hiv_infection: 3}
  ask: [confusion, petechiae, jaundice, fever]
  workup:
    first_line: [cbc, blood_smear, haemolysis_screen, coagulation, renal_function]
    advanced: [adamts13_assay]
    decisive: [blood_smear, adamts13_assay]
  picture:
    zh: 中青年女性急起发热、皮肤紫癜、黄疸贫血，伴波动多变的头痛、意识模糊或抽搐及肾损害，血小板重度减少，血片破碎红细胞增多，乳酸脱氢酶显著升高，凝血时间正常。
    en: A young or middle-aged woman becomes acutely ill with purpura, pallor and jaundice, fluctuating confusion, headache or focal deficits, fever and mild kidney injury; platelets are very low, the smear shows fragmented red cells, and clotting times are normal.
  sources: [medquad-8-0000131-5]
haemolytic_uraemic_syndrome:
  name: {zh: 溶血尿毒综合征, en: Haemolytic uraemic syndrome}
  zh: [溶血性尿毒(症|)综合征]
  en: [HUS]
  icd10: D59.3
  specialties: [paediatrics, nephrology, haematology]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [0.5, 10]}
  course: [days, weeks]
  findings:
    always: [anaemia, thrombocytopenia, raised_creatinine]
    usual: [schistocytes, pallor, oliguria, raised_ldh, diarrhoea, microscopic_haematuria, raised_urea]
    often: [bloody_diarrhoea, abdomen_pain, vomiting, proteinuria, fatigue, high_blood_pressure, reticulocytosis]
    sometimes: [oedema, jaundice, petechiae, seizure, drowsiness, fever, dark_urine, irritability, anorexia, nausea,
      easy_bruising, face_oedema, infant_lethargy, leukocytosis, gross_haematuria, dehydration]
    against: [coombs_positive, prolonged_pt]
  risks: {recent_gut_infection: 12, raw_food: 5}
  ask: [bloody_diarrhoea, oliguria, pallor]
  workup:
    first_line: [cbc, blood_smear, renal_function, electrolytes, urinalysis, stool_culture]
    advanced: [adamts13_assay, complement]
    decisive: [blood_smear]
  picture:
    zh: 幼儿腹痛、血性腹泻后约一周突然面色苍白、尿少、浮肿、血尿，可有黄疸和瘀点，贫血伴破碎红细胞，血小板减少，肌酐尿素急剧升高。
    en: About a week after bloody diarrhoea, often from undercooked beef, a young child turns pale, listless and puffy and passes little urine; there is anaemia with fragmented red cells, a low platelet count and acute kidney injury.
disseminated_intravascular_coagulation:
  name: {zh: 弥散性血管内凝血, en: Disseminated intravascular coagulation}
  zh: [弥漫性血管内凝血, DIC]
  en: [DIC, consumptive coagulopathy]
  icd10: D65
  specialties: [haematology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare}
  course: [hours, days]
  findings:
    always: [thrombocytopenia, raised_d_dimer]
    usual: [prolonged_pt, prolonged_aptt, low_fibrinogen, raised_fdp, bleeding_tendency, easy_bruising]
    often: [puncture_site_oozing, petechiae, hypotension, shock, schistocytes, anaemia, oliguria, fever, tachycardia]
    sometimes: [gastrointestinal_bleeding, gross_haematuria, gum_bleeding, epistaxis, altered_consciousness, dyspnoea,
      jaundice, digital_gangrene, raised_creatinine, vagina_bleeding]
  risks: {sepsis: 15, cancer: 4, postpartum: 6, injury: 2, recent_surgery: 2, leukaemia: 6}
  ask: [puncture_site_oozing, easy_bruising, hypotension]
  workup:
    first_line: [cbc, coagulation, d_dimer, blood_smear]
    advanced: [blood_culture]
    decisive: [coagulation, d_dimer]
  picture:
    zh: 严重感染、产科意外、创伤或肿瘤患者突然多部位出血，皮肤大片瘀斑，穿刺点和伤口渗血不止，伴休克、少尿，血小板和纤维蛋白原进行性下降，凝血时间延长，D-二聚体显著升高。
    en: A patient critically ill with sepsis, trauma, cancer or an obstetric emergency begins oozing from puncture sites and wounds, with widespread bruising, shock and failing organs; platelets and fibrinogen fall, clotting times lengthen and D-dimer is very high.
  sources: [medquad-8-0000053-5]
haemophilia:
  name: {zh: 血友病, en: Haemophilia}
  zh: [血友病(A|B|甲|乙)]
  en: [Christmas disease]
  icd10: D66
  specialties: [haematology]
  urgency: urgent
  prior: {band: rare, peak_age: [0.5, 30], male: 50}
  course: [hours, days, years]
  findings:
    always: [prolonged_aptt]
    usual: [haemarthrosis, low_factor_viii, bleeding_tendency]
    often: [prolonged_bleeding, easy_bruising, joint_swelling, joint_pain, knee_swelling, since_childhood, episodic]
    sometimes: [low_factor_ix, joint_restriction, joint_deformity, gross_haematuria, gum_bleeding, epistaxis,
      minor_trauma, anaemia, knee_pain, ankle_swelling, elbow_swelling, limp, warmth, muscle_pain, thigh_swelling]
    against: [thrombocytopenia, prolonged_pt, petechiae]
  family: {haemophilia: 30, bleeding_tendency: 8}
  ask: [haemarthrosis, prolonged_bleeding, since_childhood]
  workup:
    first_line: [cbc, coagulation, clotting_factor_assay]
    advanced: [soft_tissue_ultrasound, genetic_testing]
    decisive: [clotting_factor_assay]
  picture:
    zh: 男孩自幼轻微碰撞即大片瘀斑或肌肉血肿，膝踝关节反复肿痛积血，拔牙或外伤后出血不止，舅舅或外祖父有类似病史，APTT延长且可被正常血浆纠正，血小板和PT正常。
    en: A boy with large bruises since he began to crawl, repeated painful swollen knees or ankles and muscle bleeds after trivial knocks, and prolonged bleeding after circumcision or dental work; a maternal uncle is affected and only the APTT is prolonged.
  sources: [nhc-cp2019-182-dx]
von_willebrand_disease:
  name: {zh: 血管性血友病, en: Von Willebrand disease}
  en: [vWD, von Willebrand's disease]
  icd10: D68.0
  specialties: [haematology]
  urgency: routine
  prior: {band: very_rare, peak_age: [5, 40], male: 0.5}
  course: [months, years]
  findings:
    usual: [low_vwf, easy_bruising, bleeding_tendency, prolonged_bleeding_time]
    often: [epistaxis, heavy_periods, prolonged_bleeding, gum_bleeding, prolonged_aptt, since_childhood,
      low_factor_viii, episodic]
    sometimes: [anaemia, fatigue, low_ferritin, prolonged_periods, pallor, dizziness, gastrointestinal_bleeding]
    against: [thrombocytopenia, prolonged_pt, haemarthrosis]
  family: {bleeding_tendency: 8, von_willebrand_disease: 30, heavy_periods: 3}
  ask: [heavy_periods, prolonged_bleeding, epistaxis]
  workup: {first_line: [cbc, coagulation, clotting_factor_assay], decisive: [clotting_factor_assay]}
  picture:
    zh: 自幼反复鼻出血、牙龈出血、皮肤易瘀斑，女性初潮起月经过多，拔牙或分娩后出血难止，家族中男女均有患者，血小板计数正常，出血时间延长，APTT可轻度延长。
    en: A young woman with heavy periods since menarche, frequent nosebleeds, easy bruising and prolonged bleeding after dental work, and a parent with the same; the platelet count is normal, bleeding time is long and ristocetin cofactor activity is low.
  sources: [medquad-8-0000139-3]
vitamin_k_deficiency:
  name: {zh: 维生素K缺乏性出血, en: Vitamin K deficiency bleeding}
  zh: [维生素K缺乏(症|), 新生儿出血症, 维生素K依赖(性|)(凝血|)因子缺乏]
  en: [vitamin K deficiency, haemorrhagic disease of newborn]
  icd10: "E56.1"
  specialties: [haematology, paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare}
  course: [hours, days]
  findings:
    always: [prolonged_pt]
    usual: [prolonged_aptt, bleeding_tendency]
    often: [easy_bruising, gastrointestinal_bleeding, puncture_site_oozing, anaemia, pallor]
    sometimes: [gum_bleeding, epistaxis, gross_haematuria, melaena, bulging_fontanelle, seizure, vomiting,
      intracranial_blood, drowsiness, poor_feeding, irritability, prolonged_bleeding, haematemesis, jaundice]
    against: [thrombocytopenia, low_fibrinogen]
  risks: {newborn: 10, breastfed: 5, antibiotic_use: 4, poor_diet: 3, chronic_liver_disease: 2, anticoagulant_use: 5}
  ask: [breastfed, antibiotic_use, anticoagulant_use]
  workup:
    first_line: [cbc, coagulation, liver_function]
    advanced: [clotting_factor_assay, head_ct]
    decisive: [coagulation]
  picture:
    zh: 纯母乳喂养且出生时未预防用药的小婴儿，或长期禁食、用广谱抗生素、胆道梗阻者，出现脐部、消化道、注射部位或颅内出血，PT和APTT延长，血小板及纤维蛋白原正常。
    en: A breastfed baby born at home, or an adult with malabsorption or prolonged antibiotics, bleeds from the gut, umbilicus, puncture sites or into the head; the prothrombin time is markedly long while platelets and fibrinogen are normal.
agranulocytosis:
  name: {zh: 粒细胞缺乏伴发热, en: Febrile neutropenia}
  zh: [粒细胞缺乏症, 粒缺伴发热]
  en: [neutropenic (fever|sepsis)]
  icd10: D70
  specialties: [haematology, oncology, infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [20, 75]}
  course: [hours, days]
  findings:
    always: [neutropenia, leukopenia]
    usual: [fever, severe_neutropenia, fatigue]
    often: [sore_throat, high_fever, chills, mouth_ulcer, tachycardia, raised_crp, malaise]
    sometimes: [rigors, cough, hypotension, anus_pain, diarrhoea, tonsillar_exudate, thrombocytopenia, anaemia,
      positive_blood_culture, headache, muscle_pain, nausea, anorexia, odynophagia, dizziness, throat_redness, gum_pain,
      abdomen_pain, dysuria, sweating]
    against: [leukocytosis, blasts]
  risks: {chemotherapy: 40, antithyroid_drug: 30, cancer: 4, antipsychotic_use: 4, immunosuppressant_use: 5,
    new_medication: 3}
  ask: [chemotherapy, antithyroid_drug, sore_throat, hypotension]
  workup:
    first_line: [cbc, blood_culture, lactate, renal_function, urinalysis, chest_xray]
    advanced: [chest_ct, bone_marrow]
    decisive: [cbc]
  picture:
    zh: 化疗后一至两周或服用抗甲状腺药、氯氮平期间突起畏寒高热、咽痛，口腔咽峡坏死性溃疡，极度乏力，局部炎症表现轻，中性粒细胞绝对值低于0.5，易迅速进展为休克。
    en: One to two weeks after chemotherapy, or while taking an antithyroid drug or clozapine, sudden fever and chills with a sore throat and mouth ulcers and few local signs; the neutrophil count is close to zero and shock can follow quickly.
acute_myeloid_leukaemia:
  name: {zh: 急性髓系白血病, en: Acute myeloid leukaemia}
  zh: [急性(髓细胞|髓细胞性|髓性|粒细胞|单核细胞|非淋巴细胞|粒单核细胞)白血病, 急非淋, AML]
  en: [AML, acute (myelogenous|myeloblastic|monocytic) leukaemia]
  parents: [leukaemia]
  icd10: C92.0
  specialties: [haematology, oncology]
  urgency: urgent
  must_not_miss: true
  prior: {band: rare, peak_age: [25, 80]}
  course: [days, weeks, months]
  findings:
    always: [blasts, anaemia]
    usual: [fatigue, pallor, thrombocytopenia, auer_rods, hypercellular_marrow, raised_ldh]
    often: [fever, petechiae, easy_bruising, gum_bleeding, sternum_tenderness, leukocytosis, marked_leukocytosis,
      epistaxis, dizziness, neutropenia, exertional_dyspnoea]
    sometimes: [gum_hypertrophy, spleen_enlargement, liver_enlargement, lymph_node_enlargement, pancytopenia, bone_pain,
      weight_loss, sore_throat, recurrent_infections, extreme_leukocytosis, night_sweats, palpitations, heavy_periods,
      cough, anorexia, malaise, headache, progressive, tachycardia, gum_swelling, mouth_ulcer, joint_pain,
      antibiotic_failure, bleeding_tendency]
    against: [lymphoblasts, hypocellular_marrow]
  risks: {chemical_exposure: 3, chemotherapy: 3, radiotherapy: 2, myelodysplastic_syndrome: 15}
  ask: [easy_bruising, sternum_tenderness, fever, gum_hypertrophy]
  workup:
    first_line: [cbc, blood_smear, coagulation, uric_acid]
    advanced: [bone_marrow, flow_cytometry]
    decisive: [bone_marrow]
  picture:
    zh: 成人数周内进行性乏力苍白、发热、皮肤瘀斑和牙龈出血，胸骨压痛，可有牙龈增生和肝脾轻度肿大，贫血、血小板减少，骨髓原始细胞超过两成，见Auer小体，过氧化物酶阳性。
    en: An adult with a few weeks of worsening fatigue, pallor, fever and infections, bruising and bleeding or swollen gums, and a tender sternum; there is anaemia and thrombocytopenia with circulating myeloblasts that contain Auer rods.
  sources: [medquad-1-0000001_2-3]
acute_promyelocytic_leukaemia:
  name: {zh: 急性早幼粒细胞白血病, en: Acute promyelocytic leukaemia}
  zh: [APL, M3型白血病]
  en: [APL, APML]
  parents: [leukaemia]
  icd10: C92.4
  specialties: [haematology, oncology]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [20, 60]}
  course: [days, weeks]
  findings:
    always: [promyelocytes, thrombocytopenia]
    usual: [easy_bruising, bleeding_tendency, anaemia, low_fibrinogen, raised_d_dimer, auer_rods, fatigue,
      hypercellular_marrow]
    often: [gum_bleeding, epistaxis, petechiae, fever, pallor, prolonged_pt, pancytopenia, sternum_tenderness,
      raised_fdp]
    sometimes: [heavy_periods, puncture_site_oozing, gross_haematuria, leukocytosis, headache, prolonged_aptt,
      dizziness, exertional_dyspnoea, malaise, anorexia, bone_pain, leukopenia, palpitations, sore_throat]
  ask: [easy_bruising, gum_bleeding, sternum_tenderness, headache]
  workup:
    first_line: [cbc, blood_smear, coagulation, d_dimer]
    advanced: [bone_marrow, genetic_testing]
    decisive: [bone_marrow, genetic_testing]
  picture:
    zh: 青壮年起病急，出血突出，皮肤大片瘀斑、牙龈和鼻出血不止，伴发热贫血、胸骨压痛，纤维蛋白原降低，骨髓充满颗粒粗大的异常早幼粒细胞，见柴捆状Auer小体，PML-RARA阳性。
    en: A young or middle-aged adult presents with striking bruising and mucosal bleeding, fatigue and fever; counts are low, fibrinogen is consumed, and the marrow is packed with heavily granulated cells holding bundles of Auer rods, with a 15;17 translocation.
acute_lymphoblastic_leukaemia:
  name: {zh: 急性淋巴细胞白血病, en: Acute lymphoblastic leukaemia}
  zh: [急淋, 急性淋巴细胞性白血病]
  en: [acute lymphocytic leukaemia, B ALL, T ALL]
  parents: [leukaemia]
  icd10: C91.0
  specialties: [haematology, oncology, paediatrics]
  urgency: urgent
  must_not_miss: true
  prior: {band: rare, peak_age: [2, 25]}
  course: [days, weeks, months]
  findings:
    always: [blasts]
    usual: [lymphoblasts, anaemia, thrombocytopenia, pallor, fatigue, fever, lymph_node_enlargement, spleen_enlargement,
      hypercellular_marrow]
    often: [bone_pain, petechiae, easy_bruising, liver_enlargement, hepatosplenomegaly, sternum_tenderness,
      leukocytosis, generalised_lymphadenopathy, raised_ldh, neutropenia, anorexia]
    sometimes: [epistaxis, gum_bleeding, joint_pain, leg_pain, limp, weight_loss, mediastinum_mass, headache,
      testis_swelling, recurrent_infections, pancytopenia, marked_leukocytosis, night_sweats, malaise, irritability,
      abdomen_pain, abdomen_distension, neck_node_enlargement, night_pain, dizziness, exertional_dyspnoea, episodic,
      back_pain]
    against: [auer_rods]
  risks: {down_syndrome: 10}
  ask: [bone_pain, petechiae, lymph_node_enlargement, spleen_enlargement]
  workup:
    first_line: [cbc, blood_smear, coagulation, uric_acid, chest_xray]
    advanced: [bone_marrow, flow_cytometry, lumbar_puncture]
    decisive: [bone_marrow]
  picture:
    zh: 儿童或青少年数周来反复发热、面色苍白、皮肤出血点，骨关节痛，全身淋巴结及肝脾肿大，胸骨压痛，贫血、血小板减少，骨髓以原始和幼稚淋巴细胞为主，糖原染色阳性。
    en: A young child with weeks of fever, pallor, tiredness, bruises and petechiae, bone pain or a limp, and enlarged nodes, liver and spleen; there is anaemia and thrombocytopenia, and the marrow is replaced by TdT-positive lymphoblasts.
  sources: [medquad-1-0000001_6-2]
chronic_myeloid_leukaemia:
  name: {zh: 慢性髓系白血病, en: Chronic myeloid leukaemia}
  zh: [慢性(粒细胞|髓细胞|髓性|粒细胞性|髓细胞性)白血病, 慢粒, CML]
  en: [CML, chronic myelogenous leukaemia]
  parents: [leukaemia]
  icd10: C92.1
  specialties: [haematology, oncology]
  urgency: routine
  prior: {band: rare, peak_age: [30, 70], male: 1.4}
  course: [days, weeks, months, years]
  findings:
    always: [marked_leukocytosis, philadelphia_chromosome]
    usual: [spleen_enlargement, myeloid_precursors, basophilia, extreme_leukocytosis, hypercellular_marrow, fatigue]
    often: [massive_splenomegaly, luq_discomfort, weight_loss, night_sweats, thrombocytosis, anaemia, early_satiety,
      abdomen_distension, eosinophilia, raised_ldh, sternum_tenderness]
    sometimes: [luq_mass, low_grade_fever, liver_enlargement, raised_uric_acid, pallor, luq_pain, blasts, anorexia,
      malaise, found_on_screening, upper_abdomen_distension, bone_pain, dizziness, easy_bruising, exertional_dyspnoea,
      headache]
    against: [leukopenia, lymph_node_enlargement]
  risks: {radiotherapy: 2}
  ask: [spleen_enlargement, early_satiety, night_sweats]
  workup:
    first_line: [cbc, blood_smear, abdominal_ultrasound]
    advanced: [bone_marrow, genetic_testing]
    decisive: [bone_marrow, genetic_testing]
  picture:
    zh: 中年人乏力、低热、盗汗、消瘦，左上腹坠胀，脾脏显著肿大可达脐下，白细胞极度增高，以中晚幼粒和杆状核为主，嗜酸嗜碱细胞增多，碱性磷酸酶积分降低，Ph染色体阳性。
    en: A middle-aged adult with fatigue, sweats, weight loss and a dragging fullness under the left ribs has a very large spleen and a huge white count made of maturing granulocytes of every stage with basophilia; BCR-ABL is detected.
  sources: [medquad-1-0000001_4-2]
chronic_lymphocytic_leukaemia:
  name: {zh: 慢性淋巴细胞白血病, en: Chronic lymphocytic leukaemia}
  zh: [慢淋, 慢性淋巴细胞性白血病, CLL]
  en: [CLL, small lymphocytic lymphoma]
  parents: [leukaemia]
  icd10: C91.1
  specialties: [haematology, oncology]
  urgency: routine
  prior: {band: rare, peak_age: [55, 85], male: 2, ages: [25, 120]}
  course: [weeks, months, years]
  findings:
    always: [lymphocytosis]
    usual: [marked_lymphocytosis, leukocytosis, smudge_cells, lymph_node_enlargement]
    often: [generalised_lymphadenopathy, rubbery_nodes, spleen_enlargement, fatigue, marked_leukocytosis,
      neck_node_enlargement]
    sometimes: [weight_loss, night_sweats, anaemia, thrombocytopenia, recurrent_infections, liver_enlargement,
      low_immunoglobulins, coombs_positive, found_on_screening, painless, neck_mass, axillary_node_enlargement,
      groin_node_enlargement, early_satiety, anorexia, pallor, easy_bruising, fever, luq_discomfort]
    against: [blasts]
  ask: [generalised_lymphadenopathy, spleen_enlargement, recurrent_infections]
  workup:
    first_line: [cbc, blood_smear, flow_cytometry]
    advanced: [abdominal_ultrasound, bone_marrow]
    decisive: [flow_cytometry]
  picture:
    zh: 老年人体检发现白细胞增高，或渐起乏力，颈部、腋窝、腹股沟淋巴结无痛性肿大，脾轻中度肿大，成熟小淋巴细胞持续显著增多，血片多见涂抹细胞。
    en: An older adult, often feeling well, is found to have a persistently high count of small mature lymphocytes with smudge cells, along with painless rubbery nodes in several areas, an enlarged spleen, tiredness and repeated infections.
  sources: [nhc-cp2019-180-dx]
myelodysplastic_syndrome:
  name: {zh: 骨髓增生异常综合征, en: Myelodysplastic syndrome}
  zh: [MDS]
  en: [MDS, myelodysplasia]
  parents: [blood_cancer]
  icd10: D46.9
  specialties: [haematology]
  urgency: routine
  prior: {band: rare, peak_age: [55, 85], male: 1.4}
  course: [weeks, months, years]
  findings:
    always: [anaemia, marrow_dysplasia]
    usual: [fatigue, pallor]
    often: [macrocytosis, pancytopenia, thrombocytopenia, leukopenia, dizziness, exertional_dyspnoea,
      hypercellular_marrow, blasts, neutropenia]
    sometimes: [easy_bruising, petechiae, recurrent_infections, fever, spleen_enlargement, palpitations,
      raised_ferritin, gum_bleeding, megaloblasts, anorexia, weight_loss, malaise, progressive, epistaxis,
      found_on_screening, moderate_anaemia]
    against: [low_b12, low_ferritin, lymph_node_enlargement]
  risks: {chemotherapy: 5, radiotherapy: 3, chemical_exposure: 3}
  ask: [easy_bruising, recurrent_infections, chemotherapy]
  workup:
    first_line: [cbc, blood_smear, reticulocytes, b12_folate]
    advanced: [bone_marrow, genetic_testing]
    decisive: [bone_marrow]
  picture:
    zh: 老年人数月来乏力、面色苍白，可有出血和感染，一系或多系血细胞减少，红细胞偏大，补充叶酸和维生素B12效果差，骨髓增生活跃伴病态造血、环形铁粒幼细胞，原始细胞低于两成。
    en: An elderly patient with months of fatigue and pallor, some bruising or infections, and a stubborn macrocytic anaemia with other low counts despite normal vitamins; the marrow is cellular with dysplastic cells, ring sideroblasts and a modest excess of blasts.
polycythaemia_vera:
  name: {zh: 真性红细胞增多症, en: Polycythaemia vera}
  en: [polycythaemia rubra vera]
  icd10: D45
  specialties: [haematology]
  urgency: routine
  prior: {band: rare, peak_age: [50, 80]}
  course: [months, years]
  findings:
    always: [erythrocytosis, jak2_mutation]
    usual: [plethora]
    often: [headache, dizziness, spleen_enlargement, aquagenic_itch, thrombocytosis, leukocytosis, fatigue,
      high_blood_pressure, hypercellular_marrow]
    sometimes: [erythromelalgia, blurred_vision, tinnitus, eye_redness, limb_numbness, raised_uric_acid,
      venous_thrombus, sweating, epistaxis, early_satiety, itch, face_redness, flushing, weight_loss, luq_discomfort,
      found_on_screening, night_sweats, joint_pain, gum_bleeding]
    against: [anaemia, hypoxaemia]
  ask: [aquagenic_itch, plethora, spleen_enlargement]
  workup:
    first_line: [cbc, pulse_oximetry, genetic_testing]
    advanced: [bone_marrow, abdominal_ultrasound]
    decisive: [genetic_testing]
  picture:
    zh: 中老年人头痛头晕、耳鸣、视物模糊，面部和手掌紫红，结膜充血，热水浴后皮肤瘙痒，脾大，血压高，可发生血栓，血红蛋白和红细胞压积显著增高，白细胞血小板亦高，JAK2突变。
    en: An older adult with a ruddy face, headache, dizziness, itching after a hot shower and burning red extremities has an enlarged spleen and a very high haematocrit with raised white cells and platelets, low erythropoietin and a JAK2 mutation.
  sources: [medquad-1-0000013_2_1-2]
essential_thrombocythaemia:
  name: {zh: 原发性血小板增多症, en: Essential thrombocythaemia}
  zh: [特发性血小板增多症]
  en: [essential thrombocytosis]
  icd10: D47.3
  specialties: [haematology]
  urgency: routine
  prior: {band: rare, peak_age: [40, 75], male: 0.6}
  course: [weeks, months, years]
  findings:
    always: [thrombocytosis]
    usual: [marked_thrombocytosis, jak2_mutation, increased_megakaryocytes]
    often: [headache, dizziness, fatigue]
    sometimes: [erythromelalgia, spleen_enlargement, limb_numbness, venous_thrombus, easy_bruising, epistaxis,
      blurred_vision, leukocytosis, found_on_screening, gum_bleeding, tinnitus, itch, transient_deficit, chest_pain]
    against: [low_ferritin, philadelphia_chromosome, erythrocytosis, raised_crp]
  ask: [erythromelalgia, spleen_enlargement, venous_thromboembolism]
  workup:
    first_line: [cbc, blood_smear, iron_studies, crp]
    advanced: [genetic_testing, bone_marrow]
    decisive: [genetic_testing, bone_marrow]
  picture:
    zh: 体检发现血小板持续显著增高，可有头痛头晕、肢端麻木或红肿灼痛，血栓或出血，脾轻度肿大，骨髓成熟大巨核细胞明显增多，JAK2或CALR突变。
    en: A persistently very high platelet count is found in an adult with headaches, dizziness, burning red hands or feet, clots or bruising and a slightly large spleen; the marrow holds many large mature megakaryocytes and a driver mutation is present.
  sources: [medquad-8-0000129-5]
myelofibrosis:
  name: {zh: 原发性骨髓纤维化, en: Primary myelofibrosis}
  zh: [骨髓纤维化, 骨纤]
  en: [myelofibrosis]
  icd10: D47.1
  specialties: [haematology]
  urgency: routine
  prior: {band: very_rare, peak_age: [55, 80]}
  course: [months, years]
  findings:
    always: [spleen_enlargement, marrow_fibrosis]
    usual: [anaemia, fatigue, teardrop_cells, massive_splenomegaly, myeloid_precursors, raised_ldh]
    often: [weight_loss, night_sweats, early_satiety, luq_discomfort, liver_enlargement, pallor, jak2_mutation,
      abdomen_distension]
    sometimes: [bone_pain, low_grade_fever, thrombocytopenia, leukocytosis, easy_bruising, anorexia, itch,
      exertional_dyspnoea, dizziness, luq_pain, luq_mass, malaise, palpitations]
    against: [philadelphia_chromosome]
  risks: {polycythaemia_vera: 10, essential_thrombocythaemia: 8}
  ask: [massive_splenomegaly, night_sweats, early_satiety]
  workup:
    first_line: [cbc, blood_smear, abdominal_ultrasound]
    advanced: [bone_marrow, genetic_testing]
    decisive: [bone_marrow]
  picture:
    zh: 老年人乏力、盗汗、消瘦、腹胀早饱，巨脾质硬，贫血，外周血见幼红幼粒细胞和泪滴形红细胞，骨髓穿刺多次干抽，活检见大量网状纤维增生。
    en: An older adult with fatigue, sweats, weight loss and early satiety has a massive firm spleen and anaemia; the smear shows teardrop red cells with immature red and white cells, marrow aspiration is dry and the biopsy is fibrotic.
  sources: [medquad-1-0000013_2_2-2]
hodgkin_lymphoma:
  name: {zh: 霍奇金淋巴瘤, en: Hodgkin lymphoma}
  zh: [霍奇金病, 何杰金(病|淋巴瘤)]
  en: [Hodgkin's (lymphoma|disease), Hodgkin disease]
  parents: [lymphoma]
  icd10: C81.9
  specialties: [haematology, oncology]
  urgency: routine
  prior: {band: rare, peak_age: [15, 40], male: 1.3}
  course: [weeks, months]
  findings:
    always: [lymph_node_enlargement, reed_sternberg_cells]
    usual: [neck_node_enlargement, rubbery_nodes, painless]
    often: [fever, night_sweats, weight_loss, neck_mass, supraclavicular_node_enlargement, chest_node_enlargement,
      mediastinum_mass, fatigue, raised_esr, progressive]
    sometimes: [itch, undulant_fever, alcohol_worse, spleen_enlargement, axillary_node_enlargement, cough, anaemia,
      eosinophilia, raised_ldh, dyspnoea, whole_body_itch, anorexia, malaise, chest_pain, chest_tightness, axilla_mass,
      generalised_lymphadenopathy, pallor, neck_swelling, low_grade_fever, episodic]
    against: [lymph_node_tenderness]
  risks: {hiv_infection: 4}
  ask: [rubbery_nodes, night_sweats, weight_loss, itch]
  workup:
    first_line: [cbc, esr, soft_tissue_ultrasound, chest_xray]
    advanced: [lymph_node_biopsy, pet_ct]
    decisive: [lymph_node_biopsy]
  picture:
    zh: 青年颈部或锁骨上淋巴结无痛性进行性肿大，质韧如橡皮，伴周期性发热、盗汗、消瘦和皮肤瘙痒，饮酒后淋巴结疼痛，纵隔增宽，活检见R-S细胞。
    en: A young adult with painless, rubbery, steadily enlarging neck or supraclavicular nodes, drenching night sweats, recurring fever, weight loss and itching, sometimes node pain after alcohol and a mediastinal mass; biopsy shows Reed-Sternberg cells.
  sources: [medquad-1-0000004_1-3]
non_hodgkin_lymphoma:
  name: {zh: 非霍奇金淋巴瘤, en: Non-Hodgkin lymphoma}
  zh: [弥漫(性|)大B细胞淋巴瘤, 滤泡(性|)淋巴瘤, (套细胞|T细胞|B细胞|伯基特)淋巴瘤, 非何杰金淋巴瘤]
  en: [NHL, DLBCL, non Hodgkin's lymphoma, (B cell|T cell|follicular|mantle cell|Burkitt) lymphoma]
  parents: [lymphoma]
  icd10: C85.9
  specialties: [haematology, oncology]
  urgency: routine
  prior: {band: uncommon, peak_age: [40, 80], male: 1.3}
  course: [weeks, months]
  findings:
    always: [lymphoma_histology]
    usual: [lymph_node_enlargement]
    often: [neck_node_enlargement, rubbery_nodes, generalised_lymphadenopathy, painless, weight_loss, fever,
      night_sweats, fatigue, raised_ldh, spleen_enlargement, progressive, neck_mass]
    sometimes: [axillary_node_enlargement, groin_node_enlargement, chest_node_enlargement, abdomen_mass, abdomen_pain,
      liver_enlargement, anaemia, mediastinum_mass, tonsil_enlargement, matted_nodes, anorexia, prolonged_fever, itch,
      malaise, axilla_mass, groin_mass, cough, dyspnoea, early_satiety, abdomen_distension, pallor, hard_fixed_nodes,
      antibiotic_failure, back_pain, supraclavicular_node_enlargement]
    against: [reed_sternberg_cells, lymph_node_tenderness]
  risks: {immunosuppression: 4, autoimmune_disease: 2}
  ask: [rubbery_nodes, night_sweats, weight_loss, spleen_enlargement]
  workup:
    first_line: [cbc, liver_function, soft_tissue_ultrasound, hiv_test]
    advanced: [lymph_node_biopsy, pet_ct, bone_marrow]
    decisive: [lymph_node_biopsy]
  picture:
    zh: 中老年人颈部、腋窝、腹股沟多处淋巴结无痛性进行性肿大，质韧可融合，伴发热、盗汗、体重下降，脾大或腹部包块，乳酸脱氢酶升高，活检见淋巴结结构破坏、异型淋巴细胞弥漫浸润。
    en: An older adult with painless firm nodes growing in the neck, armpits and groins, fever, night sweats and weight loss, a large spleen or abdominal mass and raised LDH; biopsy shows the node effaced by sheets of atypical lymphoid cells.
  sources: [medquad-1-0000004_2-4]
multiple_myeloma:
  name: {zh: 多发性骨髓瘤, en: Multiple myeloma}
  zh: [骨髓瘤, 浆细胞骨髓瘤]
  en: [myeloma]
  parents: [blood_cancer]
  icd10: C90.0
  specialties: [haematology, oncology]
  urgency: routine
  prior: {band: rare, peak_age: [55, 80], male: 1.4, ages: [25, 120]}
  course: [weeks, months, years]
  findings:
    always: [marrow_plasma_cells, paraprotein]
    usual: [anaemia, bone_pain, raised_globulin, raised_esr, fatigue, bone_destruction]
    often: [low_back_pain, punched_out_lesions, rouleaux, bence_jones_protein, proteinuria, raised_creatinine,
      multiple_bone_lesions, pallor, raised_igg, very_high_esr, low_bone_density, back_pain]
    sometimes: [hypercalcaemia, pathological_fracture, vertebral_wedging, rib_pain, recurrent_infections, weight_loss,
      foamy_urine, constipation, raised_iga, dizziness, limb_numbness, bone_tenderness, hypoalbuminaemia, night_pain,
      thirst, anorexia, nausea, progressive, constant, dull_pain, movement_worse, height_loss, exertional_dyspnoea,
      leg_oedema, hip_pain, polyuria]
    rarely: [confusion]
  ask: [bone_pain, foamy_urine, recurrent_infections]
  workup:
    first_line: [cbc, renal_function, calcium_phosphate, protein_electrophoresis, immunoglobulins]
    advanced: [bone_marrow, bone_ct, spine_mri]
    decisive: [protein_electrophoresis, bone_marrow]
  picture:
    zh: 老年人腰背及肋骨疼痛进行性加重，轻微外力即骨折，乏力贫血，反复感染，蛋白尿和肾功能损害，血钙及球蛋白升高，血沉极快，电泳见M蛋白，颅骨穿凿样破坏，骨髓浆细胞增多。
    en: An older adult with persistent back or rib pain, fatigue and repeated infections has anaemia, kidney impairment, high calcium, a very high ESR and rouleaux; films show punched-out lytic lesions, electrophoresis a monoclonal spike, and marrow excess plasma cells.
  sources: [medquad-2-0004199-1]
haemophagocytic_lymphohistiocytosis:
  name: {zh: 噬血细胞综合征, en: Haemophagocytic lymphohistiocytosis}
  zh: [噬血细胞性淋巴组织细胞增(多|生)症, 嗜血细胞综合征]
  en: [HLH, macrophage activation syndrome, haemophagocytic syndrome]
  icd10: D76.1
  specialties: [haematology, paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare}
  course: [days, weeks]
  findings:
    always: [fever, raised_ferritin]
    usual: [prolonged_fever, high_fever, spleen_enlargement, pancytopenia, very_high_ferritin, raised_transaminases,
      haemophagocytosis, raised_ldh, thrombocytopenia]
    often: [raised_triglycerides, low_fibrinogen, liver_enlargement, lymph_node_enlargement, antibiotic_failure,
      ebv_positive, fatigue]
    sometimes: [jaundice, rash, petechiae, confusion, seizure, malaise, anorexia, pallor, chills, cough, abdomen_pain,
      weight_loss, easy_bruising, headache]
  risks: {lymphoma: 8, autoimmune_disease: 4, immunosuppression: 3}
  ask: [prolonged_fever, spleen_enlargement, petechiae]
  workup:
    first_line: [cbc, iron_studies, lipids, coagulation, liver_function, ebv_cmv_serology]
    advanced: [bone_marrow]
    decisive: [bone_marrow]
  picture:
    zh: 持续高热超过一周且抗感染效果差，肝脾肿大，两系或三系血细胞进行性减少，铁蛋白极度升高，甘油三酯高、纤维蛋白原低，肝功能损害，骨髓见噬血现象。
    en: Unremitting high fever despite antibiotics in a very ill patient with a large spleen and liver, falling blood counts, extremely high ferritin, raised triglycerides, low fibrinogen and hepatitis; marrow macrophages are seen engulfing blood cells.
haemolytic_transfusion_reaction:
  name: {zh: 急性溶血性输血反应, en: Acute haemolytic transfusion reaction}
  zh: [溶血(性输血|)反应]
  en: [ABO incompatible transfusion]
  icd10: T80.3
  specialties: [haematology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, requires: [transfusion]}
  course: [sudden, hours]
  findings:
    always: [onset_with_transfusion]
    usual: [fever, chills, haemoglobinuria, coombs_positive]
    often: [low_back_pain, flank_pain, hypotension, tachycardia, dyspnoea, chest_tightness, dark_urine, raised_ldh,
      anxiety, rigors]
    sometimes: [oliguria, jaundice, puncture_site_oozing, nausea, vomiting, headache, flushing, raised_creatinine,
      shock, anaemia]
  ask: [onset_with_transfusion, haemoglobinuria, low_back_pain, hypotension]
  workup:
    first_line: [blood_group, haemolysis_screen, cbc, urinalysis, coagulation, renal_function]
    decisive: [haemolysis_screen, blood_group]
  picture:
    zh: 输入十余毫升血后即感沿静脉疼痛、头胀、胸闷、腰背剧痛，寒战高热，心率快、血压下降，尿呈酱油色，继而少尿、黄疸，术中则表现为创面渗血不止。
    en: Minutes into a transfusion, fever and rigors with loin and chest pain, a sense of dread, a racing pulse and falling blood pressure, followed by red-brown urine, oozing from puncture sites and failing kidneys.
febrile_transfusion_reaction:
  name: {zh: 非溶血性发热性输血反应, en: Febrile non-haemolytic transfusion reaction}
  zh: [输血发热反应]
  en: [febrile transfusion reaction]
  icd10: T80.9
  specialties: [haematology]
  urgency: urgent
  prior: {band: uncommon, requires: [transfusion]}
  course: [sudden, hours]
  findings:
    always: [onset_with_transfusion]
    usual: [fever, chills]
    often: [rigors, headache, malaise, flushing]
    sometimes: [nausea, vomiting, tachycardia, sweating, muscle_pain, high_fever, self_limiting, anaemia]
    against: [haemoglobinuria, hypotension, low_back_pain, hypoxaemia, coombs_positive]
  ask: [haemoglobinuria, hypotension, dyspnoea]
  workup: {first_line: [cbc, haemolysis_screen, urinalysis], advanced: [blood_culture]}
  picture:
    zh: 多次输血者在输血开始后十五分钟至两小时内畏寒、寒战，继而发热，伴头痛、皮肤潮红、恶心，血压平稳，尿色清，停输并退热后数小时缓解。
    en: During or within a few hours of a transfusion, chills and a rise in temperature with headache and flushing, while blood pressure, breathing and urine colour stay normal; it settles once the unit is stopped.
heparin_induced_thrombocytopenia:
  name: {zh: 肝素诱导的血小板减少症, en: Heparin-induced thrombocytopenia}
  zh: [肝素相关(性|)血小板减少]
  icd10: D69.5
  specialties: [haematology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [50, 85], requires: [heparin_exposure]}
  course: [hours, days]
  findings:
    always: [thrombocytopenia]
    usual: [pf4_antibody]
    often: [venous_thrombus, raised_d_dimer, unilateral_leg_swelling, leg_pain]
    sometimes: [dyspnoea, chest_pain, skin_necrosis, limb_coldness, digital_gangrene, fever, chills,
      pulmonary_artery_filling_defect]
    against: [severe_thrombocytopenia, schistocytes, gum_bleeding]
  risks: {heparin_exposure: 8, recent_surgery: 3, dialysis: 2}
  ask: [heparin_exposure, unilateral_leg_swelling, skin_necrosis]
  workup: {first_line: [cbc, coagulation, blood_smear, venous_ultrasound], advanced: [ctpa]}
  picture:
    zh: 心脏或骨科手术后用肝素五至十天，血小板较基线下降一半以上，同时出现下肢肿痛、肺栓塞或肢端缺血等新发血栓，注射部位皮肤坏死，PF4抗体阳性。
    en: Five to ten days after starting heparin, often following surgery, the platelet count halves and new clots appear as a swollen leg, pulmonary embolism or a cold limb, with necrotic injection sites and platelet factor 4 antibodies.
hypersplenism:
  name: {zh: 脾功能亢进, en: Hypersplenism}
  zh: [脾亢]
  icd10: D73.1
  specialties: [haematology, surgery]
  urgency: routine
  prior: {band: rare, peak_age: [35, 70]}
  course: [months, years]
  findings:
    always: [spleen_enlargement]
    usual: [thrombocytopenia, leukopenia]
    often: [pancytopenia, anaemia, fatigue, hypercellular_marrow, portal_hypertension, massive_splenomegaly,
      luq_discomfort]
    sometimes: [gum_bleeding, epistaxis, easy_bruising, abdomen_distension, early_satiety, pallor, dizziness, anorexia,
      reticulocytosis, varices, cirrhotic_liver]
    against: [blasts, hypocellular_marrow, lymph_node_enlargement]
  risks: {cirrhosis: 15, chronic_liver_disease: 6, schistosomiasis: 10}
  ask: [chronic_liver_disease, spleen_enlargement, melaena]
  workup: {first_line: [cbc, blood_smear, liver_function, abdominal_ultrasound], advanced: [bone_marrow]}
  picture:
    zh: 肝硬化门静脉高压患者脾脏明显肿大，左上腹坠胀，乏力，牙龈出血，血小板和白细胞先减少，继而全血细胞减少，骨髓造血细胞增生活跃。
    en: A patient with portal hypertension has a large spleen, dragging fullness under the left ribs, tiredness and easy bleeding, with low platelets and white cells while the marrow is actively cellular.
waldenstrom_macroglobulinaemia:
  name: {zh: 华氏巨球蛋白血症, en: Waldenstrom macroglobulinaemia}
  zh: [巨球蛋白血症, 淋巴浆细胞淋巴瘤]
  en: [lymphoplasmacytic lymphoma, Waldenström]
  parents: [lymphoma]
  icd10: C88.0
  specialties: [haematology, oncology]
  urgency: routine
  prior: {band: very_rare, peak_age: [60, 85], male: 2}
  course: [months, years]
  findings:
    always: [paraprotein, raised_igm]
    usual: [anaemia, fatigue, raised_esr, raised_globulin]
    often: [rouleaux, pallor]
    sometimes: [blurred_vision, headache, dizziness, epistaxis, gum_bleeding, lymph_node_enlargement,
      spleen_enlargement, liver_enlargement, limb_numbness, weight_loss, night_sweats, raynaud_phenomenon,
      retinal_haemorrhages, tortuous_retinal_veins, tinnitus]
    against: [punched_out_lesions, hypercalcaemia]
  ask: [blurred_vision, epistaxis, limb_numbness]
  workup:
    first_line: [cbc, immunoglobulins, protein_electrophoresis, fundoscopy]
    advanced: [bone_marrow]
    decisive: [bone_marrow]
  picture:
    zh: 老年人渐起乏力贫血，头痛头晕、视物模糊、鼻出血，手足麻木，淋巴结及肝脾肿大，眼底静脉呈腊肠样，血沉极快，单克隆IgM显著升高，骨髓见淋巴样浆细胞。
    en: An older man with fatigue and anaemia has headaches, blurred vision, nosebleeds and numb feet, enlarged nodes and spleen, sausage-like retinal veins and a large monoclonal IgM band.
  sources: [medquad-3-0001025-1]
systemic_amyloidosis:
  name: {zh: 系统性淀粉样变性, en: Systemic amyloidosis}
  zh: [淀粉样变(性|), 轻链型淀粉样变]
  en: [amyloidosis]
  icd10: "E85.9"
  specialties: [haematology, nephrology]
  urgency: routine
  prior: {band: very_rare, peak_age: [55, 80], male: 1.5}
  course: [months, years]
  findings:
    always: [amyloid_deposits]
    usual: [fatigue, proteinuria, paraprotein]
    often: [leg_oedema, weight_loss, exertional_dyspnoea, heavy_proteinuria, raised_bnp, hypoalbuminaemia, foamy_urine,
      low_voltage_ecg]
    sometimes: [large_tongue, eye_bruising, easy_bruising, postural_dizziness, limb_numbness, hand_numbness,
      liver_enlargement, diarrhoea, raised_creatinine, left_ventricular_hypertrophy, hypotension, anorexia, hoarseness]
  risks: {multiple_myeloma: 15, chronic_inflammation: 4, carpal_tunnel_syndrome: 3}
  ask: [large_tongue, eye_bruising, foamy_urine, postural_dizziness]
  workup:
    first_line: [urine_protein, protein_electrophoresis, bnp, ecg, echocardiography]
    advanced: [biopsy, bone_marrow]
    decisive: [biopsy]
  picture:
    zh: 中老年人乏力消瘦、下肢水肿和泡沫尿，活动后气短，体位性低血压，舌体肥大有齿痕，眶周紫癜，心室壁增厚而心电图低电压，游离轻链异常，活检刚果红染色阳性。
    en: An older adult has fatigue, weight loss, swollen legs and frothy urine with breathlessness, faintness on standing, numb hands, a large tongue and bruising around the eyes; the heart wall is thick yet voltages are low.
  sources: [medquad-4-0000027-1]
tumour_lysis_syndrome:
  name: {zh: 肿瘤溶解综合征, en: Tumour lysis syndrome}
  zh: [溶瘤综合征]
  icd10: "E88.8"
  specialties: [haematology, oncology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, requires: [chemotherapy, blood_cancer]}
  course: [hours, days]
  findings:
    always: [raised_uric_acid]
    usual: [hyperkalaemia, hyperphosphataemia, raised_creatinine, hypocalcaemia, raised_ldh]
    often: [nausea, vomiting, oliguria, fatigue]
    sometimes: [muscle_cramps, tetany, palpitations, seizure, confusion, peaked_t_waves, flank_pain, diarrhoea, oedema,
      metabolic_acidosis, anorexia]
  risks: {blood_cancer: 8, chemotherapy: 5}
  ask: [chemotherapy, oliguria, palpitations]
  workup:
    first_line: [electrolytes, uric_acid, calcium_phosphate, renal_function, ecg]
    decisive: [uric_acid, electrolytes]
  picture:
    zh: 白血病或巨块淋巴瘤开始化疗后一至三天，恶心呕吐、乏力、尿量骤减，肌肉痉挛或心律失常，血尿酸、血钾、血磷升高而血钙降低，肌酐迅速上升。
    en: Within three days of first chemotherapy for leukaemia or bulky lymphoma, nausea, lethargy, cramps, palpitations and falling urine output, with high urate, potassium and phosphate, low calcium and rising creatinine.
