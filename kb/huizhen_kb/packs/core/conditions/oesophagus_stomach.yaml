gastro_oesophageal_reflux_disease:
  name: {zh: 胃食管反流病, en: Gastro-oesophageal reflux disease}
  zh: [(反|返)流性(食管|食道)炎, 胃(食管|食道)(反|返)流, 巴雷特食管, Barrett食管]
  en: [GERD, GORD, (gastroesophageal|gastro oesophageal) reflux (disease|), reflux (oesophagitis|disease),
    Barrett's oesophagus]
  icd10: K21.9
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: very_common, peak_age: [30, 70]}
  course: [days, weeks, months, years]
  findings:
    usual: [heartburn, acid_regurgitation, episodic, antacid_better, abnormal_acid_exposure]
    often: [retrosternal_burning, lying_worse, belching, upper_abdomen_discomfort, retrosternal_discomfort,
      oesophageal_erosions, burning, night_worse, eating_worse]
    sometimes: [retrosternal_pain, epigastrium_pain, epigastrium_burning, food_regurgitation, chronic_cough, dry_cough,
      globus, hoarseness, throat_clearing, throat_discomfort, nausea, abdomen_distension, bitter_taste, dysphagia,
      chest_tightness, irritant_food, fatty_food_worse, leaning_forward_worse, epigastrium_tenderness, halitosis,
      heavy_meal, alcohol_worse, upper_abdomen_distension, nocturnal_cough]
    rarely: [odynophagia, vomiting, wheeze, back_radiation, sore_throat, insomnia, anorexia, food_sticking]
    against: [weight_loss, fever, progressive_dysphagia, exertion_worse]
  risks: {obesity: 2.5, hiatus_hernia: 4, smoking: 1.4, alcohol_use: 1.3, pregnant: 3, caffeine_use: 1.3}
  ask: [heartburn, acid_regurgitation, lying_worse, dysphagia, weight_loss]
  workup: {first_line: [ecg], advanced: [gastroscopy, oesophageal_ph_monitoring], decisive: [oesophageal_ph_monitoring]}
  picture:
    zh: 反复反酸、烧心数月，胸骨后烧灼样不适或疼痛，饱餐后、平卧及弯腰时加重，伴嗳气、咽部异物感、夜间干咳，服抑酸药缓解，胃镜见食管下段条状糜烂。
    en: Months of recurring heartburn and sour regurgitation, a burning behind the breastbone rising to the throat after large or spicy meals and on lying down, with belching, a night cough or hoarse voice, eased by antacids, often in an overweight adult.
  sources: [medquad-4-0000402-1]
hiatus_hernia:
  name: {zh: 食管裂孔疝, en: Hiatus hernia}
  zh: [(食道|)裂孔疝, 食管旁疝]
  en: [hiatal hernia, paraoesophageal hernia]
  icd10: K44.9
  specialties: [gastroenterology, surgery]
  urgency: routine
  prior: {band: uncommon, peak_age: [50, 85], male: 0.7}
  course: [weeks, months, years]
  findings:
    usual: [intrathoracic_stomach, eating_worse, episodic]
    often: [lying_worse, belching, retrosternal_pain, upper_abdomen_discomfort, postprandial_fullness,
      food_regurgitation, heartburn, acid_regurgitation]
    sometimes: [dysphagia, chest_tightness, early_satiety, vomiting, nausea, anaemia, cough, oesophageal_erosions,
      antacid_better, dyspnoea, hiccups, epigastrium_pain, upper_abdomen_distension, retrosternal_burning,
      leaning_forward_worse, night_worse, dull_pain]
    rarely: [palpitations, melaena, fatigue, back_radiation]
  risks: {obesity: 2.5, gastro_oesophageal_reflux_disease: 3}
  ask: [acid_regurgitation, lying_worse, dysphagia]
  workup:
    first_line: [barium_swallow, gastroscopy]
    advanced: [chest_ct, oesophageal_manometry]
    decisive: [barium_swallow]
  picture:
    zh: 肥胖的中老年人长期反酸烧心、嗳气，餐后胸骨后及剑突下闷胀疼痛，平卧或弯腰加重，站立后减轻，造影见膈上疝囊，胃镜见齿状线上移。
    en: An older, often overweight adult with long-standing heartburn, regurgitation, belching and lower chest fullness after meals, worse lying flat or stooping, with part of the stomach seen above the diaphragm or a fluid level behind the heart.
  sources: [nhc-cp2019-179-dx, medquad-4-0000468-1]
achalasia:
  name: {zh: 贲门失弛缓症, en: Achalasia}
  zh: [贲门失(弛|驰)(缓|)(症|), 贲门痉挛]
  en: [achalasia cardia]
  icd10: K22.0
  specialties: [gastroenterology, surgery]
  urgency: routine
  prior: {band: rare, peak_age: [20, 60]}
  course: [weeks, months, years]
  findings:
    always: [dysphagia, impaired_les_relaxation]
    usual: [food_regurgitation, bird_beak_sign, oesophagus_dilatation, food_sticking]
    often: [episodic, weight_loss, retrosternal_pain, vomiting, oesophagus_narrowing, liquid_dysphagia]
    sometimes: [emotion_worse, nocturnal_cough, heartburn, lying_worse, progressive_dysphagia, stale_food_vomiting,
      halitosis, chest_tightness, eating_worse, solid_food_dysphagia, gradual_onset, cough, retrosternal_discomfort,
      night_worse, ulcer_rhythm_lost]
    rarely: [recurrent_chest_infections, fatigue, belching, hiccups]
    against: [malignant_looking_lesion, mucosal_destruction]
  ask: [liquid_dysphagia, food_regurgitation, weight_loss]
  workup:
    first_line: [barium_swallow, gastroscopy]
    advanced: [oesophageal_manometry]
    decisive: [oesophageal_manometry]
  picture:
    zh: 中青年人间歇性吞咽困难多年，时轻时重，固体和液体均难咽下，情绪波动时加重，反流未消化食物，夜间呛咳，钡餐见食管扩张、下端光滑的鸟嘴样狭窄。
    en: Years of fluctuating difficulty swallowing both solids and liquids, with bland undigested food coming back at night, chest discomfort and slow weight loss; barium shows a dilated oesophagus tapering to a smooth beak and the lower sphincter fails to relax.
  sources: [nhc-cp2019-176-dx]
oesophageal_cancer:
  name: {zh: 食管癌, en: Oesophageal cancer}
  zh: [食道癌, 食管(鳞癌|鳞状细胞癌|腺癌|恶性肿瘤), 食管(上|中|下)段癌]
  en: [oesophageal (carcinoma|adenocarcinoma|squamous cell carcinoma), (cancer|carcinoma) of oesophagus]
  parents: [cancer]
  icd10: C15.9
  specialties: [oncology, surgery, gastroenterology]
  urgency: routine
  prior: {band: uncommon, peak_age: [52, 80], male: 3, ages: [25, 120]}
  course: [weeks, months]
  findings:
    usual: [progressive_dysphagia, food_sticking, oesophagus_mass, solid_food_dysphagia, dysphagia]
    often: [retrosternal_pain, oesophagus_narrowing, mucosal_destruction, malignant_looking_lesion,
      squamous_carcinoma_on_biopsy, anorexia, fatigue, eating_worse, progressive, weight_loss]
    sometimes: [odynophagia, food_regurgitation, vomiting, hoarseness, back_pain, supraclavicular_node_enlargement,
      anaemia, cough, retrosternal_discomfort, adenocarcinoma_on_biopsy, acid_regurgitation, oesophagus_ulcer, cachexia,
      globus, liquid_dysphagia, upper_abdomen_discomfort, gradual_onset, heartburn, nausea, dull_pain]
    rarely: [haematemesis, melaena, hiccups, neck_node_enlargement, belching, constipation, pallor, dyspnoea]
  risks: {smoking: 3, alcohol_use: 3, preserved_food_diet: 2, gastro_oesophageal_reflux_disease: 2, achalasia: 5,
    betel_chewing: 2}
  family: {oesophageal_cancer: 3}
  ask: [progressive_dysphagia, weight_loss, hoarseness, supraclavicular_node_enlargement]
  workup:
    first_line: [gastroscopy, biopsy]
    advanced: [chest_contrast_ct, endoscopic_ultrasound, barium_swallow]
    decisive: [gastroscopy, biopsy]
  picture:
    zh: 长期烟酒的中老年男性进食哽噎感数月，进行性吞咽困难，由干饭渐至只能进流食，伴胸骨后隐痛、吐黏液、消瘦，胃镜见食管肿物，钡餐见黏膜中断、管腔狭窄。
    en: An older man who smokes and drinks has months of worsening dysphagia, first for solids and then for liquids, with food sticking behind the breastbone, marked weight loss and sometimes hoarseness; endoscopy shows an irregular ulcerated narrowing mass.
  sources: [medquad-4-0000336-1]
oesophageal_leiomyoma:
  name: {zh: 食管平滑肌瘤, en: Oesophageal leiomyoma}
  zh: [食道平滑肌瘤, 食管良性肿瘤]
  en: [leiomyoma of oesophagus]
  icd10: D13.0
  specialties: [surgery, gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [25, 60], male: 2}
  course: [days, weeks, months, years]
  findings:
    always: [submucosal_mass]
    usual: [oesophagus_mass]
    often: [food_sticking, retrosternal_discomfort, mild_severity]
    sometimes: [retrosternal_pain, upper_abdomen_discomfort, acid_regurgitation, belching, episodic, globus,
      found_on_screening, dysphagia, chest_tightness, dull_pain, upper_abdomen_pain, heartburn]
    rarely: [nausea, eating_worse]
    against: [weight_loss, mucosal_destruction, malignant_looking_lesion]
  ask: [food_sticking, weight_loss, submucosal_mass]
  workup:
    first_line: [gastroscopy, barium_swallow]
    advanced: [endoscopic_ultrasound, chest_contrast_ct]
    decisive: [endoscopic_ultrasound]
  picture:
    zh: 中青年人体检发现食管隆起，或有多年轻微的进食哽噎感和胸骨后不适，一般情况好，钡餐见边缘光滑的半月形充盈缺损，胃镜下黏膜完整，超声内镜示来源于肌层。
    en: "A well middle-aged adult with years of slight food sticking or a chance finding at endoscopy: a smooth rounded bulge in the oesophageal wall under intact mucosa, arising from the muscle layer on endoscopic ultrasound."
  sources: [nhc-cp2019-178-dx]
