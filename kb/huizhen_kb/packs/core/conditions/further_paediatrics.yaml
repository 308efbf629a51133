neonatal_asphyxia:
  name: {zh: 新生儿出生窒息, en: Asphyxia at birth}
  icd10: P21.9
  specialties: [paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [0, 0.003], ages: [0, 0.08]}
  course: [sudden, hours]
  findings:
    usual: [birth_asphyxia, newborn, cyanosis]
    often: [reduced_tone, bradycardia, infant_apnoea, meconium_stained_liquor, weak_primitive_reflexes, acidosis]
    sometimes: [pallor, abnormal_fetal_heart_rate, born_preterm, prolonged_labour, slow_breathing, raised_lactate,
      hypoxaemia, born_at_term]
  ask: [birth_asphyxia, cyanosis, reduced_tone]
  workup: {first_line: [pulse_oximetry, blood_gas, glucose], advanced: [cranial_ultrasound], decisive: [blood_gas]}
  picture:
    zh: 有宫内窘迫或难产史，娩出后不哭、呼吸微弱，皮肤青紫或苍白，心率慢，四肢松软，Apgar评分低，脐动脉血酸中毒。
    en: After fetal distress a baby is born limp, blue and silent with a slow heart, low Apgar scores and acid cord blood.
neonatal_pulmonary_haemorrhage:
  name: {zh: 新生儿肺出血, en: Neonatal pulmonary haemorrhage}
  icd10: P26.9
  specialties: [paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [0, 0.02], ages: [0, 0.08]}
  course: [sudden, hours]
  findings:
    usual: [newborn, bloody_airway_fluid, hypoxaemia]
    often: [born_preterm, cyanosis, crackles, respiratory_distress, bilateral_infiltrates, sudden_onset]
    sometimes: [pallor, bradycardia, infant_apnoea, hypotension, hypothermia, birth_asphyxia, coagulopathy, anaemia]
  ask: [bloody_airway_fluid, born_preterm]
  workup: {first_line: [chest_xray, blood_gas, cbc, coagulation], advanced: [echocardiography], decisive: [chest_xray]}
  picture:
    zh: 早产、窒息或寒冷损伤的新生儿突然发绀、呼吸困难加重，肺部湿啰音增多，口鼻或气管插管内涌出血性泡沫液。
    en: A sick premature baby abruptly turns pale and blue, and bloody froth wells from the mouth or breathing tube.
neonatal_tetanus:
  name: {zh: 新生儿破伤风, en: Neonatal tetanus}
  zh: [脐风, 七日风]
  en: [tetanus neonatorum]
  icd10: A33
  specialties: [paediatrics, infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [0.008, 0.04], ages: [0, 0.08]}
  course: [hours, days]
  findings:
    usual: [newborn, trismus, poor_feeding]
    often: [unclean_cord_care, maternal_peripartum_infection, stimulus_spasms, risus_sardonicus, opisthotonus,
      increased_tone, infant_crying]
    sometimes: [umbilical_stump_infection, fever, cyanosis, seizure, infant_apnoea]
    against: [bulging_fontanelle]
  ask: [trismus, unclean_cord_care, stimulus_spasms]
  workup: {first_line: [cbc, glucose, calcium_phosphate, wound_culture], advanced: [lumbar_puncture]}
  picture:
    zh: 旧法接生的婴儿生后四至七天哭闹、张口和吸吮困难，继而牙关紧闭、苦笑面容，轻微刺激即全身强直痉挛而神志清楚。
    en: A week after an unclean home birth a baby stops sucking, the jaw locks and any touch sets off rigid arching spasms.
