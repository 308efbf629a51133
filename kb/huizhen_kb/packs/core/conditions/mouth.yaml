dental_caries:
  name: {zh: 龋病, en: Dental caries}
  zh: [龋齿, 蛀牙, 虫牙, (浅|中)龋]
  en: [tooth decay, caries]
  icd10: K02.9
  specialties: [dental]
  urgency: routine
  prior: {band: common, peak_age: [4, 70]}
  course: [days, weeks, months, years]
  findings:
    always: [tooth_cavity]
    often: [tooth_thermal_sensitivity, food_impaction, tooth_pain]
    sometimes: [cold_exposure_worse, lasts_seconds, eating_worse, dental_calculus, halitosis, chewing_worse,
      found_on_screening, episodic, mild_severity, heat_exposure_worse]
    rarely: [pain_on_biting, gum_bleeding]
    against: [spontaneous_tooth_pain, tooth_percussion_pain, face_swelling, fever, night_worse]
  ask: [tooth_thermal_sensitivity, spontaneous_tooth_pain, tooth_percussion_pain]
  workup: {first_line: [dental_examination, dental_xray], decisive: [dental_examination]}
  picture:
    zh: 发现牙面发黑、有洞，进食易嵌塞，遇冷热酸甜时一过性酸痛，刺激去除后立即消失，检查见窝沟或邻面龋洞，探诊敏感，洞底质软。
    en: A dark spot or hole in a tooth traps food and gives a brief twinge with cold or sweet things that stops as soon as they are gone; the probe catches in softened enamel and dentine.
pulpitis:
  name: {zh: 牙髓炎, en: Pulpitis}
  zh: [(急性|慢性|不可复性)牙髓炎]
  en: [(irreversible|acute) pulpitis]
  icd10: K04.0
  specialties: [dental]
  urgency: urgent
  prior: {band: common, peak_age: [12, 65]}
  course: [hours, days, weeks]
  findings:
    always: [tooth_pain]
    usual: [tooth_thermal_sensitivity, spontaneous_tooth_pain, tooth_cavity]
    often: [night_worse, severe_pain, episodic, throbbing_pain, heat_exposure_worse, cold_exposure_worse, radiation]
    sometimes: [head_radiation, ear_radiation, sharp_pain, lying_worse, jaw_pain, face_pain, tooth_percussion_pain,
      food_impaction, insomnia, headache, sudden_onset, constant, chewing_worse]
    rarely: [ear_pain, halitosis, pain_on_biting, anorexia]
    against: [fever, face_swelling]
  risks: {dental_caries: 4}
  ask: [spontaneous_tooth_pain, night_worse, tooth_thermal_sensitivity, face_swelling]
  workup: {first_line: [dental_examination, dental_xray], decisive: [dental_examination]}
  picture:
    zh: 牙齿自发性阵发性剧痛，夜间及平卧时加重，冷热刺激诱发且持续较久，向同侧耳颞部放射，难以指明患牙，检查见深龋近髓，探痛明显。
    en: Severe throbbing toothache that comes on by itself, keeps the patient awake, lingers long after hot or cold drinks and spreads to the ear and temple so the tooth is hard to pick out; there is a deep cavity.
periapical_abscess:
  name: {zh: 根尖周炎及根尖周脓肿, en: Periapical periodontitis and abscess}
  zh: [(急性|慢性|)根尖(周|)(炎|脓肿), 牙槽脓肿]
  en: [(dental|tooth|periapical|dentoalveolar) abscess, apical periodontitis, abscessed tooth]
  icd10: K04.7
  specialties: [dental]
  urgency: urgent
  prior: {band: common, peak_age: [15, 70]}
  course: [days, weeks, months]
  findings:
    always: [tooth_pain]
    usual: [tooth_percussion_pain, pain_on_biting, tooth_cavity, periapical_lucency]
    often: [gum_swelling, constant, throbbing_pain, gum_sinus, face_swelling, chewing_worse, gum_pain]
    sometimes: [fever, loose_teeth, neck_node_enlargement, jaw_pain, jaw_swelling, severe_pain, halitosis, gum_redness,
      leukocytosis, bitter_taste, face_pain, malaise, progressive, face_tenderness]
    rarely: [headache, trismus, ear_radiation, night_worse, fatigue]
  risks: {dental_caries: 4, pulpitis: 4}
  ask: [pain_on_biting, face_swelling, fever, trismus]
  workup: {first_line: [dental_examination, dental_xray], decisive: [dental_examination, dental_xray]}
  picture:
    zh: 患牙持续性跳痛，有伸长浮出感，不敢咬合，能明确指出患牙，叩痛明显，根尖区牙龈红肿或有脓包瘘管，可伴面颊肿胀、发热，牙片见根尖周透射影。
    en: Constant throbbing pain in one decayed tooth that feels raised and is exquisitely sore to bite on or tap, with a swollen gum or gum boil, a bad taste and sometimes a puffy cheek and fever.
gingivitis:
  name: {zh: 牙龈炎, en: Gingivitis}
  zh: [(慢性|菌斑性|妊娠期)龈炎]
  en: [gum inflammation]
  icd10: K05.1
  specialties: [dental]
  urgency: self_care
  prior: {band: common, peak_age: [12, 50]}
  course: [days, weeks, months, years]
  findings:
    always: [gum_bleeding]
    usual: [gum_redness, gum_swelling, dental_calculus]
    often: [halitosis]
    sometimes: [gum_pain, episodic, gum_hypertrophy, mild_severity, food_impaction, painless]
    rarely: [tooth_thermal_sensitivity, bitter_taste, gum_recession]
    against: [loose_teeth, periodontal_pockets, fever, thrombocytopenia, easy_bruising]
  risks: {pregnant: 3, smoking: 1.3, diabetes: 1.5}
  ask: [gum_bleeding, loose_teeth, easy_bruising]
  workup: {first_line: [dental_examination], advanced: [cbc], decisive: [dental_examination]}
  picture:
    zh: 刷牙或咬硬物时牙龈出血，伴口臭，龈缘和龈乳头红肿、松软光亮，探诊易出血，牙面有较多菌斑牙石，牙齿稳固。
    en: The gums bleed with brushing or flossing and look red and puffy along their margins, with plaque, tartar and bad breath, while the teeth stay firm and the person is otherwise well.
  sources: [medquad-7-0000029-3]
