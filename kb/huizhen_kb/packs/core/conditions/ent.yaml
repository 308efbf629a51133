common_cold:
  name: {zh: 急性上呼吸道感染, en: Common cold}
  zh: [感冒, 普通感冒, 上感, 上呼吸道感染, 急性鼻炎, 伤风, 急性鼻咽炎]
  en: [URI, URTI, upper respiratory (tract |)infection, head cold, viral rhinitis]
  icd10: J06.9
  specialties: [respiratory, ent, paediatrics]
  urgency: self_care
  prior: {band: very_common}
  course: [days]
  findings:
    usual: [runny_nose, nasal_congestion]
    often: [sore_throat, cough, sneezing, watery_nasal_discharge, throat_redness, fever, malaise, headache, fatigue]
    sometimes: [low_grade_fever, dry_cough, sputum, throat_itch, throat_dryness, muscle_pain, chills, hoarseness,
      tearing, purulent_nasal_discharge, postnasal_drip, anorexia, tonsil_enlargement, loss_of_smell, ear_fullness,
      swollen_turbinates, dizziness, neck_node_enlargement, mild_severity, sinus_tightness]
    rarely: [high_fever, nausea]
    against: [dyspnoea, crackles, lung_infiltrate, tonsillar_exudate, rigors, rash, neck_rigidity, confusion,
      weight_loss, night_sweats, prolonged_fever, haemoptysis, pleuritic_pain, joint_swelling, dysuria, jaundice,
      trismus, stridor, spleen_enlargement, hypoxaemia, hypotension, severe_pain, toxic_appearance, chronic_cough,
      tropical_travel]
  risks: {caught_chill: 3, sick_contact: 2.5, daycare: 1.5}
  ask: [runny_nose, high_fever, dyspnoea]
  workup: {first_line: [cbc], advanced: [respiratory_pathogens]}
  picture:
    zh: 受凉后咽干咽痒、打喷嚏、鼻塞、流清水样鼻涕，两三天后鼻涕变稠，伴轻咳、咽痛、低热和头痛，全身症状轻，咽部充血，双肺呼吸音清，约一周自愈。
    en: A few days of scratchy throat, sneezing, a stuffy and runny nose and a mild cough, with slight fever, headache and tiredness, often caught from someone at home; the throat is a little red, the chest clear, and it settles within ten days.
  sources: [medquad-4-0000223-1]
acute_pharyngitis:
  name: {zh: 急性咽炎, en: Acute pharyngitis}
  zh: [急性咽喉炎, 病毒性咽炎, 咽炎, (嗓子|喉咙)~炎症]
  en: [pharyngitis, viral pharyngitis]
  icd10: J02.9
  specialties: [ent, respiratory]
  urgency: self_care
  prior: {band: very_common, peak_age: [3, 45]}
  course: [hours, days]
  findings:
    always: [sore_throat]
    usual: [throat_redness]
    often: [odynophagia, fever, throat_dryness, cough, malaise]
    sometimes: [headache, neck_node_enlargement, runny_nose, hoarseness, throat_burning, posterior_pharyngeal_follicles,
      tonsil_enlargement, fatigue, throat_itch, muscle_pain, eye_redness, globus, nasal_congestion, anorexia,
      low_grade_fever, chills, sneezing, dry_cough, neck_node_tenderness, mild_severity]
    against: [trismus, stridor, drooling, uvular_deviation, weight_loss, spleen_enlargement, dyspnoea, muffled_voice,
      neck_swelling, petechiae]
  risks: {caught_chill: 2, sick_contact: 2, smoking: 1.3}
  ask: [tonsillar_exudate, cough, trismus, dyspnoea]
  workup: {first_line: [cbc, throat_swab]}
  picture:
    zh: 受凉或烟酒刺激后急起咽部干燥灼热、咽痛，空咽时明显，可有低热、头痛和轻咳，咽黏膜弥漫性充血，咽后壁淋巴滤泡及侧索红肿，颌下淋巴结轻度肿痛。
    en: A few days of a dry, burning sore throat that hurts on swallowing, with mild fever, headache and some cough or hoarseness; the back of the throat is diffusely red and the neck glands slightly tender.
chronic_pharyngitis:
  name: {zh: 慢性咽炎, en: Chronic pharyngitis}
  zh: [慢性咽喉炎]
  icd10: J31.2
  specialties: [ent]
  urgency: self_care
  prior: {band: common, peak_age: [20, 65]}
  course: [weeks, months, years]
  findings:
    usual: [globus, throat_discomfort, posterior_pharyngeal_follicles]
    often: [throat_dryness, throat_itch, throat_clearing, dry_cough, throat_redness, episodic]
    sometimes: [sore_throat, retching, white_sputum, throat_burning, morning_worse, hoarseness, postnasal_drip,
      acid_regurgitation, halitosis, mild_severity, throat_tightness, nausea]
    against: [fever, weight_loss, progressive_dysphagia, neck_mass]
  risks: {smoking: 2, voice_overuse: 2, alcohol_use: 1.5, dust_exposure: 2}
  ask: [globus, dysphagia, hoarseness, acid_regurgitation]
  workup: {first_line: [laryngoscopy], advanced: [gastroscopy], decisive: [laryngoscopy]}
  picture:
    zh: 数月至数年咽部异物感、干痒、灼热或微痛，总想清嗓，晨起刺激性干咳，刷牙时恶心，进食顺畅，咽黏膜慢性充血，咽后壁淋巴滤泡增生。
    en: Months or years of a dry, tickly throat with a sense of something stuck, constant throat clearing, a morning cough and gagging on brushing the teeth, while food goes down normally; the back wall of the throat is dull red and cobblestoned.
acute_tonsillitis:
  name: {zh: 急性扁桃体炎, en: Acute tonsillitis}
  zh: [(急性|)化脓性扁桃体炎, 扁桃体炎, 扁桃体发炎, 链球菌(性|)咽炎]
  en: [tonsillitis, strep throat, streptococcal (pharyngitis|tonsillitis)]
  icd10: J03.9
  specialties: [ent, paediatrics]
  urgency: routine
  prior: {band: very_common, peak_age: [3, 35]}
  course: [hours, days]
  findings:
    always: [sore_throat]
    usual: [fever, tonsil_enlargement, tonsillar_exudate, throat_redness, odynophagia]
    often: [tonsil_redness, neck_node_enlargement, neck_node_tenderness, high_fever, leukocytosis, neutrophilia,
      raised_crp, chills, headache, strep_test_positive, malaise]
    sometimes: [severe_sore_throat, ear_radiation, halitosis, anorexia, muscle_pain, fatigue, abdomen_pain, vomiting,
      sudden_onset, scratch_petechiae, dysphagia, nausea, ear_pain, neck_pain, whole_body_pain, rigors, joint_pain]
    rarely: [cough]
    against: [runny_nose, trismus, uvular_deviation, spleen_enlargement, weight_loss, stridor]
  risks: {recurrent_tonsillitis: 3, caught_chill: 2, sick_contact: 2}
  ask: [tonsillar_exudate, cough, neck_node_tenderness, trismus]
  workup: {first_line: [cbc, throat_swab, crp], advanced: [ebv_cmv_serology], decisive: [throat_swab]}
  picture:
    zh: 儿童或青年急起畏寒高热、咽痛剧烈，吞咽时加重并放射至耳，双侧扁桃体充血肿大，隐窝口有黄白色脓点，易拭去，下颌角淋巴结肿大压痛，白细胞和中性粒细胞升高。
    en: A child or young adult with sudden fever and a very sore throat that hurts to swallow; both tonsils are red and swollen with white patches of pus, the front neck nodes are tender and enlarged, and a streptococcal swab is often positive.
chronic_tonsillitis:
  name: {zh: 慢性扁桃体炎, en: Chronic tonsillitis}
  icd10: J35.0
  specialties: [ent]
  urgency: routine
  prior: {band: common, peak_age: [4, 35]}
  course: [months, years]
  findings:
    usual: [recurrent_tonsillitis, tonsil_enlargement, episodic, sore_throat]
    often: [scarred_tonsils, globus, throat_redness, snoring]
    sometimes: [halitosis, throat_dryness, neck_node_enlargement, dry_cough, fever, mouth_breathing, fatigue,
      throat_itch, odynophagia, posterior_pharyngeal_follicles, tonsil_redness, witnessed_apnoea, headache]
    against: [trismus, weight_loss]
  ask: [recurrent_tonsillitis, snoring, halitosis]
  workup: {first_line: [cbc, aso, urinalysis], advanced: [laryngoscopy]}
  picture:
    zh: 数年来咽痛发热反复发作，每年多次，受凉即发，平时咽干、异物感、口臭，睡眠打鼾，扁桃体肥大、表面凹凸有瘢痕，隐窝口可挤出干酪样物，腭舌弓慢性充血。
    en: Years of sore throats with fever several times a year, and between attacks bad breath, throat irritation and snoring; the tonsils are large, pitted and scarred with cheesy plugs in their crypts and the pillars are dusky red.
  sources: [nhc-cp2019-156-dx]
peritonsillar_abscess:
  name: {zh: 扁桃体周围脓肿, en: Peritonsillar abscess}
  zh: [扁桃体周(围炎|脓肿), 扁周脓肿]
  en: [quinsy]
  icd10: J36
  specialties: [ent, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [15, 40]}
  course: [days]
  findings:
    always: [sore_throat]
    usual: [one_sided_sore_throat, fever, odynophagia, uvular_deviation, trismus, muffled_voice, severe_sore_throat,
      leukocytosis]
    often: [drooling, ear_radiation, neck_node_enlargement, tonsil_enlargement, dysphagia, throat_redness,
      neck_node_tenderness, raised_crp, halitosis]
    sometimes: [tonsillar_exudate, high_fever, ear_pain, neck_pain, malaise, chills, headache, fatigue, anorexia,
      progressive, neck_swelling, severe_pain, jaw_pain, dehydration, antibiotic_failure, tonsil_redness]
  risks: {recurrent_tonsillitis: 3, smoking: 1.5}
  ask: [trismus, uvular_deviation, muffled_voice, stridor]
  workup: {first_line: [cbc, crp, soft_tissue_ultrasound], advanced: [neck_ct], decisive: [neck_ct]}
  picture:
    zh: 扁桃体炎三五天后发热持续，一侧咽痛加剧并放射至同侧耳部，吞咽困难、流涎，说话如口中含物，张口受限，患侧腭舌弓及软腭红肿膨隆，悬雍垂偏向对侧，穿刺有脓。
    en: Several days into a sore throat, pain becomes severe on one side and spreads to the ear, with fever, drooling, a hot-potato voice and difficulty opening the mouth; the soft palate bulges above one tonsil and pushes the uvula across.
deep_neck_infection:
  name: {zh: 咽后及咽旁脓肿, en: Retropharyngeal or parapharyngeal abscess}
  zh: [咽(后|旁)(间隙|)(脓肿|感染), 颈深部(感染|脓肿)]
  en: [(retropharyngeal|parapharyngeal) abscess, deep neck (space |)(infection|abscess)]
  icd10: J39.0
  specialties: [ent, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [1, 60]}
  course: [days, weeks]
  findings:
    usual: [fever, sore_throat, odynophagia, neck_pain, pharyngeal_bulge, leukocytosis, raised_crp]
    often: [neck_swelling, neck_restriction, dysphagia, drooling, muffled_voice, high_fever, neck_tenderness,
      neck_node_enlargement, toxic_appearance]
    sometimes: [trismus, stridor, dyspnoea, poor_feeding, neck_rigidity, chest_pain, chills, malaise, anorexia, fatigue,
      headache, neck_mass, severe_pain, progressive, ear_pain, tooth_pain, spreading_redness, irritability]
  risks: {recent_respiratory_infection: 3, diabetes: 3, dental_procedure: 3, swallowed_foreign_body: 5}
  ask: [neck_restriction, drooling, stridor, neck_swelling]
  workup: {first_line: [cbc, crp, laryngoscopy, neck_ct], advanced: [blood_culture], decisive: [neck_ct]}
  picture:
    zh: 上感、牙源性感染或异物刺伤后高热、咽痛、吞咽困难、流涎，语音含糊，颈部肿痛僵硬、头偏向一侧，可有呼吸困难，咽后壁或侧壁隆起，CT见颈深间隙脓腔。
    en: After a throat or dental infection, high fever with painful swallowing, drooling, a muffled voice and a stiff, swollen, painful neck held to one side; the pharyngeal wall bulges, breathing may be noisy, and CT shows a deep rim-enhancing collection.