newborn_pulmonary_hypertension:
  name: {zh: 新生儿持续性肺动脉高压, en: Persistent pulmonary hypertension of the newborn}
  zh: [持续胎儿循环]
  en: [PPHN]
  icd10: P29.3
  specialties: [paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [0, 0.008], ages: [0, 0.08]}
  course: [hours]
  findings:
    usual: [newborn, cyanosis, severe_hypoxaemia, raised_pulmonary_pressure]
    often: [tachypnoea, right_to_left_shunt, differential_cyanosis, meconium_stained_liquor, born_at_term,
      birth_asphyxia]
    sometimes: [tricuspid_murmur, loud_p2, grunting, respiratory_distress, acidosis, hypotension, born_post_term]
  ask: [cyanosis, differential_cyanosis, meconium_stained_liquor]
  workup: {first_line: [pulse_oximetry, blood_gas, chest_xray, echocardiography], decisive: [echocardiography]}
  picture:
    zh: 有窒息或胎粪吸入的足月儿生后数小时严重青紫，吸高浓度氧改善很少，右手血氧明显高于下肢，心脏结构正常而有右向左分流。
    en: A term baby with meconium or asphyxia stays deeply blue in oxygen, with higher saturation in the right hand than the feet and a structurally normal heart.
congenital_abdominal_wall_defect:
  name: {zh: 腹裂或脐膨出, en: Gastroschisis or exomphalos}
  zh: [先天性腹裂, 脐膨出]
  en: [gastroschisis, exomphalos, omphalocele]
  icd10: Q79.2
  specialties: [paediatrics, surgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [0, 0.003], ages: [0, 0.08]}
  course: [sudden, hours]
  findings:
    usual: [newborn, exposed_viscera_at_birth]
    often: [abdominal_wall_defect, umbilicus_mass, born_preterm]
    sometimes: [hypothermia, dehydration, hypoglycaemia, polyhydramnios, heart_murmur, large_tongue, tachypnoea]
  ask: [exposed_viscera_at_birth, abdominal_wall_defect]
  workup: {first_line: [glucose, electrolytes, blood_gas], advanced: [echocardiography]}
  picture:
    zh: 出生时即见肠管从脐旁缺损脱出、水肿增厚，或脐部膨出覆有半透明囊膜的肿物，内含肠管和肝脏。
    en: A baby is born with loops of bowel outside the abdomen beside the cord, or with a membrane-covered sac of viscera at the navel.
bronchopulmonary_dysplasia:
  name: {zh: 支气管肺发育不良, en: Bronchopulmonary dysplasia}
  zh: [早产儿慢性肺(病|疾病)]
  en: [chronic lung disease of prematurity]
  icd10: P27.1
  specialties: [paediatrics, respiratory]
  urgency: urgent
  prior: {band: rare, peak_age: [0.08, 1], ages: [0.03, 4], requires: [born_preterm]}
  course: [weeks, months]
  findings:
    usual: [born_preterm, prolonged_oxygen_need, tachypnoea]
    often: [mechanical_ventilation, hypoxaemia, respiratory_distress, wheeze]
    sometimes: [failure_to_thrive, crackles, recurrent_chest_infections, hyperinflation, poor_feeding, hypercapnia,
      raised_pulmonary_pressure, cough]
    against: [born_at_term]
  ask: [born_preterm, prolonged_oxygen_need, failure_to_thrive]
  workup: {first_line: [pulse_oximetry, chest_xray, blood_gas], advanced: [echocardiography, chest_ct]}
  picture:
    zh: 曾机械通气的极早产儿生后四周以上仍需吸氧，气促、三凹征、反复喘息，体重增长慢，胸片见条索影和囊泡影。
    en: A very premature baby who was ventilated still needs oxygen after a month, with fast breathing, wheeze and slow growth.