eosinophilic_oesophagitis:
  name: {zh: 嗜酸性粒细胞性食管炎, en: Eosinophilic oesophagitis}
  zh: [嗜酸(细胞|)性食管炎]
  en: ["EoE"]
  icd10: K20
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [10, 45], male: 3}
  course: [hours, weeks, months, years]
  findings:
    usual: [solid_food_dysphagia, food_sticking, episodic, oesophageal_rings_furrows]
    often: [heartburn, eosinophilia]
    sometimes: [retrosternal_pain, vomiting, oesophagus_narrowing, ulcer_rhythm_lost, raised_ige, upper_abdomen_pain,
      food_regurgitation, nausea, eating_worse, odynophagia, retrosternal_discomfort]
    rarely: [weight_loss, poor_feeding, drooling]
  risks: {atopy: 5, asthma: 3, allergic_rhinitis: 3, atopic_dermatitis: 3}
  ask: [solid_food_dysphagia, atopy, food_sticking]
  workup: {first_line: [gastroscopy, biopsy, cbc], decisive: [biopsy]}
  picture:
    zh: 有哮喘或过敏性鼻炎的青年男性反复进固体食物时哽噎、食团卡住，伴烧心，抑酸治疗效果差，胃镜见食管同心环和纵行沟，活检见大量嗜酸性粒细胞。
    en: A young man with asthma, eczema or hay fever has repeated episodes of meat or bread sticking in the gullet and stubborn heartburn; endoscopy shows stacked rings and linear furrows, and biopsies are full of eosinophils.
oesophageal_spasm:
  name: {zh: 食管痉挛, en: Oesophageal spasm}
  zh: [弥漫性食管痉挛, 胡桃夹食管]
  en: [(diffuse|distal) oesophageal spasm, nutcracker oesophagus]
  icd10: K22.4
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [40, 75], male: 0.7}
  course: [weeks, months, years]
  findings:
    usual: [retrosternal_pain, dysphagia, episodic, corkscrew_oesophagus]
    often: [liquid_dysphagia, eating_worse, crushing_pain, lasts_minutes]
    sometimes: [nitrate_better, emotion_worse, cold_exposure_worse, heartburn, food_regurgitation, back_radiation,
      odynophagia, self_limiting, food_sticking, severe_pain, chest_tightness, sudden_onset, acid_regurgitation, globus]
    rarely: [night_worse, jaw_radiation]
    against: [exertion_worse, raised_troponin, weight_loss]
  ask: [liquid_dysphagia, eating_worse, exertion_worse]
  workup:
    first_line: [ecg, gastroscopy, barium_swallow]
    advanced: [oesophageal_manometry]
    decisive: [oesophageal_manometry]
  picture:
    zh: 阵发性胸骨后挤压样疼痛伴间歇性吞咽困难，进食过冷过热饮食或情绪紧张时诱发，持续数分钟，硝酸甘油可缓解，钡餐见食管呈螺旋状收缩。
    en: Intermittent squeezing pain behind the breastbone with difficulty swallowing solids and liquids, set off by very hot or cold drinks or stress, lasting minutes and eased by nitrates; barium shows a corkscrew oesophagus with premature contractions on manometry.
zenker_diverticulum:
  name: {zh: 咽食管憩室, en: Zenker diverticulum}
  zh: [食管憩室, Zenker憩室]
  en: [Zenker's diverticulum, pharyngeal pouch, oesophageal diverticulum]
  icd10: K22.5
  specialties: [gastroenterology, surgery, ent]
  urgency: routine
  prior: {band: rare, peak_age: [60, 90], male: 2, ages: [30, 120]}
  course: [months, years]
  findings:
    always: [pharyngeal_pouch_seen]
    usual: [dysphagia, food_regurgitation]
    often: [halitosis, cough, neck_gurgling, globus]
    sometimes: [neck_mass, weight_loss, hoarseness, stale_food_vomiting, lying_worse, aspiration_event, food_sticking,
      progressive, gradual_onset, nocturnal_cough, throat_clearing, solid_food_dysphagia, recurrent_chest_infections,
      throat_discomfort, eating_worse]
    rarely: [vomiting, drooling]
  ask: [food_regurgitation, halitosis, neck_gurgling]
  workup: {first_line: [barium_swallow], advanced: [gastroscopy], decisive: [barium_swallow]}
  picture:
    zh: 老年人长期咽下不畅、咽部异物感，进食数小时后反流出未消化食物，口臭明显，饮水时颈部有咕噜声，夜间呛咳，钡餐见咽食管后方囊袋影。
    en: An elderly man with long-standing trouble starting a swallow, undigested food returning hours after meals, foul breath, gurgling in the neck and coughing at night, with a posterior pouch above the upper sphincter on barium swallow.
oesophageal_foreign_body:
  name: {zh: 食管异物, en: Oesophageal foreign body}
  zh: [食道异物, 食管内异物]
  en: [foreign body in oesophagus]
  icd10: T18.1
  specialties: [emergency, gastroenterology, ent]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [1, 80]}
  course: [sudden, hours, days]
  findings:
    usual: [swallowed_foreign_body, odynophagia, dysphagia, sudden_onset, foreign_body_seen]
    often: [retrosternal_pain, food_sticking, drooling, globus, sore_throat, swallowed_bone]
    sometimes: [neck_pain, vomiting, nausea, retching, neck_tenderness, cough, back_pain, chest_tightness,
      retrosternal_discomfort, sharp_pain, constant, anorexia, eating_worse, throat_discomfort]
    rarely: [fever, dyspnoea, haematemesis, infant_crying, poor_feeding, leukocytosis]
  ask: [swallowed_foreign_body, odynophagia, drooling]
  workup: {first_line: [chest_ct, laryngoscopy], advanced: [gastroscopy], decisive: [chest_ct, gastroscopy]}
  picture:
    zh: 进食时误吞枣核、骨头、假牙或儿童吞入硬币后，立即出现颈根部或胸骨后疼痛、异物梗阻感，吞咽时加重，不能进食，流涎，CT见食管内高密度影。
    en: Right after swallowing a bone, denture, coin or lump of meat there is a sense of something lodged low in the neck or chest, painful swallowing, refusal of food and drooling, with the object seen in the oesophagus on imaging.
