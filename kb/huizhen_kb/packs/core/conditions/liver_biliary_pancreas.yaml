acute_hepatitis_a:
  name: {zh: 甲型病毒性肝炎, en: Hepatitis A}
  zh: [甲肝, (急性|)甲型肝炎, 急性黄疸型肝炎]
  en: [(acute |)hep A, acute hepatitis A, HAV infection]
  icd10: B15.9
  specialties: [infection, gastroenterology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [5, 35]}
  course: [days, weeks]
  findings:
    always: [marked_transaminases, hav_igm_positive]
    usual: [fatigue, anorexia, nausea, dark_urine, raised_bilirubin]
    often: [fat_aversion, vomiting, liver_enlargement, ruq_discomfort, ruq_percussion_pain, tender_liver,
      extreme_transaminases, bilirubinuria, malaise, ruq_pain, fever, jaundice]
    sometimes: [pale_stool, itch, abdomen_distension, diarrhoea, spleen_enlargement, chills, muscle_pain, headache,
      raised_urobilinogen, raised_alp, joint_pain, upper_abdomen_discomfort, ruq_tenderness]
    rarely: [weight_loss, rash]
    against: [bile_duct_dilatation, spider_naevi, marked_leukocytosis]
  risks: {raw_food: 4, unsafe_food: 3, recent_travel: 3, sick_contact: 2, sex_between_men: 3}
  ask: [dark_urine, fat_aversion, raw_food, recent_travel]
  workup:
    first_line: [liver_function, hepatitis_serology, coagulation, abdominal_ultrasound]
    decisive: [hepatitis_serology]
  picture:
    zh: 儿童或青年进食贝类、不洁饮食数周后，急起发热、乏力、食欲减退、厌油、恶心，热退后尿如浓茶、皮肤巩膜黄染，肝大有触痛，转氨酶显著升高，抗HAV-IgM阳性。
    en: A child or young adult, a few weeks after travel or shellfish, has fever, malaise, nausea and loss of appetite followed by dark urine, pale stool and jaundice, with a tender enlarged liver and transaminases in the thousands.
  sources: [medquad-4-0000460-1]
acute_hepatitis_b:
  name: {zh: 急性乙型病毒性肝炎, en: Acute hepatitis B}
  zh: [急性乙(肝|型肝炎)]
  en: [acute HBV infection]
  icd10: B16.9
  specialties: [infection, gastroenterology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [18, 50], male: 1.6}
  course: [days, weeks, months]
  findings:
    always: [marked_transaminases, hbsag_positive, hbc_igm_positive]
    usual: [fatigue, anorexia, nausea, hbv_dna_positive, raised_bilirubin]
    often: [jaundice, dark_urine, fat_aversion, ruq_discomfort, liver_enlargement, hbeag_positive,
      extreme_transaminases, ruq_percussion_pain]
    sometimes: [joint_pain, rash, low_grade_fever, vomiting, abdomen_distension, tender_liver, pale_stool, itch,
      ruq_pain, malaise, upper_abdomen_discomfort, muscle_pain, ruq_tenderness, bilirubinuria]
    rarely: [headache, diarrhoea, spleen_enlargement, weight_loss]
    against: [bile_duct_dilatation, spider_naevi, cirrhotic_liver]
  risks: {risky_sex: 5, injecting_drug_use: 6, needle_exposure: 6, transfusion: 3, unvaccinated: 3}
  ask: [dark_urine, risky_sex, needle_exposure, joint_pain]
  workup:
    first_line: [liver_function, hepatitis_serology, coagulation, abdominal_ultrasound]
    advanced: [hiv_test]
    decisive: [hepatitis_serology]
  picture:
    zh: 无保护性接触、文身或针刺暴露后两三个月，渐起乏力、纳差、厌油、恶心，可伴关节痛和皮疹，继而尿黄、眼黄，肝区叩痛，转氨酶显著升高，HBsAg及抗HBc-IgM阳性。
    en: Two or three months after unprotected sex, shared needles or a needlestick, an adult develops tiredness, nausea, joint pains and rash, then dark urine and jaundice, with very high transaminases, surface antigen and IgM core antibody.
  sources: [medquad-4-0000461-1]
chronic_hepatitis_b:
  name: {zh: 慢性乙型病毒性肝炎, en: Chronic hepatitis B}
  zh: [乙肝, 慢乙肝, (慢性|)乙型(病毒性|)肝炎, 慢性乙肝, 乙肝(病毒|)携带(者|)]
  en: [hepatitis B, hep B, HBV (infection|carrier)]
  parents: [chronic_liver_disease]
  icd10: B18.1
  specialties: [infection, gastroenterology]
  urgency: routine
  prior: {band: common, peak_age: [20, 60], male: 1.8}
  course: [days, weeks, months, years]
  findings:
    always: [hbsag_positive]
    usual: [hbv_dna_positive, raised_transaminases]
    often: [anorexia, ruq_discomfort, hbeag_positive, episodic, coarse_liver_echo, abdomen_distension, fatigue]
    sometimes: [nausea, fat_aversion, dark_urine, jaundice, raised_bilirubin, ruq_pain, dull_pain, liver_enlargement,
      spleen_enlargement, palmar_erythema, spider_naevi, hepatic_facies, ruq_percussion_pain, raised_globulin,
      marked_transaminases, raised_afp, found_on_screening, malaise]
    rarely: [itch, insomnia, joint_pain, vomiting]
    against: [ascites, varices, liver_mass]
  risks: {transfusion: 2, injecting_drug_use: 3}
  family: {chronic_hepatitis_b: 8, hepatocellular_carcinoma: 3}
  ask: [fatigue, dark_urine, hbsag_positive, spleen_enlargement]
  workup:
    first_line: [liver_function, hepatitis_serology, abdominal_ultrasound, afp]
    advanced: [liver_elastography]
    decisive: [hepatitis_serology]
  picture:
    zh: 发现乙肝表面抗原阳性多年，母亲或同胞有同样病史，反复乏力、食欲减退、肝区隐痛、腹胀、尿黄，劳累后加重，转氨酶反复升高，HBV DNA阳性，超声示肝回声增粗。
    en: An adult known for years to carry surface antigen, often with an affected mother, has spells of tiredness, poor appetite and right upper discomfort, with fluctuating transaminases, detectable viral DNA and a coarse liver on ultrasound.
hepatitis_c:
  name: {zh: 丙型病毒性肝炎, en: Hepatitis C}
  zh: [(慢性|)丙肝, (慢性|)丙型肝炎]
  en: [hep C, HCV infection, chronic hepatitis C]
  parents: [chronic_liver_disease]
  icd10: B18.2
  specialties: [infection, gastroenterology]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 70]}
  course: [weeks, months, years]
  findings:
    always: [hcv_positive]
    usual: [raised_transaminases]
    often: [fatigue, coarse_liver_echo]
    sometimes: [anorexia, ruq_discomfort, nausea, joint_pain, abdomen_distension, jaundice, dark_urine,
      spleen_enlargement, liver_enlargement, thrombocytopenia, raised_bilirubin, found_on_screening, malaise, itch,
      raised_ggt]
    rarely: [palpable_purpura, spider_naevi, muscle_pain, weight_loss, palmar_erythema]
  risks: {transfusion: 8, injecting_drug_use: 20, dialysis: 4, needle_exposure: 4, hiv_infection: 4}
  ask: [transfusion, injecting_drug_use, fatigue]
  workup:
    first_line: [liver_function, hepatitis_serology, abdominal_ultrasound]
    advanced: [liver_elastography, hiv_test]
    decisive: [hepatitis_serology]
  picture:
    zh: 早年有输血、献血浆或静脉吸毒史，多年来仅轻度乏力、纳差或体检发现转氨酶持续轻中度升高，肝区不适，抗HCV及HCV RNA阳性。
    en: A person who once injected drugs or had a transfusion decades ago has only vague tiredness or aching joints, with persistently mildly raised transaminases found by chance, and positive viral antibody and RNA.
  sources: [medquad-4-0000462-1]
hepatitis_e:
  name: {zh: 戊型病毒性肝炎, en: Hepatitis E}
  zh: [戊肝, (急性|)戊型肝炎]
  en: [hep E, HEV infection]
  icd10: B17.2
  specialties: [infection, gastroenterology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [40, 75], male: 2.5}
  course: [days, weeks]
  findings:
    always: [marked_transaminases, hev_positive]
    usual: [fatigue, anorexia, jaundice, dark_urine, raised_bilirubin]
    often: [nausea, fat_aversion, itch, fever, ruq_discomfort, liver_enlargement, extreme_transaminases, raised_alp]
    sometimes: [pale_stool, vomiting, abdomen_distension, ruq_percussion_pain, very_high_bilirubin, prolonged_pt,
      malaise, ruq_pain, tender_liver, bilirubinuria]
    rarely: [diarrhoea, joint_pain, muscle_pain]
    against: [bile_duct_dilatation]
  risks: {raw_food: 3, unsafe_food: 2, recent_travel: 2, pregnant: 2}
  ask: [dark_urine, raw_food, pregnant]
  workup:
    first_line: [liver_function, hepatitis_serology, coagulation, abdominal_ultrasound]
    decisive: [hepatitis_serology]
  picture:
    zh: 中老年人或孕妇进食未熟猪肝、海产品或饮生水后，出现乏力、纳差、厌油、恶心，尿黄、黄疸较深且持久，皮肤瘙痒，转氨酶显著升高，抗HEV-IgM阳性。
    en: An older man or a pregnant woman, after undercooked pork or unsafe water, develops tiredness, nausea and deep itchy jaundice with dark urine and very high transaminases; illness in pregnancy can be fulminant.
liver_failure:
  name: {zh: 肝衰竭, en: Liver failure}
  zh: [(急性|亚急性|慢加急性|)肝(功能|)衰竭, (急性|亚急性|慢性|)重(型|症)肝炎, 暴发性肝炎]
  en: [(acute|fulminant) (liver|hepatic) failure, fulminant hepatitis, hepatic failure]
  icd10: K72.0
  specialties: [infection, gastroenterology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [25, 65], male: 2}
  course: [hours, days, weeks]
  findings:
    always: [jaundice, prolonged_pt, raised_bilirubin]
    usual: [very_high_bilirubin, marked_transaminases, fatigue, anorexia, dark_urine, progressive_jaundice]
    often: [nausea, vomiting, abdomen_distension, altered_consciousness, confusion, ascites, raised_ammonia,
      hypoalbuminaemia, bleeding_tendency, asterixis, hbsag_positive]
    sometimes: [drowsiness, fetor_hepaticus, liver_dullness_lost, cirrhotic_liver, hypoglycaemia, raised_creatinine,
      oliguria, bruising, fever, abnormal_behaviour, thrombocytopenia, fat_aversion, gum_bleeding, hiccups, malaise,
      ruq_discomfort, extreme_transaminases, itch, bilateral_leg_oedema]
    rarely: [coma, haematemesis, melaena, puncture_site_oozing]
    against: [bile_duct_dilatation]
  risks: {chronic_hepatitis_b: 10, chronic_liver_disease: 4, paracetamol_excess: 15, hepatotoxic_drug: 4,
    herbal_remedy_use: 3, heavy_alcohol_use: 3, stopped_medication: 2, wild_mushroom_meal: 10}
  ask: [altered_consciousness, prolonged_pt, bleeding_tendency, hepatotoxic_drug]
  workup:
    first_line: [liver_function, coagulation, ammonia, glucose, hepatitis_serology, abdominal_ultrasound]
    advanced: [toxicology_screen, liver_autoantibodies, ceruloplasmin]
    decisive: [coagulation]
  picture:
    zh: 肝炎或用药后极度乏力，频繁恶心呕吐、高度腹胀，黄疸迅速加深，皮肤瘀斑，继而嗜睡、性格改变，肝浊音界缩小，胆红素显著升高，凝血酶原活动度低于40%。
    en: Over days to weeks after hepatitis or a drug overdose, jaundice deepens rapidly with profound weakness, vomiting and bruising, then confusion, drowsiness and a flap; the liver shrinks, the INR is prolonged and ammonia is high.