epiglottitis:
  name: {zh: 急性会厌炎, en: Acute epiglottitis}
  zh: [会厌炎, 会厌脓肿]
  en: [epiglottitis, supraglottitis]
  icd10: J05.1
  specialties: [ent, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [2, 65], male: 1.8}
  course: [hours, days]
  findings:
    always: [swollen_epiglottis, sore_throat]
    usual: [odynophagia, severe_sore_throat, fever]
    often: [muffled_voice, drooling, dysphagia, dyspnoea, leukocytosis, sudden_onset, globus]
    sometimes: [stridor, tripod_posture, high_fever, respiratory_distress, toxic_appearance, neck_tenderness,
      tachycardia, agitation, hoarseness, chills, malaise, anxiety, tachypnoea, neck_pain, progressive, severe_pain,
      throat_tightness, throat_redness, orthopnoea, headache]
    against: [barking_cough, tonsillar_exudate, runny_nose]
  risks: {unvaccinated: 4, diabetes: 2}
  ask: [drooling, muffled_voice, stridor, odynophagia]
  workup:
    first_line: [pulse_oximetry, laryngoscopy, cbc]
    advanced: [blood_culture, neck_ct]
    decisive: [laryngoscopy]
  picture:
    zh: 起病急骤，发热，咽喉剧痛、吞咽时加重以致流涎，说话含糊，吸气性呼吸困难，喜前倾坐位，而口咽部检查改变轻微，喉镜见会厌充血肿胀呈球形。
    en: Over hours, fever and a throat so painful that saliva is drooled, with a muffled voice, stridor and a patient who sits leaning forward, although the mouth and tonsils look almost normal; the epiglottis is swollen and cherry red.
acute_laryngitis:
  name: {zh: 急性喉炎, en: Acute laryngitis}
  zh: [喉炎]
  en: [laryngitis]
  icd10: J04.0
  specialties: [ent]
  urgency: self_care
  prior: {band: common, peak_age: [15, 60]}
  course: [hours, days, weeks]
  findings:
    always: [hoarseness]
    usual: [inflamed_vocal_cords]
    often: [sore_throat, dry_cough, throat_dryness, throat_itch]
    sometimes: [throat_clearing, low_grade_fever, runny_nose, globus, sputum, malaise, nasal_congestion, throat_redness,
      odynophagia, fatigue, headache, sneezing, mild_severity]
    against: [stridor, drooling, weight_loss, neck_mass]
  risks: {recent_respiratory_infection: 4, voice_overuse: 4, smoking: 1.5, caught_chill: 2}
  ask: [recent_respiratory_infection, voice_overuse, stridor]
  workup: {first_line: [laryngoscopy], decisive: [laryngoscopy]}
  picture:
    zh: 感冒或大声用嗓后声音嘶哑甚至失声，喉部干痒微痛，阵发干咳，全身症状轻，喉镜见双侧声带弥漫充血肿胀、运动正常，休声一两周恢复。
    en: After a cold or a bout of shouting, the voice turns hoarse or is lost, with a dry tickly throat, slight soreness and a dry cough; both vocal cords are red and swollen but move normally, and recovery takes a week or two.
vocal_cord_polyp:
  name: {zh: 声带息肉或小结, en: Vocal cord polyp or nodules}
  zh: [声带息肉, 声带小结]
  en: [vocal (cord |fold |)(polyp|nodule)]
  icd10: J38.1
  specialties: [ent]
  urgency: routine
  prior: {band: common, peak_age: [25, 60]}
  course: [weeks, months, years]
  findings:
    always: [hoarseness, smooth_cord_lesion]
    often: [episodic, throat_clearing, gradual_onset]
    sometimes: [globus, throat_dryness, progressive, inflamed_vocal_cords, dry_cough, throat_itch, rest_better,
      throat_discomfort, constant]
    against: [laryngeal_tumour, neck_mass, haemoptysis, weight_loss, fever]
  risks: {voice_overuse: 6, smoking: 1.7}
  ask: [voice_overuse, smoking, neck_mass]
  workup: {first_line: [laryngoscopy], advanced: [biopsy], decisive: [laryngoscopy]}
  picture:
    zh: 教师、销售等用嗓多者声音嘶哑数月，多说话后加重、休声后减轻，发声易疲劳，喉镜见声带前中三分之一处表面光滑的半透明或淡红色新生物，声带活动好，闭合有缝隙。
    en: A teacher or singer has months of hoarseness and a voice that tires with use and improves with rest; laryngoscopy shows a smooth translucent swelling, or a matching pair, at the front third of freely moving vocal cords.
laryngeal_cancer:
  name: {zh: 喉癌, en: Laryngeal cancer}
  zh: [喉(恶性肿瘤|鳞癌|鳞状细胞癌), 声门(上|下|)型喉癌, 声带癌]
  en: [laryngeal carcinoma, (cancer|carcinoma) of larynx, glottic (cancer|carcinoma)]
  parents: [cancer]
  icd10: C32.9
  specialties: [ent, oncology]
  urgency: routine
  prior: {band: rare, peak_age: [50, 78], male: 9, ages: [20, 120]}
  course: [weeks, months, years]
  findings:
    always: [laryngeal_tumour]
    usual: [hoarseness, progressive, squamous_carcinoma_on_biopsy]
    often: [globus, sore_throat, cough]
    sometimes: [haemoptysis, dysphagia, dyspnoea, stridor, neck_mass, neck_node_enlargement, hard_fixed_nodes,
      weight_loss, ear_radiation, odynophagia, malignant_looking_lesion, immobile_vocal_cord, constant, ear_pain,
      halitosis, fatigue, anorexia, throat_clearing, exertional_dyspnoea]
  risks: {smoking: 7, heavy_alcohol_use: 3}
  ask: [hoarseness, smoking, neck_mass, stridor]
  workup: {first_line: [laryngoscopy], advanced: [biopsy, neck_ct], decisive: [biopsy]}
  picture:
    zh: 长期吸烟饮酒的中老年男性声音嘶哑进行性加重数月，伴咽喉异物感、痰中带血，晚期呼吸和吞咽困难、颈部肿块，喉镜见声带菜花样新生物、活动受限，病理为鳞癌。
    en: An older man who smokes and drinks has steadily worsening hoarseness for months, later with throat or ear pain, blood-streaked sputum, noisy breathing and a neck lump; laryngoscopy shows an irregular growth on a poorly moving cord.
  sources: [medquad-1-0000024_2-3]
hypopharyngeal_cancer:
  name: {zh: 下咽癌, en: Hypopharyngeal cancer}
  zh: [喉咽癌, 梨状窝癌, 下咽恶性肿瘤]
  en: [hypopharyngeal carcinoma, pyriform sinus (cancer|carcinoma)]
  parents: [cancer]
  icd10: C13.9
  specialties: [ent, oncology]
  urgency: routine
  prior: {band: very_rare, peak_age: [50, 75], male: 15, ages: [25, 120]}
  course: [weeks, months]
  findings:
    always: [hypopharyngeal_tumour]
    usual: [squamous_carcinoma_on_biopsy]
    often: [globus, sore_throat, odynophagia, dysphagia, neck_mass, neck_node_enlargement, hard_fixed_nodes,
      weight_loss, progressive]
    sometimes: [hoarseness, ear_radiation, haemoptysis, one_sided_sore_throat, cough, dyspnoea,
      malignant_looking_lesion, ear_pain, anorexia, fatigue, halitosis, progressive_dysphagia]
  risks: {smoking: 4, heavy_alcohol_use: 7, betel_chewing: 3}
  ask: [odynophagia, neck_mass, heavy_alcohol_use]
  workup: {first_line: [laryngoscopy], advanced: [biopsy, neck_ct, gastroscopy], decisive: [biopsy]}
  picture:
    zh: 嗜烟酒的中老年男性咽部异物感数月，渐有单侧吞咽疼痛并放射至耳，进行性吞咽困难、声嘶、消瘦，颈部质硬肿块，喉镜见梨状窝菜花样或溃疡性新生物。
    en: An older heavy drinker and smoker has months of something catching in the throat, then one-sided pain on swallowing that reaches the ear, worsening dysphagia, weight loss and a hard neck node; endoscopy shows an ulcerated tumour in the pyriform fossa.
  sources: [medquad-1-0000024_1-3]
nasopharyngeal_carcinoma:
  name: {zh: 鼻咽癌, en: Nasopharyngeal carcinoma}
  zh: [鼻咽(部|)恶性肿瘤]
  en: [nasopharyngeal cancer, NPC]
  parents: [cancer]
  icd10: C11.9
  specialties: [ent, oncology]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 65], male: 2.5}
  course: [weeks, months, years]
  findings:
    always: [nasopharyngeal_mass]
    usual: [neck_node_enlargement, ebv_positive]
    often: [bloody_nasal_discharge, neck_mass, hard_fixed_nodes, nasal_congestion, tinnitus, hearing_loss, ear_fullness,
      headache, painless, squamous_carcinoma_on_biopsy]
    sometimes: [epistaxis, middle_ear_fluid, diplopia, face_numbness, one_sided_nasal_blockage, one_sided_hearing_loss,
      cranial_nerve_palsy, weight_loss, unilateral_headache, progressive, ear_pain, sore_throat, postnasal_drip,
      fatigue, anorexia, blurred_vision, runny_nose, malignant_looking_lesion]
  risks: {smoking: 1.5, preserved_food_diet: 3}
  family: {nasopharyngeal_carcinoma: 6}
  ask: [bloody_nasal_discharge, neck_mass, ear_fullness, diplopia]
  workup: {first_line: [nasal_endoscopy, ebv_cmv_serology], advanced: [biopsy, neck_mri], decisive: [biopsy]}
  picture:
    zh: 华南中年人晨起回吸性涕中带血，单侧鼻塞、耳鸣耳闷和听力下降，上颈部无痛性质硬肿块，可有偏侧头痛、面麻、复视，咽隐窝见新生物，EB病毒抗体或DNA阳性。
    en: A middle-aged man from southern China has a painless hard upper neck lump, blood-stained postnasal mucus, a blocked nose and one blocked, ringing ear, later headache and double vision; endoscopy shows a mass in the nasopharynx and EBV DNA is raised.
  sources: [medquad-1-0000024_5-3]
adenoid_hypertrophy:
  name: {zh: 腺样体肥大, en: Adenoid hypertrophy}
  zh: [增殖体肥大]
  en: [enlarged adenoids, adenoidal hypertrophy]
  icd10: J35.2
  specialties: [ent, paediatrics]
  urgency: routine
  prior: {band: common, peak_age: [2, 10], ages: [0.5, 20]}
  course: [months, years]
  findings:
    always: [large_adenoids]
    usual: [snoring, mouth_breathing, nasal_congestion]
    often: [runny_nose, tonsil_enlargement, night_worse]
    sometimes: [witnessed_apnoea, hearing_loss, middle_ear_fluid, poor_concentration, cough, purulent_nasal_discharge,
      recurrent_infections, ear_fullness, insomnia, daytime_sleepiness, halitosis, bedwetting, postnasal_drip, constant,
      irritability, swollen_turbinates]
    against: [fever]
  risks: {allergic_rhinitis: 2}
  ask: [snoring, mouth_breathing, witnessed_apnoea, hearing_loss]
  workup: {first_line: [nasal_endoscopy, tympanometry], decisive: [nasal_endoscopy]}
  picture:
    zh: 学龄前后儿童长期鼻塞，睡眠打鼾、张口呼吸，时有憋气，睡不安稳，说话带闭塞性鼻音，可有听力下降和上唇上翘、硬腭高拱，鼻内镜见淋巴组织堵塞后鼻孔大部。
    en: A young child has months of a blocked nose, mouth breathing, loud snoring with pauses and restless sleep, a nasal voice and often dull hearing; endoscopy shows a pad of lymphoid tissue filling most of the back of the nose.
  sources: [nhc-cp2019-160-dx]
allergic_rhinitis:
  name: {zh: 变应性鼻炎, en: Allergic rhinitis}
  zh: [过敏性鼻炎, 花粉症]
  en: [hay fever, hayfever]
  parents: [atopy]
  icd10: J30.4
  specialties: [ent]
  urgency: self_care
  prior: {band: very_common, peak_age: [5, 45]}
  course: [days, weeks, months, years]
  findings:
    usual: [sneezing, watery_nasal_discharge, nasal_congestion, nose_itch, pale_nasal_mucosa, episodic]
    often: [eye_itch, seasonal, tearing, raised_ige, swollen_turbinates]
    sometimes: [eye_redness, postnasal_drip, throat_itch, cough, loss_of_smell, morning_worse, cold_exposure_worse,
      eosinophilia, headache, fatigue, insomnia, snoring, mouth_breathing, ear_fullness, ear_itch, sinus_tightness,
      throat_clearing, sore_throat, eyelid_swelling]
    against: [fever, purulent_nasal_discharge, muscle_pain]
  risks: {atopy: 4, asthma: 3, allergen_exposure: 6, atopic_dermatitis: 3}
  family: {atopy: 2.5}
  ask: [nose_itch, sneezing, seasonal, eye_itch]
  workup: {first_line: [nasal_endoscopy, allergen_tests], decisive: [allergen_tests]}
  picture:
    zh: 每逢春秋或晨起、接触尘螨花粉后阵发性连续打喷嚏，大量清水样鼻涕，鼻痒、鼻塞，伴眼痒流泪，反复多年，鼻黏膜苍白水肿，下鼻甲肿大，过敏原检测阳性。
    en: Every spring, or around dust and pets, bouts of repeated sneezing with an itchy, streaming, blocked nose and itchy watery eyes, often in someone with asthma or eczema; the nasal lining is pale and boggy and allergy tests are positive.
  sources: [medquad-4-0000421-1]