oesophageal_perforation:
  name: {zh: 食管破裂或穿孔, en: Oesophageal perforation}
  zh: [(自发性|)食管(破裂|穿孔)]
  en: [Boerhaave (syndrome|), Boerhaave's syndrome, oesophageal rupture]
  icd10: K22.3
  specialties: [emergency, surgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [40, 70], male: 4}
  course: [sudden, hours, days]
  findings:
    usual: [chest_pain, severe_pain, sudden_onset, contrast_leak, mediastinal_air, tachycardia, vomiting]
    often: [dyspnoea, subcutaneous_emphysema, pleural_effusion, epigastrium_pain, fever, leukocytosis, tachypnoea,
      odynophagia, alcohol_binge, retching, persistent_vomiting]
    sometimes: [back_radiation, shock, hydropneumothorax, hamman_sign, haematemesis, sweating, tearing_pain,
      reduced_breath_sounds, heavy_meal, dysphagia, pleuritic_pain, neck_pain, retrosternal_pain, back_pain, nausea,
      hypotension, constant, abdominal_guarding, raised_crp, epigastrium_tenderness]
  risks: {recent_endoscopy: 10, heavy_alcohol_use: 4, swallowed_foreign_body: 6}
  ask: [persistent_vomiting, subcutaneous_emphysema, odynophagia]
  workup:
    first_line: [chest_xray, ecg, cbc]
    advanced: [chest_contrast_ct, barium_swallow]
    decisive: [chest_contrast_ct]
  picture:
    zh: 暴食醉酒后剧烈呕吐，随即突发胸骨后及上腹撕裂样剧痛，向背部放射，伴气促、发热、休克，颈部皮下气肿，胸片见纵隔气肿和左侧液气胸，造影剂外漏。
    en: Violent vomiting after heavy drinking or eating, or a recent endoscopy, is followed by sudden severe lower chest pain, breathlessness, fever and shock, with crepitus in the neck, mediastinal air, a left effusion and leaking contrast.
mallory_weiss_tear:
  name: {zh: 食管贲门黏膜撕裂综合征, en: Mallory-Weiss tear}
  zh: [贲门(黏|粘)膜撕裂(综合征|症|)]
  en: [Mallory Weiss (syndrome|)]
  icd10: K22.6
  specialties: [gastroenterology, emergency]
  urgency: emergency
  prior: {band: uncommon, peak_age: [25, 60], male: 3}
  course: [sudden, hours, days]
  findings:
    always: [haematemesis, cardia_mucosal_tear]
    usual: [nausea, vomiting]
    often: [retching, alcohol_binge, epigastrium_pain, bleeding_after_retching, persistent_vomiting]
    sometimes: [melaena, dizziness, tachycardia, anaemia, retrosternal_pain, epigastrium_tenderness,
      coffee_ground_vomit, self_limiting, acute_alcohol_intake, sudden_onset, fatigue, faecal_occult_blood_positive,
      heavy_meal]
    rarely: [pallor, palpitations, presyncope]
    against: [varices, subcutaneous_emphysema]
  risks: {alcohol_use: 3, pregnant: 2, purging: 5}
  ask: [bleeding_after_retching, alcohol_binge, melaena]
  workup: {first_line: [cbc, coagulation, gastroscopy], decisive: [gastroscopy]}
  picture:
    zh: 大量饮酒后剧烈干呕、反复呕吐，先吐出胃内容物，随后呕出鲜红色血液，上腹轻度不适，生命体征多平稳，胃镜见贲门处黏膜纵行撕裂。
    en: After a drinking bout or other cause of repeated forceful retching, the first vomits are food and the later ones are streaked with bright red blood; the patient is usually stable and endoscopy shows a lengthwise tear at the junction.
benign_oesophageal_stricture:
  name: {zh: 食管良性狭窄, en: Benign oesophageal stricture}
  zh: [食管(瘢痕|消化性|腐蚀性)狭窄]
  en: [(peptic|caustic) stricture, Schatzki ring, oesophageal (web|ring)]
  icd10: K22.2
  specialties: [gastroenterology, surgery]
  urgency: routine
  prior: {band: rare, peak_age: [45, 85]}
  course: [weeks, months, years]
  findings:
    always: [dysphagia, oesophagus_narrowing]
    usual: [solid_food_dysphagia, food_sticking]
    often: [heartburn, acid_regurgitation, progressive_dysphagia]
    sometimes: [food_regurgitation, episodic, weight_loss, odynophagia, oesophageal_erosions, retrosternal_pain,
      gradual_onset, vomiting, eating_worse, retrosternal_burning]
    rarely: [cough, anaemia, fatigue]
    against: [malignant_looking_lesion, oesophagus_mass]
  risks: {gastro_oesophageal_reflux_disease: 8, radiotherapy: 4, systemic_sclerosis: 5, caustic_ingestion: 40}
  ask: [solid_food_dysphagia, heartburn, weight_loss]
  workup: {first_line: [gastroscopy, barium_swallow, biopsy], decisive: [gastroscopy]}
  picture:
    zh: 多年反酸烧心或曾误服腐蚀剂、接受食管手术放疗者，缓慢出现进干硬食物梗阻，饮水顺利，食欲体重尚好，造影见食管对称光滑的环形狭窄。
    en: After years of heartburn, or a past caustic injury, solid food slowly begins to stick while liquids pass freely and appetite is kept; a smooth symmetrical narrowing or thin ring is seen in the lower oesophagus.
infectious_oesophagitis:
  name: {zh: 感染性食管炎, en: Infectious oesophagitis}
  zh: [(真菌|霉菌|念珠菌|疱疹)性食管炎]
  en: [(candida|candidal|herpes|CMV) oesophagitis]
  icd10: K20
  specialties: [gastroenterology, infection]
  urgency: urgent
  prior: {band: rare, peak_age: [30, 75]}
  course: [days, weeks]
  findings:
    usual: [odynophagia, dysphagia]
    often: [retrosternal_pain, oesophageal_white_plaques, wipeable_white_plaques]
    sometimes: [oesophagus_ulcer, fever, weight_loss, nausea, anorexia, heartburn, low_cd4, retrosternal_burning,
      food_sticking, sore_throat, fatigue, oral_white_patch, epigastrium_pain, eating_worse]
    rarely: [vomiting, haematemesis]
  risks: {hiv_infection: 20, immunosuppression: 8, steroid_use: 4, diabetes: 2, antibiotic_use: 2, chemotherapy: 5}
  ask: [odynophagia, immunosuppression, wipeable_white_plaques]
  workup: {first_line: [gastroscopy, biopsy, hiv_test, glucose], decisive: [gastroscopy]}
  picture:
    zh: 免疫低下、糖尿病或长期用激素抗生素者，近日吞咽疼痛、咽下困难，胸骨后灼痛，口腔可见白膜，胃镜见食管附着豆腐渣样白斑或多发溃疡。
    en: A person with HIV, chemotherapy or steroid treatment develops painful, difficult swallowing and pain behind the breastbone over days, often with oral thrush; endoscopy shows adherent white plaques or punched-out ulcers along the oesophagus.
acute_gastritis:
  name: {zh: 急性胃炎, en: Acute gastritis}
  zh: [急性单纯性胃炎]
  icd10: K29.1
  specialties: [gastroenterology, emergency]
  urgency: routine
  prior: {band: common, peak_age: [15, 60]}
  course: [hours, days]
  findings:
    usual: [upper_abdomen_pain, gastric_mucosal_inflammation]
    often: [vomiting, epigastrium_pain, anorexia, upper_abdomen_distension, irritant_food, eating_worse,
      epigastrium_tenderness, nausea]
    sometimes: [belching, acid_regurgitation, epigastrium_burning, alcohol_binge, heavy_meal, colicky_pain, dull_pain,
      episodic, antacid_better, vomiting_relieves, unsafe_food, distending_pain, heartburn, gastric_erosions,
      sudden_onset, acute_alcohol_intake, fatigue, dyspepsia, persistent_vomiting]
    rarely: [diarrhoea, low_grade_fever, dizziness, leukocytosis]
    against: [peritoneal_signs, rlq_tenderness, murphy_sign, very_high_pancreatic_enzymes, high_fever, jaundice,
      watery_diarrhoea]
  risks: {nsaid_use: 3, alcohol_use: 1.6}
  ask: [irritant_food, nsaid_use, melaena, diarrhoea]
  workup:
    first_line: [cbc, amylase_lipase, ecg]
    advanced: [abdominal_ultrasound, gastroscopy]
    decisive: [gastroscopy]
  picture:
    zh: 饮酒、进食辛辣生冷或服止痛药后数小时至数天，上腹部疼痛、饱胀不适，恶心呕吐胃内容物，嗳气、食欲减退，腹软，剑突下轻压痛。
    en: Hours to days after alcohol, anti-inflammatory tablets or an irritating meal there is gnawing or burning upper abdominal pain with nausea, vomiting, belching and poor appetite; the abdomen is soft with mild epigastric tenderness.
  sources: [medquad-5-0000103-3]
haemorrhagic_gastritis:
  name: {zh: 急性糜烂出血性胃炎, en: Acute haemorrhagic gastritis}
  zh: [急性胃(黏|粘)膜(病变|损伤), 应激性溃疡, (急性|)出血性胃炎, 急性糜烂性胃炎]
  en: [(acute |)erosive gastritis, stress (ulcer|gastritis), NSAID gastropathy]
  icd10: K29.0
  specialties: [gastroenterology, emergency]
  urgency: emergency
  prior: {band: uncommon, peak_age: [25, 80], male: 1.5}
  course: [hours, days]
  findings:
    always: [gastric_erosions]
    usual: [faecal_occult_blood_positive]
    often: [coffee_ground_vomit, upper_abdomen_pain, nausea, epigastrium_tenderness, anaemia, melaena]
    sometimes: [dizziness, fatigue, pallor, tachycardia, alcohol_binge, upper_abdomen_distension, anorexia, raised_urea,
      sudden_onset, palpitations, haematemesis, vomiting, epigastrium_burning, acid_regurgitation, dull_pain,
      acute_alcohol_intake]
    against: [rhythmic_pain, varices]
  risks: {nsaid_use: 8, antiplatelet_use: 5, steroid_use: 3, alcohol_use: 2, burn_wound: 10, head_injury: 5,
    mechanical_ventilation: 6, recent_surgery: 2}
  ask: [nsaid_use, alcohol_binge, melaena, coffee_ground_vomit]
  workup: {first_line: [cbc, faecal_occult_blood, coagulation, gastroscopy], decisive: [gastroscopy]}
  picture:
    zh: 服用阿司匹林等解热镇痛药、大量饮酒或严重烧伤、颅脑损伤、大手术后，突然呕吐咖啡样物、排黑便，上腹隐痛，急诊胃镜见胃黏膜多发糜烂和出血灶。
    en: Following aspirin or other anti-inflammatory drugs, a drinking bout, major burns or critical illness, the patient vomits coffee-ground material and passes black stool with mild epigastric pain; early endoscopy shows many shallow bleeding erosions.
  sources: [medquad-5-0000103-3]
chronic_gastritis:
  name: {zh: 慢性胃炎, en: Chronic gastritis}
  zh: [(慢性|)(浅表|非萎缩|糜烂|胆汁反流)性胃炎, 胃窦炎, 胃炎]
  en: [gastritis, (H pylori|Helicobacter|antral) gastritis]
  parents: [chronic_stomach_trouble]
  icd10: K29.5
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: very_common, peak_age: [25, 70]}
  course: [days, weeks, months, years]
  findings:
    usual: [episodic, gastric_mucosal_inflammation, upper_abdomen_discomfort]
    often: [dull_pain, upper_abdomen_distension, belching, acid_regurgitation, nausea, anorexia, eating_worse,
      epigastrium_tenderness, h_pylori_positive, postprandial_fullness, upper_abdomen_pain]
    sometimes: [heartburn, dyspepsia, distending_pain, epigastrium_burning, early_satiety, irritant_food,
      antacid_better, bitter_taste, vomiting, gastric_erosions, halitosis, fasting_worse, fatigue, emotion_worse,
      epigastrium_pain]
    rarely: [constipation, diarrhoea, insomnia, coated_tongue, hiccups]
    against: [fever, jaundice, peritoneal_signs, weight_loss, gastric_ulcer, duodenum_ulcer, severe_pain]
  risks: {nsaid_use: 1.5, alcohol_use: 1.3, smoking: 1.2}
  ask: [postprandial_fullness, melaena, weight_loss, h_pylori_positive]
  workup: {first_line: [h_pylori_test, cbc], advanced: [gastroscopy, abdominal_ultrasound], decisive: [gastroscopy]}
  picture:
    zh: 反复上腹部隐痛、饱胀不适数月至数年，进食后或饮食不当时加重，伴嗳气、反酸、恶心、食欲欠佳，上腹轻压痛，胃镜见胃窦黏膜充血水肿、红白相间，幽门螺杆菌阳性。
    en: Months or years of on-and-off dull upper abdominal pain and bloating, worse after meals, with belching, nausea and some acid taste; there is slight epigastric tenderness, reddened antral mucosa at endoscopy and often a positive Helicobacter test.
  sources: [medquad-5-0000103-3]