drug_induced_liver_injury:
  name: {zh: 药物性肝损伤, en: Drug-induced liver injury}
  zh: [药物性肝(损害|炎|病), 药肝]
  en: [DILI, drug induced hepatitis, hepatotoxicity]
  icd10: K71.9
  specialties: [gastroenterology, infection]
  urgency: urgent
  prior:
    band: uncommon
    peak_age: [30, 75]
    male: 0.8
    requires: [hepatotoxic_drug, herbal_remedy_use, new_medication, antibiotic_use, chemotherapy, statin_use,
      antithyroid_drug, anticonvulsant_use, paracetamol_excess]
  course: [days, weeks, months]
  findings:
    always: [raised_transaminases]
    usual: [fatigue, anorexia, marked_transaminases]
    often: [jaundice, dark_urine, nausea, raised_bilirubin, raised_alp, raised_ggt, fat_aversion]
    sometimes: [itch, ruq_discomfort, rash, fever, eosinophilia, vomiting, abdomen_distension, liver_enlargement,
      ruq_percussion_pain, prolonged_pt, pale_stool, malaise, ruq_pain, found_on_screening]
    rarely: [joint_pain, weight_loss]
    against: [bile_duct_dilatation, hav_igm_positive, hev_positive, hbc_igm_positive]
  risks: {hepatotoxic_drug: 6, herbal_remedy_use: 6, new_medication: 3}
  ask: [hepatotoxic_drug, herbal_remedy_use, dark_urine, rash]
  workup:
    first_line: [liver_function, coagulation, hepatitis_serology, abdominal_ultrasound]
    advanced: [liver_autoantibodies, liver_biopsy]
  picture:
    zh: 服用中草药、保健品、抗结核药等数日至数月后，出现乏力、纳差、恶心、尿黄、眼黄，可有皮疹瘙痒，转氨酶明显升高，病毒性肝炎标志物阴性，停药后好转。
    en: Days to months after starting a herbal product, antituberculous drug or antibiotic come tiredness, nausea, dark urine, jaundice and itch, sometimes with rash and eosinophilia; liver enzymes are high and fall once the drug is stopped.
alcoholic_liver_disease:
  name: {zh: 酒精性肝病, en: Alcohol-related liver disease}
  zh: [酒精性(肝炎|脂肪肝|肝损害|肝损伤), 酒精肝]
  en: [alcoholic (hepatitis|liver disease|fatty liver)]
  parents: [chronic_liver_disease]
  icd10: K70.9
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 65], male: 8, ages: [16, 120], requires: [alcohol_use]}
  course: [days, weeks, months, years]
  findings:
    always: [raised_ggt]
    usual: [raised_transaminases, liver_enlargement, fatigue, bright_liver]
    often: [anorexia, ruq_discomfort, jaundice, raised_bilirubin, macrocytosis, nausea, abdomen_distension,
      tender_liver]
    sometimes: [spider_naevi, palmar_erythema, low_grade_fever, ruq_pain, weight_loss, dark_urine, ascites,
      leukocytosis, prolonged_pt, hand_tremor, vomiting, thrombocytopenia, hypoalbuminaemia, spleen_enlargement,
      malaise, distended_abdomen, ruq_tenderness, fever]
    rarely: [confusion, bilateral_leg_oedema, diarrhoea, anaemia, easy_bruising]
    against: [extreme_transaminases, bile_duct_dilatation]
  risks: {heavy_alcohol_use: 15}
  ask: [heavy_alcohol_use, jaundice, spider_naevi]
  workup:
    first_line: [liver_function, cbc, coagulation, abdominal_ultrasound, hepatitis_serology]
    advanced: [liver_elastography]
  picture:
    zh: 长期每日大量饮白酒的中年男性，乏力、食欲减退、右上腹胀痛，近期酗酒后出现黄疸、低热，肝大有触痛，AST高于ALT两倍，GGT显著升高，红细胞体积增大。
    en: A long-term heavy drinker with tiredness, poor appetite, right upper discomfort and, after a binge, jaundice and low fever; the liver is large and tender, AST is about twice ALT, and GGT and red cell size are raised.
fatty_liver_disease:
  name: {zh: 脂肪性肝病, en: Fatty liver disease}
  zh: [脂肪肝, 非酒精性脂肪(性肝病|肝|性肝炎), 代谢相关脂肪性肝病]
  en: [fatty liver, NAFLD, NASH, MASLD, hepatic steatosis, (nonalcoholic|non alcoholic) steatohepatitis]
  parents: [bright_liver]
  icd10: K76.0
  specialties: [gastroenterology, endocrinology]
  urgency: routine
  prior: {band: common, peak_age: [30, 65], male: 1.6}
  course: [weeks, months, years]
  findings:
    always: [bright_liver]
    often: [raised_transaminases, raised_triglycerides, raised_ggt, fatigue, liver_enlargement, found_on_screening]
    sometimes: [ruq_discomfort, raised_cholesterol, hyperglycaemia, dull_pain, ruq_pain, abdomen_distension,
      raised_uric_acid, central_obesity, weight_gain, acanthosis_nigricans]
    rarely: [anorexia, nausea, malaise, spleen_enlargement]
    against: [jaundice, fever, marked_transaminases, weight_loss, severe_pain, colicky_pain, vomiting]
  risks: {obesity: 6, diabetes: 3, hyperlipidaemia: 3, hypertension: 1.5, sedentary_life: 1.5}
  ask: [obesity, alcohol_use, diabetes]
  workup:
    first_line: [liver_function, abdominal_ultrasound, lipids, glucose]
    advanced: [hepatitis_serology, liver_elastography]
    decisive: [abdominal_ultrasound]
  picture:
    zh: 肥胖、血脂或血糖高的中年人体检发现转氨酶轻度升高，或有乏力、右上腹隐胀，肝脏轻度肿大，超声示肝回声细密增强、远场衰减。
    en: An overweight adult with diabetes or high triglycerides is found at a check-up to have mildly raised ALT, with little more than tiredness or a dull right upper ache, and a bright enlarged liver on ultrasound.
  sources: [medquad-5-0000188-2]
autoimmune_hepatitis:
  name: {zh: 自身免疫性肝炎, en: Autoimmune hepatitis}
  zh: [自免肝]
  en: [AIH]
  parents: [chronic_liver_disease, autoimmune_disease]
  icd10: K75.4
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [20, 65], male: 0.25}
  course: [days, weeks, months, years]
  findings:
    always: [raised_transaminases]
    usual: [fatigue, raised_igg, ana_positive, interface_hepatitis, raised_globulin]
    often: [smooth_muscle_antibody_positive, jaundice, anorexia, marked_transaminases, raised_bilirubin, dark_urine,
      liver_enlargement]
    sometimes: [joint_pain, nausea, ruq_discomfort, spleen_enlargement, itch, spider_naevi, amenorrhoea, rash, episodic,
      abdomen_distension, malaise, ruq_pain, found_on_screening]
    rarely: [weight_loss, low_grade_fever, muscle_pain, pale_stool, ascites]
    against: [hbsag_positive, bile_duct_dilatation]
  risks: {autoimmune_disease: 4, thyroid_disease: 2}
  ask: [joint_pain, jaundice, hepatotoxic_drug]
  workup:
    first_line: [liver_function, liver_autoantibodies, immunoglobulins, ana, hepatitis_serology]
    advanced: [liver_biopsy]
    decisive: [liver_biopsy]
  picture:
    zh: 中年女性反复乏力、纳差、黄疸，伴关节痛或甲状腺炎，转氨酶持续升高，球蛋白及IgG明显增高，抗核抗体和抗平滑肌抗体阳性，肝穿见界面炎和浆细胞浸润。
    en: A woman with other autoimmune disease has months of tiredness, joint pains and fluctuating jaundice, with high transaminases, raised IgG, antinuclear and smooth muscle antibodies, and plasma cells eroding the portal interface on biopsy.
  sources: [medquad-5-0000182-6]
primary_biliary_cholangitis:
  name: {zh: 原发性胆汁性胆管炎, en: Primary biliary cholangitis}
  zh: [原发性胆汁性肝硬化]
  en: [PBC, primary biliary cirrhosis]
  parents: [chronic_liver_disease, autoimmune_disease]
  icd10: K74.3
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [40, 68], male: 0.12, ages: [18, 120]}
  course: [weeks, months, years]
  findings:
    always: [raised_alp, raised_ggt, ama_positive]
    usual: [fatigue, raised_igm]
    often: [jaundice, raised_bilirubin, liver_enlargement, raised_cholesterol, raised_transaminases, ana_positive, itch]
    sometimes: [mouth_dryness, eye_dryness, xanthoma, spleen_enlargement, dark_urine, excoriations, bronze_skin,
      anorexia, ruq_discomfort, steatorrhoea, night_itch, found_on_screening, joint_pain, abdomen_distension]
    rarely: [nausea, weight_loss, pale_stool, ascites]
    against: [bile_duct_dilatation, fever]
  risks: {sjogren_syndrome: 6, autoimmune_disease: 3}
  ask: [itch, mouth_dryness, xanthoma]
  workup:
    first_line: [liver_function, liver_autoantibodies, abdominal_ultrasound, immunoglobulins]
    advanced: [mrcp, liver_biopsy]
    decisive: [liver_autoantibodies]
  picture:
    zh: 中年女性长期乏力、皮肤瘙痒，后渐出现黄疸，伴口眼干燥、眼睑黄色瘤，肝脾肿大，碱性磷酸酶和GGT显著升高，IgM增高，抗线粒体抗体M2阳性。
    en: A middle-aged woman with long-standing tiredness and generalised itching, dry eyes and mouth, xanthelasma and later jaundice, with markedly raised alkaline phosphatase, high IgM and antimitochondrial antibodies while the bile ducts are of normal calibre.
  sources: [medquad-5-0000190-3]
primary_sclerosing_cholangitis:
  name: {zh: 原发性硬化性胆管炎, en: Primary sclerosing cholangitis}
  zh: [硬化性胆管炎]
  en: [PSC, sclerosing cholangitis]
  parents: [chronic_liver_disease]
  icd10: K83.0
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: very_rare, peak_age: [25, 55], male: 2}
  course: [weeks, months, years]
  findings:
    always: [raised_alp, beaded_bile_ducts]
    usual: [raised_ggt, fatigue]
    often: [itch, jaundice, raised_bilirubin, anca_positive, raised_transaminases, liver_enlargement]
    sometimes: [ruq_pain, weight_loss, fever, dark_urine, chronic_diarrhoea, spleen_enlargement, bloody_diarrhoea,
      anorexia, chills, episodic, pale_stool, ruq_discomfort, excoriations]
    rarely: [nausea, steatorrhoea]
    against: [ama_positive]
  risks: {ulcerative_colitis: 40, inflammatory_bowel_disease: 20}
  ask: [inflammatory_bowel_disease, itch, jaundice]
  workup: {first_line: [liver_function, abdominal_ultrasound, mrcp], advanced: [anca, colonoscopy], decisive: [mrcp]}
  picture:
    zh: 患溃疡性结肠炎的中青年男性渐起乏力、瘙痒、间歇性黄疸和右上腹不适，碱性磷酸酶明显升高，胆管成像见肝内外胆管多处狭窄与扩张相间，呈串珠样。
    en: A youngish man with ulcerative colitis develops tiredness, itching and bouts of jaundice with a high alkaline phosphatase; cholangiography shows alternating strictures and dilatations that give the ducts a beaded look.
  sources: [medquad-5-0000191-4]
cirrhosis:
  name: {zh: 肝硬化, en: Cirrhosis}
  zh: [肝硬变, (乙肝|肝炎|乙型肝炎)(后|)肝硬化, 酒精性肝硬化, 肝硬化(失代偿期|腹水), 肝腹水]
  en: [(liver|hepatic|alcoholic|decompensated) cirrhosis, cirrhosis of liver]
  parents: [chronic_liver_disease]
  icd10: K74.6
  specialties: [gastroenterology, infection]
  urgency: routine
  prior: {band: common, peak_age: [40, 72], male: 2.2}
  course: [days, weeks, months, years]
  findings:
    usual: [fatigue, abdomen_distension, spleen_enlargement, cirrhotic_liver, hypoalbuminaemia, thrombocytopenia,
      portal_hypertension]
    often: [shifting_dullness, distended_abdomen, bilateral_leg_oedema, jaundice, spider_naevi, palmar_erythema,
      hepatic_facies, varices, raised_bilirubin, prolonged_pt, raised_transaminases, hbsag_positive, anaemia,
      leukopenia, coarse_liver_echo, dark_urine, raised_globulin, ascites, anorexia]
    sometimes: [abdominal_wall_veins, oliguria, weight_loss, gum_bleeding, epistaxis, easy_bruising, gynaecomastia,
      ruq_discomfort, nausea, diarrhoea, itch, hard_nodular_liver, melaena, haematemesis, hyponatraemia, pancytopenia,
      pleural_effusion, liver_enlargement, pitting_oedema, episodic, progressive, gradual_onset, weight_gain,
      bleeding_tendency]
    rarely: [dyspnoea, early_satiety, muscle_cramps, confusion, abdomen_pain, low_libido, testis_wasting]
    against: [raised_jvp]
  risks: {chronic_hepatitis_b: 12, hepatitis_c: 10, heavy_alcohol_use: 8, chronic_liver_disease: 6, alcohol_use: 1.8,
    schistosomiasis: 5}
  ask: [chronic_hepatitis_b, heavy_alcohol_use, shifting_dullness, spider_naevi, melaena]
  workup:
    first_line: [liver_function, cbc, coagulation, hepatitis_serology, abdominal_ultrasound]
    advanced: [afp, gastroscopy, paracentesis, liver_elastography, abdominal_contrast_ct]
    decisive: [abdominal_ultrasound]
  picture:
    zh: 有乙肝或长期饮酒史，乏力、纳差、腹胀渐重，尿少、双下肢水肿、牙龈出血，面色晦暗，肝掌、蜘蛛痣，腹壁静脉曲张，脾大，移动性浊音阳性，白蛋白和血小板降低，肝脏缩小、表面不平。
    en: After years of heavy drinking or viral hepatitis come tiredness, wasting, a swelling abdomen and ankles, jaundice and easy bruising, with spider naevi, red palms, a large spleen and shifting dullness, low albumin and platelets and a nodular liver.
  sources: [nhc-cp2019-124-dx, medquad-5-0000184-3]