congenital_syphilis:
  name: {zh: 先天性梅毒, en: Congenital syphilis}
  zh: [(胎传|先天)梅毒]
  icd10: A50.9
  specialties: [paediatrics, infection]
  urgency: urgent
  prior: {band: very_rare, peak_age: [0, 0.5], ages: [0, 16]}
  course: [days, weeks, months]
  findings:
    usual: [syphilis_serology_positive, rash]
    often: [infant_snuffles, hepatosplenomegaly, anaemia, jaundice, newborn, periosteal_reaction]
    sometimes: [born_preterm, nasal_congestion, thrombocytopenia, failure_to_thrive, generalised_lymphadenopathy,
      skin_scaling, refuses_to_use_arm, saddle_nose, fever]
  ask: [rash, infant_snuffles, hepatosplenomegaly]
  workup:
    first_line: [syphilis_serology, cbc, liver_function, limb_xray]
    advanced: [lumbar_puncture]
    decisive: [syphilis_serology]
  picture:
    zh: 母亲孕期未规范产检，婴儿生后数周持续鼻塞流涕，掌跖红斑、大疱和脱皮，口周皲裂，肝脾大、黄疸、贫血，长骨骨膜炎。
    en: An infant whose mother had little antenatal care has persistent nasal discharge, a peeling rash on palms and soles, a big liver and spleen and painful long bones.
toxic_dysentery:
  name: {zh: 中毒型细菌性痢疾, en: Fulminant toxic shigellosis}
  zh: [中毒(型|性)痢疾]
  en: [Ekiri syndrome]
  icd10: A03.9
  specialties: [paediatrics, infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [2, 7]}
  course: [hours, days]
  findings:
    usual: [high_fever, sudden_onset, altered_consciousness, faecal_leukocytes]
    often: [seizure, shock, leukocytosis, cold_clammy_skin, unsafe_food, drowsiness]
    sometimes: [mottled_skin, hypotension, vomiting, diarrhoea, mucus_in_stool, shigella_isolated, coma, pallor,
      thready_pulse, faecal_red_cells]
    against: [csf_pleocytosis]
  ask: [high_fever, seizure, unsafe_food]
  workup:
    first_line: [stool_routine, stool_culture, cbc, electrolytes, blood_gas]
    advanced: [lumbar_puncture]
    decisive: [stool_routine]
  picture:
    zh: 夏秋季学龄前儿童骤起高热，数小时内反复惊厥、昏迷或面色灰白、四肢厥冷，腹泻尚未出现，肛拭子或灌肠取便见大量脓细胞。
    en: In late summer a young child has abrupt high fever with fits, stupor or shock within hours, before any diarrhoea. A rectal swab is full of pus cells.
reye_syndrome:
  name: {zh: 瑞氏综合征, en: Reye syndrome}
  zh: [(Reye|雷耶)综合征]
  icd10: G93.7
  specialties: [paediatrics, neurology]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [2, 14], ages: [0, 20]}
  course: [hours, days]
  findings:
    usual: [persistent_vomiting, altered_consciousness, raised_transaminases, raised_ammonia, recent_infection]
    often: [aspirin_in_viral_illness, liver_enlargement, hypoglycaemia, brain_oedema, prolonged_pt, confusion]
    sometimes: [seizure, coma, agitation, drowsiness, tachypnoea]
    against: [jaundice, csf_pleocytosis]
  risks: {chickenpox: 5, influenza: 4}
  ask: [persistent_vomiting, altered_consciousness, aspirin_in_viral_illness]
  workup: {first_line: [liver_function, ammonia, glucose, coagulation], advanced: [head_ct], decisive: [ammonia]}
  picture:
    zh: 儿童流感或水痘恢复期服阿司匹林后频繁呕吐，继而谵妄、惊厥、昏迷，肝大、转氨酶和血氨升高、低血糖而胆红素正常。
    en: A child given aspirin for flu or chickenpox starts vomiting relentlessly and becomes confused, with a fatty liver, high ammonia and low glucose.