atrophic_gastritis:
  name: {zh: 慢性萎缩性胃炎, en: Atrophic gastritis}
  zh: [萎缩性胃炎, 自身免疫性胃炎]
  en: [(autoimmune|chronic atrophic) gastritis]
  parents: [chronic_gastritis]
  icd10: K29.4
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: common, peak_age: [50, 80], ages: [18, 120]}
  course: [weeks, months, years]
  findings:
    always: [gastric_mucosal_atrophy]
    usual: [upper_abdomen_discomfort, episodic]
    often: [upper_abdomen_distension, upper_abdomen_pain, dull_pain, anorexia, belching, h_pylori_positive,
      postprandial_fullness]
    sometimes: [anaemia, fatigue, weight_loss, nausea, early_satiety, glossitis, low_b12, macrocytosis,
      intrinsic_factor_antibody_positive, raised_gastrin, epigastrium_tenderness, acid_regurgitation, eating_worse,
      pallor, dyspepsia, heartburn, bitter_taste, distending_pain, gastric_mucosal_inflammation]
    rarely: [dizziness, numbness, diarrhoea]
    against: [gastric_mass, fever]
  risks: {chronic_stomach_trouble: 3, preserved_food_diet: 1.5, autoimmune_disease: 2}
  ask: [anorexia, weight_loss, anaemia]
  workup:
    first_line: [gastroscopy, biopsy, h_pylori_test, cbc]
    advanced: [b12_folate]
    decisive: [gastroscopy, biopsy]
  picture:
    zh: 中老年人多年上腹饱胀、隐痛、嗳气、食欲减退，可伴乏力、消瘦、贫血和舌炎，胃镜见黏膜变薄、红白相间以白为主、血管透见，病理示腺体萎缩、肠化生。
    en: An older adult with years of upper abdominal fullness, dull ache and poor appetite, sometimes with anaemia, a sore smooth tongue and low vitamin B12; the gastric mucosa is thin and pale with visible vessels and intestinal metaplasia.
functional_dyspepsia:
  name: {zh: 功能性消化不良, en: Functional dyspepsia}
  zh: [非溃疡性消化不良, 胃肠功能紊乱]
  en: [(non ulcer|nonulcer) dyspepsia]
  icd10: K30
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: common, peak_age: [18, 55], male: 0.6}
  course: [weeks, months, years]
  findings:
    always: [upper_abdomen_discomfort]
    usual: [episodic]
    often: [early_satiety, belching, upper_abdomen_pain, dyspepsia, upper_abdomen_distension, emotion_worse,
      eating_worse, postprandial_fullness]
    sometimes: [nausea, epigastrium_burning, anorexia, anxiety, insomnia, dull_pain, life_stress, unexplained_symptoms,
      low_mood, epigastrium_tenderness, acid_regurgitation, heartburn, fatigue, epigastrium_pain, fatty_food_worse]
    rarely: [vomiting, headache, dizziness, constipation]
    against: [weight_loss, melaena, anaemia, dysphagia, fever, gastric_ulcer, duodenum_ulcer, night_worse,
      persistent_vomiting]
  risks: {irritable_bowel_syndrome: 3}
  ask: [early_satiety, postprandial_fullness, weight_loss, melaena]
  workup: {first_line: [h_pylori_test, cbc], advanced: [gastroscopy, abdominal_ultrasound]}
  picture:
    zh: 中青年人半年以上反复餐后饱胀、早饱、嗳气或上腹灼痛，精神紧张时加重，常伴失眠焦虑，体重稳定，胃镜、腹部超声及化验结果均正常。
    en: A younger adult with more than six months of bothersome fullness after meals, early satiety, belching or epigastric burning that flares with stress, alongside poor sleep and worry, with stable weight and normal endoscopy and blood tests.
  sources: [medquad-5-0000109-3]
gastric_ulcer_disease:
  name: {zh: 胃溃疡, en: Gastric ulcer disease}
  zh: [胃溃疡病]
  en: [stomach ulcer, benign gastric ulcer]
  parents: [peptic_ulcer, gastric_ulcer]
  icd10: K25.9
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: common, peak_age: [40, 70], male: 1.6}
  course: [days, weeks, months, years]
  findings:
    always: [gastric_ulcer, upper_abdomen_pain]
    usual: [episodic, epigastrium_tenderness, h_pylori_positive]
    often: [postprandial_pain, dull_pain, acid_regurgitation, belching, antacid_better, rhythmic_pain, nausea, burning,
      upper_abdomen_distension, eating_worse, epigastrium_pain]
    sometimes: [melaena, anorexia, weight_loss, vomiting, heartburn, faecal_occult_blood_positive, anaemia,
      distending_pain, luq_pain, early_satiety, fear_of_eating, back_radiation, epigastrium_burning, dyspepsia, fatigue,
      night_worse, postprandial_fullness]
    rarely: [dizziness, eating_better]
    against: [peritoneal_signs, fever, malignant_looking_lesion, jaundice]
  risks: {nsaid_use: 4, antiplatelet_use: 2.5, smoking: 1.8, steroid_use: 1.5, alcohol_use: 1.3, peptic_ulcer: 4}
  ask: [postprandial_pain, nsaid_use, melaena, weight_loss]
  workup:
    first_line: [gastroscopy, h_pylori_test, cbc, faecal_occult_blood]
    advanced: [biopsy]
    decisive: [gastroscopy]
  picture:
    zh: 中老年人反复上腹隐痛或灼痛数年，餐后半小时至一小时出现，下一餐前缓解，伴反酸嗳气，剑突下偏左压痛，胃镜见胃角或胃窦圆形溃疡，边缘整齐，底覆白苔。
    en: A middle-aged or older adult, often taking anti-inflammatory drugs, has recurring gnawing epigastric pain that starts soon after eating, with nausea, belching and some weight loss; endoscopy shows a clean-based ulcer with smooth edges on the lesser curve.
  sources: [nhc-cp2019-100-dx, medquad-4-0000700-1]
duodenal_ulcer_disease:
  name: {zh: 十二指肠溃疡, en: Duodenal ulcer disease}
  zh: [十二指肠球(部|)溃疡, 十二指肠壶腹(部|)溃疡]
  parents: [peptic_ulcer, duodenum_ulcer]
  icd10: K26.9
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: common, peak_age: [20, 55], male: 2.5}
  course: [days, weeks, months, years]
  findings:
    always: [duodenum_ulcer, upper_abdomen_pain]
    usual: [episodic, epigastrium_pain, h_pylori_positive, epigastrium_tenderness]
    often: [hunger_pain, night_worse, acid_regurgitation, antacid_better, rhythmic_pain, dull_pain, burning, belching,
      duodenal_bulb_deformity, fasting_worse, eating_better]
    sometimes: [melaena, heartburn, nausea, upper_abdomen_distension, back_radiation, faecal_occult_blood_positive,
      cold_exposure_worse, seasonal, ruq_tenderness, anaemia, vomiting, emotion_worse, overwork, epigastrium_burning,
      dyspepsia, anorexia, distending_pain]
    rarely: [fatigue, ruq_pain, eating_worse]
    against: [peritoneal_signs, fever, jaundice, weight_loss]
  risks: {nsaid_use: 3, smoking: 2, peptic_ulcer: 4, antiplatelet_use: 2}
  ask: [hunger_pain, eating_better, night_worse, melaena]
  workup: {first_line: [gastroscopy, h_pylori_test, cbc, faecal_occult_blood], decisive: [gastroscopy]}
  picture:
    zh: 青壮年男性反复上腹痛数年，秋冬好发，空腹及夜间痛明显，常半夜痛醒，进食或服抑酸药后缓解，伴反酸，剑突下偏右压痛，胃镜见球部溃疡，幽门螺杆菌阳性。
    en: A young or middle-aged man with bouts of burning epigastric pain when hungry and in the small hours, waking him from sleep and relieved by food or antacids, with a positive Helicobacter test and an ulcer in the duodenal bulb.
  sources: [nhc-cp2019-100-dx, medquad-4-0000700-1]
bleeding_peptic_ulcer:
  name: {zh: 消化性溃疡伴出血, en: Bleeding peptic ulcer}
  zh: [(消化性|胃|十二指肠|十二指肠球部)溃疡(并|合并|伴|并发|)出血]
  en: [bleeding (duodenal|gastric) ulcer, peptic ulcer (bleed|haemorrhage)]
  parents: [peptic_ulcer, upper_gastrointestinal_bleeding]
  icd10: K27.4
  specialties: [gastroenterology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: common, peak_age: [25, 75], male: 2.5}
  course: [sudden, hours, days, weeks]
  findings:
    always: [gastrointestinal_bleeding, faecal_occult_blood_positive]
    usual: [melaena, anaemia]
    often: [haematemesis, coffee_ground_vomit, dizziness, fatigue, pallor, tachycardia, epigastrium_tenderness,
      raised_urea, duodenum_ulcer, gastric_ulcer, ulcer_bleeding_stigmata, h_pylori_positive, episodic, palpitations,
      nausea, hyperactive_bowel_sounds, acid_regurgitation, upper_abdomen_pain]
    sometimes: [hunger_pain, eating_better, night_worse, postprandial_pain, rhythmic_pain, dull_pain, hypotension,
      sweating, syncope, presyncope, shock, maroon_stool, antacid_better, thirst, cold_clammy_skin, belching, vomiting,
      postural_dizziness, anorexia, epigastrium_pain, upper_abdomen_distension, heartburn, sudden_onset]
    rarely: [exertional_dyspnoea, dyspepsia, massive_haematemesis]
    against: [varices, spider_naevi, spleen_enlargement, peritoneal_signs, ascites]
  risks: {peptic_ulcer: 8, nsaid_use: 5, antiplatelet_use: 3, anticoagulant_use: 3, chronic_stomach_trouble: 2.5,
    alcohol_use: 1.3}
  ask: [melaena, haematemesis, nsaid_use, hunger_pain, hypotension]
  workup:
    first_line: [cbc, blood_group, coagulation, renal_function, gastroscopy]
    advanced: [h_pylori_test]
    decisive: [gastroscopy]
  picture:
    zh: 有多年节律性上腹痛或服用阿司匹林史，近日腹痛加重后排柏油样黑便、呕咖啡样物，出血后腹痛减轻，伴头晕心慌、乏力出汗、面色苍白，肠鸣音活跃，血红蛋白下降。
    en: Someone with past ulcer-type epigastric pain or regular anti-inflammatory use passes black tarry stools and may vomit coffee-ground material, becoming dizzy, pale and tachycardic, with falling haemoglobin, a raised urea and an ulcer with a clot at endoscopy.
  sources: [nhc-cp2019-119-dx, nhc-cp2019-125-dx]