periodontitis:
  name: {zh: 牙周炎, en: Periodontitis}
  zh: [(慢性|侵袭性)牙周炎, 牙周(病|脓肿)]
  en: [periodontal (disease|abscess), gum disease]
  icd10: K05.3
  specialties: [dental]
  urgency: routine
  prior: {band: common, peak_age: [35, 75]}
  course: [weeks, months, years]
  findings:
    usual: [periodontal_pockets, gum_bleeding, dental_calculus, loose_teeth]
    often: [gum_recession, halitosis, gum_swelling, gum_redness]
    sometimes: [gum_pain, pain_on_biting, food_impaction, tooth_thermal_sensitivity, gum_sinus, tooth_pain, episodic,
      progressive, chewing_worse, gradual_onset]
    rarely: [bitter_taste, dull_pain]
  risks: {smoking: 3, diabetes: 3}
  ask: [loose_teeth, gum_bleeding, diabetes]
  workup: {first_line: [dental_examination, dental_xray], advanced: [glucose], decisive: [dental_examination]}
  picture:
    zh: 中老年人多年刷牙出血、口臭，牙龈反复肿胀溢脓、退缩，牙根暴露，牙齿逐渐松动移位，牙石多，探及深牙周袋，X线片见牙槽骨吸收。
    en: A middle-aged smoker or diabetic with years of bleeding gums and bad breath now has receding gums and loose drifting teeth, with heavy tartar, deep pockets that ooze pus and loss of supporting bone on radiographs.
  sources: [medquad-7-0000029-3]
pericoronitis:
  name: {zh: 智齿冠周炎, en: Pericoronitis}
  zh: [(急性|)冠周炎, 智齿发炎]
  en: [wisdom tooth infection]
  icd10: K05.2
  specialties: [dental]
  urgency: urgent
  prior: {band: common, peak_age: [17, 32], ages: [12, 120]}
  course: [days, weeks]
  findings:
    always: [partly_erupted_wisdom_tooth]
    usual: [gum_pain, gum_swelling]
    often: [trismus, tooth_pain, chewing_worse, gum_redness, jaw_pain, halitosis]
    sometimes: [face_swelling, odynophagia, fever, neck_node_enlargement, ear_radiation, gum_sinus, jaw_swelling,
      leukocytosis, throbbing_pain, sore_throat, face_pain, distending_pain, malaise, episodic, food_impaction]
    rarely: [headache, anorexia, bitter_taste]
  ask: [partly_erupted_wisdom_tooth, trismus, fever, floor_of_mouth_swelling]
  workup: {first_line: [dental_examination, dental_xray], decisive: [dental_examination]}
  picture:
    zh: 青年人一侧下颌最后方牙龈肿痛数日，咀嚼吞咽时加重，张口受限，口臭，可有面颊肿胀和低热，下颌第三磨牙部分萌出，龈瓣红肿，盲袋溢脓。
    en: A young adult has a few days of pain and swelling of the gum behind the last lower molar, with a bad taste and difficulty opening the mouth; an inflamed flap lies over a half-erupted wisdom tooth.
maxillofacial_space_infection:
  name: {zh: 口腔颌面部间隙感染, en: Odontogenic facial space infection}
  zh: [(颌下|咬肌|眶下|颊|翼下颌|口底多|颌面部多|颌面部)间隙感染, (口底|颌面部)蜂窝织炎]
  en: [Ludwig angina, Ludwig's angina, submandibular (space infection|abscess)]
  icd10: K12.2
  specialties: [dental, emergency, ent]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [18, 70], male: 1.5}
  course: [hours, days, weeks]
  findings:
    usual: [fever, face_swelling, tooth_pain, leukocytosis, jaw_swelling, raised_crp]
    often: [trismus, jaw_pain, face_pain, face_redness, odynophagia, neck_swelling, face_tenderness, tooth_cavity,
      warmth]
    sometimes: [floor_of_mouth_swelling, drooling, dysphagia, muffled_voice, dyspnoea, fluctuance, chills, halitosis,
      neck_node_enlargement, partly_erupted_wisdom_tooth, high_fever, tongue_swelling, progressive, malaise, neck_pain,
      mouth_pain, sore_throat, anorexia, neutrophilia, tachycardia, jaw_tenderness]
    rarely: [stridor, headache]
  risks: {diabetes: 3, dental_procedure: 4, pericoronitis: 6, periapical_abscess: 6}
  ask: [floor_of_mouth_swelling, dyspnoea, trismus, tooth_pain]
  workup: {first_line: [cbc, crp, glucose, dental_examination, maxillofacial_ct], decisive: [maxillofacial_ct]}
  picture:
    zh: 牙痛或拔牙数日后，一侧面颊或颌下迅速红肿热痛、发硬，张口受限，吞咽疼痛，高热，重者口底肿胀、舌体抬高、流涎、呼吸困难，白细胞升高。
    en: Days after toothache or an extraction, the cheek or the area under the jaw swells, hot and board-hard, with fever, trismus and painful swallowing; a raised floor of mouth, drooling and a muffled voice warn of airway danger.
aphthous_stomatitis:
  name: {zh: 复发性阿弗他溃疡, en: Recurrent aphthous stomatitis}
  zh: [复发性(口疮|阿弗他口炎), 阿弗他(溃疡|口炎)]
  en: [canker sore, aphthous ulcer, aphthae]
  icd10: K12.0
  specialties: [dental]
  urgency: self_care
  prior: {band: common, peak_age: [12, 50], male: 0.7}
  course: [days, weeks, months, years]
  findings:
    always: [mouth_ulcer]
    usual: [mouth_pain, recurrent_oral_ulcers, haloed_oral_ulcer, episodic]
    often: [self_limiting, eating_worse, tongue_ulcer]
    sometimes: [lip_ulcer, mouth_burning, emotion_worse, overwork, irritant_food, tongue_pain, menses_worse, gum_pain,
      life_stress, burning]
    rarely: [severe_pain, anorexia, drooling, halitosis, neck_node_enlargement, sore_throat]
    against: [genital_ulcer, fever, non_healing_oral_ulcer, eye_redness, weight_loss]
  ask: [recurrent_oral_ulcers, genital_ulcer, eye_redness, chronic_diarrhoea]
  workup: {first_line: [dental_examination], advanced: [cbc, b12_folate, iron_studies], decisive: [dental_examination]}
  picture:
    zh: 唇、颊、舌黏膜反复出现一至数个圆形浅溃疡，表面黄白、周围红晕、中央凹陷，灼痛明显，进食刺激时加重，一两周自愈，劳累或紧张后再发。
    en: Crops of one or a few small round very sore ulcers with a yellow floor and red rim keep appearing inside the lips, cheeks or under the tongue, stinging with food and healing by themselves in a week or two.
  sources: [nhc-cp2019-015-dx]