variceal_bleeding:
  name: {zh: 食管胃底静脉曲张破裂出血, en: Variceal bleeding}
  zh: [(食管|食道|胃底|食管胃底)静脉曲张(破裂|破裂出血|出血)]
  en: [(oesophageal |)variceal (bleed|haemorrhage), bleeding (oesophageal |)varices]
  parents: [upper_gastrointestinal_bleeding, varices]
  icd10: I85.0
  specialties: [gastroenterology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [40, 70], male: 2.5}
  course: [sudden, hours, days]
  findings:
    always: [varices, gastrointestinal_bleeding]
    usual: [haematemesis, melaena, anaemia, spleen_enlargement, thrombocytopenia, faecal_occult_blood_positive]
    often: [massive_haematemesis, sudden_onset, tachycardia, hypotension, dizziness, pallor, spider_naevi,
      palmar_erythema, ascites, cirrhotic_liver, prolonged_pt, hypoalbuminaemia, fatigue, jaundice, hepatic_facies,
      palpitations, nausea]
    sometimes: [shock, shifting_dullness, abdominal_wall_veins, sweating, maroon_stool, abdomen_distension,
      hyperactive_bowel_sounds, raised_urea, raised_bilirubin, hbsag_positive, syncope, coffee_ground_vomit, leukopenia,
      cold_clammy_skin, vomiting, presyncope, distended_abdomen, anorexia, bilateral_leg_oedema, painless]
    rarely: [confusion, thirst, upper_abdomen_discomfort]
    against: [hunger_pain]
  risks: {cirrhosis: 40, chronic_hepatitis_b: 8, chronic_liver_disease: 8, heavy_alcohol_use: 5, hepatitis_c: 5,
    schistosomiasis: 5}
  ask: [chronic_liver_disease, massive_haematemesis, spleen_enlargement, hypotension]
  workup:
    first_line: [cbc, blood_group, coagulation, liver_function, gastroscopy]
    advanced: [abdominal_ultrasound, abdominal_contrast_ct]
    decisive: [gastroscopy]
  picture:
    zh: 有乙肝、肝硬化或酗酒史，进食粗硬食物后突然呕出大量鲜红色血液及血块，继而黑便，头晕心慌、出冷汗、血压下降，可见蜘蛛痣、肝掌、脾大和腹水，血小板减少。
    en: A patient with cirrhosis or long heavy drinking suddenly vomits a large amount of fresh blood and clots, then passes black stool and becomes shocked; there are spider naevi, jaundice, a large spleen and ascites, with low platelets.
  sources: [nhc-cp2019-108-dx]
hepatic_encephalopathy:
  name: {zh: 肝性脑病, en: Hepatic encephalopathy}
  zh: [肝昏迷]
  en: [hepatic coma, portosystemic encephalopathy]
  icd10: K72.9
  specialties: [gastroenterology, emergency, neurology]
  urgency: emergency
  must_not_miss: true
  prior:
    band: uncommon
    peak_age: [45, 75]
    male: 2
    requires: [chronic_liver_disease, liver_failure, heavy_alcohol_use, jaundice, spider_naevi]
  course: [hours, days, weeks]
  findings:
    usual: [confusion, raised_ammonia, asterixis, raised_bilirubin, hypoalbuminaemia, altered_consciousness]
    often: [drowsiness, abnormal_behaviour, disorientation, jaundice, ascites, personality_change, prolonged_pt,
      spider_naevi, spleen_enlargement, cirrhotic_liver, slow_eeg, palmar_erythema, hepatic_facies]
    sometimes: [coma, agitation, fetor_hepaticus, high_protein_meal, constipation, melaena, haematemesis, insomnia,
      daytime_sleepiness, dysarthria, increased_tone, hyperreflexia, hypokalaemia, abdomen_distension,
      shifting_dullness, cognitive_decline, fatigue, thrombocytopenia, pathological_reflex, bilateral_leg_oedema,
      tremor, fluctuating_cognition, distended_abdomen, anorexia, irritability, progressive, episodic]
    rarely: [fever, vomiting, seizure]
    against: [hemiparesis, neck_rigidity]
  risks: {cirrhosis: 12, diuretic_use: 2, sedative_use: 2}
  ask: [asterixis, cirrhosis, melaena, constipation, fever]
  workup:
    first_line: [ammonia, liver_function, glucose, electrolytes, cbc]
    advanced: [head_ct, paracentesis, eeg]
    decisive: [ammonia]
  picture:
    zh: 肝硬化患者在消化道出血、高蛋白饮食、便秘、感染或大量利尿放腹水后，出现性格行为异常、昼夜颠倒、胡言乱语、计算力和定向力下降，渐至嗜睡昏迷，扑翼样震颤阳性，血氨升高。
    en: A person with cirrhosis, after a bleed, infection, constipation or diuretics, becomes muddled and sleepy by day, behaves oddly and loses track of time and place, with a flapping tremor, musty breath, jaundice and raised ammonia.
  sources: [nhc-cp2019-123-dx]
spontaneous_bacterial_peritonitis:
  name: {zh: 自发性细菌性腹膜炎, en: Spontaneous bacterial peritonitis}
  zh: [(自发性|原发性)腹膜炎]
  en: [primary peritonitis]
  icd10: K65.9
  specialties: [gastroenterology, infection, emergency]
  urgency: emergency
  must_not_miss: true
  prior:
    band: uncommon
    peak_age: [40, 72]
    male: 2
    requires: [chronic_liver_disease, ascites, heavy_alcohol_use, nephrotic_syndrome]
  course: [hours, days, weeks]
  findings:
    always: [ascites, neutrocytic_ascites]
    usual: [abdomen_pain, abdomen_distension, abdomen_tenderness, shifting_dullness, hypoalbuminaemia]
    often: [whole_abdomen_tenderness, rebound_tenderness, jaundice, leukocytosis, neutrophilia, distended_abdomen,
      raised_crp, spleen_enlargement, anorexia, turbid_peritoneal_fluid, fever]
    sometimes: [confusion, chills, diarrhoea, oliguria, abdominal_guarding, hypotension, raised_creatinine,
      spider_naevi, bilateral_leg_oedema, nausea, reduced_bowel_sounds, fatigue, palmar_erythema, exudative_ascites,
      vomiting, whole_abdomen_pain, malaise, tachycardia, low_grade_fever, dull_pain, progressive, drowsiness]
    against: [free_intraperitoneal_air, board_like_abdomen]
  risks: {cirrhosis: 12, nephrotic_syndrome: 3}
  ask: [fever, cirrhosis, rebound_tenderness, confusion]
  workup:
    first_line: [paracentesis, cbc, blood_culture, liver_function, renal_function]
    advanced: [abdominal_ct]
    decisive: [paracentesis]
  picture:
    zh: 肝硬化腹水患者近日发热、腹痛，腹胀加重，腹水迅速增多且利尿效果差，全腹轻压痛、反跳痛，可诱发意识改变，腹水浑浊，多形核白细胞明显增多。
    en: A patient with cirrhosis and ascites develops fever, diffuse abdominal pain and tenderness, more swelling or new confusion; the tapped fluid is cloudy and holds more than 250 neutrophils per cubic millimetre.
hepatorenal_syndrome:
  name: {zh: 肝肾综合征, en: Hepatorenal syndrome}
  icd10: K76.7
  specialties: [gastroenterology, nephrology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [45, 72], male: 2, requires: [chronic_liver_disease, liver_failure, heavy_alcohol_use]}
  course: [days, weeks]
  findings:
    always: [raised_creatinine, ascites]
    usual: [oliguria, jaundice, hyponatraemia, raised_urea, hypoalbuminaemia, abdomen_distension]
    often: [prolonged_pt, hypotension, shifting_dullness, bilateral_leg_oedema, fatigue, anorexia, raised_bilirubin]
    sometimes: [confusion, nausea, spider_naevi, spleen_enlargement, anuria, hyperkalaemia, distended_abdomen,
      progressive, drowsiness, dark_urine, thrombocytopenia, cirrhotic_liver]
    rarely: [vomiting, dyspnoea, asterixis]
    against: [heavy_proteinuria, urinary_casts, hydronephrosis_on_imaging]
  risks: {cirrhosis: 10, diuretic_use: 2, spontaneous_bacterial_peritonitis: 5}
  ask: [oliguria, cirrhosis, diuretic_use]
  workup: {first_line: [renal_function, electrolytes, urinalysis, urinary_ultrasound, paracentesis]}
  picture:
    zh: 肝硬化顽固性腹水患者在感染、出血或大量利尿后尿量进行性减少，血肌酐和尿素氮升高，低钠血症，尿钠很低，尿常规和肾脏超声基本正常，扩容后改善差。
    en: In advanced cirrhosis with tense ascites, urine output dwindles and creatinine climbs after infection, bleeding or diuretics, with low serum and urine sodium, a bland sediment, normal-looking kidneys and little response to albumin.
budd_chiari_syndrome:
  name: {zh: 布-加综合征, en: Budd-Chiari syndrome}
  zh: [布加(氏|)综合(征|症), 巴德-吉亚利综合征]
  en: [Budd Chiari, hepatic vein thrombosis]
  icd10: I82.0
  specialties: [gastroenterology, vascular]
  urgency: urgent
  prior: {band: very_rare, peak_age: [20, 55]}
  course: [days, weeks, months, years]
  findings:
    always: [hepatic_vein_obstruction]
    usual: [ascites, liver_enlargement, abdomen_distension]
    often: [ruq_pain, bilateral_leg_oedema, abdominal_wall_veins, spleen_enlargement, raised_transaminases,
      tender_liver, shifting_dullness]
    sometimes: [jaundice, dilated_leg_veins, stasis_skin_changes, varices, fatigue, anorexia, haematemesis,
      distended_abdomen, nausea, raised_bilirubin, progressive, portal_hypertension]
    rarely: [vomiting, gaiter_ulcer, melaena, thrombocytopenia]
    against: [raised_jvp, hepatojugular_reflux]
  risks: {polycythaemia_vera: 30, oestrogen_use: 3, postpartum: 3, paroxysmal_nocturnal_haemoglobinuria: 30,
    previous_thrombosis: 3}
  ask: [abdominal_wall_veins, bilateral_leg_oedema, raised_jvp]
  workup:
    first_line: [abdominal_ultrasound, liver_function, cbc, coagulation]
    advanced: [abdominal_contrast_ct]
    decisive: [abdominal_ultrasound, abdominal_contrast_ct]
  picture:
    zh: 中青年人腹胀、右上腹痛、肝大和顽固性腹水，双下肢水肿、静脉曲张及色素沉着，胸腹壁和腰背部静脉曲张且血流向上，超声见肝静脉或下腔静脉狭窄闭塞、尾状叶增大。
    en: A young adult with polycythaemia, the pill or another clotting tendency develops right upper pain, a large tender liver and rapidly gathering ascites, with swollen legs and dilated trunk veins; Doppler shows blocked hepatic veins and a big caudate lobe.
  sources: [medquad-2-0000871-1]
haemochromatosis:
  name: {zh: 血色病, en: Haemochromatosis}
  zh: [(遗传性|)血色素沉着(症|病), 遗传性血色病]
  en: [hereditary haemochromatosis, bronze diabetes]
  icd10: "E83.1"
  specialties: [gastroenterology, endocrinology]
  urgency: routine
  prior: {band: very_rare, peak_age: [40, 65], male: 4}
  course: [months, years]
  findings:
    always: [raised_ferritin, raised_transferrin_saturation]
    usual: [fatigue, liver_iron_overload]
    often: [bronze_skin, joint_pain, liver_enlargement, raised_transaminases, hyperglycaemia, low_libido, raised_iron]
    sometimes: [poor_erection, hand_joint_pain, testis_wasting, ruq_discomfort, cirrhotic_liver, dyspnoea, weight_loss,
      heart_enlargement, thirst, skin_hyperpigmentation, polyuria, found_on_screening]
    rarely: [palpitations, amenorrhoea, spleen_enlargement, bilateral_leg_oedema]
  risks: {diabetes: 3, transfusion: 3}
  family: {haemochromatosis: 30}
  ask: [bronze_skin, joint_pain, low_libido, diabetes]
  workup:
    first_line: [iron_studies, liver_function, glucose]
    advanced: [genetic_testing, abdominal_mri]
    decisive: [genetic_testing]
  picture:
    zh: 中年男性乏力多年，皮肤呈青铜色，肝大，伴糖尿病、掌指关节痛、性欲减退或心脏扩大，血清铁蛋白和转铁蛋白饱和度显著升高，肝脏铁沉积。
    en: A middle-aged man with tiredness, bronzed skin, aching knuckles, loss of libido, new diabetes and an enlarged liver, sometimes with heart failure; ferritin and transferrin saturation are very high and relatives may have liver disease.
  sources: [medquad-5-0000185-4]