chronic_rhinitis:
  name: {zh: 慢性鼻炎, en: Chronic rhinitis}
  zh: [(慢性|)(肥厚性|单纯性|药物性|血管运动性)鼻炎]
  en: [(vasomotor|nonallergic|hypertrophic) rhinitis, rhinitis medicamentosa]
  icd10: J31.0
  specialties: [ent]
  urgency: self_care
  prior: {band: common, peak_age: [15, 60]}
  course: [months, years]
  findings:
    always: [nasal_congestion]
    usual: [swollen_turbinates, runny_nose]
    often: [alternating_nasal_blockage, episodic]
    sometimes: [postnasal_drip, loss_of_smell, headache, night_worse, lying_worse, throat_dryness, snoring,
      cold_exposure_worse, mouth_breathing, sneezing, dizziness, watery_nasal_discharge, septal_deviation,
      throat_clearing, ear_fullness, constant]
    against: [fever, nose_itch, nasal_polyp_seen, sinus_opacification]
  risks: {decongestant_overuse: 8, dust_exposure: 2, smoking: 1.3}
  ask: [alternating_nasal_blockage, nose_itch, decongestant_overuse]
  workup: {first_line: [nasal_endoscopy], advanced: [allergen_tests, sinus_ct], decisive: [nasal_endoscopy]}
  picture:
    zh: 长期间歇性或两侧交替性鼻塞，夜间、静坐和寒冷时加重，活动后减轻，侧卧时下侧鼻腔堵，黏液涕多，鼻黏膜慢性充血，下鼻甲肿胀或肥厚。
    en: Months or years of nasal blockage that swaps from side to side, worse at night and in the cold and better with exercise, with mucus and postnasal drip, sometimes after overusing sprays; the inferior turbinates are congested and swollen.
acute_sinusitis:
  name: {zh: 急性鼻窦炎, en: Acute sinusitis}
  zh: [急性(鼻鼻窦|上颌窦|额窦|化脓性鼻窦)炎]
  en: [acute (bacterial |)rhinosinusitis, sinus infection, acute bacterial sinusitis]
  icd10: J01.9
  specialties: [ent]
  urgency: routine
  prior: {band: common, peak_age: [8, 60]}
  course: [days, weeks]
  findings:
    usual: [nasal_congestion, purulent_nasal_discharge, face_pain, sinus_opacification]
    often: [headache, sinus_tenderness, sinus_pain, fever, forehead_pain, loss_of_smell, postnasal_drip,
      swollen_turbinates, leaning_forward_worse, cough, sinus_tightness]
    sometimes: [tooth_pain, halitosis, fatigue, ear_fullness, morning_worse, leukocytosis, malaise, sore_throat,
      eye_pain, progressive, dull_pain, distending_pain, throbbing_pain, face_swelling, ear_pain, dizziness, anorexia,
      chills, taste_change]
    against: [neck_rigidity]
  risks: {recent_respiratory_infection: 5, allergic_rhinitis: 2}
  ask: [purulent_nasal_discharge, sinus_tenderness, recent_respiratory_infection, eyelid_swelling]
  workup: {first_line: [nasal_endoscopy, cbc], advanced: [sinus_ct], decisive: [nasal_endoscopy]}
  picture:
    zh: 感冒一周多仍加重，持续鼻塞、大量黄脓涕，面颊或前额胀痛，低头时明显且有时间规律，可有发热、上牙痛和嗅觉减退，鼻窦区压痛，中鼻道见脓性分泌物。
    en: A cold that lasts beyond ten days or worsens again, with a blocked nose, thick yellow-green discharge, and pain and pressure over the cheeks or forehead that is worse on bending forward, with fever, upper toothache and tender sinuses.
  sources: [medquad-4-0000816-1]
chronic_sinusitis:
  name: {zh: 慢性鼻窦炎, en: Chronic sinusitis}
  zh: [慢性(鼻鼻窦|上颌窦|全组鼻窦|副鼻窦)炎, 鼻窦炎, 副鼻窦炎]
  en: [chronic rhinosinusitis, sinusitis]
  icd10: J32.9
  specialties: [ent]
  urgency: routine
  prior: {band: common, peak_age: [15, 65]}
  course: [weeks, months, years]
  findings:
    always: [sinus_opacification]
    usual: [nasal_congestion, purulent_nasal_discharge]
    often: [loss_of_smell, headache, postnasal_drip, swollen_turbinates, episodic, face_pain]
    sometimes: [sinus_tenderness, sinus_tightness, nasal_polyp_seen, cough, dizziness, halitosis, poor_concentration,
      septal_deviation, fatigue, forehead_pain, sneezing, distending_pain, dull_pain, ear_fullness, memory_loss,
      throat_clearing, tooth_pain, snoring, sore_throat, antibiotic_failure, constant]
    against: [high_fever, sinus_wall_destruction]
  risks: {allergic_rhinitis: 2, asthma: 2, smoking: 1.3}
  ask: [purulent_nasal_discharge, loss_of_smell, bloody_nasal_discharge]
  workup: {first_line: [nasal_endoscopy, sinus_ct], advanced: [allergen_tests], decisive: [sinus_ct]}
  picture:
    zh: 鼻塞、流黏脓涕反复三个月以上，感冒后加重，涕倒流，嗅觉减退，头面部闷胀钝痛，记忆力下降，中鼻道黏膜水肿有脓性分泌物，CT示鼻窦黏膜增厚、窦腔密度增高。
    en: More than three months of nasal blockage, thick discoloured discharge and postnasal drip, with a poor sense of smell and dull facial pressure or headache; endoscopy shows pus in the middle meatus and CT thickened, opacified sinuses.
  sources: [nhc-cp2019-157-dx]
nasal_polyps:
  name: {zh: 鼻息肉, en: Nasal polyps}
  en: [nasal polyposis]
  icd10: J33.9
  specialties: [ent]
  urgency: routine
  prior: {band: uncommon, peak_age: [25, 65], male: 1.8}
  course: [months, years]
  findings:
    always: [nasal_polyp_seen, nasal_congestion]
    usual: [loss_of_smell, runny_nose, sinus_opacification]
    often: [progressive, constant, postnasal_drip, purulent_nasal_discharge]
    sometimes: [headache, snoring, sneezing, mouth_breathing, eosinophilia, ear_fullness, face_tightness, taste_change,
      dizziness, cough, swollen_turbinates, septal_deviation, one_sided_nasal_blockage, fatigue, wheeze]
    against: [sinus_wall_destruction, epistaxis, fever]
  risks: {asthma: 4, allergic_rhinitis: 2, chronic_sinusitis: 4}
  ask: [loss_of_smell, asthma, bloody_nasal_discharge]
  workup: {first_line: [nasal_endoscopy, sinus_ct], advanced: [biopsy], decisive: [nasal_endoscopy]}
  picture:
    zh: 双侧持续性鼻塞进行性加重，嗅觉减退或丧失，流涕，闭塞性鼻音，睡眠打鼾，常伴哮喘，鼻腔内见灰白色半透明、表面光滑的荔枝肉样新生物，质软可移动。
    en: An adult, often with asthma or aspirin sensitivity, has steadily worsening blockage of both nostrils, loss of smell, a runny nose and snoring; smooth, pale, grape-like insensitive swellings fill the nasal cavity.
deviated_septum:
  name: {zh: 鼻中隔偏曲, en: Deviated nasal septum}
  icd10: J34.2
  specialties: [ent]
  urgency: routine
  prior: {band: common, peak_age: [16, 50], male: 2.5}
  course: [months, years]
  findings:
    always: [septal_deviation]
    usual: [nasal_congestion]
    often: [one_sided_nasal_blockage, swollen_turbinates, constant]
    sometimes: [epistaxis, headache, snoring, runny_nose, loss_of_smell, nose_deformity, alternating_nasal_blockage,
      mouth_breathing, dizziness, sneezing, nose_dryness, postnasal_drip, episodic, progressive]
    against: [fever, nose_mass]
  risks: {nose_injury: 3}
  ask: [one_sided_nasal_blockage, epistaxis, nose_injury]
  workup: {first_line: [nasal_endoscopy], advanced: [sinus_ct], decisive: [nasal_endoscopy]}
  picture:
    zh: 青年人多年持续性鼻塞，一侧为重，可有反复鼻出血和同侧反射性头痛，或有鼻外伤史，检查见中隔呈C形或S形弯向一侧并有棘或嵴，对侧下鼻甲代偿性肥大。
    en: A young adult has years of nasal blockage mainly on one side, with occasional nosebleeds, headache and snoring, sometimes after an old injury; the septum bends into that nostril with a spur and the opposite turbinate is enlarged.
  sources: [nhc-cp2019-161-dx]
nosebleed:
  name: {zh: 鼻腔局部出血, en: Nosebleed of local origin}
  en: [anterior epistaxis, posterior epistaxis]
  icd10: R04.0
  specialties: [ent, emergency]
  urgency: routine
  prior: {band: common}
  course: [sudden, hours, days, weeks, months]
  findings:
    always: [epistaxis]
    usual: [septal_bleeding_point]
    often: [episodic, sudden_onset, self_limiting]
    sometimes: [nose_dryness, high_blood_pressure, dizziness, septal_deviation, nasal_congestion, headache, anxiety,
      palpitations, nausea, fatigue]
    rarely: [anaemia, pallor, haematemesis]
    against: [petechiae, thrombocytopenia, nose_mass, nasopharyngeal_mass, easy_bruising]
  risks: {nose_picking: 4, hypertension: 2, anticoagulant_use: 3, antiplatelet_use: 2, allergic_rhinitis: 1.5}
  ask: [easy_bruising, anticoagulant_use, nose_picking, one_sided_nasal_blockage]
  workup: {first_line: [nasal_endoscopy, cbc, coagulation], decisive: [nasal_endoscopy]}
  picture:
    zh: 儿童挖鼻、天气干燥或老年人血压升高时一侧鼻腔突然流鲜血，可反复发作，压迫鼻翼或填塞后停止，鼻中隔前下方见黏膜糜烂或出血点，血小板和凝血功能正常。
    en: Sudden bleeding from one nostril in a child who picks the nose, in dry weather, or in an older adult with hypertension or on blood thinners; it stops with pinching or packing, and a bleeding point is seen on the front of the septum.
nasal_fracture:
  name: {zh: 鼻骨骨折, en: Nasal bone fracture}
  en: [broken nose]
  icd10: S02.2
  specialties: [ent, emergency]
  urgency: urgent
  prior: {band: uncommon, peak_age: [12, 50], male: 3, requires: [injury]}
  course: [sudden, hours, days]
  findings:
    always: [nose_injury]
    usual: [nose_pain, epistaxis, nose_fracture, swelling]
    often: [nose_deformity, nasal_congestion, tenderness, face_swelling, bony_crepitus]
    sometimes: [eye_bruising, septal_deviation, wound, headache, dizziness, face_pain, face_injury, bruising,
      loss_of_smell, eyelid_swelling]
    against: [csf_leak]
  risks: {direct_blow: 5, sports_injury: 2, traffic_accident: 2, fall: 2}
  ask: [nose_deformity, csf_leak, diplopia, loss_of_consciousness]
  workup: {first_line: [nasal_endoscopy, sinus_ct], decisive: [sinus_ct]}
  picture:
    zh: 鼻部被拳击、碰撞或摔伤后疼痛、鼻出血、鼻塞，鼻背肿胀淤青，鼻梁塌陷或歪斜，局部压痛并有骨擦感，CT示鼻骨骨质连续性中断。
    en: After a punch, fall or sports collision, the nose is painful, bleeding, swollen and blocked, with a crooked or flattened bridge, bruising under the eyes, and tenderness with grating over the nasal bones.
sinonasal_cancer:
  name: {zh: 鼻腔鼻窦恶性肿瘤, en: Sinonasal cancer}
  zh: [上颌窦(癌|恶性肿瘤), 鼻窦癌, 鼻腔癌, 筛窦癌]
  en: [(maxillary sinus|paranasal sinus|sinonasal) (cancer|carcinoma)]
  parents: [cancer]
  icd10: C31.9
  specialties: [ent, oncology]
  urgency: routine
  prior: {band: very_rare, peak_age: [45, 75], male: 2}
  course: [weeks, months]
  findings:
    usual: [one_sided_nasal_blockage, nose_mass, sinus_wall_destruction, bloody_nasal_discharge]
    often: [epistaxis, face_pain, face_swelling, face_numbness, progressive, squamous_carcinoma_on_biopsy,
      purulent_nasal_discharge]
    sometimes: [loose_teeth, tooth_pain, proptosis, diplopia, tearing, headache, loss_of_smell, trismus,
      neck_node_enlargement, weight_loss, fatigue, one_sided_foul_nasal_discharge, ear_fullness, eye_pain,
      malignant_looking_lesion]
  risks: {smoking: 2, dust_exposure: 3}
  ask: [one_sided_nasal_blockage, face_numbness, loose_teeth, diplopia]
  workup: {first_line: [nasal_endoscopy, sinus_ct], advanced: [biopsy, neck_mri], decisive: [biopsy]}
  picture:
    zh: 中老年人单侧进行性鼻塞，脓血涕带臭味，同侧面颊疼痛麻木、隆起，上磨牙松动，眼球移位或复视，鼻腔见质脆易出血的新生物，CT示窦内肿块伴骨质破坏。
    en: An older adult with progressive blockage and foul blood-stained discharge from one nostril, a painful, numb or swollen cheek, loose upper teeth or a displaced eye; a friable nasal mass is seen and CT shows destruction of the sinus wall.
  sources: [medquad-1-0000024_7-3, nhc-cp2019-162-dx]