perforated_peptic_ulcer:
  name: {zh: 消化性溃疡穿孔, en: Perforated peptic ulcer}
  zh: [(胃|十二指肠|十二指肠球部|胃十二指肠)(溃疡|)(急性|伴|并|)穿孔, (上|)消化道穿孔, 胃肠(道|)穿孔, 空腔脏器穿孔]
  en: [perforated (duodenal|gastric) ulcer, perforated viscus, (gastrointestinal|gastric|duodenal) perforation]
  icd10: K27.5
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [25, 75], male: 4}
  course: [sudden, hours, days]
  findings:
    always: [abdomen_pain, peritoneal_signs, abdomen_tenderness]
    usual: [sudden_onset, severe_pain, upper_abdomen_pain, free_intraperitoneal_air, abdominal_guarding,
      rebound_tenderness, whole_abdomen_tenderness, reduced_bowel_sounds, constant, leukocytosis, neutrophilia]
    often: [knife_like_pain, pain_spreads_over_abdomen, board_like_abdomen, liver_dullness_lost, absent_bowel_sounds,
      nausea, vomiting, tachycardia, epigastrium_tenderness, sweating, fever, ascites]
    sometimes: [shoulder_radiation, rlq_pain, rlq_tenderness, pallor, hypotension, shifting_dullness, heavy_meal,
      abdomen_distension, turbid_peritoneal_fluid, hunger_pain, acid_regurgitation, raised_amylase, movement_worse,
      tachypnoea, obstipation, alcohol_binge, whole_abdomen_pain, epigastrium_pain, shoulder_pain, dyspepsia,
      raised_crp, anorexia, breathing_worse, progressive]
    rarely: [shock, back_radiation, melaena, dyspnoea]
    against: [hyperactive_bowel_sounds, diarrhoea]
  risks: {peptic_ulcer: 8, chronic_stomach_trouble: 3, nsaid_use: 4, smoking: 2, steroid_use: 2.5}
  ask: [sudden_onset, board_like_abdomen, liver_dullness_lost, peptic_ulcer]
  workup:
    first_line: [abdominal_xray, cbc, amylase_lipase, ecg]
    advanced: [abdominal_ct]
    decisive: [abdominal_xray, abdominal_ct]
  picture:
    zh: 有溃疡病史者饱餐后或夜间突发上腹刀割样剧痛，迅速波及全腹，不敢翻身，出冷汗，全腹压痛反跳痛、板状腹，肝浊音界消失，肠鸣音减弱，立位腹平片见膈下游离气体。
    en: A person with ulcer symptoms or anti-inflammatory use has sudden agonising epigastric pain that quickly spreads across the abdomen and lies completely still; the abdomen is rigid and silent with rebound, and free air shows under the diaphragm.
gastric_outlet_obstruction:
  name: {zh: 幽门梗阻, en: Gastric outlet obstruction}
  zh: [瘢痕性幽门梗阻, 胃(流出道|出口)梗阻]
  en: [pyloric obstruction]
  icd10: K31.1
  specialties: [surgery, gastroenterology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [35, 75], male: 2, ages: [10, 120]}
  course: [days, weeks, months]
  findings:
    always: [vomiting]
    usual: [upper_abdomen_distension, gastric_retention, upper_abdomen_pain]
    often: [vomiting_relieves, non_bilious_vomiting, visible_gastric_outline, eating_worse, nausea, dehydration,
      hypokalaemia, hypochloraemia, metabolic_alkalosis, pyloric_narrowing, anorexia, persistent_vomiting,
      stale_food_vomiting, succussion_splash, weight_loss]
    sometimes: [belching, acid_regurgitation, early_satiety, evening_worse, night_worse, oliguria, constipation,
      fatigue, epigastrium_tenderness, duodenum_ulcer, distending_pain, hunger_pain, episodic, postprandial_fullness,
      progressive, dull_pain]
    rarely: [raised_urea, thirst, melaena]
    against: [bilious_vomiting, diarrhoea]
  risks: {peptic_ulcer: 10, gastric_cancer: 8, chronic_stomach_trouble: 3}
  ask: [stale_food_vomiting, succussion_splash, non_bilious_vomiting, weight_loss]
  workup:
    first_line: [electrolytes, blood_gas, gastroscopy]
    advanced: [abdominal_contrast_ct, barium_swallow]
    decisive: [gastroscopy]
  picture:
    zh: 多年溃疡病史，近来餐后上腹胀痛，傍晚或夜间呕吐大量酸臭的隔夜宿食，不含胆汁，吐后舒适，消瘦脱水，上腹见胃型和蠕动波，振水音阳性，低钾低氯性碱中毒。
    en: After years of ulcer pain there is upper abdominal fullness and large vomits of stale undigested food eaten many hours before, bringing relief, with weight loss, dehydration, a succussion splash and a hypochloraemic hypokalaemic alkalosis.
gastric_cancer:
  name: {zh: 胃癌, en: Gastric cancer}
  zh: [胃(窦|体|底|角)癌, 贲门癌, 胃(腺癌|恶性肿瘤)]
  en: [stomach cancer, gastric (carcinoma|adenocarcinoma)]
  parents: [cancer]
  icd10: C16.9
  specialties: [oncology, surgery, gastroenterology]
  urgency: routine
  prior: {band: common, peak_age: [50, 80], male: 2.2, ages: [16, 120]}
  course: [weeks, months, years]
  findings:
    usual: [upper_abdomen_pain, adenocarcinoma_on_biopsy, upper_abdomen_discomfort]
    often: [gastric_mass, malignant_looking_lesion, upper_abdomen_distension, dull_pain, fatigue, anaemia,
      faecal_occult_blood_positive, epigastrium_tenderness, progressive, gastric_thickening, gastric_ulcer,
      mucosal_destruction, melaena, h_pylori_positive, weight_loss, anorexia]
    sometimes: [early_satiety, nausea, vomiting, ulcer_rhythm_lost, upper_abdomen_mass,
      supraclavicular_node_enlargement, dysphagia, food_sticking, raised_cea, raised_ca199, pallor, acid_regurgitation,
      belching, eating_worse, haematemesis, cachexia, postprandial_fullness, stale_food_vomiting, epigastrium_pain,
      episodic, distending_pain, dyspepsia, heartburn, dizziness, constant]
    rarely: [ascites, acanthosis_nigricans, multiple_liver_lesions, back_radiation, constipation, hypoalbuminaemia]
  risks: {atrophic_gastritis: 4, gastric_ulcer_disease: 2.5, chronic_stomach_trouble: 1.8, previous_gastrectomy: 3,
    smoking: 1.5, preserved_food_diet: 2}
  family: {gastric_cancer: 3}
  ask: [weight_loss, melaena, early_satiety, ulcer_rhythm_lost, supraclavicular_node_enlargement]
  workup:
    first_line: [gastroscopy, biopsy, cbc, faecal_occult_blood]
    advanced: [abdominal_contrast_ct, tumour_markers]
    decisive: [gastroscopy, biopsy]
  picture:
    zh: 中老年人上腹隐痛、饱胀数月并逐渐加重，原有腹痛规律改变，服胃药效果差，食欲减退、消瘦乏力、黑便贫血，可触及上腹包块或左锁骨上淋巴结，胃镜见不规则溃疡型肿物。
    en: An older adult with months of worsening epigastric ache, early fullness, poor appetite and weight loss, with anaemia or black stools, sometimes an epigastric mass or left supraclavicular node; endoscopy shows an irregular ulcer with heaped edges.
  sources: [medquad-4-0000853-1]
gastric_polyp:
  name: {zh: 胃息肉, en: Gastric polyp}
  zh: [胃(底|体|窦|底腺|多发)息肉, 贲门息肉]
  en: [(fundic gland|stomach) polyp]
  parents: [polyp_seen]
  icd10: K31.7
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: common, peak_age: [40, 75], male: 0.6}
  course: [days, weeks, months, years]
  findings:
    always: [polyp_seen]
    often: [upper_abdomen_discomfort, gastric_mucosal_inflammation, episodic]
    sometimes: [upper_abdomen_distension, upper_abdomen_pain, dull_pain, belching, acid_regurgitation, nausea,
      gastric_mass, h_pylori_positive, found_on_screening, heartburn, epigastrium_tenderness, distending_pain,
      eating_worse]
    rarely: [anaemia, faecal_occult_blood_positive, anorexia, dyspepsia, bitter_taste]
    against: [weight_loss, malignant_looking_lesion]
  ask: [melaena, weight_loss, upper_abdomen_discomfort]
  workup: {first_line: [gastroscopy, biopsy, h_pylori_test], decisive: [gastroscopy]}
  picture:
    zh: 中年人因上腹轻度不适、饱胀嗳气或体检行胃镜，发现胃底或胃体一至数枚表面光滑的广基或带蒂小隆起，一般情况良好，为行内镜下切除入院。
    en: A well middle-aged adult has gastroscopy for mild indigestion or screening, and one or several small smooth sessile or stalked growths are found in the fundus or body of the stomach, to be removed endoscopically.
  sources: [nhc-cp2019-118-dx]