gilbert_syndrome:
  name: {zh: 吉尔伯特综合征, en: Gilbert syndrome}
  zh: [Gilbert综合征, 体质性黄疸]
  en: [Gilbert's (syndrome|disease)]
  icd10: "E80.4"
  specialties: [gastroenterology]
  urgency: self_care
  prior: {band: rare, peak_age: [14, 35], male: 3}
  course: [days, months, years]
  findings:
    always: [raised_indirect_bilirubin]
    usual: [jaundice, mild_severity]
    often: [fluctuating_jaundice, episodic]
    sometimes: [fatigue, fasting_worse, overwork, missed_meal, recent_infection, strenuous_exercise, emotion_worse,
      self_limiting, found_on_screening]
    rarely: [nausea, abdomen_discomfort, anorexia, malaise]
    against: [raised_transaminases, anaemia, dark_urine, reticulocytosis, spleen_enlargement, raised_alp,
      very_high_bilirubin]
  ask: [dark_urine, fluctuating_jaundice, anaemia]
  workup: {first_line: [liver_function, cbc, reticulocytes], advanced: [genetic_testing], decisive: [genetic_testing]}
  picture:
    zh: 青年人在劳累、饥饿、感冒后反复出现巩膜轻度黄染，可自行消退，一般情况好，仅间接胆红素轻度升高，转氨酶、血常规和肝脏超声均正常。
    en: A healthy young man notices slightly yellow eyes after fasting, hard exercise, stress or a cold, fading by itself; only the unconjugated bilirubin is mildly raised, with normal enzymes, blood count and urine colour.
  sources: [medquad-3-0000407-1]
pyogenic_liver_abscess:
  name: {zh: 细菌性肝脓肿, en: Pyogenic liver abscess}
  zh: [肝脓(肿|疡)]
  en: [(liver|hepatic) abscess]
  icd10: K75.0
  specialties: [surgery, infection, gastroenterology]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [45, 75], male: 1.6}
  course: [days, weeks]
  findings:
    always: [fever, liver_mass]
    usual: [high_fever, chills, leukocytosis, neutrophilia, raised_crp, liver_abscess_cavity]
    often: [rigors, ruq_percussion_pain, liver_enlargement, ruq_tenderness, anorexia, fatigue, raised_transaminases,
      raised_alp, raised_procalcitonin, nausea, tender_liver, constant, ruq_pain]
    sometimes: [vomiting, sweating, jaundice, shoulder_radiation, pleural_effusion, cough, weight_loss,
      positive_blood_culture, hyperglycaemia, hypoalbuminaemia, distending_pain, dull_pain, hiccups, anaemia, malaise,
      abdomen_distension, upper_abdomen_pain, night_sweats, tachycardia]
    rarely: [diarrhoea, headache, dyspnoea, breathing_worse, hypotension]
    against: [raised_afp]
  risks: {diabetes: 5, hepatolithiasis: 5, cholelithiasis: 2, previous_biliary_surgery: 3, immunosuppression: 2}
  ask: [rigors, ruq_percussion_pain, diabetes]
  workup:
    first_line: [cbc, crp, liver_function, blood_culture, abdominal_ultrasound]
    advanced: [abdominal_contrast_ct, liver_aspiration]
    decisive: [abdominal_contrast_ct, liver_aspiration]
  picture:
    zh: 糖尿病或胆道结石患者寒战、弛张高热数日，右上腹持续胀痛，乏力纳差，肝大有压痛，肝区叩击痛，白细胞明显升高，右膈抬高，超声见肝内液性暗区，CT呈环形强化。
    en: A diabetic or someone with biliary disease has days of swinging fever and rigors, a constant right upper ache and poor appetite, with a tender enlarged liver, high white count and alkaline phosphatase and a rim-enhancing liver collection.
  sources: [nhc-cp2019-094-dx]
amoebic_liver_abscess:
  name: {zh: 阿米巴肝脓肿, en: Amoebic liver abscess}
  zh: [阿米巴性肝脓肿, 肝阿米巴病]
  en: [amebic liver abscess, hepatic amoebiasis]
  icd10: A06.4
  specialties: [infection, gastroenterology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [20, 50], male: 7}
  course: [days, weeks, months]
  findings:
    always: [liver_mass]
    usual: [fever, ruq_pain, liver_enlargement, liver_abscess_cavity, leukocytosis, amoebae_seen, anchovy_pus]
    often: [tender_liver, ruq_percussion_pain, weight_loss, anorexia, raised_alp, ruq_tenderness]
    sometimes: [diarrhoea, night_sweats, shoulder_radiation, cough, pleural_effusion, anaemia, jam_like_stool, chills,
      fatigue, nausea, malaise, high_fever, dull_pain, constant, raised_crp, raised_transaminases]
    rarely: [vomiting, breathing_worse, jaundice]
  risks: {tropical_travel: 10, amoebic_dysentery: 30, recent_travel: 3}
  ask: [tropical_travel, bloody_diarrhoea, ruq_percussion_pain]
  workup:
    first_line: [abdominal_ultrasound, cbc, parasite_serology, stool_routine]
    advanced: [liver_aspiration, abdominal_contrast_ct]
    decisive: [parasite_serology]
  picture:
    zh: 曾有痢疾样腹泻的青壮年男性，数周来不规则发热、盗汗、消瘦，肝区持续钝痛，肝大压痛，超声见肝右叶单个大液性病灶，穿刺抽出巧克力色脓液。
    en: A young man from or back from the tropics, perhaps with earlier dysentery, has weeks of fever, weight loss and right upper pain, with a single large cavity in the right lobe holding brown paste-like pus and positive serology.
hepatic_hydatid_disease:
  name: {zh: 肝棘球蚴病, en: Hepatic hydatid disease}
  zh: [(肝|)包虫(病|囊肿), 棘球蚴病]
  en: [hydatid (cyst|disease), echinococcosis]
  icd10: B67.8
  specialties: [surgery, infection]
  urgency: routine
  prior: {band: rare, peak_age: [20, 55]}
  course: [weeks, months, years]
  findings:
    always: [liver_cyst]
    usual: [daughter_cysts]
    often: [ruq_discomfort, liver_enlargement, ruq_mass, ruq_pain]
    sometimes: [eosinophilia, upper_abdomen_distension, dull_pain, jaundice, wheals, nausea, anorexia,
      found_on_screening, gradual_onset, early_satiety, distending_pain, fatigue]
    rarely: [weight_loss, itch, fever, vomiting]
  risks: {livestock_contact: 15, animal_contact: 5, farm_work: 3}
  ask: [livestock_contact, ruq_mass, wheals]
  workup:
    first_line: [abdominal_ultrasound, parasite_serology, cbc]
    advanced: [abdominal_contrast_ct]
    decisive: [abdominal_ultrasound]
  picture:
    zh: 来自牧区、有犬羊接触史者，右上腹缓慢增大的包块伴胀痛，肝大，包块光滑有弹性，嗜酸性粒细胞增多，超声见肝内厚壁囊肿，内有子囊，囊壁钙化。
    en: Someone from a sheep-farming area who lives with dogs has slowly growing right upper fullness or a smooth mass, sometimes eosinophilia or hives, and a large liver cyst with daughter cysts and a calcified wall.
simple_liver_cyst:
  name: {zh: 肝囊肿, en: Simple liver cyst}
  zh: [(单纯性|多发性)肝囊肿, 多囊肝]
  en: [polycystic liver]
  parents: [liver_cyst]
  icd10: K76.8
  specialties: [surgery, gastroenterology]
  urgency: routine
  prior: {band: uncommon, peak_age: [45, 75], male: 0.6}
  course: [weeks, months, years]
  findings:
    always: [liver_cyst]
    often: [ruq_discomfort, found_on_screening]
    sometimes: [upper_abdomen_distension, ruq_pain, dull_pain, liver_enlargement, early_satiety, ruq_mass, kidney_cyst,
      distending_pain]
    rarely: [nausea, anorexia, progressive, episodic]
    against: [fever, daughter_cysts, weight_loss, raised_afp]
  risks: {polycystic_kidney_disease: 10}
  ask: [ruq_discomfort, livestock_contact, fever]
  workup:
    first_line: [abdominal_ultrasound, liver_function]
    advanced: [abdominal_contrast_ct]
    decisive: [abdominal_ultrasound]
  picture:
    zh: 中老年人体检发现肝内囊性病变多年，增大后有右上腹胀满、隐痛或餐后饱胀，肝功能正常，超声见圆形无回声区，壁薄光滑，后方回声增强。
    en: A well middle-aged woman has a chance finding, or vague right upper fullness, from a round thin-walled echo-free lesion in the liver with bright through-transmission and normal liver tests.
hepatic_haemangioma:
  name: {zh: 肝血管瘤, en: Hepatic haemangioma}
  zh: [肝(脏|)海绵状血管瘤, 肝脏血管瘤]
  en: [liver haemangioma, cavernous haemangioma of liver]
  parents: [liver_mass]
  icd10: D18.0
  specialties: [surgery, gastroenterology]
  urgency: routine
  prior: {band: uncommon, peak_age: [30, 60], male: 0.4}
  course: [days, weeks, months, years]
  findings:
    always: [liver_mass]
    usual: [centripetal_enhancement]
    often: [found_on_screening]
    sometimes: [ruq_discomfort, ruq_pain, dull_pain, upper_abdomen_distension, liver_enlargement, early_satiety]
    rarely: [nausea, ruq_mass, multiple_liver_lesions, distending_pain, episodic, anorexia]
    against: [raised_afp, weight_loss, washout_enhancement, fever, cirrhotic_liver]
  ask: [chronic_hepatitis_b, weight_loss, raised_afp]
  workup:
    first_line: [abdominal_ultrasound, afp, liver_function]
    advanced: [abdominal_mri, abdominal_contrast_ct]
    decisive: [abdominal_mri]
  picture:
    zh: 中年女性体检发现肝占位，多年生长缓慢，偶有右上腹隐胀，甲胎蛋白正常，超声呈边界清楚的高回声，增强扫描自边缘结节状强化并逐渐向中心填充。
    en: A healthy woman has a well-defined bright liver lesion found by chance, stable over years, with normal liver tests and alpha-fetoprotein; contrast gathers in nodules at its edge and slowly fills toward the centre.
hepatocellular_carcinoma:
  name: {zh: 原发性肝癌, en: Hepatocellular carcinoma}
  zh: [肝癌, (原发性|)肝细胞(肝|)癌, 肝(脏|)恶性肿瘤]
  en: [HCC, hepatoma, (primary |)liver cancer]
  parents: [cancer]
  icd10: C22.0
  specialties: [oncology, surgery, gastroenterology]
  urgency: routine
  prior: {band: uncommon, peak_age: [42, 72], male: 4}
  course: [days, weeks, months]
  findings:
    always: [liver_mass]
    usual: [raised_afp, washout_enhancement, hbsag_positive]
    often: [very_high_afp, weight_loss, anorexia, fatigue, liver_enlargement, hard_nodular_liver, abdomen_distension,
      cirrhotic_liver, spleen_enlargement, dull_pain, raised_transaminases, raised_ggt, constant, ruq_pain]
    sometimes: [jaundice, ascites, ruq_mass, portal_vein_thrombus, ruq_tenderness, ruq_percussion_pain, distending_pain,
      spider_naevi, palmar_erythema, low_grade_fever, shoulder_radiation, hypoalbuminaemia, raised_bilirubin,
      bilateral_leg_oedema, multiple_liver_lesions, diarrhoea, nausea, progressive, shifting_dullness,
      found_on_screening, upper_abdomen_pain, distended_abdomen, dark_urine, early_satiety, thrombocytopenia]
    rarely: [hypoglycaemia, erythrocytosis, bloody_ascites, non_clotting_peritoneal_blood, vomiting, cachexia, itch,
      melaena]
  risks: {chronic_hepatitis_b: 12, cirrhosis: 15, hepatitis_c: 8, chronic_liver_disease: 5, heavy_alcohol_use: 2.5}
  family: {hepatocellular_carcinoma: 3}
  ask: [chronic_hepatitis_b, weight_loss, hard_nodular_liver, raised_afp]
  workup:
    first_line: [afp, abdominal_ultrasound, liver_function, hepatitis_serology]
    advanced: [abdominal_mri, abdominal_contrast_ct]
    decisive: [abdominal_mri, abdominal_contrast_ct]
  picture:
    zh: 有乙肝、肝硬化史的中年男性，肝区持续性胀痛或钝痛，食欲减退、乏力消瘦，肝脏进行性增大、质硬、表面有结节，甲胎蛋白显著升高，肝内占位增强呈快进快出。
    en: A man with hepatitis B or cirrhosis develops a constant right upper ache, weight loss and a hard knobbly enlarging liver or sudden worsening of ascites; alpha-fetoprotein is high and the mass enhances arterially and then washes out.
  sources: [nhc-cp2019-087-dx]