pharyngeal_foreign_body:
  name: {zh: 咽部异物, en: Pharyngeal foreign body}
  zh: [咽(喉部|喉|内)异物, 鱼刺卡喉]
  en: [fish bone in throat]
  icd10: T17.2
  specialties: [ent, emergency]
  urgency: urgent
  prior: {band: common, requires: [swallowed_foreign_body]}
  course: [sudden, hours, days]
  findings:
    always: [swallowed_foreign_body]
    usual: [sore_throat, globus, odynophagia, throat_foreign_body_seen]
    often: [sharp_pain, sudden_onset, one_sided_sore_throat]
    sometimes: [drooling, dysphagia, retching, throat_redness, cough]
    against: [fever, retrosternal_pain]
  ask: [swallowed_foreign_body, retrosternal_pain, dyspnoea]
  workup: {first_line: [laryngoscopy], advanced: [neck_ct, gastroscopy], decisive: [laryngoscopy]}
  picture:
    zh: 吃鱼或带骨食物时突感咽部刺痛和异物感，位置固定，吞咽时加重，吞饭团后依旧，可有流涎，扁桃体、舌根或会厌谷见鱼刺。
    en: While eating fish or chicken, a sudden sharp pricking at one fixed spot in the throat that hurts with every swallow; a small bone is seen lodged in the tonsil, the base of the tongue or the vallecula.
acute_otitis_media:
  name: {zh: 急性中耳炎, en: Acute otitis media}
  zh: [急性化脓性中耳炎, 中耳炎]
  en: [otitis media, AOM, middle ear infection, ear infection]
  icd10: H66.9
  specialties: [ent, paediatrics]
  urgency: routine
  prior: {band: common, peak_age: [0.5, 12]}
  course: [hours, days]
  findings:
    always: [red_eardrum]
    usual: [ear_pain, fever]
    often: [hearing_loss, runny_nose, irritability, nasal_congestion, ear_fullness, leukocytosis, cough]
    sometimes: [ear_discharge, eardrum_perforation, infant_crying, tinnitus, anorexia, vomiting, headache,
      middle_ear_fluid, night_worse, high_fever, throbbing_pain, poor_feeding, sore_throat, insomnia, malaise,
      diarrhoea, fatigue, severe_pain, sudden_onset, one_sided_hearing_loss, dizziness, conductive_hearing_loss]
    against: [tragal_tenderness, protruding_ear]
  risks: {recent_respiratory_infection: 5, daycare: 2}
  ask: [ear_pain, ear_discharge, mastoid_tenderness, recent_respiratory_infection]
  workup: {first_line: [otoscopy, cbc], advanced: [tympanometry], decisive: [otoscopy]}
  picture:
    zh: 小儿感冒后突发耳深部跳痛、发热，夜间哭闹抓耳，听力下降，鼓膜充血膨隆、标志不清，穿孔流脓后耳痛和发热随即减轻。
    en: A few days into a cold, a young child develops earache and fever, crying at night and tugging the ear, with muffled hearing; the eardrum is red and bulging, and the pain eases if it bursts and drains pus.
  sources: [medquad-4-0000311-1]
otitis_media_with_effusion:
  name: {zh: 分泌性中耳炎, en: Otitis media with effusion}
  zh: [(渗出性|浆液性|卡他性|非化脓性)中耳炎]
  en: [glue ear, (serous|secretory) otitis media]
  icd10: H65.9
  specialties: [ent]
  urgency: routine
  prior: {band: common, peak_age: [2, 60]}
  course: [days, weeks, months]
  findings:
    always: [middle_ear_fluid]
    usual: [hearing_loss, ear_fullness, conductive_hearing_loss]
    often: [tinnitus, autophony, nasal_congestion]
    sometimes: [ear_pain, snoring, runny_nose, poor_concentration, large_adenoids, one_sided_hearing_loss,
      bilateral_hearing_loss, dizziness, mouth_breathing, mastoid_opacification, episodic, poor_speech_discrimination]
    against: [fever, ear_discharge, eardrum_perforation]
  risks: {recent_respiratory_infection: 4, adenoid_hypertrophy: 5, pressure_change: 5, allergic_rhinitis: 2,
    radiotherapy: 3}
  ask: [ear_fullness, autophony, bloody_nasal_discharge]
  workup: {first_line: [otoscopy, tympanometry, audiometry], advanced: [nasal_endoscopy], decisive: [tympanometry]}
  picture:
    zh: 感冒或乘飞机后耳内闷胀堵塞、听力下降，自听增强，低调耳鸣，头位改变时听力可好转，儿童看电视声音开大，鼓膜内陷呈琥珀色，见液平或气泡，鼓室图B型。
    en: After a cold or flight, the ear feels blocked with muffled hearing, popping and an echoing voice, or a child turns the television up; the eardrum is dull, amber and retracted with bubbles behind it, and the tympanogram is flat.
  sources: [nhc-cp2019-154-dx]
chronic_suppurative_otitis_media:
  name: {zh: 慢性化脓性中耳炎, en: Chronic suppurative otitis media}
  zh: [慢性中耳炎]
  en: [chronic otitis media, CSOM]
  icd10: H66.3
  specialties: [ent]
  urgency: routine
  prior: {band: uncommon, peak_age: [15, 65]}
  course: [weeks, months, years]
  findings:
    always: [eardrum_perforation]
    usual: [ear_discharge, hearing_loss, episodic, conductive_hearing_loss]
    often: [tinnitus, mastoid_opacification, one_sided_hearing_loss]
    sometimes: [ear_fullness, ear_pain, since_childhood, foul_ear_discharge, ear_itch, dizziness, headache, progressive,
      bilateral_hearing_loss, painless, red_eardrum]
    against: [fever, attic_debris]
  risks: {swimming: 2, recent_respiratory_infection: 1.5}
  ask: [ear_discharge, foul_ear_discharge, vertigo, facial_droop]
  workup: {first_line: [otoscopy, audiometry], advanced: [temporal_bone_ct, wound_culture], decisive: [otoscopy]}
  picture:
    zh: 一侧耳反复流脓多年，感冒或耳内进水后发作，脓液呈黏液性，听力逐渐下降，可有耳鸣，鼓膜紧张部中央性穿孔，传导性听力损失。
    en: For years one ear has drained mucopus on and off, painlessly, after colds or getting water in it, with gradually reduced hearing; the eardrum has a central perforation and the audiogram shows a conductive loss.
  sources: [nhc-cp2019-155-dx]
cholesteatoma:
  name: {zh: 中耳胆脂瘤, en: Cholesteatoma}
  zh: [胆脂瘤, 胆脂瘤型中耳炎]
  icd10: H71
  specialties: [ent]
  urgency: routine
  prior: {band: rare, peak_age: [10, 60]}
  course: [months, years]
  findings:
    usual: [attic_debris, ear_discharge, hearing_loss, conductive_hearing_loss, mastoid_opacification]
    often: [foul_ear_discharge, eardrum_perforation, tinnitus, progressive, one_sided_hearing_loss, episodic]
    sometimes: [ear_pain, vertigo, headache, ear_fullness, ear_bleeding, bone_destruction, dizziness, canal_granulation,
      antibiotic_failure]
    rarely: [peripheral_facial_palsy]
  risks: {chronic_suppurative_otitis_media: 5}
  ask: [foul_ear_discharge, vertigo, facial_droop, headache]
  workup: {first_line: [otoscopy, audiometry, temporal_bone_ct], decisive: [temporal_bone_ct]}
  picture:
    zh: 一侧耳长期持续流少量恶臭脓液，听力进行性下降，鼓膜松弛部或边缘性穿孔，内有灰白色豆渣样物，可出现眩晕、面瘫或头痛，CT示上鼓室及乳突软组织影伴骨质破坏。
    en: Persistent scanty foul-smelling discharge from one ear despite drops, with progressive hearing loss and sometimes vertigo or facial weakness; a retraction pocket at the top of the drum holds white flaky debris, and CT shows soft tissue eroding bone.
mastoiditis:
  name: {zh: 急性乳突炎, en: Acute mastoiditis}
  zh: [乳突炎, 耳后骨膜下脓肿]
  en: [mastoiditis]
  icd10: H70.0
  specialties: [ent, paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [0.5, 15]}
  course: [days, weeks]
  findings:
    usual: [mastoid_tenderness, mastoid_swelling, ear_pain, fever, mastoid_opacification, red_eardrum, leukocytosis]
    often: [mastoid_redness, protruding_ear, ear_discharge, mastoid_pain, hearing_loss, raised_crp]
    sometimes: [headache, irritability, fluctuance, high_fever, anorexia, malaise, fatigue, vomiting, runny_nose,
      eardrum_perforation, antibiotic_failure, severe_pain, throbbing_pain, neck_pain, poor_feeding]
  risks: {acute_otitis_media: 10}
  ask: [mastoid_tenderness, protruding_ear, headache, neck_rigidity]
  workup: {first_line: [otoscopy, cbc, crp, temporal_bone_ct], advanced: [brain_mri], decisive: [temporal_bone_ct]}
  picture:
    zh: 急性中耳炎一至三周后耳痛、发热再度加重，流脓增多，耳后乳突区红肿压痛，耳后沟消失，耳廓被推向前外，CT示乳突气房混浊积液、骨隔破坏。
    en: A child whose ear infection worsens after a week or two, with fever, deep ear pain and discharge, has a red, tender, boggy swelling behind the ear that pushes the pinna forward; CT shows opacified, coalescing air cells.
