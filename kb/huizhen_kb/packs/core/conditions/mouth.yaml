dental_caries:
  name: {zh: 龋病, en: Dental caries}
  zh: [龋齿, 蛀牙, 虫牙, (浅|中)龋]
  en: [tooth decay, caries]
  icd10: K02.9
  specialties: [dental]
  urgency: routine
  prior: {band: common, peak_age: [4, 70]}
  course: [weeks, months]
  findings:
    always: [tooth_cavity]
    often: [tooth_thermal_sensitivity, food_impaction, tooth_pain]
    sometimes: [cold_exposure_worse, lasts_seconds, eating_worse, dental_calculus, halitosis, chewing_worse]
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
    sometimes: [head_radiation, ear_radiation, sharp_pain, lying_worse, jaw_pain, face_pain, tooth_percussion_pain, food_impaction, insomnia, headache]
    against: [fever, face_swelling]
  risks: {dental_caries: 4}
  ask: [spontaneous_tooth_pain, night_worse, tooth_thermal_sensitivity, face_swelling]
  workup: {first_line: [dental_examination, dental_xray], decisive: [dental_examination]}
  picture:
    zh: 牙齿自发性阵发性剧痛，夜间及平卧时加重，冷热刺激诱发且持续较久，向同侧耳颞部放射，难以指明患牙，检查见深龋近髓，探痛明显。
    en: 'Severe throbbing toothache that comes on by itself, keeps the patient awake, lingers long after hot or cold drinks and spreads to the ear and temple so the tooth is hard to pick out; there is a deep cavity.'

periapical_abscess:
  name: {zh: 根尖周炎及根尖周脓肿, en: Periapical periodontitis and abscess}
  zh: [(急性|慢性|)根尖(周|)(炎|脓肿), 牙槽脓肿]
  en: [(dental|tooth|periapical|dentoalveolar) abscess, apical periodontitis, abscessed tooth]
  icd10: K04.7
  specialties: [dental]
  urgency: urgent
  prior: {band: common, peak_age: [15, 70]}
  course: [days, weeks]
  findings:
    always: [tooth_pain]
    usual: [tooth_percussion_pain, pain_on_biting, tooth_cavity, periapical_lucency]
    often: [gum_swelling, constant, throbbing_pain, gum_sinus, face_swelling, chewing_worse, gum_pain]
    sometimes: [fever, loose_teeth, neck_node_enlargement, jaw_pain, jaw_swelling, severe_pain, halitosis, gum_redness, leukocytosis, bitter_taste]
  risks: {dental_caries: 4, pulpitis: 4}
  ask: [pain_on_biting, face_swelling, fever, trismus]
  workup: {first_line: [dental_examination, dental_xray], decisive: [dental_examination, dental_xray]}
  picture:
    zh: 患牙持续性跳痛，有伸长浮出感，不敢咬合，能明确指出患牙，叩痛明显，根尖区牙龈红肿或有脓包瘘管，可伴面颊肿胀、发热，牙片见根尖周透射影。
    en: 'Constant throbbing pain in one decayed tooth that feels raised and is exquisitely sore to bite on or tap, with a swollen gum or gum boil, a bad taste and sometimes a puffy cheek and fever.'

gingivitis:
  name: {zh: 牙龈炎, en: Gingivitis}
  zh: [(慢性|菌斑性|妊娠期)龈炎]
  en: [gum inflammation]
  icd10: K05.1
  specialties: [dental]
  urgency: self_care
  prior: {band: common, peak_age: [12, 50]}
  course: [weeks, months, years]
  findings:
    always: [gum_bleeding]
    usual: [gum_redness, gum_swelling, dental_calculus]
    often: [halitosis]
    sometimes: [gum_pain, episodic, gum_hypertrophy, mild_severity, food_impaction]
    against: [loose_teeth, periodontal_pockets, fever, thrombocytopenia, easy_bruising]
  risks: {pregnant: 3, smoking: 1.3, diabetes: 1.5}
  ask: [gum_bleeding, loose_teeth, easy_bruising]
  workup: {first_line: [dental_examination], advanced: [cbc], decisive: [dental_examination]}
  picture:
    zh: 刷牙或咬硬物时牙龈出血，伴口臭，龈缘和龈乳头红肿、松软光亮，探诊易出血，牙面有较多菌斑牙石，牙齿稳固。
    en: 'The gums bleed with brushing or flossing and look red and puffy along their margins, with plaque, tartar and bad breath, while the teeth stay firm and the person is otherwise well.'
  sources: [medquad-7-0000029-3]