liver_metastases:
  name: {zh: 肝转移瘤, en: Liver metastases}
  zh: [肝(脏|)(多发|)转移(癌|), (转移性|继发性)肝癌, 肝继发恶性肿瘤]
  en: [(liver|hepatic) metastasis, hepatic metastases, metastases to liver]
  parents: [cancer]
  icd10: C78.7
  specialties: [oncology, gastroenterology]
  urgency: routine
  prior: {band: uncommon, peak_age: [50, 80]}
  course: [weeks, months]
  findings:
    always: [liver_mass]
    usual: [multiple_liver_lesions, weight_loss, raised_alp]
    often: [ruq_pain, anorexia, fatigue, liver_enlargement, raised_cea, raised_ggt, hard_nodular_liver]
    sometimes: [jaundice, ascites, abdomen_distension, dull_pain, anaemia, raised_transaminases, low_grade_fever,
      nausea, raised_ca199, cachexia, found_on_screening, progressive, malaise, early_satiety, ruq_tenderness]
    rarely: [dark_urine, itch, night_sweats, vomiting]
    against: [very_high_afp]
  risks: {cancer: 15, colon_cancer: 30, rectal_cancer: 30, gastric_cancer: 25, pancreatic_cancer: 30}
  ask: [cancer, weight_loss, altered_bowel_habit]
  workup:
    first_line: [abdominal_ultrasound, liver_function, tumour_markers]
    advanced: [abdominal_contrast_ct, colonoscopy, gastroscopy, liver_biopsy]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 胃肠、胰腺、肺或乳腺肿瘤患者出现右上腹隐痛、消瘦、乏力纳差，肝大质硬，癌胚抗原和碱性磷酸酶升高，影像见肝内多发大小不等的结节，呈牛眼征。
    en: A patient with a past bowel, stomach, lung or breast cancer loses weight and appetite and has a right upper ache with a hard irregular liver, raised alkaline phosphatase and CEA, and many rounded lesions of varying size on imaging.
cholelithiasis:
  name: {zh: 胆囊结石, en: Gallstones with biliary colic}
  zh: [胆石(症|病), 胆结石, 胆绞痛, 胆囊多发结石]
  en: [gallstone, cholelithiasis, biliary colic, cholecystolithiasis]
  parents: [gallbladder_stone]
  icd10: K80.2
  specialties: [surgery, gastroenterology]
  urgency: routine
  prior: {band: common, peak_age: [35, 70], male: 0.55}
  course: [hours, days, weeks, months, years]
  findings:
    always: [gallbladder_stone]
    usual: [episodic, upper_abdomen_pain]
    often: [fatty_food_worse, colicky_pain, nausea, eating_worse, shoulder_radiation, ruq_tenderness, epigastrium_pain,
      back_radiation, ruq_pain]
    sometimes: [vomiting, upper_back_radiation, night_worse, self_limiting, upper_abdomen_distension, belching,
      dull_pain, distending_pain, heavy_meal, fat_aversion, gallbladder_thickening, severe_pain, sudden_onset,
      dyspepsia, found_on_screening, postprandial_pain, constant, sweating]
    rarely: [anorexia, acid_regurgitation, bitter_taste]
    against: [fever, jaundice, peritoneal_signs, murphy_sign, leukocytosis, pericholecystic_fluid, bile_duct_dilatation,
      very_high_pancreatic_enzymes, diarrhoea, obstipation]
  risks: {obesity: 2, multiparity: 1.5, diabetes: 1.3, oestrogen_use: 1.5, previous_biliary_surgery: 0.05}
  ask: [fatty_food_worse, shoulder_radiation, fever, jaundice, murphy_sign]
  workup: {first_line: [abdominal_ultrasound, liver_function, cbc, amylase_lipase], decisive: [abdominal_ultrasound]}
  picture:
    zh: 中年肥胖女性进油腻饮食后或夜间反复发作右上腹阵发性绞痛，向右肩背部放射，伴恶心，数小时内缓解，超声见胆囊内强回声光团伴声影，随体位移动。
    en: An overweight middle-aged woman has repeated attacks of right upper or epigastric pain after fatty meals or at night, spreading to the right shoulder blade with nausea and settling within hours; ultrasound shows mobile shadowing stones.
  sources: [medquad-5-0000101-5]
acute_cholecystitis:
  name: {zh: 急性胆囊炎, en: Acute cholecystitis}
  zh: [急性(结石|化脓|坏疽|非结石)性胆囊炎, 胆囊结石(伴|并|合并)急性胆囊炎, 慢性胆囊炎急性发作]
  en: [acute (calculous|acalculous) cholecystitis, cholecystitis]
  icd10: K81.0
  specialties: [surgery, emergency, gastroenterology]
  urgency: emergency
  must_not_miss: true
  prior: {band: common, peak_age: [35, 78], male: 0.7}
  course: [hours, days]
  findings:
    always: [upper_abdomen_pain]
    usual: [murphy_sign, gallbladder_stone, gallbladder_thickening, leukocytosis, neutrophilia, nausea, raised_crp,
      ruq_pain, ruq_tenderness]
    often: [fever, vomiting, gallbladder_enlargement, constant, shoulder_radiation, fatty_food_worse,
      pericholecystic_fluid, abdominal_guarding, colicky_pain, anorexia, back_radiation, heavy_meal]
    sometimes: [rebound_tenderness, upper_back_radiation, chills, jaundice, raised_transaminases, raised_bilirubin,
      epigastrium_pain, severe_pain, sudden_onset, episodic, ruq_percussion_pain, tachycardia, distending_pain,
      abdomen_distension, ruq_mass, breathing_worse, eating_worse, fatigue, low_grade_fever, fat_aversion, progressive,
      postprandial_pain]
    rarely: [dark_urine, sweating, high_fever, shoulder_pain, chest_pain, confusion, back_pain]
    against: [very_high_pancreatic_enzymes, free_intraperitoneal_air]
  risks: {cholelithiasis: 6, chronic_cholecystitis: 4, obesity: 1.6, diabetes: 1.5, previous_biliary_surgery: 0.05}
  ask: [murphy_sign, fever, fatty_food_worse, jaundice]
  workup:
    first_line: [abdominal_ultrasound, cbc, crp, liver_function, amylase_lipase]
    advanced: [abdominal_ct, mrcp]
    decisive: [abdominal_ultrasound]
  picture:
    zh: 进油腻饮食后右上腹持续性疼痛、阵发性加剧，向右肩背放射，伴恶心呕吐、发热，右上腹压痛、肌紧张，墨菲征阳性，白细胞升高，超声见胆囊增大、壁厚呈双边征、内有结石。
    en: After a fatty meal, steady right upper pain lasting more than six hours spreads to the right shoulder, with fever, nausea and vomiting, a positive Murphy sign and leukocytosis; the gallbladder is distended and thick-walled with stones and surrounding fluid.
  sources: [nhc-cp2019-101-dx]
chronic_cholecystitis:
  name: {zh: 慢性胆囊炎, en: Chronic cholecystitis}
  zh: [胆囊炎, 慢性结石性胆囊炎, 胆囊结石(伴|并|合并)(慢性|)胆囊炎]
  en: [chronic calculous cholecystitis]
  icd10: K81.1
  specialties: [surgery, gastroenterology]
  urgency: routine
  prior: {band: common, peak_age: [35, 72], male: 0.6}
  course: [weeks, months, years]
  findings:
    usual: [ruq_pain, episodic, gallbladder_thickening, gallbladder_stone]
    often: [fatty_food_worse, dull_pain, ruq_tenderness, upper_abdomen_distension, shoulder_radiation, distending_pain,
      nausea, back_radiation]
    sometimes: [belching, fat_aversion, shrunken_gallbladder, dyspepsia, bitter_taste, acid_regurgitation, eating_worse,
      upper_back_radiation, colicky_pain, murphy_sign, anorexia, epigastrium_pain, heartburn, found_on_screening,
      ruq_percussion_pain]
    rarely: [vomiting, fatigue]
    against: [fever, jaundice, peritoneal_signs, leukocytosis]
  risks: {cholelithiasis: 6, previous_biliary_surgery: 0.05}
  ask: [fatty_food_worse, fever, jaundice]
  workup:
    first_line: [abdominal_ultrasound, liver_function]
    advanced: [mrcp, gastroscopy]
    decisive: [abdominal_ultrasound]
  picture:
    zh: 反复右上腹隐痛、胀痛数月至数年，进油腻食物后加重，牵及右肩背，伴腹胀、嗳气、厌油，右上腹轻压痛，超声见胆囊壁毛糙增厚或胆囊缩小，多伴结石。
    en: Months or years of recurring dull right upper ache and bloating after rich food, felt in the right shoulder blade, with belching and nausea and slight local tenderness; the gallbladder is small and thick-walled and usually holds stones.
  sources: [nhc-cp2019-091-dx]
choledocholithiasis:
  name: {zh: 胆总管结石, en: Common bile duct stones}
  zh: [胆总管(下段|下端|末端|多发)结石, 肝外胆管结石]
  en: [choledocholithiasis, CBD stone]
  parents: [bile_duct_stone]
  icd10: K80.5
  specialties: [surgery, gastroenterology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [45, 82]}
  course: [hours, days, weeks, months]
  findings:
    usual: [upper_abdomen_pain, bile_duct_stone, bile_duct_dilatation, raised_ggt, raised_alp, raised_direct_bilirubin]
    often: [ruq_pain, jaundice, dark_urine, colicky_pain, episodic, nausea, vomiting, raised_transaminases,
      gallbladder_stone, ruq_tenderness, epigastrium_pain]
    sometimes: [fluctuating_jaundice, pale_stool, itch, back_radiation, shoulder_radiation, fever, chills,
      fatty_food_worse, epigastrium_tenderness, intrahepatic_duct_dilatation, anorexia, bilirubinuria, leukocytosis,
      ruq_percussion_pain, severe_pain, abdomen_distension, distending_pain, sudden_onset, fatigue, eating_worse]
    rarely: [raised_amylase, fat_aversion]
    against: [painless_jaundice, courvoisier_sign, shock]
  risks: {cholelithiasis: 6, previous_biliary_surgery: 3}
  ask: [jaundice, dark_urine, rigors, colicky_pain]
  workup:
    first_line: [liver_function, abdominal_ultrasound, cbc, amylase_lipase]
    advanced: [mrcp, endoscopic_ultrasound, ercp]
    decisive: [mrcp]
  picture:
    zh: 有胆囊结石或胆囊切除史，反复剑突下及右上腹绞痛，向肩背放射，随后尿黄、皮肤巩膜黄染，黄疸时轻时重，直接胆红素和碱性磷酸酶升高，胆总管扩张，下段见结石。
    en: Someone with gallstones or a past cholecystectomy has bouts of upper abdominal colic followed by dark urine, pale stools and jaundice that waxes and wanes, with cholestatic liver tests and a stone in a dilated common duct.
  sources: [nhc-cp2019-103-dx, nhc-cp2019-126-dx]
hepatolithiasis:
  name: {zh: 肝内胆管结石, en: Intrahepatic bile duct stones}
  zh: [肝胆管结石(病|), 肝内胆管多发结石]
  en: [hepatolithiasis, recurrent pyogenic cholangitis]
  parents: [intrahepatic_duct_stone]
  icd10: K80.5
  specialties: [surgery, gastroenterology]
  urgency: routine
  prior: {band: uncommon, peak_age: [40, 72], male: 0.7}
  course: [days, weeks, months, years]
  findings:
    always: [intrahepatic_duct_stone]
    usual: [ruq_pain, episodic, intrahepatic_duct_dilatation]
    often: [distending_pain, fever, chills, raised_ggt, raised_alp, ruq_percussion_pain]
    sometimes: [jaundice, back_radiation, nausea, liver_enlargement, ruq_tenderness, dull_pain, leukocytosis, anorexia,
      raised_transaminases, epigastrium_pain, found_on_screening, dark_urine, vomiting, abdomen_distension, fatigue,
      bile_duct_stone]
    rarely: [weight_loss, shoulder_radiation]
  risks: {previous_biliary_surgery: 4, choledocholithiasis: 4}
  ask: [rigors, jaundice, ruq_percussion_pain]
  workup:
    first_line: [abdominal_ultrasound, liver_function, cbc]
    advanced: [mrcp, abdominal_contrast_ct]
    decisive: [mrcp]
  picture:
    zh: 多年反复肝区及胸背部胀痛，发作时伴畏寒发热，黄疸轻，肝区叩击痛，可有胆道手术史，影像见肝内沿胆管分布的强回声伴声影，远端胆管扩张、肝叶萎缩。
    en: An East Asian adult with years of recurring right upper ache and bouts of fever and chills, often after earlier biliary surgery; imaging shows stones packed in dilated ducts within the liver and a shrunken left lobe.