hepatoblastoma:
  name: {zh: 肝母细胞瘤, en: Hepatoblastoma}
  icd10: C22.2
  specialties: [paediatrics, oncology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [0.3, 3], ages: [0, 15]}
  course: [weeks, months]
  findings:
    usual: [liver_mass, very_high_afp, abdomen_mass]
    often: [liver_enlargement, abdomen_distension, ruq_mass, painless, anaemia]
    sometimes: [anorexia, weight_loss, thrombocytosis, vomiting, fever, pallor, abdomen_pain]
  risks: {born_preterm: 3}
  ask: [abdomen_mass, abdomen_distension, weight_loss]
  workup:
    first_line: [abdominal_ultrasound, afp, liver_function]
    advanced: [abdominal_contrast_ct, biopsy]
    decisive: [biopsy]
  picture:
    zh: 三岁以下幼儿腹部逐渐膨隆，洗澡时摸到右上腹硬块，食欲差、消瘦，甲胎蛋白极高，肝内见巨大实性肿物。
    en: A toddler's belly swells and a firm mass is felt under the right ribs, with a solid liver tumour and extremely high alpha-fetoprotein.
sacrococcygeal_teratoma:
  name: {zh: 骶尾部畸胎瘤, en: Sacrococcygeal teratoma}
  icd10: D48.7
  specialties: [paediatrics, surgery]
  urgency: urgent
  prior: {band: very_rare, peak_age: [0, 2], male: 0.3}
  course: [days, weeks, months]
  findings:
    usual: [sacrococcygeal_mass]
    often: [since_childhood, newborn, buttock_mass, painless]
    sometimes: [constipation, voiding_difficulty, raised_afp, pelvic_fullness_on_rectal_exam, polyhydramnios,
      progressive]
  ask: [sacrococcygeal_mass, constipation, voiding_difficulty]
  workup:
    first_line: [soft_tissue_ultrasound, afp, digital_rectal_examination]
    advanced: [pelvic_mri]
    decisive: [pelvic_mri]
  picture:
    zh: 女婴出生即见骶尾部囊实性肿块，将肛门推向前方，可致便秘和排尿困难，影像见脂肪、钙化或骨骼成分。
    en: A baby girl is born with a part-cystic, part-solid mass at the base of the spine that pushes the anus forward.
zinc_deficiency:
  name: {zh: 锌缺乏症, en: Zinc deficiency}
  zh: [锌缺乏, 缺锌, 肠病性肢端皮炎]
  en: [acrodermatitis enteropathica]
  icd10: "E60"
  specialties: [paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [0.5, 8]}
  course: [weeks, months]
  findings:
    usual: [anorexia]
    often: [failure_to_thrive, recurrent_infections, inadequate_infant_diet]
    sometimes: [pica, taste_change, hair_loss, perioral_sores, chronic_diarrhoea, map_like_tongue,
      recurrent_oral_ulcers, poor_wound_healing, short_stature, rash]
    against: [fever]
  risks: {poor_diet: 3}
  ask: [anorexia, failure_to_thrive, pica]
  workup: {first_line: [growth_assessment, cbc, iron_studies]}
  picture:
    zh: 偏食的幼儿长期厌食、味觉减退或异食，生长落后，反复感染和口腔溃疡，重者口周肢端皮炎、脱发，血清锌低。
    en: A fussy young child eats poorly, grows slowly and catches many infections, at worst with a rash around the mouth and on the hands, hair loss and diarrhoea.
vitamin_a_deficiency:
  name: {zh: 维生素A缺乏症, en: Vitamin A deficiency}
  zh: [维生素A缺乏]
  en: [xerophthalmia]
  icd10: "E50.9"
  specialties: [paediatrics, ophthalmology]
  urgency: routine
  prior: {band: very_rare, peak_age: [0.5, 6]}
  course: [weeks, months]
  findings:
    usual: [night_blindness, eye_dryness]
    often: [bitot_spots, skin_dryness, follicular_keratoses, inadequate_infant_diet]
    sometimes: [photophobia, corneal_haze, recurrent_infections, failure_to_thrive, chronic_diarrhoea, blurred_vision]
    against: [bone_spicule_pigment]
  risks: {malnutrition: 6, measles: 5, poor_diet: 3}
  ask: [night_blindness, bitot_spots, recurrent_infections]
  workup: {first_line: [slit_lamp, growth_assessment]}
  picture:
    zh: 喂养不当或长期腹泻的幼儿暗处看不清，常眨眼、泪少，结膜见泡沫状银灰色斑，皮肤干燥粗糙如鸡皮。
    en: A poorly fed child stumbles at dusk and has dry eyes with foamy grey patches and rough, dry skin.