periodontitis:
  name: {zh: 牙周炎, en: Periodontitis}
  zh: [(慢性|侵袭性)牙周炎, 牙周(病|脓肿)]
  en: [periodontal (disease|abscess), gum disease]
  icd10: K05.3
  specialties: [dental]
  urgency: routine
  prior: {band: common, peak_age: [35, 75]}
  course: [months, years]
  findings:
    usual: [periodontal_pockets, gum_bleeding, dental_calculus, loose_teeth]
    often: [gum_recession, halitosis, gum_swelling, gum_redness]
    sometimes: [gum_pain, pain_on_biting, food_impaction, tooth_thermal_sensitivity, gum_sinus, tooth_pain, episodic]
  risks: {smoking: 3, diabetes: 3}
  ask: [loose_teeth, gum_bleeding, diabetes]
  workup: {first_line: [dental_examination, dental_xray], advanced: [glucose], decisive: [dental_examination]}
  picture:
    zh: 中老年人多年刷牙出血、口臭，牙龈反复肿胀溢脓、退缩，牙根暴露，牙齿逐渐松动移位，牙石多，探及深牙周袋，X线片见牙槽骨吸收。
    en: 'A middle-aged smoker or diabetic with years of bleeding gums and bad breath now has receding gums and loose drifting teeth, with heavy tartar, deep pockets that ooze pus and loss of supporting bone on radiographs.'
  sources: [medquad-7-0000029-3]

pericoronitis:
  name: {zh: 智齿冠周炎, en: Pericoronitis}
  zh: [(急性|)冠周炎, 智齿发炎]
  en: [wisdom tooth infection]
  icd10: K05.2
  specialties: [dental]
  urgency: urgent
  prior: {band: common, peak_age: [17, 32], ages: [12, 120]}
  course: [days]
  findings:
    always: [partly_erupted_wisdom_tooth]
    usual: [gum_pain, gum_swelling]
    often: [trismus, tooth_pain, chewing_worse, gum_redness, jaw_pain, halitosis]
    sometimes: [face_swelling, odynophagia, fever, neck_node_enlargement, ear_radiation, gum_sinus, jaw_swelling, leukocytosis, throbbing_pain]
  ask: [partly_erupted_wisdom_tooth, trismus, fever, floor_of_mouth_swelling]
  workup: {first_line: [dental_examination, dental_xray], decisive: [dental_examination]}
  picture:
    zh: 青年人一侧下颌最后方牙龈肿痛数日，咀嚼吞咽时加重，张口受限，口臭，可有面颊肿胀和低热，下颌第三磨牙部分萌出，龈瓣红肿，盲袋溢脓。
    en: 'A young adult has a few days of pain and swelling of the gum behind the last lower molar, with a bad taste and difficulty opening the mouth; an inflamed flap lies over a half-erupted wisdom tooth.'

maxillofacial_space_infection:
  name: {zh: 口腔颌面部间隙感染, en: Odontogenic facial space infection}
  zh: [(颌下|咬肌|眶下|颊|翼下颌|口底多|颌面部多|颌面部)间隙感染, (口底|颌面部)蜂窝织炎]
  en: [Ludwig angina, Ludwig's angina, submandibular (space infection|abscess)]
  icd10: K12.2
  specialties: [dental, emergency, ent]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [18, 70], male: 1.5}
  course: [days]
  findings:
    usual: [fever, face_swelling, tooth_pain, leukocytosis, jaw_swelling, raised_crp]
    often: [trismus, jaw_pain, face_pain, face_redness, odynophagia, neck_swelling, face_tenderness, tooth_cavity, warmth]
    sometimes: [floor_of_mouth_swelling, drooling, dysphagia, muffled_voice, dyspnoea, fluctuance, chills, halitosis, neck_node_enlargement, partly_erupted_wisdom_tooth, high_fever, tongue_swelling]
  risks: {diabetes: 3, dental_procedure: 4, pericoronitis: 6, periapical_abscess: 6}
  ask: [floor_of_mouth_swelling, dyspnoea, trismus, tooth_pain]
  workup: {first_line: [cbc, crp, glucose, dental_examination, maxillofacial_ct], decisive: [maxillofacial_ct]}
  picture:
    zh: 牙痛或拔牙数日后，一侧面颊或颌下迅速红肿热痛、发硬，张口受限，吞咽疼痛，高热，重者口底肿胀、舌体抬高、流涎、呼吸困难，白细胞升高。
    en: 'Days after toothache or an extraction, the cheek or the area under the jaw swells, hot and board-hard, with fever, trismus and painful swallowing; a raised floor of mouth, drooling and a muffled voice warn of airway danger.'