otitis_externa:
  name: {zh: 外耳道炎, en: Otitis externa}
  zh: [外耳炎, 急性外耳道炎, 外耳道疖]
  en: [swimmer's ear, external otitis]
  icd10: H60.9
  specialties: [ent]
  urgency: routine
  prior: {band: common, peak_age: [7, 60]}
  course: [hours, days, weeks]
  findings:
    usual: [ear_pain, tragal_tenderness, ear_canal_swelling]
    often: [ear_itch, ear_discharge, ear_fullness, ear_redness]
    sometimes: [hearing_loss, chewing_worse, low_grade_fever, neck_node_enlargement, severe_pain, ear_tenderness,
      jaw_pain, tinnitus, headache, ear_radiation, night_worse, foul_ear_discharge, progressive]
    against: [red_eardrum, eardrum_perforation, high_fever]
  risks: {swimming: 8, ear_picking: 6, diabetes: 2}
  ask: [tragal_tenderness, swimming, ear_picking, diabetes]
  workup: {first_line: [otoscopy], advanced: [wound_culture, glucose], decisive: [otoscopy]}
  picture:
    zh: 游泳进水或挖耳后耳内灼痒继而疼痛，咀嚼时加重，少量渗液，耳屏压痛和耳廓牵拉痛明显，外耳道皮肤弥漫充血肿胀、变窄，鼓膜完整。
    en: After swimming or using cotton buds, the ear itches and then becomes very painful with a little discharge and a blocked feeling; pressing the tragus or pulling the pinna hurts, and the canal is red, swollen and full of debris.
earwax_impaction:
  name: {zh: 耵聍栓塞, en: Earwax impaction}
  en: [cerumen impaction, impacted (cerumen|earwax|wax)]
  icd10: H61.2
  specialties: [ent]
  urgency: self_care
  prior: {band: common}
  course: [days, weeks, months]
  findings:
    always: [earwax_plug]
    usual: [ear_fullness, hearing_loss]
    often: [conductive_hearing_loss]
    sometimes: [tinnitus, ear_pain, ear_itch, autophony, one_sided_hearing_loss]
    rarely: [dizziness, cough]
    against: [fever, ear_discharge, sensorineural_hearing_loss]
  risks: {ear_picking: 3, swimming: 3}
  ask: [ear_fullness, ear_picking, swimming]
  workup: {first_line: [otoscopy], advanced: [audiometry], decisive: [otoscopy]}
  picture:
    zh: 耳内堵塞感和听力下降，洗澡或游泳进水后突然加重，可有耳鸣或胀痛，外耳道被棕黑色硬块完全堵塞，看不到鼓膜，取出后听力立即恢复。
    en: One ear feels plugged and hearing is muffled, often suddenly after a shower or using cotton buds, with mild ringing or ache; a dark brown plug fills the canal and hides the drum, and hearing returns once it is removed.
traumatic_eardrum_perforation:
  name: {zh: 外伤性鼓膜穿孔, en: Traumatic eardrum perforation}
  zh: [鼓膜外伤, 创伤性鼓膜穿孔]
  en: [traumatic tympanic membrane perforation]
  icd10: S09.2
  specialties: [ent, emergency]
  urgency: urgent
  prior: {band: uncommon, peak_age: [10, 50], requires: [injury, ear_picking, pressure_change]}
  course: [sudden, hours, days]
  findings:
    always: [eardrum_perforation]
    usual: [hearing_loss, ear_pain]
    often: [tinnitus, ear_fullness, ear_bleeding, sudden_onset, conductive_hearing_loss, ear_blow]
    sometimes: [dizziness, headache]
    against: [fever, csf_leak]
  risks: {ear_picking: 5, pressure_change: 5}
  ask: [ear_blow, vertigo, csf_leak]
  workup: {first_line: [otoscopy, audiometry], advanced: [temporal_bone_ct], decisive: [otoscopy]}
  picture:
    zh: 耳部被掌掴、爆震或挖耳戳伤后突发耳痛、耳闷、耳鸣和听力下降，外耳道少量出血，鼓膜紧张部见裂隙状或不规则穿孔，边缘有血迹。
    en: Immediately after a slap, blast, dive or poke with a cotton bud, sharp ear pain with ringing, muffled hearing and a little blood from the canal; the eardrum shows a ragged tear with bloody edges.
sudden_sensorineural_hearing_loss:
  name: {zh: 突发性耳聋, en: Sudden sensorineural hearing loss}
  zh: [突聋, 突发性聋, 特发性突聋]
  en: [sudden deafness, SSNHL]
  icd10: H91.2
  specialties: [ent]
  urgency: urgent
  must_not_miss: true
  prior: {band: uncommon, peak_age: [30, 65]}
  course: [sudden, hours, days, weeks]
  findings:
    always: [hearing_loss, sensorineural_hearing_loss]
    usual: [sudden_hearing_loss, one_sided_hearing_loss, tinnitus, sudden_onset]
    often: [ear_fullness]
    sometimes: [vertigo, dizziness, nausea, vomiting, insomnia, anxiety, headache, unsteady_gait, constant]
    against: [ear_discharge, middle_ear_fluid, earwax_plug, fluctuating_hearing_loss, focal_deficit,
      conductive_hearing_loss, episodic]
  risks: {overwork: 2, recent_respiratory_infection: 1.5, diabetes: 1.5, life_stress: 1.5}
  ask: [sudden_hearing_loss, tinnitus, vertigo, focal_deficit]
  workup: {first_line: [otoscopy, audiometry, tympanometry], advanced: [brain_mri], decisive: [audiometry]}
  picture:
    zh: 劳累或晨起时一侧耳听力在数分钟至三天内骤然下降，伴持续耳鸣和耳闷，部分有眩晕恶心，外耳道通畅、鼓膜完整，纯音测听示相邻频率感音神经性听力损失。
    en: An adult wakes with, or develops within three days, marked loss of hearing in one ear with ringing and fullness and sometimes vertigo; the canal and drum look normal, and the audiogram shows a sensorineural loss across adjacent frequencies.
  sources: [nhc-cp2019-159-dx]
presbycusis:
  name: {zh: 老年性聋, en: Presbycusis}
  zh: [老年性(耳聋|听力损失)]
  en: [age related hearing loss, presbyacusis]
  icd10: H91.1
  specialties: [ent]
  urgency: routine
  prior: {band: common, peak_age: [62, 95], ages: [45, 120]}
  course: [years]
  findings:
    always: [hearing_loss, sensorineural_hearing_loss]
    usual: [bilateral_hearing_loss, poor_speech_discrimination, gradual_onset, progressive]
    often: [tinnitus, symmetrical]
    sometimes: [social_withdrawal, hyperacusis]
    rarely: [dizziness]
    against: [ear_pain, ear_discharge, sudden_hearing_loss, conductive_hearing_loss, vertigo]
  risks: {noise_exposure: 2.5, diabetes: 1.3}
  ask: [bilateral_hearing_loss, poor_speech_discrimination, noise_exposure]
  workup: {first_line: [otoscopy, audiometry, tympanometry], decisive: [audiometry]}
  picture:
    zh: 老年人双耳听力多年来缓慢对称下降，听得见却听不清，嘈杂环境中交谈尤其困难，常伴高调耳鸣，鼓膜正常，测听示以高频下降为主的感音神经性损失。
    en: An older person has slowly lost hearing in both ears over years, struggling to follow conversation in noisy rooms and turning the television up, often with high-pitched ringing; the drums are normal and the audiogram slopes at high frequencies.
otosclerosis:
  name: {zh: 耳硬化症, en: Otosclerosis}
  zh: [耳硬化]
  icd10: H80.9
  specialties: [ent]
  urgency: routine
  prior: {band: very_rare, peak_age: [20, 45], male: 0.5}
  course: [years]
  findings:
    always: [hearing_loss]
    usual: [conductive_hearing_loss, progressive, bilateral_hearing_loss, stapes_fixation]
    often: [tinnitus, gradual_onset]
    sometimes: [autophony, dizziness, one_sided_hearing_loss]
    against: [ear_discharge, eardrum_perforation, middle_ear_fluid, ear_pain]
  risks: {pregnant: 2}
  family: {hearing_loss: 4, otosclerosis: 10}
  ask: [stapes_fixation, ear_discharge, tinnitus]
  workup: {first_line: [otoscopy, audiometry, tympanometry], advanced: [temporal_bone_ct], decisive: [audiometry]}
  picture:
    zh: 青年女性双耳听力缓慢进行性下降，妊娠后加重，伴低调耳鸣，在嘈杂处反而听得清，常有家族史，鼓膜正常，传导性聋，骨导曲线在2000赫兹处有切迹。
    en: A young woman with slowly progressive hearing loss in both ears, worse in pregnancy, who hears better in noisy places and has an affected parent; the drums are normal and the audiogram shows a conductive loss with a notch at two kilohertz.
bppv:
  name: {zh: 良性阵发性位置性眩晕, en: Benign paroxysmal positional vertigo}
  zh: [耳石症, 良性(阵发性|)位置性眩晕, 位置性眩晕]
  en: [BPPV, benign positional vertigo]
  icd10: H81.1
  specialties: [ent, neurology]
  urgency: routine
  prior: {band: common, peak_age: [40, 75], male: 0.5}
  course: [sudden, hours, days, weeks, months]
  findings:
    always: [dizziness]
    usual: [vertigo, position_change_worse, lasts_seconds, positive_dix_hallpike, episodic]
    often: [nausea, nystagmus, sudden_onset, self_limiting, lying_worse, movement_worse]
    sometimes: [vomiting, unsteady_gait, sweating, morning_worse, rest_better, palpitations, anxiety, fall, headache,
      lasts_minutes]
    against: [hearing_loss, tinnitus, focal_deficit, central_nystagmus, diplopia, dysarthria, constant, ataxia]
  risks: {head_injury: 2, osteoporosis: 1.5}
  ask: [position_change_worse, lasts_seconds, positive_dix_hallpike, hearing_loss, focal_deficit]
  workup: {first_line: [positional_test], advanced: [audiometry, brain_mri], decisive: [positional_test]}
  picture:
    zh: 起床、躺下、翻身或抬头时突发天旋地转，每次持续数秒至一分钟，保持头位不动即缓解，伴恶心，反复发作，听力正常，变位试验诱发有潜伏期、可疲劳的旋转性眼震。
    en: The room spins for less than a minute whenever the patient rolls over in bed, lies down, gets up or looks up, with nausea, and settles on keeping still; hearing is normal and positional testing provokes brief torsional nystagmus.
meniere_disease:
  name: {zh: 梅尼埃病, en: Meniere disease}
  zh: [美尼尔(氏|)(病|综合征|症), 梅尼埃(氏病|综合征), 膜迷路积水]
  en: [Meniere's, Ménière's, Ménière, endolymphatic hydrops]
  icd10: H81.0
  specialties: [ent]
  urgency: routine
  prior: {band: uncommon, peak_age: [30, 60], male: 0.75}
  course: [hours, days, weeks, months, years]
  findings:
    always: [vertigo]
    usual: [episodic, tinnitus, hearing_loss, nausea, vomiting, ear_fullness, sensorineural_hearing_loss]
    often: [fluctuating_hearing_loss, one_sided_hearing_loss, nystagmus, sweating, sudden_onset, self_limiting]
    sometimes: [pallor, unsteady_gait, abnormal_head_impulse, position_change_worse, headache, anxiety, hyperacusis,
      fatigue, lasts_minutes, movement_worse, palpitations]
    against: [focal_deficit, loss_of_consciousness, lasts_seconds, central_nystagmus, diplopia, ear_discharge]
  risks: {overwork: 1.5}
  ask: [fluctuating_hearing_loss, tinnitus, ear_fullness, focal_deficit]
  workup: {first_line: [otoscopy, audiometry], advanced: [vestibular_tests, brain_mri], decisive: [audiometry]}
  picture:
    zh: 中年人反复发作旋转性眩晕，每次二十分钟至数小时，伴恶心呕吐、出冷汗，发作时一侧耳鸣、耳胀满感和波动性听力下降，神志清楚，间歇期缓解，测听示低频感音神经性损失。
    en: A middle-aged adult has repeated attacks of spinning vertigo lasting twenty minutes to hours, with vomiting, and roaring tinnitus, fullness and fluctuating hearing in one ear; audiometry shows a low-frequency sensorineural loss.
  sources: [medquad-4-0000597-1]
vestibular_neuritis:
  name: {zh: 前庭神经炎, en: Vestibular neuritis}
  zh: [前庭神经元炎, 迷路炎]
  en: [vestibular neuronitis, labyrinthitis]
  icd10: H81.2
  specialties: [ent, neurology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [25, 65]}
  course: [sudden, hours, days, weeks]
  findings:
    always: [vertigo]
    usual: [nausea, vomiting, nystagmus, abnormal_head_impulse, unsteady_gait, constant]
    often: [sudden_onset, position_change_worse]
    sometimes: [sweating, pallor, romberg_sign, blurred_vision, movement_worse, malaise, fatigue, anorexia, headache,
      anxiety, fall]
    rarely: [hearing_loss, tinnitus]
    against: [focal_deficit, central_nystagmus, diplopia, dysarthria, lasts_seconds, episodic, ataxia]
  risks: {recent_respiratory_infection: 4}
  ask: [abnormal_head_impulse, central_nystagmus, hearing_loss, focal_deficit]
  workup: {first_line: [otoscopy, vestibular_tests, audiometry], advanced: [brain_mri], decisive: [vestibular_tests]}
  picture:
    zh: 感冒后一两周突发剧烈持续性眩晕，历时数日，头动时加重，伴恶心呕吐，站立时向一侧倾倒，听力正常，见方向固定的水平旋转性自发眼震，甩头试验阳性。
    en: A week or two after a viral illness, severe continuous vertigo lasting days with vomiting and veering to one side, worse on moving the head; hearing is normal, nystagmus beats in one direction and the head impulse test is abnormal.
thyroglossal_cyst:
  name: {zh: 甲状舌管囊肿, en: Thyroglossal duct cyst}
  zh: [甲状舌(骨囊肿|管瘘)]
  en: [thyroglossal cyst]
  icd10: Q89.2
  specialties: [ent, surgery, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [2, 30]}
  course: [days, weeks, months, years]
  findings:
    always: [neck_mass]
    usual: [midline_neck_cyst, moves_with_tongue, moves_with_swallowing, painless]
    often: [gradual_onset]
    sometimes: [since_childhood, neck_tenderness, sinus_tract, globus, skin_redness, neck_swelling, neck_pain,
      dysphagia, fluctuance, progressive]
    against: [hard_fixed_nodes, weight_loss]
  risks: {recent_respiratory_infection: 1.5}
  ask: [moves_with_tongue, midline_neck_cyst, sinus_tract]
  workup:
    first_line: [soft_tissue_ultrasound, thyroid_function]
    advanced: [neck_ct]
    decisive: [soft_tissue_ultrasound]
  picture:
    zh: 儿童或青年颈前正中舌骨附近出现圆形无痛性囊性肿块，表面光滑、边界清楚，随吞咽和伸舌上下移动，感染时红肿破溃形成瘘管，超声示囊肿而甲状腺位置正常。
    en: A child or young adult has a smooth, round, painless cystic lump in the midline of the neck near the hyoid that rises on swallowing and on sticking out the tongue, and may become inflamed after a cold.
  sources: [nhc-cp2019-070-dx]
branchial_cyst:
  name: {zh: 鳃裂囊肿, en: Branchial cleft cyst}
  zh: [鳃裂(瘘|瘘管), 鳃源性囊肿]
  en: [branchial cyst]
  icd10: Q18.0
  specialties: [ent, surgery]
  urgency: routine
  prior: {band: very_rare, peak_age: [5, 40]}
  course: [weeks, months, years]
  findings:
    always: [neck_mass]
    usual: [lateral_neck_cyst, painless]
    often: [fluctuance, gradual_onset]
    sometimes: [neck_tenderness, sinus_tract, episodic, since_childhood, neck_swelling, neck_pain, progressive,
      skin_redness, dysphagia]
    against: [moves_with_tongue, moves_with_swallowing, hard_fixed_nodes, weight_loss]
  risks: {recent_respiratory_infection: 2}
  ask: [lateral_neck_cyst, moves_with_swallowing, sinus_tract]
  workup: {first_line: [soft_tissue_ultrasound], advanced: [neck_ct, biopsy], decisive: [soft_tissue_ultrasound]}
  picture:
    zh: 青少年一侧上颈部胸锁乳突肌前缘出现缓慢增大的无痛性肿块，质软光滑有囊性感，感冒后可增大疼痛，或有流黏液的小瘘口，超声示薄壁囊性病变。
    en: A young person has a soft, smooth, fluctuant painless swelling on one side of the upper neck at the front edge of the sternocleidomastoid, which enlarges or becomes tender after a cold and may have a small draining opening.
  sources: [nhc-cp2019-070-dx]
preauricular_sinus:
  name: {zh: 先天性耳前瘘管, en: Preauricular sinus}
  zh: [耳前瘘管, 耳前瘘]
  en: [preauricular fistula]
  icd10: Q18.1
  specialties: [ent]
  urgency: routine
  prior: {band: uncommon, peak_age: [2, 35]}
  course: [days, weeks, months, years]
  findings:
    always: [preauricular_pit]
    often: [since_childhood, episodic, local_inflammation, skin_pus, swelling]
    sometimes: [ear_pain, tenderness, fluctuance, itch, skin_scarring, sinus_tract]
    rarely: [fever]
    against: [hearing_loss, eardrum_perforation]
  ask: [preauricular_pit, since_childhood, fluctuance]
  workup: {first_line: [otoscopy], advanced: [soft_tissue_ultrasound, wound_culture]}
  picture:
    zh: 出生即有耳轮脚前方针眼大小的小孔，挤压时有白色带臭味的分泌物，感染时局部反复红肿疼痛、化脓破溃，愈后留瘢痕，听力和鼓膜正常。
    en: A tiny pit just in front of the top of the ear, present from birth, leaks smelly white material and from time to time becomes a red, painful, swollen abscess that leaves a scar, while hearing is normal.
nasal_foreign_body:
  name: {zh: 鼻腔异物, en: Nasal foreign body}
  en: [foreign body in nose]
  icd10: T17.1
  specialties: [ent, paediatrics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [1.5, 6]}
  course: [hours, days, weeks]
  findings:
    often: [object_in_nose, one_sided_nasal_blockage, one_sided_foul_nasal_discharge, purulent_nasal_discharge]
    sometimes: [bloody_nasal_discharge, epistaxis, nose_pain, sneezing, halitosis, mouth_breathing, antibiotic_failure,
      irritability, nose_discomfort]
    against: [high_fever, weight_loss]
  ask: [object_in_nose, one_sided_foul_nasal_discharge, stridor]
  workup: {first_line: [nasal_endoscopy], advanced: [sinus_ct], decisive: [nasal_endoscopy]}
  picture:
    zh: 幼儿玩耍时把珠子、豆粒或纸团塞进鼻孔，或家长发现一侧鼻塞、流带血的臭脓涕多日，另一侧通畅，鼻腔前部见被分泌物包裹的物体。
    en: A toddler was seen pushing a bead or pea up the nose, or has had days of foul, sometimes bloody discharge from one blocked nostril while otherwise well.
ear_foreign_body:
  name: {zh: 外耳道异物, en: Foreign body in the ear}
  zh: [耳(内|道)异物]
  en: [aural foreign body]
  icd10: T16
  specialties: [ent, emergency]
  urgency: urgent
  prior: {band: uncommon, peak_age: [2, 40]}
  course: [sudden, hours, days]
  findings:
    usual: [object_in_ear]
    often: [ear_pain, ear_discomfort, ear_fullness, sudden_onset]
    sometimes: [tinnitus, hearing_loss, ear_itch, ear_discharge, ear_bleeding, ear_canal_swelling, cough, irritability]
    against: [fever]
  ask: [object_in_ear, ear_bleeding, hearing_loss]
  workup: {first_line: [otoscopy], decisive: [otoscopy]}
  picture:
    zh: 儿童把小玩具或豆粒塞入耳内，或成人睡觉时小虫钻进耳朵，突感耳内爬动、轰响和疼痛，耳闷，耳镜下外耳道内见异物。
    en: A child has pushed a bead into the ear, or an adult wakes with sudden scratching, buzzing and pain from an insect inside it; the ear feels blocked and the object is visible in the canal.
otomycosis:
  name: {zh: 外耳道真菌病, en: Otomycosis}
  zh: [(真|霉)菌性外耳道炎]
  en: [fungal (otitis externa|ear infection)]
  icd10: B49
  specialties: [ent]
  urgency: routine
  prior: {band: uncommon, peak_age: [18, 65]}
  course: [days, weeks, months]
  findings:
    usual: [ear_itch, canal_fungal_debris]
    often: [ear_fullness, ear_discharge, intense_itch]
    sometimes: [ear_pain, hearing_loss, tinnitus, ear_canal_swelling, antibiotic_failure, night_worse, episodic,
      fungal_hyphae]
    against: [fever, mastoid_tenderness]
  risks: {ear_picking: 5, swimming: 3, antibiotic_use: 2, diabetes: 2}
  ask: [ear_itch, ear_picking, diabetes]
  workup: {first_line: [otoscopy], advanced: [wound_culture], decisive: [otoscopy]}
  picture:
    zh: 采耳、耳内进水或久用抗生素滴耳液后耳内奇痒，夜间明显，耳闷，少量渗液，外耳道深部覆有白色、灰黄或黑色绒毛状、粉末状苔膜。
    en: After ear cleaning, humid weather or antibiotic drops, the ear itches intensely and feels blocked, with a little discharge; the canal holds damp white debris or fluffy growth dotted with black spores.
necrotising_otitis_externa:
  name: {zh: 恶性外耳道炎, en: Necrotising otitis externa}
  zh: [恶性外耳炎, 坏死性外耳道炎]
  en: [malignant (otitis externa|external otitis)]
  icd10: H60.2
  specialties: [ent, infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [60, 90], male: 2}
  course: [weeks, months]
  findings:
    always: [ear_pain]
    usual: [severe_pain, ear_discharge, canal_granulation, raised_esr, ear_canal_swelling]
    often: [night_worse, headache, hearing_loss, antibiotic_failure, bone_destruction, tragal_tenderness,
      hyperglycaemia]
    sometimes: [peripheral_facial_palsy, jaw_pain, fever, foul_ear_discharge, trismus, hoarseness, dysphagia,
      mastoid_tenderness]
  risks: {diabetes: 20, immunosuppression: 6}
  ask: [diabetes, canal_granulation, facial_droop]
  workup:
    first_line: [otoscopy, glucose, esr, wound_culture, temporal_bone_ct]
    advanced: [brain_mri, biopsy]
    decisive: [temporal_bone_ct]
  picture:
    zh: 老年糖尿病患者耳深部剧痛数周，夜间尤甚，持续流脓，滴耳液效果差，外耳道底壁见肉芽，可出现面瘫，血沉快，培养为铜绿假单胞菌，CT见颞骨骨质破坏。
    en: An elderly diabetic has weeks of deep, severe earache that prevents sleep and discharge that persists through drops, with granulation on the canal floor, sometimes a facial palsy, and bone erosion on CT.
auricular_pseudocyst:
  name: {zh: 耳廓假性囊肿, en: Auricular pseudocyst}
  zh: [耳(廓|郭)浆液性软骨膜炎, 耳郭假性囊肿]
  en: [pseudocyst of auricle]
  icd10: H61.1
  specialties: [ent]
  urgency: routine
  prior: {band: rare, peak_age: [25, 55], male: 4}
  course: [days, weeks, months]
  findings:
    always: [auricular_cyst_swelling]
    usual: [painless]
    often: [fluctuance, mass]
    sometimes: [ear_itch, ear_discomfort, progressive, episodic, burning, ear_distension]
    against: [fever, severe_pain, ear_redness, hearing_loss]
  ask: [auricular_cyst_swelling, ear_redness, ear_blow]
  workup: {first_line: [otoscopy]}
  picture:
    zh: 中青年男性偶然发现一侧耳廓前面上部局限性隆起，逐渐增大，肤色正常，仅有胀感，触之有弹性和波动感，透光好，穿刺抽出淡黄色清液，易复发。
    en: A man notices a painless, skin-coloured, fluctuant dome on the front of the upper pinna that slowly enlarges, transilluminates and refills with straw-coloured fluid after being drained.
auricular_perichondritis:
  name: {zh: 耳廓化脓性软骨膜炎, en: Perichondritis of the pinna}
  zh: [耳(廓|郭)软骨膜炎]
  en: [auricular perichondritis]
  icd10: H61.0
  specialties: [ent]
  urgency: urgent
  prior: {band: rare, peak_age: [14, 50]}
  course: [days]
  findings:
    usual: [ear_pain, ear_swelling, ear_redness, ear_tenderness]
    often: [warmth, severe_pain, auricular_chondritis]
    sometimes: [fever, fluctuance, skin_pus, leukocytosis, neck_node_enlargement, progressive, wound]
    against: [hearing_loss, red_eardrum, saddle_nose]
  risks: {needle_exposure: 5, ear_blow: 6, diabetes: 2}
  ask: [ear_blow, fluctuance, fever]
  workup: {first_line: [otoscopy, cbc, wound_culture]}
  picture:
    zh: 耳廓外伤、打耳洞或耳针后数日，耳廓红肿增厚、灼热剧痛，触痛明显而耳垂正常，可发热，化脓后有波动感，迁延则软骨坏死、耳廓变形。
    en: Days after a high piercing or injury, the upper pinna becomes red, hot, thickened and very painful while the lobe is spared, and pus may collect over the cartilage.
ramsay_hunt_syndrome:
  name: {zh: 耳带状疱疹, en: Ramsay Hunt syndrome}
  zh: [亨特综合征, Hunt综合征]
  en: [herpes zoster oticus]
  icd10: B02.2
  specialties: [ent, neurology]
  urgency: urgent
  prior: {band: rare, peak_age: [40, 80]}
  course: [days]
  findings:
    usual: [ear_pain, ear_blister, peripheral_facial_palsy]
    often: [severe_pain, hearing_loss, tinnitus, vertigo, taste_change, grouped_vesicles, mastoid_pain]
    sometimes: [hyperacusis, nausea, vomiting, headache, low_grade_fever, malaise, mouth_blister, eye_dryness, drooling,
      burning, ear_redness, nystagmus, tearing]
    against: [hemiparesis, central_facial_palsy]
  risks: {immunosuppression: 3, diabetes: 1.5}
  ask: [ear_blister, facial_droop, vertigo]
  workup: {first_line: [otoscopy, audiometry, neurological_examination], advanced: [vesicle_pcr, brain_mri]}
  picture:
    zh: 一侧耳内及耳周剧痛数日后，耳甲腔和外耳道出现成簇水疱，同侧口角歪斜、闭眼不全、额纹消失，可伴味觉减退、耳鸣、听力下降和眩晕。
    en: Severe pain in one ear is followed by clustered blisters in the concha and canal and a droop of that whole side of the face, often with altered taste, tinnitus, hearing loss and vertigo.
  sources: [medquad-2-0002866-1]
noise_induced_hearing_loss:
  name: {zh: 噪声性聋, en: Noise-induced hearing loss}
  zh: [噪(声|音)性耳聋, 爆震性(耳|)聋]
  en: [acoustic trauma, occupational deafness]
  icd10: H83.3
  specialties: [ent]
  urgency: routine
  prior: {band: uncommon, peak_age: [25, 62], male: 3, requires: [noise_exposure, ear_blow]}
  course: [days, months, years]
  findings:
    always: [hearing_loss]
    usual: [sensorineural_hearing_loss, tinnitus, bilateral_hearing_loss, noise_notch]
    often: [poor_speech_discrimination, gradual_onset, progressive, symmetrical]
    sometimes: [hyperacusis, insomnia, headache, ear_fullness, irritability, dizziness]
    against: [ear_discharge, conductive_hearing_loss, vertigo]
  risks: {noise_exposure: 8}
  ask: [noise_exposure, tinnitus, one_sided_hearing_loss]
  workup: {first_line: [otoscopy, audiometry, tympanometry], decisive: [audiometry]}
  picture:
    zh: 长年在高噪声车间工作或常戴耳机者，双耳高调耳鸣，听力缓慢对称下降，嘈杂处交谈费力，鼓膜正常，测听在4000赫兹处出现V形下陷。
    en: After years among loud machinery, gunfire or amplified music, both ears ring and speech is hard to follow in a crowd; the drums are normal and the audiogram dips at four kilohertz.
primary_tinnitus:
  name: {zh: 神经性耳鸣, en: Primary tinnitus}
  zh: [(特发性|原发性|主观性)耳鸣]
  en: [(idiopathic|subjective) tinnitus]
  icd10: H93.1
  specialties: [ent]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 75]}
  course: [weeks, months, years]
  findings:
    always: [tinnitus]
    often: [constant, night_worse, insomnia]
    sometimes: [anxiety, hearing_loss, poor_concentration, irritability, hyperacusis, ear_fullness, episodic, low_mood,
      headache, fatigue]
    against: [vertigo, pulsatile_tinnitus, ear_discharge, ear_pain, sudden_hearing_loss, focal_deficit, earwax_plug,
      fever]
  risks: {noise_exposure: 3, overwork: 2, life_stress: 2}
  ask: [one_sided_hearing_loss, pulsatile_tinnitus, vertigo]
  workup: {first_line: [otoscopy, audiometry, tympanometry], advanced: [brain_mri]}
  picture:
    zh: 耳内持续蝉鸣或电流样响声数月，夜深人静时明显，劳累紧张后加重，影响入睡，心烦，外耳道和鼓膜正常，听力正常或仅高频轻度下降。
    en: For months a steady ringing or hissing in the ears is loudest in a quiet room at night and worse with stress, disturbing sleep and concentration, while the ears look normal and hearing is nearly so.
  sources: [medquad-4-0000895-1]