oral_candidiasis:
  name: {zh: 口腔念珠菌病, en: Oral candidiasis}
  zh: [鹅口疮, 雪口病, 口腔(真菌|霉菌)感染, 念珠菌性口炎]
  en: [oral thrush, oropharyngeal candidiasis, thrush]
  icd10: B37.0
  specialties: [dental, paediatrics, infection]
  urgency: routine
  prior: {band: uncommon, peak_age: [0, 85]}
  course: [days, weeks]
  findings:
    usual: [oral_white_patch]
    often: [mouth_pain, mouth_burning, mouth_dryness, fungal_hyphae, wipeable_white_plaques]
    sometimes: [angular_cheilitis, taste_change, glossitis, poor_feeding, odynophagia, tongue_pain, painless, anorexia,
      infant_crying]
    rarely: [sore_throat, drooling, halitosis, dysphagia]
    against: [fixed_white_patch]
  risks: {antibiotic_use: 4, steroid_use: 5, hiv_infection: 12, diabetes: 3, denture_use: 4, immunosuppression: 5,
    newborn: 4}
  ask: [wipeable_white_plaques, antibiotic_use, steroid_use, odynophagia]
  workup: {first_line: [dental_examination, wound_culture], advanced: [glucose, hiv_test], decisive: [wound_culture]}
  picture:
    zh: 婴儿、戴义齿老人或久用抗生素激素者，颊、舌、腭黏膜出现白色乳凝块样斑膜，用力可擦去并露出红色创面，伴口干、灼痛、口角炎，涂片见菌丝孢子。
    en: A baby, denture wearer or user of inhaled steroids or antibiotics has creamy white patches on the tongue, cheeks and palate that scrape off to leave a raw red base, with soreness, altered taste and cracked mouth corners.
  sources: [nhc-cp2019-013-dx]