acute_cholangitis:
  name: {zh: 急性胆管炎, en: Acute cholangitis}
  zh: [急性(梗阻性|)化脓性胆管炎, (急性|)重症胆管炎, 胆管炎, 胆道感染, 胆(总|)管结石(伴|并|合并)(急性|)胆管炎]
  en: [(ascending |suppurative |)cholangitis, AOSC, Charcot's triad]
  icd10: K83.0
  specialties: [surgery, emergency, gastroenterology]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [50, 85]}
  course: [hours, days]
  findings:
    always: [raised_bilirubin]
    usual: [jaundice, chills, leukocytosis, neutrophilia, bile_duct_dilatation, raised_alp, raised_ggt, ruq_tenderness,
      bile_duct_stone, raised_crp, raised_direct_bilirubin, fever, upper_abdomen_pain]
    often: [rigors, nausea, vomiting, dark_urine, tachycardia, raised_transaminases, raised_procalcitonin,
      ruq_percussion_pain, epigastrium_pain, colicky_pain, ruq_pain, high_fever]
    sometimes: [hypotension, shock, altered_consciousness, confusion, drowsiness, abdominal_guarding,
      gallbladder_enlargement, positive_blood_culture, pale_stool, gallbladder_stone, liver_enlargement,
      rebound_tenderness, shoulder_radiation, thrombocytopenia, murphy_sign, itch, episodic, marked_leukocytosis,
      anorexia, fatigue, malaise, abdomen_distension, severe_pain, back_radiation, sudden_onset, constant]
  risks: {choledocholithiasis: 12, cholelithiasis: 4, hepatolithiasis: 8, previous_biliary_surgery: 3,
    recent_endoscopy: 4}
  ask: [rigors, jaundice, hypotension, confusion]
  workup:
    first_line: [cbc, liver_function, blood_culture, abdominal_ultrasound, lactate]
    advanced: [mrcp, abdominal_ct, ercp]
    decisive: [ercp]
  picture:
    zh: 有胆道结石或手术史，突发右上腹或剑突下剧痛，继而寒战高热、皮肤巩膜黄染，重者血压下降、神志淡漠，右上腹压痛，白细胞和直接胆红素明显升高，胆总管扩张伴结石。
    en: An older person with gallstones has right upper pain, high fever with rigors and jaundice, and in severe cases low blood pressure and confusion; white count, bilirubin and alkaline phosphatase are high and the common duct is dilated.
  sources: [nhc-cp2019-102-dx]
biliary_ascariasis:
  name: {zh: 胆道蛔虫病, en: Biliary ascariasis}
  zh: [胆道蛔虫(症|)]
  en: [ascariasis of bile duct]
  icd10: B77.8
  specialties: [surgery, gastroenterology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [5, 45]}
  course: [sudden, hours, days]
  findings:
    usual: [drilling_pain, epigastrium_pain, sudden_onset, episodic, severe_pain, worm_in_bile_duct, vomiting]
    often: [pain_out_of_proportion, nausea, worms_passed, well_between_episodes, ruq_pain, epigastrium_tenderness]
    sometimes: [shoulder_radiation, eosinophilia, sweating, fever, jaundice, bile_duct_dilatation, self_limiting,
      colicky_pain, back_radiation, anorexia, leukocytosis, roundworm_eggs]
    rarely: [raised_amylase, pallor]
    against: [board_like_abdomen]
  ask: [drilling_pain, worms_passed, pain_out_of_proportion]
  workup:
    first_line: [abdominal_ultrasound, cbc, stool_routine, amylase_lipase]
    advanced: [ercp]
    decisive: [abdominal_ultrasound]
  picture:
    zh: 农村儿童或青年突发剑突下阵发性钻顶样剧痛，辗转哭叫、大汗，恶心呕吐，可吐出蛔虫，间歇期如常人，腹软、仅轻压痛，超声见胆管内平行双线状回声。
    en: A rural child or young adult has sudden fits of agonising upward-boring epigastric pain with vomiting, sometimes of a worm, and is completely well between them; the abdomen is soft and ultrasound shows a tubular shape in the bile duct.
gallbladder_polyp:
  name: {zh: 胆囊息肉, en: Gallbladder polyp}
  zh: [胆囊息肉样病变, 胆囊(多发|胆固醇)息肉, 胆囊腺肌(症|病)]
  en: [cholesterol polyp, gallbladder adenomyomatosis]
  parents: [fixed_gallbladder_nodule]
  icd10: K82.8
  specialties: [surgery, gastroenterology]
  urgency: routine
  prior: {band: uncommon, peak_age: [30, 60]}
  course: [weeks, months, years]
  findings:
    always: [fixed_gallbladder_nodule]
    often: [found_on_screening]
    sometimes: [ruq_discomfort, ruq_pain, dull_pain, episodic, fatty_food_worse, nausea, gallbladder_thickening,
      upper_abdomen_distension, gallbladder_mass]
    rarely: [distending_pain, back_radiation, belching, anorexia]
    against: [fever, jaundice, weight_loss]
  ask: [ruq_pain, weight_loss, jaundice]
  workup:
    first_line: [abdominal_ultrasound]
    advanced: [abdominal_contrast_ct, endoscopic_ultrasound]
    decisive: [abdominal_ultrasound]
  picture:
    zh: 中青年人体检超声发现胆囊壁上数毫米至一厘米余的等或高回声小隆起，位置固定，随访中可增大，偶有右上腹隐痛不适。
    en: A well adult has a small fixed echogenic projection from the gallbladder wall found on routine ultrasound, staying put when the patient turns, with at most an occasional vague right upper ache.
gallbladder_cancer:
  name: {zh: 胆囊癌, en: Gallbladder cancer}
  zh: [胆囊恶性肿瘤]
  en: [gallbladder carcinoma]
  parents: [cancer]
  icd10: C23
  specialties: [oncology, surgery]
  urgency: routine
  prior: {band: rare, peak_age: [58, 82], male: 0.45, ages: [25, 120]}
  course: [weeks, months]
  findings:
    usual: [gallbladder_mass, ruq_pain, gallbladder_thickening, gallbladder_stone]
    often: [weight_loss, anorexia, jaundice, raised_ca199, constant, fatigue, ruq_tenderness, raised_alp]
    sometimes: [ruq_mass, nausea, dark_urine, itch, liver_mass, raised_cea, abdomen_distension, dull_pain,
      bile_duct_dilatation, ascites, shoulder_radiation, anaemia, progressive, vomiting, found_on_screening,
      gallbladder_enlargement, raised_bilirubin]
    rarely: [fever, pale_stool, back_radiation]
  risks: {cholelithiasis: 6, gallbladder_polyp: 4, chronic_cholecystitis: 4}
  ask: [weight_loss, jaundice, ruq_mass]
  workup:
    first_line: [abdominal_ultrasound, liver_function, tumour_markers]
    advanced: [abdominal_contrast_ct, mrcp]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 有多年胆囊结石史的老年女性，右上腹痛转为持续性，伴食欲减退、消瘦，继而黄疸，右上腹可及质硬包块，CA19-9升高，胆囊壁不规则增厚或肿块侵及肝脏。
    en: An elderly woman with long-standing gallstones develops constant right upper pain, weight loss and later jaundice with a hard mass under the ribs; imaging shows an irregular gallbladder mass invading the liver.
  sources: [medquad-1-0000020_1-3]
cholangiocarcinoma:
  name: {zh: 胆管癌, en: Cholangiocarcinoma}
  zh: [(肝门部|肝门|肝内|肝外)胆管(细胞|)癌, 胆管细胞癌, 胆总管(下段|)癌, 胆管恶性肿瘤]
  en: [bile duct (cancer|carcinoma), Klatskin tumour]
  parents: [cancer]
  icd10: C24.0
  specialties: [oncology, surgery, gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [55, 80], male: 1.3, ages: [20, 120]}
  course: [days, weeks, months]
  findings:
    usual: [jaundice, progressive_jaundice, dark_urine, raised_direct_bilirubin, raised_alp, raised_ggt,
      intrahepatic_duct_dilatation, bile_duct_mass, raised_ca199]
    often: [itch, pale_stool, weight_loss, anorexia, fatigue, hilar_biliary_mass, painless_jaundice,
      very_high_bilirubin, bile_duct_narrowing, liver_enlargement, raised_transaminases]
    sometimes: [ruq_discomfort, ruq_pain, dull_pain, abdomen_distension, gallbladder_enlargement, liver_mass, fever,
      fat_aversion, nausea, progressive, malaise, upper_abdomen_discomfort]
    rarely: [vomiting, chills, excoriations, steatorrhoea]
    against: [colicky_pain, pancreas_mass]
  risks: {primary_sclerosing_cholangitis: 30, hepatolithiasis: 8}
  ask: [pale_stool, itch, weight_loss, courvoisier_sign]
  workup:
    first_line: [liver_function, abdominal_ultrasound, tumour_markers]
    advanced: [mrcp, abdominal_contrast_ct, ercp]
    decisive: [mrcp]
  picture:
    zh: 老年人无痛性黄疸进行性加深，尿如浓茶，大便陶土色，全身瘙痒，纳差消瘦，肝大，直接胆红素和CA19-9明显升高，肝内胆管扩张呈软藤状，肝门部胆管截断，胆囊空虚。
    en: An older adult with steadily deepening painless jaundice, intense itch, dark urine, pale stools and weight loss; CA 19-9 is raised and the ducts inside the liver are dilated above a stricture at the hilum, with a collapsed gallbladder.
  sources: [nhc-cp2019-098-dx]
ampullary_cancer:
  name: {zh: 壶腹周围癌, en: Ampullary cancer}
  zh: [壶腹(部|)癌, 十二指肠(乳头|)癌]
  en: [(ampullary|periampullary) (carcinoma|adenocarcinoma), periampullary cancer]
  parents: [cancer]
  icd10: C24.1
  specialties: [oncology, surgery, gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [52, 78], male: 1.4, ages: [20, 120]}
  course: [days, weeks, months]
  findings:
    usual: [jaundice, ampullary_mass, bile_duct_dilatation, raised_direct_bilirubin, raised_alp, dark_urine]
    often: [fluctuating_jaundice, faecal_occult_blood_positive, weight_loss, itch, double_duct_sign,
      gallbladder_enlargement, anorexia, pale_stool, raised_ca199, upper_abdomen_discomfort]
    sometimes: [melaena, anaemia, courvoisier_sign, fever, chills, painless_jaundice, fatigue, upper_abdomen_pain,
      adenocarcinoma_on_biopsy, nausea, abdomen_distension, raised_ggt, raised_transaminases, dull_pain]
    rarely: [vomiting, steatorrhoea, back_radiation]
  risks: {familial_adenomatous_polyposis: 30}
  ask: [fluctuating_jaundice, melaena, weight_loss]
  workup:
    first_line: [liver_function, abdominal_ultrasound, faecal_occult_blood]
    advanced: [mrcp, gastroscopy, biopsy, abdominal_contrast_ct]
    decisive: [gastroscopy, biopsy]
  picture:
    zh: 中老年人较早出现黄疸，深浅有波动，伴皮肤瘙痒、上腹不适、消瘦，黑便或隐血阳性、贫血，胆囊肿大，胆管和胰管同时扩张，内镜见十二指肠乳头肿物。
    en: An older adult with early obstructive jaundice that fluctuates, occult bleeding with anaemia, weight loss and a palpable gallbladder; both bile and pancreatic ducts are dilated down to a small tumour at the duodenal papilla.
acute_pancreatitis:
  name: {zh: 急性胰腺炎, en: Acute pancreatitis}
  zh: [胰腺炎, 急性(重症|轻症|水肿性|坏死性|出血坏死性|胆源性)胰腺炎, 重症急性胰腺炎, (胆源性|高脂血症性)胰腺炎]
  en: [pancreatitis, (gallstone|necrotising|biliary) pancreatitis]
  icd10: K85.9
  specialties: [gastroenterology, emergency, surgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: common, peak_age: [30, 70], male: 1.4}
  course: [sudden, hours, days]
  findings:
    always: [upper_abdomen_pain, raised_pancreatic_enzymes, abdomen_tenderness]
    usual: [very_high_pancreatic_enzymes, raised_amylase, raised_lipase, constant, nausea, vomiting,
      upper_abdomen_tenderness, pancreas_effusion, leukocytosis, neutrophilia, raised_crp]
    often: [epigastrium_pain, back_radiation, severe_pain, sudden_onset, abdomen_distension, pancreas_enlargement,
      heavy_meal, fever, tachycardia, epigastrium_tenderness, luq_pain, reduced_bowel_sounds]
    sometimes: [alcohol_binge, band_like_abdominal_pain, pain_persists_after_vomiting, leaning_forward_better,
      abdominal_guarding, rebound_tenderness, fatty_food_worse, gallbladder_stone, very_high_triglycerides,
      hyperglycaemia, hypocalcaemia, jaundice, raised_transaminases, ascites, pleural_effusion, luq_tenderness,
      distending_pain, knife_like_pain, obstipation, eating_worse, alcohol_worse, whole_abdomen_tenderness,
      low_back_radiation, sweating, lying_worse, anorexia, persistent_vomiting, back_pain, progressive,
      acute_alcohol_intake]
    rarely: [cullen_sign, shock, dyspnoea, oliguria, bloody_ascites, fatigue, dehydration, chills, tachypnoea,
      chest_pain, flank_pain]
    against: [free_intraperitoneal_air, diarrhoea]
  risks: {cholelithiasis: 4, heavy_alcohol_use: 4, alcohol_use: 1.6, hyperlipidaemia: 3, recent_endoscopy: 5,
    obesity: 1.4}
  ask: [back_radiation, alcohol_binge, cholelithiasis, pain_persists_after_vomiting]
  workup:
    first_line: [amylase_lipase, cbc, liver_function, lipids, calcium_phosphate, abdominal_ultrasound]
    advanced: [abdominal_contrast_ct]
    decisive: [amylase_lipase, abdominal_contrast_ct]
  picture:
    zh: 饮酒、饱餐或有胆石症者突发中上腹持续性剧痛，向腰背部带状放射，弯腰屈膝稍减轻，恶心呕吐，吐后腹痛依旧，腹胀、发热，上腹压痛，淀粉酶脂肪酶显著升高，CT见胰腺肿大、周围渗出。
    en: After heavy drinking or with gallstones, sudden severe constant epigastric pain bores through to the back, eased by leaning forward, with repeated vomiting, a tender distended quiet abdomen and lipase over three times normal; the pancreas is swollen with surrounding fluid.
  sources: [nhc-cp2019-128-dx, medquad-4-0000686-1]