aphthous_stomatitis:
  name: {zh: 复发性阿弗他溃疡, en: Recurrent aphthous stomatitis}
  zh: [复发性(口疮|阿弗他口炎), 阿弗他(溃疡|口炎)]
  en: [canker sore, aphthous ulcer, aphthae]
  icd10: K12.0
  specialties: [dental]
  urgency: self_care
  prior: {band: common, peak_age: [12, 50], male: 0.7}
  course: [days, months, years]
  findings:
    always: [mouth_ulcer]
    usual: [mouth_pain, recurrent_oral_ulcers, haloed_oral_ulcer, episodic]
    often: [self_limiting, eating_worse, tongue_ulcer]
    sometimes: [lip_ulcer, mouth_burning, emotion_worse, overwork, irritant_food, tongue_pain, menses_worse]
    against: [genital_ulcer, fever, non_healing_oral_ulcer, eye_redness, weight_loss]
  ask: [recurrent_oral_ulcers, genital_ulcer, eye_redness, chronic_diarrhoea]
  workup: {first_line: [dental_examination], advanced: [cbc, b12_folate, iron_studies], decisive: [dental_examination]}
  picture:
    zh: 唇、颊、舌黏膜反复出现一至数个圆形浅溃疡，表面黄白、周围红晕、中央凹陷，灼痛明显，进食刺激时加重，一两周自愈，劳累或紧张后再发。
    en: 'Crops of one or a few small round very sore ulcers with a yellow floor and red rim keep appearing inside the lips, cheeks or under the tongue, stinging with food and healing by themselves in a week or two.'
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
    usual: [wipeable_white_plaques]
    often: [oral_white_patch, mouth_pain, mouth_burning, mouth_dryness, fungal_hyphae]
    sometimes: [angular_cheilitis, taste_change, glossitis, poor_feeding, odynophagia, tongue_pain]
    against: [fixed_white_patch]
  risks: {antibiotic_use: 4, steroid_use: 5, hiv_infection: 12, diabetes: 3, denture_use: 4, immunosuppression: 5, newborn: 4}
  ask: [wipeable_white_plaques, antibiotic_use, steroid_use, odynophagia]
  workup: {first_line: [dental_examination, wound_culture], advanced: [glucose, hiv_test], decisive: [wound_culture]}
  picture:
    zh: 婴儿、戴义齿老人或久用抗生素激素者，颊、舌、腭黏膜出现白色乳凝块样斑膜，用力可擦去并露出红色创面，伴口干、灼痛、口角炎，涂片见菌丝孢子。
    en: 'A baby, denture wearer or user of inhaled steroids or antibiotics has creamy white patches on the tongue, cheeks and palate that scrape off to leave a raw red base, with soreness, altered taste and cracked mouth corners.'
  sources: [nhc-cp2019-013-dx]