oral_lichen_planus:
  name: {zh: 口腔扁平苔藓, en: Oral lichen planus}
  zh: [口腔(黏膜|)扁平苔癣]
  en: [OLP]
  icd10: L43.9
  specialties: [dental, dermatology]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 65], male: 0.5}
  course: [weeks, months, years]
  findings:
    always: [oral_white_striae]
    often: [mouth_pain, symmetrical, mouth_burning, irritant_food, episodic]
    sometimes: [mouth_ulcer, fixed_white_patch, violaceous_papules, gum_redness, mouth_dryness, eating_worse,
      emotion_worse, tongue_pain, gum_pain, oral_white_patch, painless]
    rarely: [itch, taste_change, gum_bleeding]
    against: [wipeable_white_plaques]
  ask: [oral_white_striae, violaceous_papules, non_healing_oral_ulcer]
  workup: {first_line: [dental_examination], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 中年女性双颊黏膜粗糙、进食辛辣时刺痛数月，两侧对称分布珠光白色网状或树枝状条纹，可伴充血糜烂，时轻时重，四肢可有紫红色扁平丘疹。
    en: A middle-aged woman has months of roughness and stinging with spicy food inside both cheeks, where there is a symmetrical lacework of white lines with red or eroded areas, sometimes with itchy purple papules on the wrists.
  sources: [nhc-cp2019-014-dx]
oral_leukoplakia:
  name: {zh: 口腔白斑病, en: Oral leukoplakia}
  zh: [口腔(黏膜|粘膜|)白斑(症|), 舌白斑]
  en: [leukoplakia]
  icd10: K13.2
  specialties: [dental]
  urgency: routine
  prior: {band: rare, peak_age: [45, 75], male: 2.5}
  course: [weeks, months, years]
  findings:
    always: [oral_white_patch]
    usual: [fixed_white_patch]
    often: [painless]
    sometimes: [mouth_pain, mouth_ulcer, progressive, gradual_onset, dental_calculus, found_on_screening,
      mouth_discomfort]
    rarely: [mouth_burning, tongue_pain, mouth_dryness]
    against: [wipeable_white_plaques, oral_white_striae]
  risks: {smoking: 5, betel_chewing: 8, alcohol_use: 2}
  ask: [fixed_white_patch, smoking, non_healing_oral_ulcer]
  workup: {first_line: [dental_examination, biopsy], decisive: [biopsy]}
  picture:
    zh: 长期吸烟或嚼槟榔的中老年男性，颊或舌黏膜出现边界清楚、略高起的白色斑块，表面粗糙，擦不掉，持续数月，仅有发涩感。
    en: An older smoker or betel chewer has a persistent well-defined slightly raised white patch on the cheek, tongue or floor of mouth that stays put when scraped and causes little beyond a rough feeling.
oral_cancer:
  name: {zh: 口腔癌, en: Oral cancer}
  zh: [(舌|牙龈|颊|口底|唇|颊黏膜)(鳞|)癌, 口腔(鳞癌|恶性肿瘤)]
  en: [(tongue|mouth|lip) cancer, oral squamous cell carcinoma]
  parents: [cancer]
  icd10: C06.9
  specialties: [dental, oncology, ent]
  urgency: routine
  prior: {band: rare, peak_age: [45, 75], male: 2.2, ages: [18, 120]}
  course: [weeks, months, years]
  findings:
    usual: [non_healing_oral_ulcer, mouth_mass, squamous_carcinoma_on_biopsy, mouth_pain, progressive]
    often: [tongue_ulcer, tongue_mass, malignant_looking_lesion, neck_node_enlargement, tongue_pain]
    sometimes: [hard_fixed_nodes, mouth_bleeding, ear_radiation, weight_loss, dysphagia, dysarthria, loose_teeth,
      trismus, halitosis, oral_white_patch, neck_mass, gum_lump, odynophagia, eating_worse, painless, tenderness]
    rarely: [ear_pain, anorexia, drooling, lip_numbness, fatigue]
    against: [self_limiting]
  risks: {smoking: 4, betel_chewing: 10, alcohol_use: 2.5, oral_leukoplakia: 12, denture_use: 1.5}
  ask: [non_healing_oral_ulcer, betel_chewing, neck_node_enlargement]
  workup:
    first_line: [dental_examination, biopsy]
    advanced: [maxillofacial_ct, thyroid_ultrasound]
    decisive: [biopsy]
  picture:
    zh: 有烟酒、槟榔嗜好或残根摩擦者，舌缘、颊或牙龈溃疡数周经久不愈并逐渐增大，边缘隆起、基底硬，或呈菜花状，疼痛易出血，舌活动受限，颌下淋巴结肿大质硬。
    en: An older smoker, drinker or betel chewer has an ulcer or lump on the side of the tongue or floor of mouth that has grown for weeks, with hard raised edges, bleeding, pain going to the ear and a firm neck node.
  sources: [nhc-cp2019-020-dx]
sialolithiasis:
  name: {zh: 唾液腺结石, en: Salivary stone}
  zh: [涎石(病|症), (颌下腺|下颌下腺|涎腺|腮腺)(导管|)结石, (颌下腺|下颌下腺)炎]
  en: [sialolithiasis, salivary (gland|duct) stone, salivary calculus]
  icd10: K11.5
  specialties: [dental, ent]
  urgency: routine
  prior: {band: uncommon, peak_age: [22, 60], male: 1.4}
  course: [days, weeks, months, years]
  findings:
    usual: [mealtime_gland_swelling, salivary_stone_seen, jaw_swelling, episodic, eating_worse]
    often: [jaw_pain, jaw_mass, self_limiting, jaw_tenderness]
    sometimes: [salivary_duct_pus, parotid_swelling, distending_pain, mouth_dryness, fever, mouth_pain, neck_swelling,
      parotid_pain, face_swelling]
    rarely: [neck_pain, neck_node_enlargement, bitter_taste]
  ask: [mealtime_gland_swelling, salivary_duct_pus, fever]
  workup:
    first_line: [dental_examination, soft_tissue_ultrasound]
    advanced: [maxillofacial_ct]
    decisive: [soft_tissue_ultrasound]
  picture:
    zh: 进食尤其吃酸物时一侧颌下迅速肿大胀痛，餐后一两小时逐渐消退，反复发作，口底导管口红肿，双手触诊可及硬结，影像见导管内结石。
    en: A painful swelling rises under one side of the jaw with each meal, especially sour food, and subsides over an hour or two; a small hard stone can be felt along the duct in the floor of the mouth.
suppurative_parotitis:
  name: {zh: 急性化脓性腮腺炎, en: Acute suppurative parotitis}
  zh: [(化脓性|细菌性)腮腺炎, 涎腺炎]
  en: [(bacterial|suppurative) (parotitis|sialadenitis), sialadenitis]
  icd10: K11.2
  specialties: [dental, ent, infection]
  urgency: urgent
  prior: {band: rare, peak_age: [55, 90]}
  course: [days]
  findings:
    always: [parotid_swelling]
    usual: [parotid_pain, fever, salivary_duct_pus, leukocytosis]
    often: [face_redness, face_tenderness, neutrophilia, mouth_dryness, warmth, face_swelling]
    sometimes: [trismus, dehydration, chills, chewing_worse, throbbing_pain, raised_amylase, high_fever, malaise,
      jaw_pain, ear_pain, raised_crp, eating_worse]
    rarely: [neck_node_enlargement, anorexia, bitter_taste, headache]
    against: [sick_contact]
  risks: {recent_surgery: 4, diabetes: 2, sjogren_syndrome: 4, care_home: 3}
  ask: [salivary_duct_pus, dehydration, sick_contact]
  workup: {first_line: [cbc, dental_examination, wound_culture, soft_tissue_ultrasound], decisive: [dental_examination]}
  picture:
    zh: 大手术后或脱水的老年人一侧以耳垂为中心迅速肿胀、跳痛，皮肤红热、压痛明显，高热，挤压腺体见导管口溢脓，白细胞及中性粒细胞升高。
    en: A dehydrated elderly or postoperative patient develops a firm, red, very tender swelling in front of and below one ear with fever, and pressing the gland brings pus from the duct inside the cheek.
parotid_tumour:
  name: {zh: 腮腺肿瘤, en: Parotid tumour}
  zh: [(腮腺|)多形性腺瘤, 腮腺(混合瘤|良性肿瘤|腺淋巴瘤), 沃辛瘤, Warthin瘤]
  en: [pleomorphic adenoma, Warthin tumour, salivary gland tumour]
  parents: [parotid_mass]
  icd10: D11.0
  specialties: [dental, ent]
  urgency: routine
  prior: {band: uncommon, peak_age: [30, 68]}
  course: [weeks, months, years]
  findings:
    always: [parotid_mass]
    usual: [painless, progressive]
    often: [gradual_onset, face_mass]
    sometimes: [neck_mass, parotid_swelling, soft_mobile_lump, jaw_mass, face_swelling]
    rarely: [peripheral_facial_palsy, parotid_pain, found_on_screening, distending_pain]
    against: [fever, mealtime_gland_swelling, salivary_duct_pus]
  risks: {smoking: 1.5}
  ask: [parotid_mass, peripheral_facial_palsy, parotid_pain]
  workup: {first_line: [soft_tissue_ultrasound], advanced: [maxillofacial_ct, biopsy], decisive: [biopsy]}
  picture:
    zh: 无意中发现一侧耳垂下或耳前无痛性肿块，数年来缓慢增大，质地中等偏硬，表面光滑或结节状，边界清楚、可活动，面部表情正常，超声见腮腺内低回声占位。
    en: A firm, painless, mobile lump in front of or just below one ear has grown very slowly over years, with normal facial movement; ultrasound shows a well-defined lobulated mass within the gland.
  sources: [nhc-cp2019-019-dx]
oral_mucocele:
  name: {zh: 口腔黏液囊肿, en: Oral mucocele}
  zh: [(下唇|唇|)(黏|粘)液(腺|)囊肿, 舌下腺囊肿]
  en: [mucocele, ranula]
  icd10: K11.6
  specialties: [dental]
  urgency: routine
  prior: {band: uncommon, peak_age: [8, 35]}
  course: [days, weeks, months]
  findings:
    always: [translucent_oral_cyst]
    usual: [painless]
    often: [episodic]
    sometimes: [lip_swelling, self_limiting, soft_mobile_lump, fluctuance, tongue_mass, progressive, mouth_discomfort,
      minor_trauma]
    rarely: [floor_of_mouth_swelling, jaw_mass, mouth_blister]
    against: [fever]
  ask: [translucent_oral_cyst, painless, non_healing_oral_ulcer]
  workup: {first_line: [dental_examination], decisive: [dental_examination]}
  picture:
    zh: 青少年咬伤下唇后，唇内侧或舌下出现黄豆大小、半透明淡蓝色的柔软小泡，破后流出蛋清样黏液而消失，不久又复长出。
    en: After biting the lip, a young person has a soft painless bluish see-through dome on the inner lower lip or under the tongue, which bursts to release sticky fluid and then fills again.
temporomandibular_disorder:
  name: {zh: 颞下颌关节紊乱病, en: Temporomandibular disorder}
  zh: [颞(下|)颌关节(紊乱|炎|功能紊乱)(综合征|)]
  en: [TMJ (disorder|dysfunction|syndrome), TMD, temporomandibular joint (disorder|dysfunction)]
  icd10: K07.6
  specialties: [dental]
  urgency: routine
  prior: {band: common, peak_age: [16, 45], male: 0.35}
  course: [days, weeks, months, years]
  findings:
    usual: [jaw_pain, jaw_clicking, chewing_worse]
    often: [trismus, jaw_tenderness, episodic]
    sometimes: [ear_pain, headache, temple_pain, face_pain, jaw_stiffness, morning_worse, dull_pain, tinnitus,
      emotion_worse, neck_pain, joint_clicking, ear_fullness]
    rarely: [tooth_pain, dizziness, insomnia, anxiety]
    against: [fever, face_swelling, raised_esr]
  risks: {bruxism: 4, life_stress: 1.5}
  ask: [jaw_clicking, chewing_worse, bruxism, trismus]
  workup: {first_line: [dental_examination], advanced: [maxillofacial_ct, joint_mri], decisive: [dental_examination]}
  picture:
    zh: 青年女性一侧耳前区在张口、咀嚼时酸痛，关节弹响，张口受限或偏斜，反复发作，常有夜磨牙、偏侧咀嚼或精神紧张，关节区及咬肌压痛。
    en: A young woman who clenches or grinds her teeth has an aching in front of the ear and into the temple, worse with chewing and yawning, with clicking or locking of the jaw and tender chewing muscles.
  sources: [medquad-4-0000880-1]
jaw_fracture:
  name: {zh: 下颌骨骨折, en: Mandibular fracture}
  zh: [(颌骨|髁突|髁状突|下颌角)骨折]
  en: [(broken|fractured) jaw, fracture of mandible]
  icd10: S02.6
  specialties: [dental, emergency]
  urgency: emergency
  prior: {band: uncommon, peak_age: [16, 50], male: 3, requires: [injury, traffic_accident, fall, direct_blow]}
  course: [sudden, hours, days]
  findings:
    always: [jaw_pain, fracture]
    usual: [malocclusion, trismus, jaw_swelling, jaw_tenderness, face_injury]
    often: [face_swelling, chewing_worse, mouth_bleeding, direct_blow]
    sometimes: [lip_numbness, loose_teeth, bony_crepitus, bruising, drooling, traffic_accident, fall, wound, deformity,
      face_pain, broken_tooth, tooth_pain]
    rarely: [ear_pain, headache, dizziness, loss_of_consciousness]
  ask: [malocclusion, trismus, lip_numbness, loss_of_consciousness]
  workup: {first_line: [dental_xray, maxillofacial_ct], decisive: [maxillofacial_ct]}
  picture:
    zh: 下颌被撞击、拳击或跌倒颏部着地后，局部肿痛，张口受限，上下牙咬合错乱，牙龈撕裂出血，下唇麻木，可触及台阶感和异常动度，CT见骨折线。
    en: After a punch, crash or fall on the chin the jaw is swollen and painful, the mouth opens poorly and the teeth meet wrongly, with bleeding gums, a numb lower lip and a step along the bone.
  sources: [nhc-cp2019-009-dx]
dry_socket:
  name: {zh: 干槽症, en: Dry socket}
  en: [alveolar osteitis]
  icd10: K10.3
  specialties: [dental]
  urgency: urgent
  prior: {band: uncommon, peak_age: [18, 50], requires: [tooth_extraction, dental_procedure]}
  course: [days]
  findings:
    usual: [tooth_extraction, empty_socket, severe_pain]
    often: [tooth_pain, jaw_pain, halitosis, constant, ear_radiation, throbbing_pain, gum_pain]
    sometimes: [bitter_taste, head_radiation, insomnia, progressive, trismus]
    rarely: [neck_node_enlargement, low_grade_fever]
    against: [high_fever, face_swelling]
  risks: {smoking: 3, oestrogen_use: 2}
  ask: [tooth_extraction, empty_socket, fever]
  workup: {first_line: [dental_examination], decisive: [dental_examination]}
  picture:
    zh: 拔除下颌智齿两三天后疼痛反而加剧，呈持续剧痛并向耳颞部放射，普通止痛药效果差，口中腐臭，拔牙窝内血凝块脱落、空虚，骨面暴露，触痛明显。
    en: Two to four days after a lower molar was pulled, pain returns and becomes severe and throbbing, spreading to the ear, with a foul taste and bad breath; the clot has gone and bare bone lies in the socket.
dental_trauma:
  name: {zh: 牙外伤, en: Dental injury}
  zh: [牙(折|折断|脱位|震荡)]
  en: [(tooth|dental) (fracture|avulsion|luxation)]
  icd10: S02.5
  specialties: [dental, emergency]
  urgency: urgent
  prior:
    band: uncommon
    peak_age: [2, 35]
    male: 1.8
    requires: [injury, fall, direct_blow, traffic_accident, sports_injury]
  course: [sudden, hours, days]
  findings:
    usual: [broken_tooth, tooth_pain]
    often: [loose_teeth, gum_bleeding, lip_swelling, face_injury, fall]
    sometimes: [tooth_thermal_sensitivity, pain_on_biting, tooth_percussion_pain, mouth_bleeding, wound, direct_blow,
      abrasion]
    rarely: [infant_crying, headache]
    against: [malocclusion, fever]
  ask: [broken_tooth, malocclusion, loss_of_consciousness]
  workup: {first_line: [dental_examination, dental_xray], decisive: [dental_examination]}
  picture:
    zh: 跌倒或碰撞后上前牙折断、松动、移位或整颗脱落，遇冷热和咬合时疼痛，牙龈出血，常伴上唇肿胀或裂口，断面可见粉红色的牙髓。
    en: After a fall or a knock to the mouth a front tooth is chipped, loose, pushed out of line or knocked out, hurting with cold air and on biting, with a bleeding gum and a swollen or cut lip.
jaw_dislocation:
  name: {zh: 颞下颌关节脱位, en: Dislocation of the jaw}
  zh: [下颌(关节|)脱位, 下巴脱臼]
  en: [(jaw|mandibular|temporomandibular joint|TMJ) dislocation, dislocated jaw]
  icd10: S03.0
  specialties: [dental, emergency]
  urgency: emergency
  prior: {band: rare, peak_age: [20, 88], male: 0.7}
  course: [sudden, hours]
  findings:
    always: [jaw_locked_open]
    usual: [jaw_pain, sudden_onset]
    often: [wide_yawn, drooling, dysarthria, malocclusion]
    sometimes: [ear_pain, jaw_tenderness, chewing_worse, dysphagia, face_pain]
    against: [fever, hemiparesis]
  risks: {temporomandibular_disorder: 4}
  ask: [jaw_locked_open, wide_yawn, face_injury]
  workup: {first_line: [dental_examination], advanced: [dental_xray], decisive: [dental_examination]}
  picture:
    zh: 打哈欠、大笑或咬大块食物后突然不能闭口，下颌前伸，流口水，说话含糊，耳前区疼痛，耳屏前触诊空虚，可有多次类似发作。
    en: On yawning, laughing or taking a big bite the jaw suddenly sticks open and juts forward; the patient drools, speaks indistinctly and has pain in front of the ears, where a hollow can be felt.
jaw_cyst:
  name: {zh: 颌骨囊肿, en: Jaw cyst}
  zh: [(含牙|根尖|牙源性角化|上颌骨|下颌骨)囊肿]
  en: [(dentigerous|radicular|odontogenic) cyst, odontogenic keratocyst]
  icd10: K09.2
  specialties: [dental]
  urgency: routine
  prior: {band: uncommon, peak_age: [15, 55], male: 1.4}
  course: [weeks, months, years]
  findings:
    always: [jaw_lucency]
    often: [jaw_expansion, painless, progressive, found_on_screening]
    sometimes: [face_swelling, jaw_swelling, gum_swelling, loose_teeth, gum_sinus, tooth_pain, periapical_lucency,
      distending_pain, jaw_pain]
    rarely: [lip_numbness, fever]
  ask: [jaw_expansion, lip_numbness, loose_teeth]
  workup: {first_line: [dental_examination, dental_xray], advanced: [maxillofacial_ct, biopsy], decisive: [biopsy]}
  picture:
    zh: 青壮年颌骨缓慢无痛性膨隆，面部逐渐不对称，按之有乒乓球样感，可有牙缺失或移位，穿刺得草黄色液体，X线见边缘光滑伴白色骨线的圆形透射影。
    en: A young adult has a slow painless expansion of the jaw, or a chance finding on a dental film, with a missing or displaced tooth; the radiograph shows a round single lucency with a thin white border.
ameloblastoma:
  name: {zh: 成釉细胞瘤, en: Ameloblastoma}
  zh: [造釉细胞瘤]
  icd10: D16.5
  specialties: [dental]
  urgency: routine
  prior: {band: very_rare, peak_age: [20, 50]}
  course: [months, years]
  findings:
    always: [jaw_lucency]
    usual: [jaw_expansion, progressive]
    often: [painless, loose_teeth, face_swelling, jaw_swelling]
    sometimes: [malocclusion, jaw_pain, gum_swelling, lip_numbness, gradual_onset]
    rarely: [trismus, pathological_fracture]
  ask: [jaw_expansion, loose_teeth, lip_numbness]
  workup: {first_line: [dental_xray, maxillofacial_ct], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 青壮年下颌角和磨牙区逐年膨大，面部畸形，牙齿松动移位，穿刺得褐色液体，X线见大小悬殊的多房透射影，边缘呈切迹状，牙根锯齿状吸收。
    en: Over years the angle of the lower jaw swells painlessly in a young adult, distorting the face and loosening the molars; the radiograph shows a scalloped, many-chambered soap-bubble lesion that resorbs the roots.
jaw_osteomyelitis:
  name: {zh: 颌骨骨髓炎, en: Osteomyelitis or necrosis of the jaw}
  zh: [(放射性|药物性|)颌骨坏死, (下|上)颌骨骨髓炎]
  en: [osteonecrosis of jaw, osteoradionecrosis, osteomyelitis of (jaw|mandible)]
  icd10: K10.2
  specialties: [dental]
  urgency: urgent
  prior: {band: rare, peak_age: [25, 78], male: 1.5}
  course: [days, weeks, months]
  findings:
    usual: [jaw_pain, jaw_swelling]
    often: [exposed_jaw_bone, gum_sinus, loose_teeth, tooth_pain, trismus, halitosis, face_swelling]
    sometimes: [fever, lip_numbness, sinus_tract, jaw_lucency, leukocytosis, raised_crp, neck_node_enlargement,
      poor_wound_healing, malaise, constant]
  risks: {radiotherapy: 10, tooth_extraction: 5, periapical_abscess: 4, diabetes: 2, osteoporosis: 3}
  ask: [exposed_jaw_bone, lip_numbness, radiotherapy]
  workup:
    first_line: [dental_examination, cbc, dental_xray]
    advanced: [maxillofacial_ct]
    decisive: [maxillofacial_ct]
  picture:
    zh: 牙源性感染、拔牙或头颈部放疗后颌骨持续深部疼痛，面部肿胀，多个牙松动、龈袋溢脓，下唇麻木，张口受限，瘘管长期流脓，可探及死骨。
    en: After a dental infection, or an extraction in someone given radiotherapy or bisphosphonates, the jaw aches and swells for weeks, with loose teeth, a numb lower lip, a draining sinus and dead bone showing through the gum.
epulis:
  name: {zh: 牙龈瘤, en: Epulis}
  zh: [(妊娠性|纤维性|血管性)龈瘤]
  en: [pregnancy tumour of gum]
  icd10: K06.8
  specialties: [dental]
  urgency: routine
  prior: {band: rare, peak_age: [20, 60], male: 0.4}
  course: [weeks, months, years]
  findings:
    always: [gum_lump]
    often: [painless, gum_bleeding, progressive]
    sometimes: [gum_swelling, dental_calculus, gum_redness, loose_teeth, food_impaction]
    rarely: [gum_pain, mouth_ulcer]
    against: [hard_fixed_nodes, weight_loss]
  risks: {pregnant: 6, denture_use: 2}
  ask: [gum_lump, pregnant, loose_teeth]
  workup: {first_line: [dental_examination, dental_xray], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 中青年女性或孕妇牙龈乳头处长出圆形或分叶状肿物，有蒂，色红或粉红，生长缓慢，刷牙进食时容易出血，邻牙常有牙石，可被挤压移位。
    en: A woman, often pregnant, has a rounded red or pink lump growing slowly on a stalk from the gum between two teeth; it is painless, bleeds easily on brushing and sits beside tartar or a rough filling.
necrotising_gingivitis:
  name: {zh: 急性坏死性溃疡性龈炎, en: Necrotising ulcerative gingivitis}
  zh: [坏死性龈(口|)炎, 奋森龈炎]
  en: [trench mouth, ANUG, Vincent's (angina|gingivitis)]
  icd10: A69.1
  specialties: [dental]
  urgency: urgent
  prior: {band: very_rare, peak_age: [17, 35], male: 2}
  course: [days, weeks]
  findings:
    usual: [necrotic_gums, gum_pain, gum_bleeding, halitosis]
    often: [dental_calculus, gum_swelling, gum_redness]
    sometimes: [fever, malaise, neck_node_enlargement, drooling, taste_change, mouth_ulcer, severe_pain, fatigue,
      overwork]
  risks: {smoking: 4, hiv_infection: 8, life_stress: 2}
  ask: [necrotic_gums, fever, hiv_infection]
  workup: {first_line: [dental_examination, cbc], advanced: [hiv_test], decisive: [dental_examination]}
  picture:
    zh: 吸烟、熬夜的青年突然牙龈剧痛并自发出血，口中有特殊腐败臭味，唾液黏稠，龈乳头坏死如刀削状，覆灰白色假膜，可伴低热和颌下淋巴结肿大。
    en: A stressed young smoker has abruptly painful gums that bleed by themselves, with very foul breath and a metallic taste; the tips of the gum between the teeth are punched out and covered with grey slough.
herpetic_gingivostomatitis:
  name: {zh: 原发性疱疹性龈口炎, en: Primary herpetic gingivostomatitis}
  zh: [疱疹病毒性龈口炎]
  en: [(herpes|herpetic) stomatitis]
  icd10: B00.2
  specialties: [paediatrics, dental]
  urgency: routine
  prior: {band: uncommon, peak_age: [0.5, 5]}
  course: [days]
  findings:
    usual: [fever, mouth_ulcer, mouth_pain, gum_swelling]
    often: [gum_redness, mouth_blister, drooling, anorexia, infant_crying, gum_bleeding, high_fever,
      neck_node_enlargement, poor_feeding]
    sometimes: [lip_blister, tongue_ulcer, halitosis, grouped_vesicles, sore_throat, irritability, dehydration,
      lip_ulcer, malaise]
    against: [hand_foot_rash]
  risks: {sick_contact: 2}
  ask: [gum_swelling, hand_foot_rash, dehydration]
  workup: {first_line: [dental_examination], advanced: [cbc], decisive: [dental_examination]}
  picture:
    zh: 婴幼儿高热两三天后牙龈广泛红肿、易出血，舌、唇内和颊黏膜出现成簇小水疱，很快破成溃疡，疼痛哭闹，流口水，拒食，口臭，颌下淋巴结肿大。
    en: A toddler with a high fever develops swollen, red, bleeding gums and clusters of small blisters that break into ulcers on the tongue, lips and cheeks, with drooling, bad breath, refusal to eat and tender neck glands.
  sources: [nhc-cp2019-012-dx]
burning_mouth_syndrome:
  name: {zh: 灼口综合征, en: Burning mouth syndrome}
  zh: [舌痛症]
  en: [glossodynia]
  icd10: K14.6
  specialties: [dental]
  urgency: routine
  prior: {band: rare, peak_age: [45, 72], male: 0.15}
  course: [weeks, months, years]
  findings:
    always: [mouth_burning]
    usual: [burning_tongue]
    often: [tongue_pain, mouth_dryness, taste_change, evening_worse, eating_better]
    sometimes: [anxiety, insomnia, bitter_taste, constant, numbness, low_mood, emotion_worse]
    against: [mouth_ulcer, oral_white_patch, glossitis, fever]
  risks: {postmenopausal: 3, depression: 2}
  ask: [eating_better, mouth_dryness, glossitis]
  workup: {first_line: [dental_examination, cbc, glucose], advanced: [b12_folate, iron_studies]}
  picture:
    zh: 绝经前后的女性数月来舌尖和舌缘烧灼样疼痛，像被开水烫过，晨轻暮重，进食或专心做事时反而减轻，伴口干、味觉改变和焦虑，口腔黏膜外观正常。
    en: A woman past the menopause has months of a scalded, burning tongue that builds through the day and eases while she eats, with a dry mouth, a metallic taste and worry about cancer; the mouth looks entirely normal.
geographic_tongue:
  name: {zh: 地图舌, en: Geographic tongue}
  zh: [游走性舌炎, 地图样舌]
  en: [(benign |)migratory glossitis]
  icd10: K14.1
  specialties: [dental, paediatrics]
  urgency: self_care
  prior: {band: uncommon, peak_age: [1, 35]}
  course: [days, weeks, months, years]
  findings:
    always: [map_like_tongue]
    often: [migratory, painless, episodic]
    sometimes: [irritant_food, burning_tongue, tongue_pain, self_limiting, glossitis, inadequate_infant_diet]
    rarely: [anorexia]
    against: [fever]
  risks: {psoriasis: 3, atopy: 2}
  ask: [map_like_tongue, migratory, tongue_pain]
  workup: {first_line: [dental_examination], decisive: [dental_examination]}
  picture:
    zh: 儿童或青年舌背出现一块块光滑的红色剥脱区，边缘有略高起的黄白色弧线，形似地图，形状和位置几天一变，吃辛辣酸味食物时可有轻微刺痛。
    en: A child or young adult has smooth red islands on the tongue edged by wavy white lines like a map, changing shape and place from day to day, with at most a little stinging from spicy or acid food.
  sources: [medquad-2-0002527-1]
cheilitis:
  name: {zh: 唇炎, en: Cheilitis}
  zh: [(慢性|剥脱性|光化性)唇炎]
  en: [(exfoliative|actinic) cheilitis, lip licker's dermatitis]
  icd10: K13.0
  specialties: [dental, dermatology]
  urgency: self_care
  prior: {band: uncommon, peak_age: [5, 50]}
  course: [days, weeks, months, years]
  findings:
    usual: [peeling_lips, lip_dryness]
    often: [episodic, lip_swelling]
    sometimes: [itch, burning, skin_fissures, skin_crusting, seasonal, angular_cheilitis, pain, bleeding, redness,
      skin_scaling]
    rarely: [lip_ulcer]
    against: [fever, grouped_vesicles]
  risks: {atopy: 2, chronic_sun_exposure: 2}
  ask: [peeling_lips, contact_exposure, non_healing_oral_ulcer]
  workup: {first_line: [dental_examination], decisive: [dental_examination]}
  picture:
    zh: 口唇反复干燥、脱皮、皲裂和结痂，发痒或灼痛，秋冬干燥季节或日晒后加重，常有舔唇、撕皮习惯，以下唇为重，可轻度肿胀渗血。
    en: The lips are repeatedly dry, peeling, cracked and crusted, itching or stinging, worse in cold dry weather or sun and kept going by licking and picking; the lower lip is mildly swollen and may bleed.
tongue_tie:
  name: {zh: 舌系带过短, en: Tongue-tie}
  zh: [舌系带短(缩|)]
  en: [ankyloglossia]
  icd10: Q38.1
  specialties: [dental, paediatrics]
  urgency: routine
  prior: {band: uncommon, peak_age: [0, 5], male: 2, ages: [0, 30]}
  course: [days, weeks, months, years]
  findings:
    always: [short_frenulum]
    often: [since_childhood]
    sometimes: [poor_feeding, dysarthria, well_between_episodes, infant_crying]
    rarely: [failure_to_thrive, tongue_ulcer, choking_on_milk]
    against: [fever]
  ask: [short_frenulum, poor_feeding, failure_to_thrive]
  workup: {first_line: [dental_examination], decisive: [dental_examination]}
  picture:
    zh: 婴儿含乳困难、吃奶时间长，母亲乳头疼痛，或幼儿卷舌音发不清，舌头伸不出下唇，上抬受限，伸舌时舌尖被牵拉呈心形或W形。
    en: A baby latches poorly and feeds for ages, leaving the mother sore, or an older child struggles with some sounds; a short tight band holds the tongue down, so its tip looks heart-shaped when pushed out.
cleft_lip_and_palate:
  name: {zh: 唇腭裂, en: Cleft lip or palate}
  zh: [腭裂, 唇裂, 兔唇]
  en: [cleft (lip|palate)]
  icd10: Q35.9
  specialties: [dental, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [0, 3]}
  course: [days, weeks, months, years]
  findings:
    always: [cleft_seen]
    usual: [since_childhood]
    often: [poor_feeding, choking_on_milk]
    sometimes: [dysarthria, failure_to_thrive, deformity, milk_regurgitation, middle_ear_fluid]
    rarely: [hearing_loss, malocclusion]
  ask: [cleft_seen, poor_feeding, hearing_loss]
  workup: {first_line: [dental_examination, growth_assessment], decisive: [dental_examination]}
  picture:
    zh: 出生即发现上唇或腭部裂开，吸吮无力，吃奶时奶汁从鼻孔溢出、容易呛咳，体重增长慢，长大后说话鼻音重、发音不清，常有中耳积液。
    en: From birth there is a gap in the upper lip or the roof of the mouth; the baby sucks weakly, milk comes down the nose and weight gain is slow, and later speech is nasal and the ears collect fluid.
  sources: [medquad-4-0000205-1]
zygomatic_fracture:
  name: {zh: 颧骨骨折, en: Zygomatic or maxillary fracture}
  zh: [(颧弓|颧骨颧弓|上颌骨)骨折]
  en: [(zygoma|cheekbone|maxillary|Le Fort) fracture]
  icd10: S02.4
  specialties: [dental, emergency]
  urgency: urgent
  prior: {band: uncommon, peak_age: [18, 55], male: 3.5, requires: [injury, traffic_accident, fall, direct_blow]}
  course: [sudden, hours, days]
  findings:
    usual: [face_injury, face_pain, face_swelling, fracture]
    often: [sunken_cheekbone, trismus, face_numbness, bruising, face_tenderness]
    sometimes: [diplopia, epistaxis, malocclusion, direct_blow, traffic_accident, fall, wound, eye_redness, headache]
    rarely: [dizziness, loss_of_consciousness]
  ask: [diplopia, trismus, face_numbness, loss_of_consciousness]
  workup: {first_line: [maxillofacial_ct], decisive: [maxillofacial_ct]}
  picture:
    zh: 面部受撞击后一侧颧部肿痛、塌陷，眶周瘀斑，张口受限，眶下区和上唇麻木，可有复视、鼻出血或咬合错乱，眶下缘可触及台阶感。
    en: After a punch or crash one cheek is swollen, bruised and flattened, with a black eye, numbness under the eye and of the upper lip, limited mouth opening and sometimes double vision; a step is felt on the orbital rim.