chronic_pancreatitis:
  name: {zh: 慢性胰腺炎, en: Chronic pancreatitis}
  zh: [慢性(钙化|酒精|复发)性胰腺炎]
  en: [chronic (calcific|alcoholic) pancreatitis, (exocrine pancreatic|pancreatic exocrine) insufficiency]
  icd10: K86.1
  specialties: [gastroenterology, surgery]
  urgency: routine
  prior: {band: rare, peak_age: [35, 62], male: 3}
  course: [weeks, months, years]
  findings:
    usual: [upper_abdomen_pain, episodic, weight_loss, pancreatic_calcification]
    often: [back_radiation, steatorrhoea, eating_worse, pancreas_dilatation, hyperglycaemia, chronic_diarrhoea,
      epigastrium_pain, pancreas_stone, abdomen_distension, epigastrium_tenderness]
    sometimes: [leaning_forward_better, nausea, anorexia, fatty_food_worse, alcohol_worse, foul_stool, raised_amylase,
      jaundice, pancreas_cyst, fear_of_eating, dull_pain, fatigue, vomiting, flatulence, back_pain, severe_pain,
      constant, postprandial_pain]
    rarely: [thirst, polyuria, low_vitamin_d]
  risks: {heavy_alcohol_use: 10, acute_pancreatitis: 12, smoking: 2, diabetes: 2, alcohol_use: 2}
  ask: [steatorrhoea, heavy_alcohol_use, back_radiation, diabetes]
  workup:
    first_line: [abdominal_ct, glucose, amylase_lipase]
    advanced: [mrcp, endoscopic_ultrasound, tumour_markers]
    decisive: [abdominal_ct]
  picture:
    zh: 长期饮酒或多次胰腺炎发作者，反复上腹痛向腰背放射，进食油腻或饮酒后加重，渐出现脂肪泻、消瘦和糖尿病，CT见胰腺萎缩钙化、胰管串珠样扩张伴结石。
    en: A long-term heavy drinker with recurring epigastric pain through to the back after meals, then bulky greasy stools, weight loss and diabetes; CT shows a shrunken calcified gland with an irregular dilated duct.
  sources: [medquad-4-0000686-1]
pancreatic_pseudocyst:
  name: {zh: 胰腺假性囊肿, en: Pancreatic pseudocyst}
  zh: [假性胰腺囊肿]
  en: [pseudocyst]
  icd10: K86.3
  specialties: [surgery, gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [30, 65], male: 2}
  course: [days, weeks, months]
  findings:
    always: [pancreas_cyst]
    usual: [upper_abdomen_pain, upper_abdomen_distension]
    often: [upper_abdomen_mass, early_satiety, nausea, raised_amylase, anorexia, upper_abdomen_tenderness]
    sometimes: [vomiting, weight_loss, back_radiation, low_grade_fever, jaundice, dull_pain, constant, distending_pain,
      luq_pain, postprandial_fullness, fatigue]
    rarely: [leukocytosis, pleural_effusion]
  risks: {acute_pancreatitis: 40, chronic_pancreatitis: 25, abdomen_injury: 6, heavy_alcohol_use: 3}
  ask: [acute_pancreatitis, upper_abdomen_mass, fever]
  workup:
    first_line: [abdominal_ultrasound, amylase_lipase]
    advanced: [abdominal_contrast_ct, endoscopic_ultrasound]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 急性胰腺炎或上腹外伤后数周，上腹胀痛持续，早饱、恶心呕吐，上腹触及光滑、固定的囊性包块，淀粉酶持续偏高，CT见胰周圆形有壁的液性病灶。
    en: Several weeks after pancreatitis or a blow to the upper abdomen there is lingering pain, early fullness and vomiting with a smooth epigastric mass and persistently raised amylase; CT shows a round walled fluid collection beside the pancreas.
  sources: [nhc-cp2019-104-dx]
pancreatic_cancer:
  name: {zh: 胰腺癌, en: Pancreatic cancer}
  zh: [胰(头|体|尾|体尾)(部|)癌, 胰腺(恶性肿瘤|导管腺癌)]
  en: [pancreatic (carcinoma|adenocarcinoma), (cancer|carcinoma) of (head of |)pancreas]
  parents: [cancer]
  icd10: C25.9
  specialties: [oncology, surgery, gastroenterology]
  urgency: routine
  prior: {band: uncommon, peak_age: [55, 82], male: 1.3, ages: [25, 120]}
  course: [weeks, months]
  findings:
    always: [pancreas_mass]
    usual: [weight_loss, upper_abdomen_pain, anorexia, raised_ca199]
    often: [jaundice, progressive_jaundice, dark_urine, back_radiation, fatigue, bile_duct_dilatation,
      raised_direct_bilirubin, raised_alp, pale_stool, itch, dull_pain, upper_abdomen_distension,
      gallbladder_enlargement, pancreas_dilatation]
    sometimes: [painless_jaundice, courvoisier_sign, double_duct_sign, back_pain, night_worse, lying_worse,
      leaning_forward_better, hyperglycaemia, steatorrhoea, nausea, upper_abdomen_mass, liver_enlargement, raised_cea,
      constant, epigastrium_tenderness, multiple_liver_lesions, pancreas_enlargement, progressive, epigastrium_pain,
      early_satiety, dyspepsia, raised_ggt, raised_transaminases, eating_worse]
    rarely: [migratory_phlebitis, ascites, low_mood, vomiting, diarrhoea, constipation, cachexia, low_back_pain]
  risks: {smoking: 2, diabetes: 2, chronic_pancreatitis: 6}
  family: {pancreatic_cancer: 3}
  ask: [weight_loss, back_radiation, pale_stool, courvoisier_sign]
  workup:
    first_line: [liver_function, tumour_markers, abdominal_ultrasound]
    advanced: [abdominal_contrast_ct, mrcp, endoscopic_ultrasound]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 中老年人上腹隐痛并向腰背放射，夜间及仰卧加重，明显消瘦、纳差，黄疸进行性加深，尿黄、陶土色便、瘙痒，可触及无痛肿大的胆囊，新发糖尿病，CA19-9升高，胰头见低密度占位。
    en: An older smoker with marked weight loss, a gnawing epigastric pain going to the back and deepening jaundice with itch, pale stools and a palpable painless gallbladder, sometimes new diabetes; CT shows a pancreatic head mass with both ducts dilated.
  sources: [nhc-cp2019-105-dx]
choledochal_cyst:
  name: {zh: 胆总管囊肿, en: Choledochal cyst}
  zh: [先天性(胆管扩张症|胆总管囊肿|胆道扩张), 胆管囊状扩张症]
  en: [(biliary|bile duct) cyst, Caroli disease]
  icd10: Q44.4
  specialties: [surgery, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [0.2, 30], male: 0.3}
  course: [days, weeks, months, years]
  findings:
    always: [cystic_bile_duct]
    usual: [upper_abdomen_pain, episodic]
    often: [jaundice, ruq_pain, vomiting, raised_ggt]
    sometimes: [ruq_mass, fever, pale_stool, dark_urine, nausea, raised_amylase, raised_transaminases,
      raised_direct_bilirubin, ruq_tenderness, anorexia, found_on_screening, fluctuating_jaundice]
  ask: [ruq_mass, jaundice, fever]
  workup: {first_line: [abdominal_ultrasound, liver_function, amylase_lipase], advanced: [mrcp], decisive: [mrcp]}
  picture:
    zh: 女童或年轻女性自幼反复右上腹痛，发作时呕吐、发热，间歇出现黄疸和浅色大便，右上腹可触及光滑的囊性包块，超声见胆总管囊状或梭形扩张。
    en: A girl or young woman has recurrent right upper abdominal pain with vomiting and spells of jaundice, pale stools or pancreatitis, sometimes with a smooth lump under the liver; ultrasound shows a cystic or spindle-shaped bile duct.
postcholecystectomy_syndrome:
  name: {zh: 胆囊切除术后综合征, en: Postcholecystectomy syndrome}
  zh: [Oddi括约肌功能障碍]
  en: [sphincter of Oddi dysfunction, post cholecystectomy syndrome]
  icd10: K91.5
  specialties: [gastroenterology, surgery]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 70], male: 0.4, requires: [previous_biliary_surgery]}
  course: [weeks, months, years]
  findings:
    usual: [upper_abdomen_pain, episodic]
    often: [ruq_pain, fatty_food_worse, abdomen_distension, nausea]
    sometimes: [diarrhoea, dyspepsia, belching, colicky_pain, back_radiation, eating_worse, bitter_taste,
      raised_transaminases, bile_duct_dilatation, ruq_tenderness]
    rarely: [vomiting]
    against: [fever, bile_duct_stone, weight_loss, jaundice]
  ask: [jaundice, fever, fatty_food_worse]
  workup: {first_line: [liver_function, amylase_lipase, abdominal_ultrasound], advanced: [mrcp, gastroscopy]}
  picture:
    zh: 胆囊切除数周至数年后仍反复右上腹或剑突下疼痛，与术前相似，进食油腻后加重，伴腹胀、嗳气、恶心或稀便，影像检查胆管内干净，可有轻度扩张。
    en: Weeks to years after the gallbladder was removed the same attacks of right upper or epigastric pain continue, with bloating, nausea and loose stools after fatty meals; liver enzymes may rise briefly and the duct is clear of stones.
bile_leak:
  name: {zh: 胆漏, en: Bile leak}
  zh: [胆瘘, 胆汁(漏|性腹膜炎), (医源性|)胆管损伤]
  en: [bile duct injury, biliary (leak|peritonitis)]
  icd10: K91.8
  specialties: [surgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [30, 78], requires: [previous_biliary_surgery, liver_injury]}
  course: [hours, days, weeks]
  findings:
    usual: [abdomen_pain, abdomen_tenderness]
    often: [ruq_pain, fever, bile_in_drain, ascites, abdomen_distension, leukocytosis, raised_bilirubin, nausea,
      intra_abdominal_collection]
    sometimes: [jaundice, vomiting, peritoneal_signs, anorexia, shoulder_radiation, tachycardia, raised_alp, raised_crp,
      malaise, constant, turbid_peritoneal_fluid]
  risks: {recent_abdominal_operation: 6}
  ask: [bile_in_drain, jaundice, peritoneal_signs]
  workup: {first_line: [abdominal_ultrasound, liver_function, cbc], advanced: [mrcp, ercp], decisive: [ercp]}
  picture:
    zh: 胆囊切除、胆道手术或拔除T管后数日出现持续右上腹痛、腹胀、发热和轻度黄疸，腹腔引流管引出黄绿色胆汁，右上腹压痛反跳痛，超声见肝下积液。
    en: A few days after cholecystectomy the patient is failing to recover, with steady right upper pain, bloating, nausea, fever and mild jaundice; bile appears in the drain or a collection is found under the liver.
gallstone_ileus:
  name: {zh: 胆石性肠梗阻, en: Gallstone ileus}
  parents: [intestinal_obstruction]
  icd10: K56.3
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [65, 92], male: 0.25}
  course: [hours, days, weeks]
  findings:
    usual: [abdomen_pain, vomiting, bowel_dilatation, abdomen_distension, ectopic_gallstone]
    often: [pneumobilia, obstipation, colicky_pain, bowel_fluid_levels, nausea, episodic, dehydration]
    sometimes: [bilious_vomiting, ruq_pain, hyperactive_bowel_sounds, leukocytosis, anorexia, abdomen_tenderness,
      gallbladder_stone, constipation]
    rarely: [fever, jaundice]
  risks: {cholelithiasis: 10, chronic_cholecystitis: 8}
  ask: [cholelithiasis, obstipation, pneumobilia]
  workup: {first_line: [abdominal_xray, cbc, electrolytes, abdominal_ct], decisive: [abdominal_ct]}
  picture:
    zh: 有多年胆囊结石史的老年女性出现时轻时重的阵发性腹痛、呕吐、腹胀和停止排气排便，影像见小肠扩张和液平、胆道积气以及回肠内的结石影。
    en: An elderly woman with long-standing gallstones has several days of stop-start cramping, vomiting and distension; imaging shows dilated small bowel, gas in the biliary tree and a large calcified stone lodged in the ileum.