oral_lichen_planus:
  name: {zh: 口腔扁平苔藓, en: Oral lichen planus}
  zh: [口腔(黏膜|)扁平苔癣]
  en: [OLP]
  icd10: L43.9
  specialties: [dental, dermatology]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 65], male: 0.5}
  course: [months, years]
  findings:
    always: [oral_white_striae]
    often: [mouth_pain, symmetrical, mouth_burning, irritant_food, episodic]
    sometimes: [mouth_ulcer, fixed_white_patch, violaceous_papules, gum_redness, mouth_dryness, eating_worse, emotion_worse]
    against: [wipeable_white_plaques]
  ask: [oral_white_striae, violaceous_papules, non_healing_oral_ulcer]
  workup: {first_line: [dental_examination], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 中年女性双颊黏膜粗糙、进食辛辣时刺痛数月，两侧对称分布珠光白色网状或树枝状条纹，可伴充血糜烂，时轻时重，四肢可有紫红色扁平丘疹。
    en: 'A middle-aged woman has months of roughness and stinging with spicy food inside both cheeks, where there is a symmetrical lacework of white lines with red or eroded areas, sometimes with itchy purple papules on the wrists.'
  sources: [nhc-cp2019-014-dx]

oral_leukoplakia:
  name: {zh: 口腔白斑病, en: Oral leukoplakia}
  zh: [口腔(黏膜|粘膜|)白斑(症|), 舌白斑]
  en: [leukoplakia]
  icd10: K13.2
  specialties: [dental]
  urgency: routine
  prior: {band: rare, peak_age: [45, 75], male: 2.5}
  course: [months, years]
  findings:
    always: [oral_white_patch]
    usual: [fixed_white_patch]
    often: [painless]
    sometimes: [mouth_pain, mouth_ulcer, progressive, gradual_onset, dental_calculus]
    rarely: [mouth_burning, tongue_pain]
    against: [wipeable_white_plaques, oral_white_striae]
  risks: {smoking: 5, betel_chewing: 8, alcohol_use: 2}
  ask: [fixed_white_patch, smoking, non_healing_oral_ulcer]
  workup: {first_line: [dental_examination, biopsy], decisive: [biopsy]}
  picture:
    zh: 长期吸烟或嚼槟榔的中老年男性，颊或舌黏膜出现边界清楚、略高起的白色斑块，表面粗糙，擦不掉，持续数月，仅有发涩感。
    en: 'An older smoker or betel chewer has a persistent well-defined slightly raised white patch on the cheek, tongue or floor of mouth that stays put when scraped and causes little beyond a rough feeling.'

oral_cancer:
  name: {zh: 口腔癌, en: Oral cancer}
  zh: [(舌|牙龈|颊|口底|唇|颊黏膜)(鳞|)癌, 口腔(鳞癌|恶性肿瘤)]
  en: [(tongue|mouth|lip) cancer, oral squamous cell carcinoma]
  parents: [cancer]
  icd10: C06.9
  specialties: [dental, oncology, ent]
  urgency: routine
  prior: {band: rare, peak_age: [45, 75], male: 2.2, ages: [18, 120]}
  course: [weeks, months]
  findings:
    usual: [non_healing_oral_ulcer, mouth_mass, squamous_carcinoma_on_biopsy, mouth_pain, progressive]
    often: [tongue_ulcer, tongue_mass, malignant_looking_lesion, neck_node_enlargement, tongue_pain]
    sometimes: [hard_fixed_nodes, mouth_bleeding, ear_radiation, weight_loss, dysphagia, dysarthria, loose_teeth, trismus, halitosis, oral_white_patch, neck_mass]
    against: [self_limiting]
  risks: {smoking: 4, betel_chewing: 10, alcohol_use: 2.5, oral_leukoplakia: 12, denture_use: 1.5}
  ask: [non_healing_oral_ulcer, betel_chewing, neck_node_enlargement]
  workup: {first_line: [dental_examination, biopsy], advanced: [maxillofacial_ct, thyroid_ultrasound], decisive: [biopsy]}
  picture:
    zh: 有烟酒、槟榔嗜好或残根摩擦者，舌缘、颊或牙龈溃疡数周经久不愈并逐渐增大，边缘隆起、基底硬，或呈菜花状，疼痛易出血，舌活动受限，颌下淋巴结肿大质硬。
    en: 'An older smoker, drinker or betel chewer has an ulcer or lump on the side of the tongue or floor of mouth that has grown for weeks, with hard raised edges, bleeding, pain going to the ear and a firm neck node.'
  sources: [nhc-cp2019-020-dx]

sialolithiasis:
  name: {zh: 唾液腺结石, en: Salivary stone}
  zh: [涎石(病|症), (颌下腺|下颌下腺|涎腺|腮腺)(导管|)结石, (颌下腺|下颌下腺)炎]
  en: [sialolithiasis, salivary (gland|duct) stone, salivary calculus]
  icd10: K11.5
  specialties: [dental, ent]
  urgency: routine
  prior: {band: uncommon, peak_age: [22, 60], male: 1.4}
  course: [days, weeks, months]
  findings:
    usual: [mealtime_gland_swelling, salivary_stone_seen, jaw_swelling, episodic, eating_worse]
    often: [jaw_pain, jaw_mass, self_limiting, jaw_tenderness]
    sometimes: [salivary_duct_pus, parotid_swelling, distending_pain, mouth_dryness, fever, mouth_pain]
  ask: [mealtime_gland_swelling, salivary_duct_pus, fever]
  workup: {first_line: [dental_examination, soft_tissue_ultrasound], advanced: [maxillofacial_ct], decisive: [soft_tissue_ultrasound]}
  picture:
    zh: 进食尤其吃酸物时一侧颌下迅速肿大胀痛，餐后一两小时逐渐消退，反复发作，口底导管口红肿，双手触诊可及硬结，影像见导管内结石。
    en: 'A painful swelling rises under one side of the jaw with each meal, especially sour food, and subsides over an hour or two; a small hard stone can be felt along the duct in the floor of the mouth.'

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
    sometimes: [trismus, dehydration, chills, chewing_worse, throbbing_pain, raised_amylase, high_fever]
    against: [sick_contact]
  risks: {recent_surgery: 4, diabetes: 2, sjogren_syndrome: 4, care_home: 3}
  ask: [salivary_duct_pus, dehydration, sick_contact]
  workup: {first_line: [cbc, dental_examination, wound_culture, soft_tissue_ultrasound], decisive: [dental_examination]}
  picture:
    zh: 大手术后或脱水的老年人一侧以耳垂为中心迅速肿胀、跳痛，皮肤红热、压痛明显，高热，挤压腺体见导管口溢脓，白细胞及中性粒细胞升高。
    en: 'A dehydrated elderly or postoperative patient develops a firm, red, very tender swelling in front of and below one ear with fever, and pressing the gland brings pus from the duct inside the cheek.'

parotid_tumour:
  name: {zh: 腮腺肿瘤, en: Parotid tumour}
  zh: [(腮腺|)多形性腺瘤, 腮腺(混合瘤|良性肿瘤|腺淋巴瘤), 沃辛瘤, Warthin瘤]
  en: [pleomorphic adenoma, Warthin tumour, salivary gland tumour]
  parents: [parotid_mass]
  icd10: D11.0
  specialties: [dental, ent]
  urgency: routine
  prior: {band: uncommon, peak_age: [30, 68]}
  course: [months, years]
  findings:
    always: [parotid_mass]
    usual: [painless, progressive]
    often: [gradual_onset, face_mass]
    sometimes: [neck_mass, parotid_swelling, soft_mobile_lump]
    rarely: [peripheral_facial_palsy, parotid_pain]
    against: [fever, mealtime_gland_swelling, salivary_duct_pus]
  risks: {smoking: 1.5}
  ask: [parotid_mass, peripheral_facial_palsy, parotid_pain]
  workup: {first_line: [soft_tissue_ultrasound], advanced: [maxillofacial_ct, biopsy], decisive: [biopsy]}
  picture:
    zh: 无意中发现一侧耳垂下或耳前无痛性肿块，数年来缓慢增大，质地中等偏硬，表面光滑或结节状，边界清楚、可活动，面部表情正常，超声见腮腺内低回声占位。
    en: 'A firm, painless, mobile lump in front of or just below one ear has grown very slowly over years, with normal facial movement; ultrasound shows a well-defined lobulated mass within the gland.'
  sources: [nhc-cp2019-019-dx]

oral_mucocele:
  name: {zh: 口腔黏液囊肿, en: Oral mucocele}
  zh: [(下唇|唇|)(黏|粘)液(腺|)囊肿, 舌下腺囊肿]
  en: [mucocele, ranula]
  icd10: K11.6
  specialties: [dental]
  urgency: routine
  prior: {band: uncommon, peak_age: [8, 35]}
  course: [weeks, months]
  findings:
    always: [translucent_oral_cyst]
    usual: [painless]
    often: [episodic]
    sometimes: [lip_swelling, self_limiting, soft_mobile_lump, fluctuance, tongue_mass]
    rarely: [floor_of_mouth_swelling, jaw_mass]
    against: [fever]
  ask: [translucent_oral_cyst, painless, non_healing_oral_ulcer]
  workup: {first_line: [dental_examination], decisive: [dental_examination]}
  picture:
    zh: 青少年咬伤下唇后，唇内侧或舌下出现黄豆大小、半透明淡蓝色的柔软小泡，破后流出蛋清样黏液而消失，不久又复长出。
    en: 'After biting the lip, a young person has a soft painless bluish see-through dome on the inner lower lip or under the tongue, which bursts to release sticky fluid and then fills again.'

temporomandibular_disorder:
  name: {zh: 颞下颌关节紊乱病, en: Temporomandibular disorder}
  zh: [颞(下|)颌关节(紊乱|炎|功能紊乱)(综合征|)]
  en: [TMJ (disorder|dysfunction|syndrome), TMD, temporomandibular joint (disorder|dysfunction)]
  icd10: K07.6
  specialties: [dental]
  urgency: routine
  prior: {band: common, peak_age: [16, 45], male: 0.35}
  course: [weeks, months, years]
  findings:
    usual: [jaw_pain, jaw_clicking, chewing_worse]
    often: [trismus, jaw_tenderness, episodic]
    sometimes: [ear_pain, headache, temple_pain, face_pain, jaw_stiffness, morning_worse, dull_pain, tinnitus, emotion_worse, neck_pain]
    against: [fever, face_swelling, raised_esr]
  risks: {bruxism: 4, life_stress: 1.5}
  ask: [jaw_clicking, chewing_worse, bruxism, trismus]
  workup: {first_line: [dental_examination], advanced: [maxillofacial_ct, joint_mri], decisive: [dental_examination]}
  picture:
    zh: 青年女性一侧耳前区在张口、咀嚼时酸痛，关节弹响，张口受限或偏斜，反复发作，常有夜磨牙、偏侧咀嚼或精神紧张，关节区及咬肌压痛。
    en: 'A young woman who clenches or grinds her teeth has an aching in front of the ear and into the temple, worse with chewing and yawning, with clicking or locking of the jaw and tender chewing muscles.'

jaw_fracture:
  name: {zh: 下颌骨骨折, en: Mandibular fracture}
  zh: [(颌骨|髁突|髁状突|下颌角)骨折]
  en: [(broken|fractured) jaw, fracture of mandible]
  icd10: S02.6
  specialties: [dental, emergency]
  urgency: urgent
  prior: {band: uncommon, peak_age: [16, 50], male: 3, requires: [injury, traffic_accident, fall, direct_blow]}
  course: [hours, days]
  findings:
    always: [jaw_pain, fracture]
    usual: [malocclusion, trismus, jaw_swelling, jaw_tenderness, face_injury]
    often: [face_swelling, chewing_worse, mouth_bleeding, direct_blow]
    sometimes: [lip_numbness, loose_teeth, bony_crepitus, bruising, drooling, traffic_accident, fall, wound, deformity]
  ask: [malocclusion, trismus, lip_numbness, loss_of_consciousness]
  workup: {first_line: [dental_xray, maxillofacial_ct], decisive: [maxillofacial_ct]}
  picture:
    zh: 下颌被撞击、拳击或跌倒颏部着地后，局部肿痛，张口受限，上下牙咬合错乱，牙龈撕裂出血，下唇麻木，可触及台阶感和异常动度，CT见骨折线。
    en: 'After a punch, crash or fall on the chin the jaw is swollen and painful, the mouth opens poorly and the teeth meet wrongly, with bleeding gums, a numb lower lip and a step along the bone.'
  sources: [nhc-cp2019-009-dx]