spinal_muscular_atrophy:
  name: {zh: 脊髓性肌萎缩症, en: Spinal muscular atrophy}
  zh: [脊髓性肌萎缩, 脊肌萎缩症]
  en: [Werdnig Hoffmann]
  icd10: G12.0
  specialties: [paediatrics, neurology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [0.1, 3]}
  course: [weeks, months, years]
  findings:
    usual: [reduced_tone, hyporeflexia, limb_weakness, denervation_emg]
    often: [proximal_weakness, fasciculation, developmental_delay, symmetrical, progressive]
    sometimes: [poor_feeding, recurrent_chest_infections, muscle_wasting, respiratory_distress, spinal_curvature,
      reduced_fetal_movement]
    against: [hyperreflexia, very_high_ck, intellectual_disability]
  ask: [reduced_tone, hyporeflexia, fasciculation]
  workup:
    first_line: [neurological_examination, creatine_kinase, emg]
    advanced: [genetic_testing]
    decisive: [genetic_testing]
  picture:
    zh: 婴儿眼神灵活而全身松软，双腿呈蛙位，抬头和独坐落后，近端无力，腱反射消失，舌肌颤动，哭声低、腹式呼吸。
    en: A bright-eyed but floppy baby lies frog-legged with absent reflexes, a quivering tongue, weak cry and bell-shaped chest.