gastrointestinal_stromal_tumour:
  name: {zh: 胃肠道间质瘤, en: Gastrointestinal stromal tumour}
  zh: [(胃|小肠|胃肠)间质瘤]
  en: [GIST]
  icd10: D37.9
  specialties: [surgery, oncology, gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [45, 75]}
  course: [days, weeks, months, years]
  findings:
    always: [kit_positive_spindle_cells]
    usual: [submucosal_mass]
    often: [gastric_mass, upper_abdomen_discomfort, melaena, anaemia, abdomen_pain]
    sometimes: [bowel_mass, abdomen_mass, early_satiety, fatigue, weight_loss, haematemesis,
      faecal_occult_blood_positive, abdomen_distension, dull_pain, dizziness, found_on_screening, upper_abdomen_pain,
      upper_abdomen_mass, anorexia, nausea, episodic, pallor]
    rarely: [vomiting, dysphagia, acid_regurgitation, belching, rectal_bleeding]
  ask: [melaena, abdomen_mass, weight_loss]
  workup:
    first_line: [gastroscopy, abdominal_contrast_ct, cbc]
    advanced: [endoscopic_ultrasound, biopsy]
    decisive: [biopsy]
  picture:
    zh: 中老年人反复黑便、贫血，或上腹不适、腹部包块，胃镜见表面光滑的黏膜下球形隆起，顶端可有溃疡，超声内镜示起源于固有肌层，免疫组化CD117阳性。
    en: A middle-aged or older adult with recurrent black stools, anaemia, vague fullness or an abdominal mass has a smooth round tumour beneath the gastric or small-bowel mucosa, growing outward, made of spindle cells that stain for KIT.
  sources: [nhc-cp2019-088-dx]
gastroparesis:
  name: {zh: 胃轻瘫, en: Gastroparesis}
  zh: [(糖尿病性|糖尿病)胃轻瘫, 胃瘫]
  en: [diabetic gastroparesis]
  icd10: K31.8
  specialties: [gastroenterology, endocrinology]
  urgency: routine
  prior: {band: rare, peak_age: [30, 70], male: 0.4}
  course: [days, weeks, months, years]
  findings:
    always: [gastric_retention]
    usual: [nausea, early_satiety, postprandial_fullness, vomiting]
    often: [upper_abdomen_distension, upper_abdomen_pain, stale_food_vomiting, eating_worse, episodic]
    sometimes: [weight_loss, anorexia, belching, succussion_splash, heartburn, hyperglycaemia, raised_hba1c,
      constipation, glove_stocking_numbness, fatigue, dyspepsia, acid_regurgitation, persistent_vomiting]
    rarely: [hypoglycaemia, dehydration, postural_dizziness]
    against: [pyloric_narrowing, gastric_mass]
  risks: {diabetes: 12, previous_gastrectomy: 5, opioid_use: 3}
  ask: [diabetes, early_satiety, stale_food_vomiting]
  workup:
    first_line: [gastroscopy, hba1c, electrolytes]
    advanced: [gastric_emptying_study]
    decisive: [gastric_emptying_study]
  picture:
    zh: 多年糖尿病且血糖控制差者，反复早饱、餐后上腹饱胀、恶心，呕吐数小时前所进食物，血糖波动大，胃镜见食物潴留而幽门通畅，胃排空延迟。
    en: A person with long-standing poorly controlled diabetes feels full after a few bites, bloated and nauseated, and vomits food eaten hours earlier; the stomach retains food with an open pylorus and empties slowly on scintigraphy.
  sources: [medquad-5-0000107-3]
gastrinoma:
  name: {zh: 胃泌素瘤, en: Zollinger-Ellison syndrome}
  zh: [卓艾综合征, 促胃液素瘤]
  en: [gastrinoma]
  icd10: "E16.4"
  specialties: [gastroenterology, endocrinology]
  urgency: routine
  prior: {band: very_rare, peak_age: [30, 60], male: 1.4}
  course: [months, years]
  findings:
    always: [raised_gastrin]
    usual: [upper_abdomen_pain, multiple_atypical_ulcers, chronic_diarrhoea, duodenum_ulcer]
    often: [heartburn, acid_regurgitation, ulcer_rhythm_lost, episodic, pancreas_mass]
    sometimes: [weight_loss, steatorrhoea, melaena, vomiting, hypercalcaemia, nausea, burning, epigastrium_pain,
      watery_diarrhoea, anorexia, fatigue, night_worse, epigastrium_tenderness, abdomen_distension]
    rarely: [haematemesis, anaemia]
  risks: {peptic_ulcer: 6, primary_hyperparathyroidism: 15}
  ask: [chronic_diarrhoea, ulcer_rhythm_lost, raised_gastrin]
  workup:
    first_line: [gastroscopy, gut_hormones, calcium_phosphate]
    advanced: [abdominal_contrast_ct, endoscopic_ultrasound]
    decisive: [gut_hormones]
  picture:
    zh: 顽固性上腹痛伴反酸和慢性腹泻，溃疡多发、位于球后或空肠，正规抑酸治疗或手术后仍反复，胃皱襞粗大，血清胃泌素显著升高，可伴高钙血症。
    en: Stubborn epigastric pain and heartburn with chronic diarrhoea, and ulcers that are multiple, beyond the duodenal bulb or keep returning despite treatment, with thick gastric folds, a very high fasting gastrin and sometimes high calcium.
  sources: [medquad-5-0000134-5]
dumping_syndrome:
  name: {zh: 倾倒综合征, en: Dumping syndrome}
  icd10: K91.1
  specialties: [gastroenterology, surgery]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 75], requires: [previous_gastrectomy]}
  course: [days, weeks, months, years]
  findings:
    usual: [postprandial_vasomotor, eating_worse, episodic, palpitations]
    often: [sweating, dizziness, diarrhoea, nausea, abdomen_pain, fatigue, colicky_pain]
    sometimes: [flushing, pallor, vomiting, abdomen_distension, hypoglycaemia, lying_better, tachycardia, weight_loss,
      borborygmi, presyncope, watery_diarrhoea, postprandial_fullness, tremor, self_limiting, hunger_pangs]
    rarely: [syncope, headache, confusion]
  ask: [previous_gastrectomy, postprandial_vasomotor, diarrhoea]
  workup: {first_line: [glucose, ogtt], advanced: [gastroscopy], decisive: [ogtt]}
  picture:
    zh: 胃大部切除术后，进食尤其是甜的流质后半小时内出现心悸、出汗、头晕、乏力、面色苍白，伴腹部绞痛、肠鸣和腹泻，平卧后缓解，或餐后两三小时低血糖。
    en: After gastrectomy or bypass surgery, sweet or liquid meals bring on cramps, diarrhoea, flushing, sweating, palpitations and faintness within half an hour, relieved by lying down, or shakiness from low blood sugar a few hours later.
  sources: [medquad-5-0000098-5]
upper_gastrointestinal_bleeding:
  name: {zh: 上消化道出血, en: Upper gastrointestinal bleeding}
  zh: [(急性|)上消化道(大|)出血]
  en: [upper (GI|gastrointestinal) (bleed|haemorrhage), UGIB]
  parents: [gastrointestinal_bleeding]
  icd10: K92.2
  specialties: [gastroenterology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: common, peak_age: [35, 85], male: 2}
  course: [sudden, hours, days]
  findings:
    always: [gastrointestinal_bleeding, faecal_occult_blood_positive]
    usual: [melaena, anaemia]
    often: [haematemesis, coffee_ground_vomit, dizziness, fatigue, pallor, tachycardia, raised_urea, nausea,
      palpitations, upper_abdomen_discomfort, hyperactive_bowel_sounds]
    sometimes: [hypotension, shock, syncope, presyncope, sweating, upper_abdomen_pain, epigastrium_tenderness,
      maroon_stool, massive_haematemesis, thirst, cold_clammy_skin, postural_dizziness, oliguria, sudden_onset,
      vomiting, anorexia]
    rarely: [exertional_dyspnoea, acid_regurgitation, abdomen_distension, confusion, chest_tightness]
    against: [varices, duodenum_ulcer, gastric_ulcer]
  risks: {nsaid_use: 3, antiplatelet_use: 3, anticoagulant_use: 4, peptic_ulcer: 3, cirrhosis: 3, alcohol_use: 1.5,
    steroid_use: 1.5}
  ask: [haematemesis, melaena, hypotension, nsaid_use, chronic_liver_disease]
  workup:
    first_line: [cbc, blood_group, coagulation, renal_function, liver_function, gastroscopy]
    decisive: [gastroscopy]
  picture:
    zh: 呕吐咖啡样物或暗红色血液，排柏油样黑便数次，伴头晕、心悸、乏力、出冷汗，起立时眼前发黑，面色苍白，心率快，肠鸣音活跃，血红蛋白下降，尿素氮升高，大便隐血阳性。
    en: Vomiting of blood or coffee-ground material and black tarry stools, with light-headedness on standing, weakness, sweating, pallor and a fast pulse, a falling haemoglobin and a raised urea, often in someone taking antiplatelet or anticoagulant drugs.
  sources: [nhc-cp2019-117-dx, medquad-4-0000392-1]
lower_gastrointestinal_bleeding:
  name: {zh: 下消化道出血, en: Lower gastrointestinal bleeding}
  zh: [(结肠|)憩室出血, 小肠出血, 肠道血管(畸形|发育不良)]
  en: [lower (GI|gastrointestinal) (bleed|haemorrhage), diverticular (bleed|haemorrhage), angiodysplasia]
  parents: [gastrointestinal_bleeding]
  icd10: K92.2
  specialties: [gastroenterology, surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [55, 90]}
  course: [sudden, hours, days]
  findings:
    always: [rectal_bleeding]
    usual: [anaemia, faecal_occult_blood_positive]
    often: [maroon_stool, fresh_rectal_bleeding, painless, dizziness, fatigue, pallor, sudden_onset, blood_on_glove,
      colonic_diverticula]
    sometimes: [tachycardia, hypotension, palpitations, presyncope, lower_abdomen_discomfort, hyperactive_bowel_sounds,
      melaena, episodic, postural_dizziness, faecal_urgency, lower_abdomen_pain, diarrhoea]
    rarely: [syncope, sweating, shock, exertional_dyspnoea, abdomen_distension]
    against: [haematemesis, fever, peritoneal_signs, painful_defaecation]
  risks: {anticoagulant_use: 3, antiplatelet_use: 2.5, nsaid_use: 2, aortic_stenosis: 3}
  ask: [maroon_stool, haematemesis, hypotension, anticoagulant_use]
  workup:
    first_line: [cbc, coagulation, blood_group, digital_rectal_examination, colonoscopy]
    advanced: [mesenteric_cta, gastroscopy, capsule_endoscopy]
    decisive: [colonoscopy]
  picture:
    zh: 老年人突然排出较多暗红色或鲜红色血便及血块，一日数次，腹痛轻微，伴头晕乏力、心慌、面色苍白，指套染血，血红蛋白下降，肠镜见憩室或血管畸形。
    en: An older adult, often on blood thinners, suddenly passes large painless amounts of red or maroon blood and clots from the rectum, feels faint and looks pale, with a falling haemoglobin and diverticula or vascular lesions at colonoscopy.