eustachian_tube_dysfunction:
  name: {zh: 咽鼓管功能障碍, en: Eustachian tube dysfunction}
  zh: [咽鼓管(功能不良|功能紊乱|阻塞)]
  en: [blocked eustachian tube]
  icd10: H69.9
  specialties: [ent]
  urgency: self_care
  prior: {band: uncommon, peak_age: [10, 60]}
  course: [days, weeks, months]
  findings:
    always: [ear_fullness]
    often: [nasal_congestion, hearing_loss, autophony, episodic]
    sometimes: [tinnitus, ear_pain, runny_nose, sneezing, dizziness, mild_severity, postnasal_drip, middle_ear_fluid]
    against: [fever, ear_discharge, sensorineural_hearing_loss, red_eardrum, earwax_plug]
  risks: {recent_respiratory_infection: 4, allergic_rhinitis: 3, pressure_change: 3}
  ask: [ear_fullness, recent_respiratory_infection, bloody_nasal_discharge]
  workup: {first_line: [otoscopy, tympanometry], advanced: [nasal_endoscopy, audiometry], decisive: [tympanometry]}
  picture:
    zh: 感冒或鼻炎发作后耳内发闷如隔一层膜，吞咽、打哈欠时耳内噼啪作响并短暂通畅，自己说话声发闷，鼓膜轻度内陷，鼓室图呈负压型。
    en: After a cold or with hay fever the ears feel full and muffled, crackling and popping on swallowing or yawning and clearing for a moment; the drum is slightly drawn in and middle-ear pressure is negative.