langerhans_cell_histiocytosis:
  name: {zh: 朗格汉斯细胞组织细胞增生症, en: Langerhans cell histiocytosis}
  zh: [(骨|)嗜酸性肉芽肿, 勒雪病]
  en: [LCH, histiocytosis X]
  icd10: D76.0
  specialties: [paediatrics, haematology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [0.3, 10]}
  course: [weeks, months]
  findings:
    usual: [bone_destruction]
    often: [punched_out_lesions, scalp_mass, bone_pain, rash, fever]
    sometimes: [polyuria, thirst, proptosis, ear_discharge, hepatosplenomegaly, greasy_scale, lymph_node_enlargement,
      anaemia, lung_cysts, loose_teeth, vertebral_wedging]
  ask: [scalp_mass, rash, polyuria]
  workup: {first_line: [cbc, limb_xray, liver_function, osmolality], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 幼儿头皮软性肿块伴颅骨穿凿样缺损，躯干脂溢性出血性皮疹，反复耳流脓，可有突眼、多饮多尿和肝脾大。
    en: A young child has tender skull lumps with punched-out holes, a stubborn greasy rash, running ears and sometimes great thirst.
glycogen_storage_disease:
  name: {zh: 糖原贮积病, en: Glycogen storage disease}
  zh: [糖原累积(病|症)]
  en: [von Gierke disease]
  icd10: "E74.0"
  specialties: [paediatrics, endocrinology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [0.3, 6]}
  course: [months, years]
  findings:
    usual: [liver_enlargement, hypoglycaemia]
    often: [short_stature, abdomen_distension, raised_lactate, raised_triglycerides, raised_uric_acid,
      raised_transaminases, fasting_worse]
    sometimes: [seizure, sweating, epistaxis, failure_to_thrive, kidney_enlargement, muscle_weakness,
      metabolic_acidosis]
  ask: [liver_enlargement, short_stature, fasting_worse]
  workup:
    first_line: [glucose, lactate, liver_function, lipids, uric_acid, abdominal_ultrasound]
    advanced: [genetic_testing]
    decisive: [genetic_testing]
  picture:
    zh: 婴幼儿娃娃脸、身材矮小、腹部膨隆，肝脏显著增大，空腹易出汗或抽搐，低血糖伴乳酸、血脂和尿酸升高。
    en: A short, doll-faced toddler with a huge liver becomes sweaty or fits when feeds are delayed, with low glucose and high lactate, lipids and urate.
rolandic_epilepsy:
  name: {zh: 儿童良性癫痫伴中央颞区棘波, en: Self-limited epilepsy with centrotemporal spikes}
  zh: [儿童良性癫痫]
  en: [BECT, (benign|) rolandic epilepsy]
  icd10: G40.0
  specialties: [paediatrics, neurology]
  urgency: routine
  prior: {band: rare, peak_age: [4, 11], ages: [2, 16]}
  course: [weeks, months, years]
  findings:
    usual: [seizure, centrotemporal_spikes, night_worse]
    often: [focal_seizure, facial_twitching, drooling, episodic, speech_disturbance, well_between_episodes]
    sometimes: [generalised_seizure, face_numbness, lasts_minutes, self_limiting]
    against: [fever, developmental_delay, brain_lesion]
  ask: [night_worse, facial_twitching, drooling]
  workup: {first_line: [eeg], advanced: [brain_mri], decisive: [eeg]}
  picture:
    zh: 发育正常的学龄儿童入睡不久或将醒时一侧口角抽动、喉中作响、流涎，意识清楚却说不出话，一两分钟自止。
    en: A normal schoolchild wakes with one side of the face twitching, gurgling and drooling, aware but speechless for a minute or two.
erythema_toxicum:
  name: {zh: 新生儿毒性红斑, en: Erythema toxicum neonatorum}
  zh: [新生儿红斑]
  en: [erythema toxicum]
  icd10: P83.1
  specialties: [paediatrics, dermatology]
  urgency: self_care
  prior: {band: uncommon, peak_age: [0.003, 0.02], ages: [0, 0.08]}
  course: [hours, days]
  findings:
    usual: [newborn, rash]
    often: [erythematous_patches, papules, pustules, trunk_rash, born_at_term, fleeting_lesions]
    sometimes: [face_rash, self_limiting, eosinophilia]
    against: [fever, poor_feeding, infant_lethargy, grouped_vesicles]
  ask: [rash, fever, poor_feeding]
  workup: {first_line: [cbc]}
  picture:
    zh: 足月儿生后两三天躯干和面部出现散在红斑，中央有黄白色小丘疹或脓疱，此起彼伏，吃奶和精神良好。
    en: A well two-day-old has red blotches with tiny yellow-white centres that come and go over the trunk and face.
pharyngoconjunctival_fever:
  name: {zh: 咽结合膜热, en: Pharyngoconjunctival fever}
  zh: [咽结膜热]
  icd10: B30.2
  specialties: [paediatrics, infection]
  urgency: routine
  prior: {band: uncommon, peak_age: [2, 10]}
  course: [days]
  findings:
    usual: [fever, sore_throat, eye_redness, throat_redness]
    often: [high_fever, conjunctival_follicles, neck_node_enlargement, tearing]
    sometimes: [swimming, tonsillar_exudate, cough, runny_nose, sick_contact, headache, diarrhoea, anorexia, vomiting,
      eye_discharge]
    against: [strawberry_tongue, indurated_hands_feet]
  risks: {daycare: 2}
  ask: [fever, eye_redness, swimming]
  workup: {first_line: [cbc, crp, respiratory_pathogens], decisive: [respiratory_pathogens]}
  picture:
    zh: 春夏季儿童游泳后高热、咽痛和眼红刺痛，咽部充血，滤泡性结膜炎，颈部和耳后淋巴结肿大，可集体发病。
    en: After swimming, a child has several days of high fever, sore throat and red watery eyes with swollen neck glands.