corrosive_oesophageal_injury:
  name: {zh: 食管腐蚀伤, en: Corrosive oesophageal injury}
  zh: [腐蚀性(食管炎|胃炎), 食管化学(性|)(烧伤|灼伤)]
  en: [(caustic|corrosive) oesophagitis]
  icd10: T28.6
  specialties: [emergency, gastroenterology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [1, 55], requires: [caustic_ingestion]}
  course: [sudden, hours, days]
  findings:
    usual: [caustic_ingestion, odynophagia, mouth_pain]
    often: [drooling, dysphagia, retrosternal_pain, sore_throat, vomiting, mouth_ulcer, burning]
    sometimes: [epigastrium_pain, haematemesis, hoarseness, lip_swelling, severe_pain, nausea, cough, infant_crying,
      oesophagus_ulcer, leukocytosis]
    rarely: [stridor, dyspnoea, fever, shock]
  ask: [caustic_ingestion, stridor, drooling, haematemesis]
  workup:
    first_line: [cbc, blood_gas, chest_xray]
    advanced: [gastroscopy, chest_contrast_ct]
    decisive: [gastroscopy]
  picture:
    zh: 误服或自服强酸强碱、洁厕剂后立即出现口唇、咽部和胸骨后烧灼样剧痛，流涎，吞咽疼痛困难，呕吐血性物，口腔黏膜糜烂发白，可有声音嘶哑。
    en: Straight after swallowing drain cleaner, lye or strong acid, a child or adult has burning pain in the mouth, throat and chest, drools, refuses to swallow and vomits, with white burns on the lips and palate and sometimes a hoarse voice.
pill_oesophagitis:
  name: {zh: 药物性食管炎, en: Pill oesophagitis}
  zh: [药物性食管(溃疡|损伤)]
  en: [(pill|drug|medication) induced oesophagitis]
  icd10: K20
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [16, 75], male: 0.6}
  course: [hours, days, weeks]
  findings:
    usual: [odynophagia, retrosternal_pain, oesophagus_ulcer]
    often: [pill_without_water, dysphagia, sudden_onset, eating_worse]
    sometimes: [retrosternal_burning, heartburn, food_sticking, constant, sharp_pain, night_worse, nausea, anorexia]
    rarely: [back_radiation, haematemesis]
    against: [fever, exertion_worse, weight_loss]
  risks: {antibiotic_use: 5, nsaid_use: 3, new_medication: 4, acne: 3, osteoporosis: 3}
  ask: [pill_without_water, odynophagia, new_medication]
  workup: {first_line: [ecg, gastroscopy], decisive: [gastroscopy]}
  picture:
    zh: 睡前用很少的水服下多西环素、双膦酸盐或氯化钾片后随即躺下，数小时至数日内出现胸骨后疼痛，吞咽时明显加重，胃镜见食管中段孤立或对吻的浅溃疡。
    en: Hours or days after taking doxycycline, a bisphosphonate or a potassium tablet at bedtime with little water, there is abrupt pain behind the breastbone, much worse with every swallow, and a discrete ulcer in the middle of the oesophagus.
swallowed_gastric_foreign_body:
  name: {zh: 胃内异物, en: Foreign body in the stomach}
  zh: [(消化道|胃肠道|肠道)异物]
  en: [(gastric|ingested) foreign body]
  icd10: T18.2
  specialties: [emergency, gastroenterology, paediatrics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [0.7, 7], requires: [swallowed_foreign_body]}
  course: [sudden, hours, days]
  findings:
    always: [swallowed_foreign_body]
    sometimes: [upper_abdomen_pain, nausea, vomiting, infant_crying, well_between_episodes, anorexia, retching]
    rarely: [cough, melaena, abdomen_tenderness]
    against: [drooling, odynophagia, stridor]
  ask: [swallowed_foreign_body, drooling, abdomen_pain, vomiting]
  workup: {first_line: [chest_xray, abdominal_xray], advanced: [gastroscopy], decisive: [abdominal_xray]}
  picture:
    zh: 幼儿玩耍时吞下硬币、弹珠、磁力珠或纽扣电池，当时短暂哽噎干呕，随后能正常喝水进食，一般情况好，偶有上腹痛或呕吐，腹部平片见胃区高密度异物影。
    en: A toddler is seen to swallow a coin, marble, magnet or button battery, gags briefly and then drinks and plays as usual, occasionally with tummy ache or vomiting; a plain film shows the object lying below the diaphragm in the stomach.
gastric_bezoar:
  name: {zh: 胃石症, en: Gastric bezoar}
  zh: [胃(结|柿)石, 胃石]
  en: [bezoar, trichobezoar, phytobezoar]
  icd10: K31.8
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [40, 80]}
  course: [days, weeks, months]
  findings:
    always: [bezoar_seen]
    usual: [upper_abdomen_pain]
    often: [persimmon_meal, upper_abdomen_distension, nausea, vomiting, eating_worse, gastric_ulcer, anorexia]
    sometimes: [early_satiety, acid_regurgitation, upper_abdomen_mass, epigastrium_tenderness, halitosis, weight_loss,
      belching]
    rarely: [melaena, haematemesis, anaemia]
  risks: {previous_gastrectomy: 5, diabetes: 2, gastroparesis: 5}
  ask: [persimmon_meal, early_satiety, melaena]
  workup: {first_line: [gastroscopy], advanced: [abdominal_ct], decisive: [gastroscopy]}
  picture:
    zh: 空腹吃下大量柿子、山楂或黑枣后出现上腹胀痛、恶心呕吐和早饱，进食后加重，上腹可触及活动的硬块，胃镜见胃腔内可移动的黑褐色团块，常伴胃角溃疡。
    en: After eating many persimmons, or in a girl who chews her hair, there is upper abdominal fullness, pain, early satiety and vomiting, sometimes with a firm mobile lump; endoscopy finds a dark movable mass in the stomach beside a pressure ulcer.
acute_gastric_dilatation:
  name: {zh: 急性胃扩张, en: Acute gastric dilatation}
  en: [acute dilatation of stomach]
  icd10: K31.0
  specialties: [emergency, surgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [15, 75]}
  course: [hours, days]
  findings:
    always: [gastric_retention]
    usual: [upper_abdomen_distension, vomiting, distended_abdomen, upper_abdomen_pain]
    often: [succussion_splash, heavy_meal, nausea, tachycardia, persistent_vomiting, dehydration]
    sometimes: [coffee_ground_vomit, hiccups, hypokalaemia, metabolic_alkalosis, tympanic_abdomen, reduced_bowel_sounds,
      oliguria, progressive, distending_pain]
    rarely: [shock, dyspnoea]
  risks: {recent_abdominal_operation: 8, anorexia_nervosa: 10, bulimia_nervosa: 10, diabetes: 2}
  ask: [heavy_meal, succussion_splash, peritoneal_signs]
  workup: {first_line: [abdominal_xray, electrolytes], advanced: [abdominal_ct], decisive: [abdominal_ct]}
  picture:
    zh: 暴饮暴食或腹部手术后上腹进行性膨胀，频繁小口溢出棕褐色液体而腹胀依旧，口渴，脉快，上腹高度膨隆有振水音，平片见巨大胃泡，胃管引出大量液体。
    en: After a huge binge or an abdominal operation the upper abdomen swells steadily, with effortless small vomits of brown fluid, hiccups, thirst and a fast pulse; there is a splash, an enormous gastric shadow and litres drained by nasogastric tube.
gastric_volvulus:
  name: {zh: 胃扭转, en: Gastric volvulus}
  en: [volvulus of stomach]
  icd10: K31.8
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [50, 85]}
  course: [sudden, hours, days, months]
  findings:
    usual: [upper_abdomen_pain, twisted_stomach, retching, upper_abdomen_distension]
    often: [severe_pain, sudden_onset, vomiting, intrathoracic_stomach, gastric_retention]
    sometimes: [chest_pain, dysphagia, eating_worse, dyspnoea, tachycardia, episodic, nausea, epigastrium_tenderness,
      hiccups]
    rarely: [haematemesis, shock]
  risks: {hiatus_hernia: 25}
  ask: [retching, hiatus_hernia, twisted_stomach]
  workup:
    first_line: [chest_xray, abdominal_contrast_ct]
    advanced: [barium_swallow]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 有食管裂孔疝的老人饱餐后突发上腹或下胸部剧痛，上腹膨胀而下腹平坦，反复干呕却吐不出东西，胃管难以插入，影像见胃大弯向上翻转和两个液平面。
    en: An older person with a large hiatus hernia has abrupt severe epigastric or lower chest pain after a meal, retches violently with little coming up, and a nasogastric tube will not pass; imaging shows a distended, rotated stomach.
