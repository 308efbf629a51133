costochondritis:
  name: {zh: 肋软骨炎, en: Costochondritis}
  zh: [肋骨软骨炎, Tietze综合征]
  en: [(Tietze|Tietze's) syndrome, costosternal syndrome]
  icd10: M94.0
  specialties: [orthopaedics, surgery]
  urgency: self_care
  prior: {band: common, peak_age: [16, 50], male: 0.5}
  course: [days, weeks, months]
  findings:
    always: [chest_pain]
    usual: [reproducible_chest_pain, chest_tenderness]
    often: [sharp_pain, movement_worse, breathing_worse, coughing_worse, rib_pain, costochondral_swelling]
    sometimes: [dull_pain, pleuritic_pain, episodic, analgesic_better, chest_tightness, shoulder_radiation,
      retrosternal_pain, unilateral_chest_pain, sternum_tenderness, gradual_onset, constant, exertion_worse,
      position_change_worse, mild_severity]
    rarely: [anxiety, chest_wall_lump, lying_worse, back_radiation]
    against: [fever, dyspnoea, sweating, raised_troponin, st_t_changes, hypoxaemia]
  risks: {recent_respiratory_infection: 2, heavy_lifting: 2, strenuous_exercise: 2}
  ask: [reproducible_chest_pain, costochondral_swelling, dyspnoea, exertion_worse]
  workup: {first_line: [ecg], advanced: [chest_xray, troponin]}
  picture:
    zh: 青年女性胸骨旁局限性疼痛数日至数周，深呼吸、咳嗽或上肢活动时加重，第2至4肋软骨处压痛明显，可有局部隆起，皮肤外观正常，心电图和胸片正常。
    en: A young adult has sharp or aching pain beside the breastbone for days or weeks, worse with deep breaths, twisting or pushing. Pressing the upper costochondral junctions reproduces it exactly, and the ECG and film are normal.
  sources: [medquad-2-0006111-2]
chest_wall_strain:
  name: {zh: 胸壁肌肉拉伤, en: Chest wall muscle strain}
  zh: [胸(壁|部)(扭伤|劳损), 岔气, (胸肌|肋间肌)拉伤]
  en: [musculoskeletal chest pain, (intercostal|pectoral) (muscle |)strain]
  icd10: S23.5
  specialties: [orthopaedics, emergency]
  urgency: self_care
  prior: {band: common, peak_age: [16, 58]}
  course: [hours, days, weeks]
  findings:
    always: [chest_pain]
    usual: [movement_worse]
    often: [reproducible_chest_pain, breathing_worse, sharp_pain, coughing_worse, unilateral_chest_pain, rest_better,
      chest_tenderness]
    sometimes: [rib_pain, dull_pain, upper_back_pain, sudden_onset, analgesic_better, pleuritic_pain,
      position_change_worse, constant, mild_severity, muscle_pain, rib_tenderness, exertion_worse]
    rarely: [shoulder_pain, arm_pain, chest_tightness, cough]
    against: [fever, dyspnoea, sweating, rib_fracture, raised_troponin, hypoxaemia]
  risks: {heavy_lifting: 6, strenuous_exercise: 5, onset_on_straining: 3, overuse: 3, sports_injury: 3,
    twisting_injury: 3}
  ask: [movement_worse, reproducible_chest_pain, heavy_lifting, dyspnoea]
  workup: {first_line: [ecg], advanced: [chest_xray]}
  picture:
    zh: 搬重物、健身或剧烈咳嗽后一侧胸壁酸痛或刺痛，转身、抬臂、深呼吸时加重，静止时减轻，局部肌肉压痛并可复制疼痛，呼吸平稳，双肺呼吸音对称。
    en: After lifting, a workout or a bout of coughing, one area of the chest wall is sore, worse on twisting, raising the arm or breathing deeply and easier when still. The muscle is tender and breath sounds are equal.
intercostal_neuralgia:
  name: {zh: 肋间神经痛, en: Intercostal neuralgia}
  zh: [肋间神经炎]
  icd10: G58.0
  specialties: [neurology, orthopaedics]
  urgency: routine
  prior: {band: uncommon, peak_age: [28, 72]}
  course: [days, weeks, months]
  findings:
    always: [chest_pain]
    usual: [intercostal_pain, sharp_pain, episodic]
    often: [unilateral_chest_pain, breathing_worse, coughing_worse, movement_worse, rib_tenderness]
    sometimes: [electric_pain, burning, lasts_seconds, back_pain, skin_allodynia, numbness, back_radiation, rib_pain,
      upper_back_pain, position_change_worse, chest_burning, chest_tenderness]
    rarely: [insomnia, upper_abdomen_pain, night_worse]
    against: [fever, dyspnoea, grouped_vesicles, raised_troponin, lung_infiltrate]
  risks: {herpes_zoster: 6, chest_injury: 2}
  ask: [intercostal_pain, dermatomal_rash, exertion_worse]
  workup: {first_line: [ecg, chest_xray], advanced: [spine_mri]}
  picture:
    zh: 一侧胸部沿肋间走行的阵发性针刺样或烧灼样疼痛，自背部呈半环形窜向前胸，咳嗽、深吸气或转身时加重，相应肋间有压痛点及皮肤感觉过敏，心肺检查正常。
    en: Stabbing, burning or electric pain runs in a band along one rib from the back to the front, in brief attacks set off by coughing, twisting or a deep breath, with a tender, oversensitive strip of skin.
pectus_excavatum:
  name: {zh: 漏斗胸, en: Pectus excavatum}
  en: [funnel chest]
  icd10: Q67.6
  specialties: [surgery, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [3, 22], male: 4}
  course: [months, years]
  findings:
    always: [sunken_sternum]
    often: [since_childhood, progressive]
    sometimes: [exertional_dyspnoea, reduced_exercise_tolerance, chest_tightness, palpitations,
      recurrent_chest_infections, chest_pain, spinal_curvature, restrictive_spirometry, anorexia, painless, fatigue,
      kyphosis]
  risks: {marfan_syndrome: 8, tall_thin_build: 2}
  ask: [sunken_sternum, reduced_exercise_tolerance, marfan_syndrome]
  workup: {first_line: [chest_xray, ecg, echocardiography, spirometry], advanced: [chest_ct], decisive: [chest_ct]}
  picture:
    zh: 男孩自幼前胸中下部向内凹陷呈漏斗状，青春期逐渐加深，体形瘦弱、两肩前倾、肋缘外翻，活动后胸闷气短，易患呼吸道感染，CT示心脏受压左移，Haller指数增大。
    en: A slim boy has had a hollow in the lower breastbone since early childhood, deepening in the growth spurt, with rounded shoulders, flared ribs and reduced stamina. CT shows the heart pushed left and a raised Haller index.
  sources: [nhc-cp2019-170-dx]
rib_fracture:
  name: {zh: 肋骨骨折, en: Rib fracture}
  icd10: S22.3
  specialties: [surgery, orthopaedics, emergency]
  urgency: urgent
  prior:
    band: common
    peak_age: [30, 82]
    male: 1.8
    requires: [injury, fall, traffic_accident, direct_blow, osteoporosis]
  course: [hours, days, weeks]
  findings:
    always: [chest_pain]
    usual: [chest_injury, chest_tenderness, breathing_worse, chest_compression_pain]
    often: [coughing_worse, movement_worse, rib_tenderness, rib_pain, unilateral_chest_pain, multiple_rib_fractures,
      chest_tightness, bony_crepitus, pleuritic_pain]
    sometimes: [dyspnoea, bruising, swelling, severe_pain, pleural_effusion, restriction, reduced_breath_sounds,
      back_pain, cough, sharp_pain, position_change_worse, constant, lying_worse, abrasion]
    rarely: [subcutaneous_emphysema, pneumothorax, flank_pain, upper_abdomen_pain, haemoptysis, shoulder_pain]
    against: [paradoxical_chest_movement, fever]
  risks: {fall: 3, traffic_accident: 3, direct_blow: 3, fall_from_height: 3, osteoporosis: 2}
  ask: [chest_compression_pain, bony_crepitus, dyspnoea, unilateral_reduced_breath_sounds]
  workup: {first_line: [chest_xray, pulse_oximetry], advanced: [chest_ct], decisive: [chest_ct]}
  picture:
    zh: 摔倒、撞击或车祸伤及胸部后局部疼痛，深呼吸、咳嗽和翻身时加剧，不敢用力呼吸，伤处肿胀、压痛明显，可触及骨擦感，胸廓挤压试验阳性，CT见肋骨骨皮质中断。
    en: After a fall or blow to the chest there is sharp localised pain on breathing, coughing and turning, with bruising, point tenderness and crepitus over a rib. Compressing the chest from front to back hurts at the same spot.
  sources: [nhc-cp2019-173-dx]
flail_chest:
  name: {zh: 连枷胸, en: Flail chest}
  icd10: S22.5
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior:
    band: rare
    peak_age: [28, 78]
    male: 2.5
    requires: [injury, traffic_accident, fall_from_height, crush_injury]
  course: [sudden, hours]
  findings:
    always: [multiple_rib_fractures, paradoxical_chest_movement, chest_pain]
    usual: [chest_injury, dyspnoea, tachypnoea, hypoxaemia, chest_tenderness, severe_pain]
    often: [bony_crepitus, tachycardia, cyanosis, reduced_breath_sounds, lung_infiltrate, respiratory_distress,
      chest_deformity]
    sometimes: [subcutaneous_emphysema, hydropneumothorax, hypotension, bruising, haemoptysis, breathing_worse,
      unilateral_chest_pain, sweating, agitation, cough]
    rarely: [dizziness, palpitations, back_pain, abrasion]
  risks: {traffic_accident: 5, crush_injury: 6, fall_from_height: 4}
  ask: [paradoxical_chest_movement, hypoxaemia, unilateral_reduced_breath_sounds]
  workup: {first_line: [pulse_oximetry, chest_xray, blood_gas, chest_ct], decisive: [chest_ct]}
  picture:
    zh: 车祸或挤压伤后剧烈胸痛、呼吸困难、发绀，局部胸壁软化，吸气时内陷、呼气时外凸，触及多处骨擦感，血氧下降，CT见相邻多根肋骨多处骨折并肺挫伤。
    en: After a crash or crush the patient has severe chest pain, rapid shallow breathing and hypoxia. A segment of chest wall sinks on inspiration and bulges on expiration, with several adjacent ribs each broken in two places.
haemothorax:
  name: {zh: 创伤性血胸, en: Traumatic haemothorax}
  zh: [血胸, 创伤性血气胸, 胸腔积血]
  en: [haemothorax]
  icd10: S27.1
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior:
    band: uncommon
    peak_age: [18, 70]
    male: 3
    requires: [injury, traffic_accident, fall_from_height, sharp_injury, recent_surgery]
  course: [sudden, hours, days]
  findings:
    always: [pleural_effusion]
    usual: [chest_injury, chest_pain, dyspnoea, unilateral_reduced_breath_sounds, chest_dullness, bloody_pleural_fluid]
    often: [tachycardia, rib_fracture, chest_tightness, pallor, anaemia, hypotension, tachypnoea, hydropneumothorax,
      chest_tenderness]
    sometimes: [tracheal_deviation, shock, chest_wound, hemithorax_fullness, cold_clammy_skin, hypoxaemia,
      thready_pulse, breathing_worse, unilateral_chest_pain, severe_pain, sweating, agitation, bruising, cough, thirst,
      puncture_wound, bleeding]
    rarely: [dizziness, palpitations, back_pain, abrasion]
    against: [raised_jvp]
  risks: {sharp_injury: 3, traffic_accident: 3, anticoagulant_use: 2}
  ask: [chest_dullness, hypotension, unilateral_reduced_breath_sounds]
  workup:
    first_line: [chest_ultrasound, chest_xray, cbc, blood_group]
    advanced: [chest_ct, thoracentesis]
    decisive: [chest_ct, thoracentesis]
  picture:
    zh: 胸部刀刺伤或肋骨骨折后胸痛、气促，面色苍白、脉搏细速、血压下降，伤侧肋间饱满、叩诊浊音、呼吸音减弱，气管偏向健侧，胸片见大片积液影，胸穿抽出不凝血。
    en: After a stab wound or broken ribs the patient is breathless, pale and tachycardic with flat neck veins. The injured side is dull with reduced breath sounds, the film shows layering fluid and a drain returns blood.
  sources: [nhc-cp2019-173-dx]
traumatic_pneumothorax:
  name: {zh: 创伤性气胸, en: Traumatic pneumothorax}
  zh: [(外伤性|开放性)气胸]
  en: [open pneumothorax]
  parents: [pneumothorax]
  icd10: S27.0
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior:
    band: uncommon
    peak_age: [16, 70]
    male: 3
    requires: [injury, traffic_accident, fall_from_height, sharp_injury, indwelling_line]
  course: [sudden, hours, days]
  findings:
    always: [pneumothorax]
    usual: [chest_injury, chest_pain, dyspnoea, unilateral_reduced_breath_sounds]
    often: [chest_tympany, rib_fracture, chest_tightness, tachypnoea, chest_tenderness, subcutaneous_emphysema,
      breathing_worse]
    sometimes: [chest_wound, sucking_chest_wound, tracheal_deviation, hypoxaemia, tachycardia, cyanosis,
      hydropneumothorax, cough, chest_compression_pain, unilateral_chest_pain, severe_pain, sweating, agitation,
      bruising, puncture_wound, pleuritic_pain, sudden_onset, hemithorax_fullness]
    rarely: [dizziness, palpitations, back_pain, abrasion]
  risks: {sharp_injury: 3, traffic_accident: 3, fall_from_height: 2, chest_wound: 3}
  ask: [unilateral_reduced_breath_sounds, sucking_chest_wound, tracheal_deviation, hypotension]
  workup: {first_line: [chest_xray, chest_ultrasound, pulse_oximetry], advanced: [chest_ct], decisive: [chest_xray]}
  picture:
    zh: 胸部撞伤或刺伤后胸痛、胸闷、呼吸困难，伤侧叩诊鼓音、呼吸音减弱，可有皮下气肿，开放伤口处随呼吸有气体进出的吸吮声，影像见胸腔积气、肺被压缩。
    en: After blunt or penetrating chest injury there is pleuritic pain and breathlessness, with hyperresonance, reduced breath sounds and surgical emphysema on that side. An open wound may suck air, and imaging shows a collapsed lung.
  sources: [nhc-cp2019-173-dx]
pulmonary_contusion:
  name: {zh: 肺挫伤, en: Pulmonary contusion}
  zh: [肺挫裂伤, 创伤性湿肺]
  en: [lung contusion]
  icd10: S27.3
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior:
    band: uncommon
    peak_age: [16, 68]
    male: 3
    requires: [injury, traffic_accident, fall_from_height, crush_injury]
  course: [hours, days]
  findings:
    always: [lung_infiltrate]
    usual: [chest_injury, chest_pain, dyspnoea]
    often: [hypoxaemia, tachypnoea, rib_fracture, crackles, chest_tightness, chest_tenderness, cough, ground_glass]
    sometimes: [haemoptysis, bruising, tachycardia, reduced_breath_sounds, pleural_effusion, progressive, cyanosis,
      breathing_worse, unilateral_chest_pain, severe_pain, sweating, agitation]
    rarely: [dizziness, palpitations, back_pain, abrasion]
  risks: {traffic_accident: 4, fall_from_height: 4, crush_injury: 3}
  ask: [haemoptysis, hypoxaemia, lung_infiltrate]
  workup: {first_line: [pulse_oximetry, chest_xray, blood_gas, chest_ct], decisive: [chest_ct]}
  picture:
    zh: 车祸、坠落等胸部钝性伤后数小时内胸痛、气促逐渐加重，咳血性泡沫痰，伤侧闻及湿啰音，血氧下降，CT见受力部位不按肺段分布的斑片状模糊影，常伴肋骨骨折。
    en: In the hours after high-energy blunt chest trauma, breathlessness and hypoxia steadily worsen, with blood-stained sputum, chest wall bruising and crackles. Imaging shows patchy, irregular alveolar opacities beneath the site of impact.
chest_wall_contusion:
  name: {zh: 胸壁挫伤, en: Chest wall contusion}
  zh: [胸(部|壁)软组织(挫伤|损伤), 胸部挫伤]
  en: [bruised ribs, (chest|rib) contusion]
  icd10: S20.2
  specialties: [surgery, emergency]
  urgency: self_care
  prior: {band: common, peak_age: [14, 72], requires: [injury, fall, direct_blow, traffic_accident]}
  course: [hours, days]
  findings:
    always: [chest_pain]
    usual: [chest_injury, chest_tenderness]
    often: [bruising, swelling, movement_worse, breathing_worse]
    sometimes: [coughing_worse, abrasion, chest_tightness, rib_pain, dull_pain, unilateral_chest_pain, rib_tenderness,
      mild_severity, position_change_worse, constant]
    rarely: [back_pain, sharp_pain]
    against: [rib_fracture, bony_crepitus, chest_compression_pain, hypoxaemia, unilateral_reduced_breath_sounds]
  risks: {direct_blow: 3, fall: 2}
  ask: [chest_compression_pain, dyspnoea, bony_crepitus]
  workup: {first_line: [pulse_oximetry, chest_xray]}
  picture:
    zh: 胸部被撞击或摔伤后局部疼痛，活动及深呼吸时稍加重，伤处皮肤青紫、肿胀、压痛，呼吸平稳，双肺呼吸音对称清晰，影像示肋骨连续完整。
    en: After a knock or fall the chest wall is sore, bruised and tender over a broad area, hurting with movement and deep breaths. Breathing is comfortable, air entry is equal and the ribs are intact on imaging.
sternal_fracture:
  name: {zh: 胸骨骨折, en: Sternal fracture}
  zh: [胸骨(体|柄)骨折]
  en: [fractured (sternum|breastbone)]
  icd10: S22.2
  specialties: [surgery, emergency]
  urgency: emergency
  prior: {band: rare, peak_age: [30, 82], requires: [injury, traffic_accident, fall, direct_blow]}
  course: [hours, days]
  findings:
    always: [chest_pain]
    usual: [sternum_tenderness, chest_injury, breathing_worse]
    often: [retrosternal_pain, movement_worse, coughing_worse, bruising, swelling]
    sometimes: [dyspnoea, bony_crepitus, chest_tightness, seat_belt_sign, rib_fracture, severe_pain, chest_deformity]
    rarely: [palpitations, back_pain]
  risks: {traffic_accident: 6}
  ask: [sternum_tenderness, palpitations, dyspnoea]
  workup: {first_line: [ecg, troponin, chest_ct], advanced: [echocardiography], decisive: [chest_ct]}
  picture:
    zh: 车祸中方向盘或安全带撞击前胸后胸骨区剧痛，咳嗽、深呼吸时加重，局部肿胀淤青、压痛，可触及台阶感或骨擦感，侧位片或CT见胸骨横断。
    en: After a head-on collision the driver has severe pain over the breastbone, worse on breathing and coughing, with a seat belt bruise, point tenderness and a palpable step. CT shows a transverse break.
traumatic_diaphragm_rupture:
  name: {zh: 创伤性膈肌破裂, en: Traumatic diaphragmatic rupture}
  zh: [创伤性膈(疝|破裂), 膈肌破裂]
  en: [(diaphragmatic|diaphragm) (rupture|injury), traumatic diaphragmatic hernia]
  icd10: S27.8
  specialties: [surgery, emergency]
  urgency: emergency
  must_not_miss: true
  prior:
    band: very_rare
    peak_age: [18, 60]
    male: 3
    requires: [injury, traffic_accident, fall_from_height, crush_injury]
  course: [hours, days, weeks, months]
  findings:
    usual: [dyspnoea, bowel_in_chest]
    often: [chest_pain, abdomen_pain, raised_hemidiaphragm, chest_injury, tachypnoea, unilateral_reduced_breath_sounds]
    sometimes: [upper_abdomen_pain, shoulder_radiation, vomiting, nausea, tracheal_deviation, rib_fracture,
      pleural_effusion, tachycardia, abdomen_tenderness, chest_tightness, hypoxaemia]
    rarely: [obstipation, hypotension]
  risks: {traffic_accident: 3, crush_injury: 4, sharp_injury: 2}
  ask: [bowel_in_chest, shoulder_radiation, vomiting]
  workup: {first_line: [chest_xray, chest_ct], advanced: [diagnostic_laparoscopy], decisive: [chest_ct]}
  picture:
    zh: 胸腹部挤压或车祸伤后呼吸困难，左胸及上腹痛并向肩部放射，呕吐，左肺呼吸音减弱而胸部闻及肠鸣音，胸片见膈面模糊、胸腔内胃泡或肠袢。
    en: After a crash or crush the patient is breathless with left chest, shoulder and upper abdominal pain. Bowel sounds are heard in the chest, the diaphragm is indistinct and the gastric tube curls up into the thorax.
traumatic_asphyxia:
  name: {zh: 创伤性窒息, en: Traumatic asphyxia}
  zh: [挤压性发绀]
  en: [crush asphyxia]
  icd10: T71
  specialties: [surgery, emergency]
  urgency: emergency
  prior: {band: rare, peak_age: [10, 60], male: 3, requires: [crush_injury, chest_injury, traffic_accident]}
  course: [sudden, hours]
  findings:
    usual: [upper_body_petechiae, cyanosis, chest_injury]
    often: [face_swelling, dyspnoea, chest_pain, eye_redness]
    sometimes: [loss_of_consciousness, agitation, blurred_vision, chest_tightness, headache, dizziness, epistaxis,
      rib_fracture, tinnitus, subconjunctival_haemorrhage]
  risks: {crush_injury: 10}
  ask: [upper_body_petechiae, crush_injury, altered_consciousness]
  workup: {first_line: [pulse_oximetry, chest_xray, ecg], advanced: [chest_ct, head_ct]}
  picture:
    zh: 胸部或上腹遭猛烈挤压后，面、颈及上胸部皮肤出现针尖大小紫蓝色瘀斑，以面部和眼眶为著，结膜下出血，可有短暂意识障碍、视物模糊、胸闷。
    en: After the chest is crushed under a vehicle or in a crowd, the face, neck and upper chest are swollen, purple and covered in petechiae, with bleeding under both conjunctivae and brief confusion.
blunt_cardiac_injury:
  name: {zh: 心脏挫伤, en: Blunt cardiac injury}
  zh: [心肌挫伤, 钝性心脏损伤]
  en: [(cardiac|myocardial) contusion]
  icd10: S26.8
  specialties: [emergency, cardiology, surgery]
  urgency: emergency
  must_not_miss: true
  prior:
    band: rare
    peak_age: [18, 70]
    male: 2.5
    requires: [chest_injury, traffic_accident, fall_from_height, crush_injury]
  course: [hours, days]
  findings:
    usual: [chest_injury, chest_pain, raised_troponin]
    often: [tachycardia, palpitations, st_t_changes, chest_tightness, chest_tenderness]
    sometimes: [premature_beats, irregular_pulse, dyspnoea, hypotension, right_bundle_branch_block, sternum_tenderness,
      bruising, rib_fracture, regional_wall_motion_abnormality, pericardial_effusion, retrosternal_pain]
  risks: {traffic_accident: 3, sternal_fracture: 6}
  ask: [raised_troponin, irregular_pulse, hypotension]
  workup: {first_line: [ecg, troponin, echocardiography], advanced: [chest_ct], decisive: [troponin]}
  picture:
    zh: 前胸被方向盘等猛烈撞击后心前区疼痛、心悸、胸闷，心动过速或早搏，重者血压下降，心电图ST-T改变，肌钙蛋白升高，超声见室壁运动减弱。
    en: After the chest strikes a steering wheel the patient has precordial pain, palpitations and persistent tachycardia or ectopic beats, sometimes hypotension. The ECG shows new changes and troponin is raised.
traumatic_aortic_injury:
  name: {zh: 创伤性主动脉破裂, en: Traumatic aortic injury}
  zh: [胸主动脉损伤]
  en: [aortic transection, traumatic aortic rupture]
  icd10: S25.0
  specialties: [vascular, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [18, 60], male: 3, requires: [traffic_accident, fall_from_height]}
  course: [sudden, hours]
  findings:
    usual: [mediastinum_dilatation, chest_pain, chest_injury]
    often: [upper_back_pain, tachycardia, dyspnoea, hypotension, intimal_flap, severe_pain]
    sometimes: [arm_pressure_difference, radiofemoral_delay, pleural_effusion, rib_fracture, tracheal_deviation,
      hoarseness, pallor, weak_foot_pulses]
    rarely: [paraparesis, dysphagia]
  risks: {traffic_accident: 4, fall_from_height: 4}
  ask: [mediastinum_dilatation, arm_pressure_difference, hypotension]
  workup: {first_line: [chest_xray, blood_group, aortic_cta], advanced: [transoesophageal_echo], decisive: [aortic_cta]}
  picture:
    zh: 高速车祸或高处坠落后胸背部剧痛、气促、血压不稳，上下肢脉搏不对称，胸片见纵隔增宽、主动脉结模糊及左侧血胸，CTA见峡部假性动脉瘤。
    en: After high-speed deceleration the patient has chest and interscapular pain with unequal pulses or shock. The film shows a wide mediastinum, a blurred aortic knob and left pleural blood, and CT a tear at the isthmus.
pectus_carinatum:
  name: {zh: 鸡胸畸形, en: Pectus carinatum}
  icd10: Q67.7
  specialties: [surgery, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [6, 18], male: 4}
  course: [months, years]
  findings:
    always: [protruding_sternum]
    often: [progressive, painless]
    sometimes: [since_childhood, exertional_dyspnoea, chest_pain, chest_tenderness, spinal_curvature,
      reduced_exercise_tolerance, anxiety]
    rarely: [palpitations, chest_tightness]
  risks: {marfan_syndrome: 6, rickets: 4}
  ask: [protruding_sternum, spinal_curvature]
  workup: {first_line: [chest_xray], advanced: [chest_ct, echocardiography]}
  picture:
    zh: 男孩前胸正中向前隆起，两侧肋软骨下陷，青春期生长加快后更明显，多因外观就诊，一般情况良好，侧位片见胸骨前凸。
    en: A teenage boy is embarrassed by a breastbone that juts forward like a keel and has become more obvious in the growth spurt. He is otherwise well, with occasional local soreness.
chest_wall_tuberculosis:
  name: {zh: 胸壁结核, en: Chest wall tuberculosis}
  zh: [胸壁(寒性|冷)脓肿]
  en: [tuberculosis of chest wall]
  icd10: A18.4
  specialties: [surgery, infection]
  urgency: routine
  prior: {band: rare, peak_age: [18, 55]}
  course: [weeks, months]
  findings:
    usual: [chest_wall_lump, tuberculin_or_igra_positive]
    often: [fluctuance, cold_abscess, raised_esr, painless, progressive]
    sometimes: [chest_pain, sinus_tract, low_grade_fever, night_sweats, fatigue, weight_loss, bone_destruction,
      pleural_thickening, dull_pain]
    against: [high_fever]
  risks: {tuberculosis_history: 10, tuberculous_pleurisy: 10}
  ask: [fluctuance, tuberculosis_history, sinus_tract]
  workup: {first_line: [soft_tissue_ultrasound, chest_ct, tuberculin_or_igra], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 有肺或胸膜结核史的青年胸壁出现缓慢增大的无痛性包块，皮色皮温正常，有波动感，穿刺得稀薄脓液及干酪样物，破溃后形成经久不愈的窦道。
    en: A young adult with past tuberculosis has a slowly growing, cool, painless, fluctuant swelling on the chest wall, yielding thin pus with cheesy material and later a chronic sinus over an eroded rib.
primary_hyperhidrosis:
  name: {zh: 原发性手汗症, en: Primary focal hyperhidrosis}
  zh: [手汗症, (局限性|原发性)多汗症]
  en: [(palmar|primary|axillary) hyperhidrosis]
  icd10: R61.0
  specialties: [surgery, dermatology]
  urgency: routine
  prior: {band: uncommon, peak_age: [10, 32]}
  course: [months, years]
  findings:
    always: [sweating]
    usual: [sweaty_palms]
    often: [emotion_worse, since_childhood, symmetrical, heat_exposure_worse]
    sometimes: [episodic, hand_coldness, anxiety, skin_scaling, social_fear]
    against: [night_sweats, weight_loss, fever, palpitations, raised_thyroid_hormone]
  ask: [sweaty_palms, night_sweats, weight_loss]
  workup: {first_line: [thyroid_function, glucose]}
  picture:
    zh: 青少年自幼双手掌对称性多汗，紧张或天热时汗珠滴落，常伴足底、腋下多汗，入睡后停止，影响写字和社交，甲状腺功能正常。
    en: Since school age both palms, and often the soles and armpits, drip with sweat when nervous or warm, soaking paper and making handshakes embarrassing. It stops during sleep and general health is good.