otic_barotrauma:
  name: {zh: 气压创伤性中耳炎, en: Middle-ear barotrauma}
  zh: [航空(性|)中耳炎, 耳气压伤]
  en: [(ear|otic) barotrauma, aeroplane ear, barotitis]
  icd10: T70.0
  specialties: [ent]
  urgency: routine
  prior: {band: uncommon, peak_age: [15, 55], requires: [pressure_change]}
  course: [sudden, hours, days]
  findings:
    usual: [ear_pain, ear_fullness]
    often: [hearing_loss, sudden_onset, red_eardrum, tinnitus, middle_ear_fluid]
    sometimes: [dizziness, nasal_congestion, eardrum_perforation, ear_bleeding, sharp_pain, conductive_hearing_loss,
      severe_pain]
    against: [fever, tragal_tenderness]
  risks: {pressure_change: 6, recent_respiratory_infection: 3}
  ask: [pressure_change, vertigo, ear_bleeding]
  workup: {first_line: [otoscopy, tympanometry, audiometry], decisive: [otoscopy]}
  picture:
    zh: 感冒鼻塞时乘飞机下降或潜水，突感耳内剧痛、堵塞，随后耳鸣、听力下降，鼓膜充血内陷或有出血点，鼓室可见积液积血。
    en: During an aircraft's descent or a dive, often with a blocked nose, sudden sharp ear pain and pressure leave the ear muffled and ringing, with a retracted, bloodshot drum.
motion_sickness:
  name: {zh: 晕动病, en: Kinetosis}
  zh: [晕动症]
  icd10: T75.3
  specialties: [ent, neurology]
  urgency: self_care
  prior: {band: uncommon, peak_age: [4, 40], male: 0.6, requires: [vehicle_motion, motion_sickness_history]}
  course: [hours, years]
  findings:
    usual: [nausea, vehicle_motion, dizziness]
    often: [vomiting, pallor, sweating, self_limiting, episodic]
    sometimes: [headache, yawning, malaise, fatigue, drooling, epigastrium_discomfort, since_childhood]
    against: [fever, hearing_loss, focal_deficit, diarrhoea, nystagmus]
  risks: {motion_sickness_history: 6, migraine: 2}
  ask: [vehicle_motion, hearing_loss, headache]
  workup: {first_line: [neurological_examination], advanced: [vestibular_tests]}
  picture:
    zh: 乘车、船或飞机不久即头晕、上腹不适、恶心，面色苍白、出冷汗、口水增多，继而呕吐，下车休息后很快恢复，自幼每次乘坐都易发作。
    en: Soon after setting off by car or boat, especially when reading, queasiness, dizziness, yawning, pallor and a cold sweat build to vomiting, then fade once the journey ends.
  sources: [medquad-4-0000620-1]
acute_mountain_sickness:
  name: {zh: 急性高原病, en: Acute mountain sickness}
  zh: [高原反应, 高山病]
  en: [altitude sickness]
  icd10: T70.2
  specialties: [emergency]
  urgency: urgent
  prior: {band: uncommon, requires: [high_altitude]}
  course: [hours, days]
  findings:
    always: [headache]
    often: [nausea, fatigue, dizziness, anorexia, insomnia, exertional_dyspnoea, palpitations, hypoxaemia]
    sometimes: [vomiting, chest_tightness, tachycardia, cyanosis, throbbing_pain, face_oedema, malaise, dry_cough]
    rarely: [ataxia, confusion, pink_frothy_sputum, crackles]
    against: [high_fever, neck_rigidity]
  risks: {high_altitude: 6}
  ask: [high_altitude, ataxia, dyspnoea_at_rest]
  workup: {first_line: [pulse_oximetry, neurological_examination], advanced: [chest_xray]}
  picture:
    zh: 快速进入海拔三千米以上地区数小时至两天内头痛头晕、恶心纳差、乏力失眠，活动后心慌气短，口唇发绀，吸氧或下撤后缓解，重者走路不稳或咳泡沫痰。
    en: Within a day or two of a rapid climb above about 2,500 metres, headache with nausea, poor appetite, fatigue, dizziness and broken sleep, eased by oxygen or descent; staggering or breathlessness at rest marks danger.
vocal_cord_paralysis:
  name: {zh: 声带麻痹, en: Vocal cord paralysis}
  zh: [喉返神经(麻痹|损伤)]
  en: [vocal (fold paralysis|cord palsy), recurrent laryngeal nerve (palsy|injury)]
  icd10: J38.0
  specialties: [ent]
  urgency: routine
  prior: {band: rare, peak_age: [40, 75]}
  course: [days, weeks, months]
  findings:
    always: [immobile_vocal_cord]
    usual: [hoarseness]
    often: [constant, cough]
    sometimes: [dysphagia, liquid_dysphagia, aspiration_event, exertional_dyspnoea, stridor, throat_clearing,
      sudden_onset, globus]
    against: [laryngeal_tumour, fever, smooth_cord_lesion]
  risks: {thyroid_surgery: 20, recent_surgery: 4, lung_cancer: 8, oesophageal_cancer: 8, mechanical_ventilation: 3}
  ask: [thyroid_surgery, aspiration_event, stridor, weight_loss]
  workup: {first_line: [laryngoscopy], advanced: [neck_ct, chest_contrast_ct], decisive: [laryngoscopy]}
  picture:
    zh: 甲状腺或胸部手术后声音嘶哑、说话漏气费力，饮水呛咳，咳嗽无力，喉镜见一侧声带固定于旁正中位、表面光滑，声门闭合不全，双侧者吸气困难。
    en: After thyroid or chest surgery the voice is weak and breathy, the cough feeble, and drinks go down the wrong way; one smooth vocal cord lies motionless beside the midline.
vocal_cord_leukoplakia:
  name: {zh: 声带白斑, en: Vocal cord leukoplakia}
  zh: [喉(白斑|角化症)]
  en: [laryngeal (leukoplakia|keratosis)]
  icd10: J38.3
  specialties: [ent]
  urgency: routine
  prior: {band: rare, peak_age: [45, 72], male: 8}
  course: [months, years]
  findings:
    always: [hoarseness, white_cord_patch]
    often: [progressive, globus, throat_clearing]
    sometimes: [throat_dryness, dry_cough, inflamed_vocal_cords, episodic, throat_itch, acid_regurgitation, sore_throat]
    against: [immobile_vocal_cord, neck_mass, fever]
  risks: {smoking: 6, alcohol_use: 2, voice_overuse: 2}
  ask: [smoking, haemoptysis, neck_mass]
  workup: {first_line: [laryngoscopy], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 长期吸烟的中老年男性声音嘶哑数月，咽干、异物感，喉镜见声带表面白色斑片状隆起，不易拭去，双侧声带活动正常，病理为鳞状上皮增生角化或异型增生。
    en: A long-term smoker has months of hoarseness and throat clearing; a white plaque lies on a freely moving vocal cord, and biopsy shows thickened keratinising epithelium, sometimes with dysplasia.
laryngeal_papilloma:
  name: {zh: 喉乳头状瘤, en: Laryngeal papillomatosis}
  zh: [声带乳头状瘤]
  en: [(recurrent respiratory papillomatosis|laryngeal papilloma)]
  icd10: D14.1
  specialties: [ent]
  urgency: routine
  prior: {band: very_rare, peak_age: [2, 50]}
  course: [months, years]
  findings:
    always: [warty_laryngeal_growth]
    usual: [hoarseness, progressive]
    often: [episodic]
    sometimes: [stridor, dyspnoea, cough, globus, hpv_positive, throat_clearing, respiratory_distress]
    against: [fever, neck_mass, immobile_vocal_cord]
  ask: [hoarseness, stridor, dyspnoea]
  workup: {first_line: [laryngoscopy], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 幼儿或成人声音嘶哑进行性加重直至失声，儿童可有喉鸣和吸气性呼吸困难，喉镜见声带、室带多发淡红色桑葚样新生物，切除后易复发。
    en: A young child or adult has steadily worsening hoarseness, later noisy breathing, with clusters of pink wart-like growths on the vocal cords that return after removal.
epiglottic_cyst:
  name: {zh: 会厌囊肿, en: Epiglottic cyst}
  zh: [会厌谷囊肿]
  en: [vallecular cyst]
  icd10: J38.7
  specialties: [ent]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 68], male: 1.5}
  course: [weeks, months, years]
  findings:
    always: [epiglottic_cyst_seen]
    usual: [globus]
    often: [throat_discomfort]
    sometimes: [found_on_screening, dysphagia, throat_clearing, throat_dryness, dry_cough,
      posterior_pharyngeal_follicles, muffled_voice, sore_throat]
    against: [fever, weight_loss, neck_mass]
  ask: [globus, dysphagia, stridor]
  workup: {first_line: [laryngoscopy], advanced: [neck_ct], decisive: [laryngoscopy]}
  picture:
    zh: 中年人咽部异物感数月，吞咽时有梗阻感，或做胃镜时偶然发现，喉镜见会厌舌面半球形淡黄色或灰白色囊性隆起，表面光滑，声带正常。
    en: "A middle-aged adult has months of feeling something in the throat on swallowing, or it is found at endoscopy: a smooth, yellowish dome on the tongue side of the epiglottis."
laryngopharyngeal_reflux:
  name: {zh: 咽喉反流, en: Laryngopharyngeal reflux}
  zh: [反流性咽喉炎, 咽喉反流性疾病]
  en: [reflux laryngitis, silent reflux]
  icd10: K21.9
  specialties: [ent, gastroenterology]
  urgency: routine
  prior: {band: uncommon, peak_age: [30, 65]}
  course: [weeks, months, years]
  findings:
    usual: [throat_clearing, globus, posterior_laryngitis]
    often: [hoarseness, chronic_cough, acid_regurgitation, morning_worse, dry_cough]
    sometimes: [heartburn, sore_throat, throat_burning, bitter_taste, belching, lying_worse, eating_worse,
      postnasal_drip, halitosis, episodic]
    against: [fever, weight_loss, neck_mass, haemoptysis, progressive_dysphagia]
  risks: {gastro_oesophageal_reflux_disease: 5, obesity: 1.5, smoking: 1.3}
  ask: [acid_regurgitation, hoarseness, dysphagia]
  workup:
    first_line: [laryngoscopy]
    advanced: [oesophageal_ph_monitoring, gastroscopy]
    decisive: [oesophageal_ph_monitoring]
  picture:
    zh: 持续清嗓、咽部异物感和黏痰感，晨起声嘶，饭后或躺下时咳嗽，可有反酸口苦，喉镜见杓区充血水肿、后连合增生，抑酸治疗后好转。
    en: Months of throat clearing, a lump-like feeling, morning hoarseness and a cough after meals or on lying down, sometimes with a sour taste; the back of the larynx is red and swollen.