haemobilia:
  name: {zh: 胆道出血, en: Haemobilia}
  zh: [胆管出血]
  icd10: K83.8
  specialties: [surgery, gastroenterology]
  urgency: emergency
  prior: {band: very_rare, peak_age: [30, 75]}
  course: [hours, days, weeks]
  findings:
    usual: [gastrointestinal_bleeding, ruq_pain, blood_from_papilla, anaemia]
    often: [melaena, jaundice, haematemesis, colicky_pain, episodic, raised_bilirubin]
    sometimes: [fever, chills, gallbladder_enlargement, bile_duct_dilatation, dizziness, tachycardia, ruq_tenderness,
      nausea, pallor]
    rarely: [shock]
  risks: {abdomen_injury: 10, liver_injury: 30, previous_biliary_surgery: 5, hepatolithiasis: 8, recent_endoscopy: 4}
  ask: [jaundice, melaena, abdomen_injury]
  workup:
    first_line: [cbc, liver_function, coagulation, gastroscopy]
    advanced: [abdominal_contrast_ct]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 肝外伤、肝穿刺或胆道手术后出现右上腹绞痛，继而呕血或黑便并有黄疸，出血后疼痛减轻，每隔一两周周期性发作，内镜见血液自十二指肠乳头流出。
    en: After liver trauma, biopsy or a biliary procedure, attacks of right upper colic are followed by black stools or vomited blood and jaundice, recurring every week or two; at endoscopy blood is seen coming from the papilla.
portal_vein_thrombosis_disease:
  name: {zh: 门静脉血栓形成, en: Portal or mesenteric vein thrombosis}
  zh: [门静脉海绵样变(性|)]
  en: [portomesenteric thrombosis, cavernous transformation of portal vein]
  icd10: I81
  specialties: [gastroenterology, vascular]
  urgency: urgent
  prior: {band: rare, peak_age: [35, 72]}
  course: [days, weeks, months]
  findings:
    always: [portal_vein_thrombus]
    often: [abdomen_pain, abdomen_distension, spleen_enlargement, ascites, raised_d_dimer]
    sometimes: [nausea, anorexia, fever, varices, haematemesis, melaena, diarrhoea, dull_pain, constant,
      thrombocytopenia, vomiting, portal_hypertension, pain_out_of_proportion, found_on_screening]
    against: [raised_afp]
  risks: {cirrhosis: 12, splenectomy: 15, polycythaemia_vera: 15, previous_thrombosis: 4, oestrogen_use: 2,
    acute_pancreatitis: 3}
  ask: [cirrhosis, splenectomy, melaena, peritoneal_signs]
  workup:
    first_line: [abdominal_ultrasound, cbc, coagulation, liver_function]
    advanced: [abdominal_contrast_ct]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 肝硬化、脾切除术后或高凝状态者出现持续腹部胀痛、恶心、低热，腹水短期内增多，脾大，可有呕血黑便，D-二聚体升高，增强CT见门静脉内充盈缺损。
    en: Someone with cirrhosis, a recent splenectomy or a clotting tendency has days of vague steady abdominal pain, bloating and low fever, with new ascites, a large spleen or bleeding varices; contrast imaging shows clot in the portal vein.
ruptured_liver_tumour:
  name: {zh: 肝癌破裂出血, en: Ruptured liver tumour}
  zh: [肝癌(自发性|结节|)破裂, 自发性肝破裂]
  en: [ruptured (hepatocellular carcinoma|HCC|hepatoma|hepatic adenoma)]
  icd10: K76.8
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [40, 75], male: 4}
  course: [sudden, hours, days]
  findings:
    always: [liver_mass, abdomen_pain]
    usual: [sudden_onset, ruq_pain, non_clotting_peritoneal_blood, ascites, anaemia, tachycardia]
    often: [severe_pain, hypotension, shock, pallor, peritoneal_signs, abdomen_distension, shifting_dullness,
      raised_afp, dizziness]
    sometimes: [pain_spreads_over_abdomen, sweating, syncope, liver_enlargement, hbsag_positive, cirrhotic_liver,
      weight_loss, nausea, bloody_ascites]
    against: [free_intraperitoneal_air]
  risks: {hepatocellular_carcinoma: 100, cirrhosis: 15, chronic_hepatitis_b: 10}
  ask: [chronic_liver_disease, hypotension, shifting_dullness]
  workup:
    first_line: [cbc, blood_group, coagulation, abdominal_ultrasound]
    advanced: [abdominal_contrast_ct, paracentesis]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 有乙肝或肝硬化史者突发右上腹剧痛并波及全腹，头晕、冷汗、面色苍白，血压下降，腹部膨隆有移动性浊音，腹穿抽出不凝血，CT见肝表面肿块及腹腔积血。
    en: A man with hepatitis B or cirrhosis has abrupt severe right upper pain that spreads, and turns pale, sweaty and faint with a swelling abdomen; a tap yields blood and CT shows a tumour bulging from the liver surface.
focal_nodular_hyperplasia:
  name: {zh: 肝局灶性结节增生, en: Focal nodular hyperplasia or hepatic adenoma}
  zh: [肝(脏|)局灶性结节(性|样)增生, 肝(细胞|)腺瘤]
  en: [focal nodular hyperplasia, FNH, (hepatic|hepatocellular) adenoma]
  icd10: D13.4
  specialties: [surgery, gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [20, 50], male: 0.2}
  course: [weeks, months, years]
  findings:
    always: [liver_mass]
    often: [found_on_screening, central_scar_lesion]
    sometimes: [ruq_discomfort, ruq_pain, dull_pain, upper_abdomen_distension]
    rarely: [liver_enlargement, nausea, ruq_mass, raised_ggt]
    against: [raised_afp, cirrhotic_liver, weight_loss, fever, washout_enhancement]
  risks: {oestrogen_use: 5}
  ask: [oestrogen_use, chronic_hepatitis_b, raised_afp]
  workup:
    first_line: [abdominal_ultrasound, liver_function, afp]
    advanced: [abdominal_mri]
    decisive: [abdominal_mri]
  picture:
    zh: 年轻女性体检发现肝内单发实性结节，可有口服避孕药史或右上腹轻微不适，肝功能和甲胎蛋白正常，动脉期明显均匀强化，中央星状瘢痕延迟强化。
    en: A young woman, often on the contraceptive pill, has a solitary solid lesion found by chance in an otherwise healthy liver, with at most a vague ache; it enhances brightly in the arterial phase and may have a central scar.
clonorchiasis:
  name: {zh: 华支睾吸虫病, en: Clonorchiasis}
  zh: [肝吸虫(病|感染)]
  en: [liver fluke (infection|)]
  icd10: B66.1
  specialties: [infection, gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [25, 65], male: 2.5}
  course: [weeks, months, years]
  findings:
    usual: [liver_fluke_eggs, raw_food]
    often: [ruq_discomfort, fatigue, eosinophilia, anorexia, intrahepatic_duct_dilatation, raised_ggt]
    sometimes: [liver_enlargement, diarrhoea, abdomen_distension, ruq_pain, fat_aversion, jaundice,
      raised_transaminases, dull_pain, fever, found_on_screening]
    rarely: [dizziness, weight_loss]
  ask: [raw_food, eosinophilia, jaundice]
  workup:
    first_line: [stool_routine, cbc, liver_function, abdominal_ultrasound]
    advanced: [parasite_serology]
    decisive: [stool_routine]
  picture:
    zh: 常吃淡水鱼生或生虾者逐渐出现乏力、纳差、右上腹隐痛和稀便，肝左叶肿大，嗜酸性粒细胞增多，肝内小胆管弥漫轻度扩张、管壁增厚，粪检见虫卵。
    en: A regular eater of raw freshwater fish has long-standing tiredness, poor appetite, loose stools and a dull ache over the liver, with eosinophilia, diffusely widened small intrahepatic ducts and tiny eggs in the stool.
autoimmune_pancreatitis:
  name: {zh: 自身免疫性胰腺炎, en: Autoimmune pancreatitis}
  zh: [IgG4相关性(胰腺炎|胆管炎)]
  en: [IgG4 related (pancreatitis|cholangitis)]
  icd10: K86.1
  specialties: [gastroenterology, rheumatology]
  urgency: routine
  prior: {band: very_rare, peak_age: [55, 78], male: 3}
  course: [weeks, months]
  findings:
    usual: [raised_igg4, pancreas_enlargement]
    often: [jaundice, sausage_pancreas, painless_jaundice, weight_loss, upper_abdomen_discomfort, hyperglycaemia,
      raised_alp, dark_urine, bile_duct_dilatation]
    sometimes: [pancreas_mass, itch, fatigue, anorexia, jaw_swelling, bile_duct_narrowing, raised_igg, steatorrhoea,
      upper_abdomen_pain]
    against: [severe_pain, fever]
  ask: [raised_igg4, jaundice, jaw_swelling]
  workup:
    first_line: [liver_function, immunoglobulins, abdominal_contrast_ct, tumour_markers]
    advanced: [mrcp, endoscopic_ultrasound]
    decisive: [endoscopic_ultrasound]
  picture:
    zh: 老年男性出现无痛性或波动性黄疸、轻度上腹不适、消瘦和新发糖尿病，可伴双侧颌下腺肿大，血清IgG4明显升高，胰腺弥漫性腊肠样肿大，激素治疗后迅速好转。
    en: An older man has painless jaundice, mild epigastric discomfort, weight loss and new diabetes, sometimes with swollen salivary glands; serum IgG4 is high and the whole pancreas is smoothly swollen like a sausage, shrinking with steroids.
  sources: [medquad-2-0000542-1]
pancreatic_cystic_neoplasm:
  name: {zh: 胰腺囊性肿瘤, en: Pancreatic cystic neoplasm}
  zh: [胰腺(浆液性|黏液性|)囊腺瘤, 胰腺实性假乳头状(肿|)瘤, 导管内乳头状黏液(性肿|)瘤]
  en: [IPMN, (serous|mucinous) cystadenoma of pancreas, intraductal papillary mucinous neoplasm]
  icd10: D13.6
  specialties: [surgery, gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [35, 78], male: 0.4}
  course: [weeks, months, years]
  findings:
    always: [pancreas_cyst]
    often: [found_on_screening, upper_abdomen_discomfort, pancreas_mass]
    sometimes: [upper_abdomen_pain, dull_pain, upper_abdomen_distension, pancreas_dilatation, upper_abdomen_mass,
      back_radiation, early_satiety, nausea]
    rarely: [weight_loss, jaundice, raised_ca199]
    against: [fever]
  ask: [acute_pancreatitis, weight_loss, jaundice]
  workup:
    first_line: [abdominal_ultrasound, tumour_markers]
    advanced: [mrcp, abdominal_contrast_ct, endoscopic_ultrasound]
    decisive: [mrcp]
  picture:
    zh: 中老年女性体检发现胰腺体尾部囊性占位，可有上腹隐痛或饱胀，病灶呈多房或蜂窝状，有分隔、壁结节或中央钙化，部分与扩张的胰管相通。
    en: A middle-aged or older woman has a cyst in the body or tail of the pancreas found by chance or during tests for vague upper abdominal fullness; it has septa, a honeycomb pattern or a mural nodule, or joins a dilated duct.
splenic_infarction:
  name: {zh: 脾梗死, en: Splenic infarction}
  zh: [脾梗塞]
  en: [splenic infarct]
  icd10: D73.5
  specialties: [emergency, haematology]
  urgency: emergency
  prior: {band: rare, peak_age: [35, 80]}
  course: [sudden, hours, days]
  findings:
    always: [splenic_wedge]
    usual: [luq_pain, luq_tenderness]
    often: [sudden_onset, leukocytosis, raised_ldh, spleen_enlargement, constant]
    sometimes: [fever, nausea, vomiting, shoulder_radiation, breathing_worse, severe_pain, pleural_effusion,
      raised_d_dimer, chills, raised_crp]
  risks: {atrial_fibrillation: 6, infective_endocarditis: 15, blood_cancer: 8, myelofibrosis: 20,
    previous_thrombosis: 3}
  ask: [atrial_fibrillation, breathing_worse, fever]
  workup:
    first_line: [cbc, ecg, abdominal_contrast_ct]
    advanced: [echocardiography, blood_culture]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 房颤、心内膜炎或血液病脾大者突发左上腹持续疼痛，深呼吸时加重，向左肩放射，伴发热恶心，脾区压痛叩痛，增强CT见脾内尖端指向脾门的楔形低密度区。
    en: A patient with atrial fibrillation, endocarditis or a large spleen has abrupt steady left upper abdominal pain, worse on breathing in and felt in the left shoulder, with fever and nausea; CT shows a wedge of unenhanced spleen.