gastroptosis:
  name: {zh: 胃下垂, en: Gastroptosis}
  icd10: K31.8
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [25, 70], male: 0.4}
  course: [months, years]
  findings:
    always: [low_stomach]
    usual: [postprandial_fullness, upper_abdomen_distension]
    often: [standing_worse, lying_better, belching, anorexia, eating_worse]
    sometimes: [dull_pain, upper_abdomen_pain, constipation, nausea, fatigue, weight_loss, early_satiety,
      succussion_splash, dizziness]
    against: [fever, melaena]
  risks: {tall_thin_build: 6, multiparity: 2}
  ask: [standing_worse, lying_better, weight_loss]
  workup: {first_line: [barium_swallow], advanced: [gastroscopy], decisive: [barium_swallow]}
  picture:
    zh: 体型瘦长的女性长期餐后上腹饱胀和下坠感，久站或活动后加重，平卧后减轻，伴嗳气、纳差、便秘，立位钡餐见胃小弯最低点位于髂嵴连线以下。
    en: A thin, long-bodied woman has years of dragging fullness after meals, worse on standing or walking and eased by lying flat, with belching, poor appetite and constipation; on an upright barium meal the stomach hangs down into the pelvis.
superior_mesenteric_artery_syndrome:
  name: {zh: 肠系膜上动脉压迫综合征, en: Superior mesenteric artery syndrome}
  zh: [肠系膜上动脉综合征, 十二指肠(淤积|壅积|淤滞)症]
  en: [SMA syndrome, Wilkie syndrome]
  icd10: K55.1
  specialties: [gastroenterology, surgery]
  urgency: routine
  prior: {band: very_rare, peak_age: [13, 40], male: 0.5}
  course: [weeks, months, years]
  findings:
    always: [duodenal_compression]
    usual: [vomiting, upper_abdomen_pain, eating_worse, weight_loss]
    often: [bilious_vomiting, postprandial_fullness, knee_chest_relief, nausea, early_satiety, episodic]
    sometimes: [vomiting_relieves, belching, anorexia, gastric_retention, succussion_splash, lying_worse, fatigue,
      fear_of_eating]
  risks: {tall_thin_build: 6, anorexia_nervosa: 10, immobility: 2}
  ask: [knee_chest_relief, bilious_vomiting, weight_loss]
  workup: {first_line: [barium_swallow, abdominal_ultrasound], advanced: [mesenteric_cta], decisive: [mesenteric_cta]}
  picture:
    zh: 瘦长体型或近期迅速消瘦的青年反复餐后上腹胀痛，呕吐含胆汁的食物，俯卧或膝胸位可缓解，钡餐见十二指肠水平部笔杆样压迹，近端扩张并有逆蠕动。
    en: A slender young person who has lately lost weight has recurrent epigastric pain, fullness and bilious vomiting after meals, eased by lying prone or drawing the knees up; the third part of the duodenum is pinched behind a narrow arterial angle.
gastric_lymphoma:
  name: {zh: 胃淋巴瘤, en: Gastric lymphoma}
  zh: [胃MALT淋巴瘤, 胃黏膜相关淋巴组织淋巴瘤]
  en: [(gastric |)MALT lymphoma, MALToma]
  parents: [lymphoma]
  icd10: C85.9
  specialties: [gastroenterology, haematology]
  urgency: routine
  prior: {band: very_rare, peak_age: [45, 75]}
  course: [weeks, months, years]
  findings:
    always: [lymphoma_histology]
    usual: [upper_abdomen_pain]
    often: [gastric_thickening, gastric_ulcer, weight_loss, anorexia, h_pylori_positive, gastric_mass]
    sometimes: [nausea, vomiting, melaena, anaemia, fatigue, early_satiety, dull_pain, upper_abdomen_mass, night_sweats,
      fever, raised_ldh, dyspepsia]
    against: [adenocarcinoma_on_biopsy]
  ask: [weight_loss, night_sweats, melaena]
  workup:
    first_line: [gastroscopy, biopsy, h_pylori_test]
    advanced: [abdominal_contrast_ct, pet_ct]
    decisive: [biopsy]
  picture:
    zh: 中老年人数月上腹隐痛、纳差、消瘦，可有黑便和盗汗，胃镜见皱襞粗大伴多发不规则浅溃疡，胃壁弥漫增厚而仍可扩张，活检见大量异型淋巴细胞浸润。
    en: An older adult has months of dyspepsia, poor appetite and weight loss, sometimes with night sweats or anaemia; the gastric folds are thick and ulcerated yet still distensible, Helicobacter is often present, and biopsy shows sheets of atypical lymphoid cells.
duodenal_diverticulum:
  name: {zh: 十二指肠憩室, en: Duodenal diverticulum}
  zh: [(十二指肠|)乳头旁憩室]
  en: [periampullary diverticulum]
  icd10: K57.1
  specialties: [gastroenterology]
  urgency: routine
  prior: {band: rare, peak_age: [55, 85]}
  course: [weeks, months, years]
  findings:
    always: [duodenal_pouch]
    often: [upper_abdomen_pain, upper_abdomen_distension, episodic]
    sometimes: [found_on_screening, eating_worse, nausea, belching, dull_pain, epigastrium_tenderness]
    rarely: [jaundice, vomiting, melaena, bile_duct_dilatation]
  ask: [jaundice, melaena, eating_worse]
  workup: {first_line: [gastroscopy, barium_swallow], advanced: [mrcp], decisive: [barium_swallow]}
  picture:
    zh: 老年人间歇性上腹胀痛，饱餐后加重，改变体位可减轻，伴嗳气恶心，偶有黄疸，钡餐或内镜见十二指肠降部内侧乳头旁有向腔外突出的囊袋。
    en: An older adult has intermittent upper abdominal fullness and ache after meals with belching, occasionally with jaundice; a barium study or endoscopy shows a smooth pouch projecting from the inner wall of the second part of the duodenum near the papilla.
marginal_ulcer:
  name: {zh: 吻合口溃疡, en: Marginal ulcer}
  zh: [胃空肠溃疡]
  en: [(stomal|anastomotic|gastrojejunal) ulcer]
  icd10: K28.9
  specialties: [gastroenterology, surgery]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 75], requires: [previous_gastrectomy]}
  course: [days, weeks, months]
  findings:
    always: [stomal_ulcer_seen]
    usual: [upper_abdomen_pain]
    often: [burning, nausea, episodic, epigastrium_tenderness, faecal_occult_blood_positive]
    sometimes: [melaena, vomiting, anaemia, night_worse, acid_regurgitation, antacid_better, eating_worse, weight_loss,
      fatigue, haematemesis, anorexia]
  risks: {smoking: 3, nsaid_use: 4}
  ask: [previous_gastrectomy, melaena, nsaid_use]
  workup: {first_line: [gastroscopy, cbc, h_pylori_test], decisive: [gastroscopy]}
  picture:
    zh: 胃大部切除或胃旁路术后数月至数年再次出现上腹烧灼痛，夜间明显，伴恶心呕吐，常有黑便和贫血，胃镜见吻合口空肠侧溃疡，底覆白苔。
    en: Months or years after a gastric bypass or partial gastrectomy, often in a smoker or user of anti-inflammatory drugs, burning epigastric pain returns with nausea, black stools or anaemia, and endoscopy shows an ulcer on the jejunal side of the join.
afferent_loop_syndrome:
  name: {zh: 输入袢综合征, en: Afferent loop syndrome}
  zh: [输入(袢|襻|段)梗阻]
  en: [afferent (loop|limb) obstruction]
  icd10: K91.8
  specialties: [surgery]
  urgency: emergency
  prior: {band: rare, peak_age: [40, 75], requires: [previous_gastrectomy]}
  course: [hours, days, weeks, months]
  findings:
    usual: [upper_abdomen_pain, vomiting, eating_worse]
    often: [bilious_vomiting, vomiting_relieves, upper_abdomen_distension, nausea, bowel_dilatation,
      projectile_vomiting]
    sometimes: [severe_pain, sudden_onset, non_bilious_vomiting, upper_abdomen_mass, upper_abdomen_tenderness,
      raised_amylase, jaundice, weight_loss, episodic, colicky_pain]
    rarely: [fever, tachycardia]
  ask: [bilious_vomiting, vomiting_relieves, peritoneal_signs]
  workup: {first_line: [abdominal_contrast_ct, amylase_lipase, liver_function], decisive: [abdominal_contrast_ct]}
  picture:
    zh: 毕Ⅱ式胃切除术后进食半小时左右上腹胀痛，随即喷射状呕吐大量不含食物的胆汁，吐后症状消失；完全梗阻时突发上腹剧痛，呕吐量少，可触及压痛包块。
    en: After a Billroth II gastrectomy, meals bring on cramping epigastric pain and fullness that end with a sudden large vomit of pure bile and complete relief; complete blockage causes constant severe pain, a tender mass and raised amylase.
cyclic_vomiting_syndrome:
  name: {zh: 周期性呕吐综合征, en: Cyclic vomiting syndrome}
  zh: [周期性呕吐, 再发性呕吐]
  en: [cyclical vomiting (syndrome|), cannabinoid hyperemesis (syndrome|)]
  icd10: R11
  specialties: [gastroenterology, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [3, 35]}
  course: [hours, days, months, years]
  findings:
    always: [vomiting]
    usual: [persistent_vomiting, nausea, episodic]
    often: [stereotyped_vomiting_attacks, abdomen_pain, pallor, anorexia, retching, well_between_episodes, fatigue]
    sometimes: [headache, photophobia, sweating, dehydration, morning_worse, emotion_worse, hot_shower_relief,
      self_limiting, ketonuria, dizziness]
    rarely: [diarrhoea, hypokalaemia]
    against: [peritoneal_signs, jaundice, obstipation]
  risks: {migraine: 4, recreational_drug_use: 6}
  ask: [stereotyped_vomiting_attacks, recreational_drug_use, headache]
  workup: {first_line: [electrolytes, glucose, abdominal_ultrasound], advanced: [gastroscopy, brain_mri]}
  picture:
    zh: 儿童或青年每隔数周出现一次形式相同的剧烈恶心呕吐，多在清晨开始，持续数小时至数天，面色苍白、倦怠，可自行停止，间歇期完全正常，常有偏头痛家族史。
    en: Every few weeks a child or young adult has an identical attack of relentless nausea and vomiting, starting at dawn and lasting hours to days, with pallor and listlessness, and is entirely well between; migraine, daily cannabis and relief in hot showers are clues.
  sources: [medquad-5-0000094-6]