oropharyngeal_cancer:
  name: {zh: 扁桃体癌, en: Tonsillar cancer}
  zh: [口咽癌, 扁桃体恶性肿瘤]
  en: [oropharyngeal (cancer|carcinoma), tonsil cancer]
  parents: [cancer]
  icd10: C09.9
  specialties: [ent, oncology]
  urgency: routine
  prior: {band: very_rare, peak_age: [45, 72], male: 4, ages: [20, 120]}
  course: [weeks, months]
  findings:
    usual: [ulcerated_tonsil, squamous_carcinoma_on_biopsy]
    often: [one_sided_sore_throat, neck_mass, neck_node_enlargement, odynophagia, globus, ear_pain, hard_fixed_nodes,
      progressive]
    sometimes: [dysphagia, weight_loss, ear_radiation, haemoptysis, trismus, muffled_voice, halitosis,
      antibiotic_failure, hpv_positive, painless]
    against: [high_fever]
  risks: {smoking: 4, heavy_alcohol_use: 4, betel_chewing: 3}
  ask: [one_sided_sore_throat, neck_mass, smoking]
  workup: {first_line: [laryngoscopy, soft_tissue_ultrasound], advanced: [biopsy, neck_mri], decisive: [biopsy]}
  picture:
    zh: 中老年男性一侧咽痛、异物感数月，吞咽时向同侧耳部放射，痰中带血，一侧扁桃体增大质硬、表面溃烂或呈菜花状，同侧上颈部有质硬肿块。
    en: A middle-aged man has months of one-sided throat pain reaching the ear and a firm lump in the upper neck; one tonsil is enlarged, hard or ulcerated.
  sources: [medquad-1-0000024_6-3]
post_tonsillectomy_haemorrhage:
  name: {zh: 扁桃体术后出血, en: Post-tonsillectomy haemorrhage}
  zh: [手术后扁桃体出血]
  en: [post tonsillectomy (bleed|bleeding)]
  icd10: T81.0
  specialties: [ent, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [4, 35], requires: [tonsillectomy]}
  course: [sudden, hours, days]
  findings:
    always: [tonsil_bed_bleeding]
    usual: [sore_throat]
    often: [haematemesis, mouth_bleeding, odynophagia, sudden_onset]
    sometimes: [haemoptysis, nausea, pallor, tachycardia, dizziness, halitosis, fever, anaemia, ear_pain, hypotension]
  risks: {tonsillectomy: 8, recent_surgery: 6}
  ask: [tonsillectomy, tonsil_bed_bleeding, tachycardia]
  workup: {first_line: [cbc, coagulation, blood_group]}
  picture:
    zh: 扁桃体切除后当天或五至十天白膜脱落时，口中不断吐出鲜血，儿童频繁吞咽后呕血，面色苍白、脉快，扁桃体窝见血凝块或活动性渗血。
    en: On the day of tonsil surgery or about a week later, the patient spits fresh blood, or a child keeps swallowing and then vomits it; a clot or ooze is seen in the tonsil bed.
fungal_sinusitis:
  name: {zh: 真菌性鼻窦炎, en: Fungal sinusitis}
  zh: [霉菌性(鼻|上颌)窦炎, 真菌性上颌窦炎, 鼻窦真菌球]
  en: [sinus (fungus|fungal) ball, fungal rhinosinusitis]
  icd10: B49
  specialties: [ent]
  urgency: routine
  prior: {band: rare, peak_age: [40, 72], male: 0.5}
  course: [months, years]
  findings:
    always: [sinus_opacification]
    usual: [calcified_sinus_contents]
    often: [one_sided_nasal_blockage, purulent_nasal_discharge, headache, face_pain, bloody_nasal_discharge,
      one_sided_foul_nasal_discharge]
    sometimes: [postnasal_drip, loss_of_smell, antibiotic_failure, distending_pain, swollen_turbinates, dizziness,
      tooth_pain, eye_pain, septal_deviation]
    against: [high_fever]
  risks: {diabetes: 2, immunosuppression: 2}
  ask: [one_sided_nasal_blockage, bloody_nasal_discharge, diplopia]
  workup: {first_line: [nasal_endoscopy, sinus_ct], advanced: [biopsy], decisive: [sinus_ct, biopsy]}
  picture:
    zh: 中老年女性单侧鼻塞、脓涕带血或有臭味，同侧面颊胀痛、头痛，偶擤出褐色干酪样小块，抗生素效果差，CT示单个窦腔软组织影内有斑点状钙化。
    en: An older woman has months of one-sided blockage, smelly or blood-tinged discharge and cheek pressure that persist through antibiotics; CT shows a single opaque sinus with flecks of calcification.
sinus_retention_cyst:
  name: {zh: 上颌窦囊肿, en: Maxillary sinus cyst}
  zh: [鼻窦囊肿, 上颌窦(黏膜|粘膜|潴留)囊肿]
  en: [sinus retention cyst]
  icd10: J34.1
  specialties: [ent]
  urgency: routine
  prior: {band: rare, peak_age: [20, 60]}
  course: [weeks, months, years]
  findings:
    always: [sinus_dome]
    often: [found_on_screening, headache]
    sometimes: [face_pain, face_tightness, nasal_congestion, watery_nasal_discharge, tooth_pain, dizziness,
      distending_pain, episodic, septal_deviation]
    against: [fever, sinus_wall_destruction, bloody_nasal_discharge]
  ask: [face_pain, watery_nasal_discharge, bloody_nasal_discharge]
  workup: {first_line: [nasal_endoscopy, sinus_ct], decisive: [sinus_ct]}
  picture:
    zh: 因头痛或体检做CT偶然发现，或有一侧面颊胀闷，间歇从一侧鼻腔流出黄色清液，上颌窦底壁见边缘光滑的半圆形低密度影，骨壁完整。
    en: A scan shows a smooth dome on the floor of one maxillary sinus with intact bone, by chance or in someone with dull cheek pressure and an occasional gush of clear yellow fluid from that nostril.
inverted_papilloma:
  name: {zh: 鼻腔内翻性乳头状瘤, en: Sinonasal inverted papilloma}
  zh: [内翻性乳头状瘤]
  en: [inverted papilloma]
  icd10: D14.0
  specialties: [ent]
  urgency: routine
  prior: {band: rare, peak_age: [45, 70], male: 3}
  course: [months, years]
  findings:
    always: [nose_mass]
    usual: [one_sided_nasal_blockage, papillary_nasal_mass, sinus_opacification]
    often: [progressive, bloody_nasal_discharge, purulent_nasal_discharge, constant]
    sometimes: [epistaxis, loss_of_smell, headache, face_pain, tearing, nasal_polyp_seen, postnasal_drip]
    against: [fever, neck_mass]
  ask: [one_sided_nasal_blockage, bloody_nasal_discharge, face_numbness]
  workup: {first_line: [nasal_endoscopy, sinus_ct], advanced: [biopsy, neck_mri], decisive: [biopsy]}
  picture:
    zh: 中老年男性单侧持续性鼻塞渐重，涕中带血，可有多次息肉切除后复发史，鼻腔外侧壁见灰红色分叶状或乳头状新生物，质韧，触之易出血，CT见基底部骨质增生。
    en: An older man has steadily worsening blockage of one nostril with blood-streaked mucus, sometimes after earlier polyp removals; a firm, lobulated pink growth arises from the side wall of the nose.
nasopharyngeal_angiofibroma:
  name: {zh: 鼻咽纤维血管瘤, en: Juvenile nasopharyngeal angiofibroma}
  zh: [鼻咽血管纤维瘤]
  en: [juvenile angiofibroma]
  icd10: D10.6
  specialties: [ent]
  urgency: urgent
  prior: {band: very_rare, peak_age: [10, 24], male: 50}
  course: [months, years]
  findings:
    always: [nasopharyngeal_mass]
    usual: [epistaxis, nasal_congestion, episodic]
    often: [one_sided_nasal_blockage, progressive, nose_mass, anaemia]
    sometimes: [pallor, ear_fullness, hearing_loss, face_swelling, headache, snoring, loss_of_smell, runny_nose,
      proptosis, dizziness]
    against: [neck_node_enlargement, thrombocytopenia]
  ask: [epistaxis, one_sided_nasal_blockage, face_swelling]
  workup: {first_line: [cbc, nasal_endoscopy], advanced: [neck_ct, neck_mri], decisive: [neck_ct]}
  picture:
    zh: 青少年男性反复大量鼻出血以致贫血，一侧鼻塞进行性加重，可有耳闷和面颊隆起，鼻咽部见表面光滑、血管丰富的红色肿物，增强扫描明显强化。
    en: A teenage boy has repeated heavy nosebleeds and worsening blockage on one side, becoming anaemic; a smooth red vascular mass fills the back of the nose and enhances intensely.
nasal_furuncle:
  name: {zh: 鼻疖, en: Nasal furuncle}
  zh: [鼻前庭(炎|疖)]
  en: [nasal vestibulitis]
  icd10: J34.0
  specialties: [ent]
  urgency: urgent
  prior: {band: uncommon, peak_age: [10, 60]}
  course: [days]
  findings:
    usual: [nose_pain, nasal_vestibule_swelling]
    often: [tenderness, local_inflammation, swelling]
    sometimes: [skin_pus, fever, lip_swelling, throbbing_pain, nasal_crusts, headache, neck_node_enlargement, nose_itch,
      burning, face_swelling]
    against: [proptosis, diplopia]
  risks: {nose_picking: 6, diabetes: 3}
  ask: [nose_picking, fever, eyelid_swelling]
  workup: {first_line: [nasal_endoscopy, cbc, glucose]}
  picture:
    zh: 挖鼻或拔鼻毛后一侧鼻孔内胀痛、跳痛，鼻尖或鼻翼红肿，触痛明显，鼻前庭见丘状隆起，顶端有黄白色脓点，可伴低热和上唇肿胀。
    en: After picking the nose or plucking hairs, one nostril throbs and the tip of the nose turns red, swollen and exquisitely tender, with a pointing pimple just inside.
nasal_vestibular_cyst:
  name: {zh: 鼻前庭囊肿, en: Nasolabial cyst}
  en: [nasoalveolar cyst]
  icd10: J34.1
  specialties: [ent]
  urgency: routine
  prior: {band: rare, peak_age: [30, 60], male: 0.3}
  course: [weeks, months, years]
  findings:
    always: [alar_base_cyst]
    often: [painless, progressive, face_swelling, fluctuance]
    sometimes: [one_sided_nasal_blockage, lip_swelling, distending_pain, nose_pain, nose_discomfort, gradual_onset]
    against: [fever, tooth_pain, bone_destruction]
  ask: [alar_base_cyst, tooth_pain, one_sided_nasal_blockage]
  workup: {first_line: [nasal_endoscopy, sinus_ct], decisive: [sinus_ct]}
  picture:
    zh: 中年女性一侧鼻翼根部缓慢隆起，鼻唇沟变浅，局部胀满，大时同侧鼻塞，鼻前庭底部可及光滑有弹性的囊性肿块，CT示梨状孔外下方类圆形低密度影。
    en: A middle-aged woman has a slowly growing, painless, springy swelling beside one nostril that lifts its floor and smooths the fold of the cheek, with healthy teeth.
atrophic_rhinitis:
  name: {zh: 萎缩性鼻炎, en: Atrophic rhinitis}
  zh: [臭鼻症, 干燥性鼻炎]
  en: [ozaena, rhinitis sicca]
  icd10: J31.0
  specialties: [ent]
  urgency: routine
  prior: {band: very_rare, peak_age: [15, 60], male: 0.4}
  course: [months, years]
  findings:
    usual: [nasal_crusts, nose_dryness, nasal_congestion]
    often: [loss_of_smell, one_sided_foul_nasal_discharge, epistaxis, headache, throat_dryness]
    sometimes: [halitosis, dizziness, dry_cough, bloody_nasal_discharge, hoarseness]
    against: [swollen_turbinates, fever, nose_mass]
  risks: {dust_exposure: 3}
  ask: [nasal_crusts, loss_of_smell, epistaxis]
  workup: {first_line: [nasal_endoscopy], advanced: [sinus_ct, anca], decisive: [nasal_endoscopy]}
  picture:
    zh: 青年女性多年鼻咽干燥、鼻塞、少量鼻出血，嗅觉丧失，旁人闻到其鼻内恶臭，鼻腔宽大、鼻甲缩小，覆有大量黄绿色脓痂。
    en: Years of a dry, blocked-feeling nose with lost smell, small bleeds and a stench that others notice; the cavity is abnormally roomy, with shrunken turbinates under thick green crusts.
