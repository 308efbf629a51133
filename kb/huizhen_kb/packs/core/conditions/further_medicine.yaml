enterocutaneous_fistula:
  name: {zh: 腹壁肠瘘, en: External intestinal fistula}
  icd10: K63.2
  specialties: [surgery]
  urgency: urgent
  prior:
    band: rare
    peak_age: [30, 75]
    requires: [previous_abdominal_surgery, recent_abdominal_operation, crohn_disease, injury]
  course: [weeks, months]
  findings:
    usual: [enteric_drainage]
    often: [incision_discharge, weight_loss, hypoalbuminaemia, skin_erosions, abdomen_pain]
    sometimes: [fever, dehydration, hypokalaemia, hyponatraemia, intra_abdominal_collection, sinus_tract, anaemia,
      fatigue, contrast_leak]
  risks: {crohn_disease: 6, pelvic_radiotherapy: 3}
  ask: [enteric_drainage, incision_discharge, fever]
  workup:
    first_line: [electrolytes, liver_function, cbc]
    advanced: [abdominal_contrast_ct]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 腹部手术或外伤后创口经久不愈，持续流出肠液、粪水或气体，周围皮肤糜烂，消瘦、脱水，口服染料从瘘口排出。
    en: Weeks after abdominal surgery bowel content keeps draining through an opening in the wound, burning the skin, with wasting and salt loss.
  sources: [nhc-cp2019-099-dx]
pancreatic_fistula:
  name: {zh: 胰瘘, en: Pancreatic fistula}
  zh: [胰漏]
  en: [pancreatic leak]
  icd10: K86.8
  specialties: [surgery]
  urgency: urgent
  prior:
    band: rare
    peak_age: [40, 76]
    requires: [recent_abdominal_operation, recent_surgery, acute_pancreatitis, injury]
  course: [days, weeks]
  findings:
    usual: [pancreatic_drain_fluid]
    often: [upper_abdomen_pain, fever, intra_abdominal_collection, abdomen_distension, leukocytosis]
    sometimes: [raised_amylase, incision_discharge, skin_erosions, bloody_drainage, nausea, ascites, pleural_effusion,
      tachycardia]
  risks: {pancreatic_cancer: 6, splenectomy: 3}
  ask: [pancreatic_drain_fluid, fever, bloody_drainage]
  workup: {first_line: [amylase_lipase, cbc], advanced: [abdominal_contrast_ct, mrcp], decisive: [amylase_lipase]}
  picture:
    zh: 胰腺或脾脏手术三天后引流管持续流出清亮或灰褐色液体，其淀粉酶远高于血清，可伴腹胀、发热和胰周积液。
    en: Days after pancreatic surgery the drain keeps yielding clear or murky fluid very rich in amylase, with fever and a collection.
colonic_pseudo_obstruction:
  name: {zh: 急性结肠假性梗阻, en: Acute colonic pseudo-obstruction}
  zh: [结肠假性梗阻, Ogilvie综合征]
  icd10: K56.6
  specialties: [surgery, gastroenterology]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [60, 92]}
  course: [hours, days]
  findings:
    usual: [abdomen_distension, colonic_dilatation, tympanic_abdomen]
    often: [constipation, abdomen_pain, nausea, obstipation, onset_in_hospital]
    sometimes: [vomiting, hypokalaemia, reduced_bowel_sounds, abdomen_tenderness, dyspnoea, empty_rectum]
    against: [transition_point, coffee_bean_sign, bloody_diarrhoea]
  risks: {immobility: 4, recent_surgery: 4, opioid_use: 3}
  ask: [abdomen_distension, obstipation, bloody_diarrhoea]
  workup: {first_line: [abdominal_xray, electrolytes], advanced: [abdominal_ct], decisive: [abdominal_ct]}
  picture:
    zh: 卧床或骨科术后的老人数日内腹部高度膨隆而疼痛较轻，盲肠和右半结肠显著扩张，影像上肠腔一路通畅。
    en: A bedbound or postoperative elderly patient becomes hugely distended with little pain. The caecum and colon are dilated and open all the way.
omental_torsion:
  name: {zh: 大网膜扭转, en: Omental torsion}
  icd10: K55.0
  specialties: [surgery]
  urgency: urgent
  prior: {band: very_rare, peak_age: [20, 55], male: 2}
  course: [hours, days]
  findings:
    usual: [abdomen_pain, abdomen_tenderness]
    often: [rlq_pain, constant, rebound_tenderness, pericolic_fatty_lesion, movement_worse]
    sometimes: [ruq_pain, nausea, low_grade_fever, leukocytosis, abdomen_mass, strenuous_exercise, heavy_meal]
    against: [appendix_enlargement, diarrhoea]
  risks: {obesity: 3, inguinal_hernia: 2}
  ask: [abdomen_tenderness, abdomen_mass, diarrhoea]
  workup: {first_line: [cbc, abdominal_ultrasound], advanced: [abdominal_ct], decisive: [abdominal_ct]}
  picture:
    zh: 肥胖者饱餐或活动后右侧腹持续疼痛，局部压痛、反跳痛而胃肠症状轻，CT见腹壁下旋涡状脂肪团，阑尾正常。
    en: An overweight adult has steady right-sided abdominal pain with local peritonism and a good appetite. CT shows a swirled fatty mass and a normal appendix.
splenic_abscess:
  name: {zh: 脾脓肿, en: Splenic abscess}
  icd10: D73.3
  specialties: [surgery, infection]
  urgency: urgent
  prior: {band: very_rare, peak_age: [35, 75]}
  course: [days, weeks]
  findings:
    usual: [fever, splenic_cavity, leukocytosis]
    often: [luq_pain, spleen_enlargement, rigors, luq_tenderness, raised_crp]
    sometimes: [shoulder_radiation, pleural_effusion, positive_blood_culture, nausea, weight_loss, breathing_worse,
      malaise]
  risks: {infective_endocarditis: 15, diabetes: 3, immunosuppression: 3}
  ask: [fever, luq_pain]
  workup:
    first_line: [abdominal_ultrasound, cbc, blood_culture]
    advanced: [abdominal_contrast_ct, echocardiography]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 心内膜炎或糖尿病患者持续寒战高热、左上腹痛并向左肩放射，脾大触痛，CT见脾内边缘强化的低密度灶。
    en: A patient with endocarditis or diabetes has swinging fever and left upper abdominal pain, with a rim-enhancing cavity in a tender spleen.
splenic_cyst:
  name: {zh: 脾囊肿, en: Splenic cyst}
  icd10: D73.4
  specialties: [surgery]
  urgency: routine
  prior: {band: rare, peak_age: [12, 50]}
  course: [months, years]
  findings:
    usual: [splenic_cavity]
    often: [found_on_screening, luq_discomfort, spleen_enlargement]
    sometimes: [luq_pain, luq_mass, early_satiety, dull_pain, painless, nausea]
    against: [fever]
  ask: [luq_discomfort, luq_mass, fever]
  workup:
    first_line: [abdominal_ultrasound]
    advanced: [abdominal_contrast_ct, parasite_serology]
    decisive: [abdominal_ultrasound]
  picture:
    zh: 年轻人体检发现脾内边界清楚的无回声区，较大时左上腹胀闷、餐后易饱。
    en: A scan of a young adult shows a sharply outlined fluid space in the spleen, causing at most left-sided fullness.
mirizzi_syndrome:
  name: {zh: 米里齐综合征, en: Mirizzi syndrome}
  zh: [Mirizzi综合征]
  icd10: K80.8
  specialties: [surgery]
  urgency: urgent
  prior: {band: very_rare, peak_age: [45, 78]}
  course: [days, weeks, months]
  findings:
    usual: [jaundice, gallbladder_stone, ruq_pain, raised_direct_bilirubin]
    often: [intrahepatic_duct_dilatation, fever, episodic, raised_alp, dark_urine, bile_duct_narrowing]
    sometimes: [shrunken_gallbladder, ruq_tenderness, nausea, raised_transaminases, itch, raised_ca199]
    against: [bile_duct_stone]
  risks: {cholelithiasis: 6}
  ask: [jaundice, fever]
  workup: {first_line: [abdominal_ultrasound, liver_function], advanced: [mrcp, ercp], decisive: [mrcp]}
  picture:
    zh: 多年胆囊结石者反复右上腹痛、发热和黄疸，结石嵌顿于胆囊颈压迫肝总管，其上方胆管扩张而胆总管正常。
    en: A stone jammed in the gallbladder neck presses on the hepatic duct, giving pain and jaundice with dilated ducts above and a normal duct below.
anal_stenosis:
  name: {zh: 肛门狭窄, en: Anal stenosis}
  zh: [肛管狭窄]
  en: [anal stricture]
  icd10: K62.4
  specialties: [surgery]
  urgency: routine
  prior: {band: rare, peak_age: [30, 72]}
  course: [weeks, months, years]
  findings:
    usual: [constipation, thin_stool, tight_anal_canal]
    often: [painful_defaecation, anus_pain]
    sometimes: [blood_on_wiping, tenesmus, anal_tear, abdomen_distension, recent_surgery, hard_stool]
    against: [rectum_mass, weight_loss]
  risks: {haemorrhoids: 3, crohn_disease: 4}
  ask: [constipation, thin_stool, tight_anal_canal]
  workup:
    first_line: [digital_rectal_examination, anoscopy]
    advanced: [colonoscopy]
    decisive: [digital_rectal_examination]
  picture:
    zh: 痔或肛瘘手术后排便越来越费力，大便细如铅笔、便时疼痛，指诊触及环形瘢痕，食指难以进入。
    en: After pile surgery stools become pencil thin, painful and hard to pass, and a scarred ring barely admits a fingertip.
rectocele_outlet_obstruction:
  name: {zh: 直肠前突, en: Rectocele with obstructed defaecation}
  en: [obstructed defaecation]
  icd10: N81.6
  specialties: [surgery, gynaecology]
  urgency: routine
  prior: {band: rare, peak_age: [42, 72], sex: female}
  course: [months, years]
  findings:
    usual: [constipation]
    often: [vaginal_splinting, tenesmus, anus_distension, vaginal_bulge]
    sometimes: [hard_stool, perineum_discomfort, stress_leakage, dyspareunia, blood_on_wiping, progressive]
    against: [weight_loss, rectum_mass]
  risks: {multiparity: 3}
  ask: [constipation, vaginal_splinting, vaginal_bulge]
  workup:
    first_line: [digital_rectal_examination, pelvic_examination]
    advanced: [pelvic_mri]
    decisive: [digital_rectal_examination]
  picture:
    zh: 经产妇长期排便费力、总觉排不净，软便也难排出，用手按压阴道后壁才能排空，指诊直肠前壁呈囊袋状。
    en: A parous woman strains even with soft stool, feels it caught in a pocket and presses the back wall of the vagina to empty.
spinal_cord_infarction:
  name: {zh: 脊髓梗死, en: Spinal cord infarction}
  zh: [脊髓前动脉综合征]
  en: [anterior spinal artery syndrome]
  icd10: G95.1
  specialties: [neurology]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [50, 80]}
  course: [sudden, hours]
  findings:
    usual: [sudden_onset, paraparesis, sensory_level, cord_signal]
    often: [back_pain, dissociated_sensory_loss, urinary_retention, hyporeflexia, leg_numbness]
    sometimes: [quadriparesis, girdle_sensation, reduced_tone, neck_pain, hypotension, faecal_incontinence]
    against: [proprioception_loss, fever, cord_compression_imaging]
  risks: {aortic_dissection: 15, recent_cardiac_surgery: 8, hypertension: 2}
  ask: [sudden_onset, sensory_level, dissociated_sensory_loss]
  workup: {first_line: [neurological_examination], advanced: [spine_mri, aortic_cta], decisive: [spine_mri]}
  picture:
    zh: 主动脉病变或手术后突发背痛，数分钟至数小时内双下肢瘫痪、尿潴留，平面以下痛温觉丧失而深感觉保留。
    en: Sudden back pain is followed within hours by paralysis of both legs and retention. Pain and temperature sense are lost while position sense remains.
intracranial_artery_stenosis:
  name: {zh: 颅内动脉狭窄, en: Intracranial artery stenosis}
  zh: [颅内动脉粥样硬化性狭窄]
  en: [intracranial (atherosclerosis|stenosis)]
  icd10: I66.9
  specialties: [neurology, neurosurgery]
  urgency: urgent
  prior: {band: rare, peak_age: [50, 80]}
  course: [weeks, months]
  findings:
    usual: [intracranial_narrowing]
    often: [transient_deficit, episodic, dizziness, limb_weakness]
    sometimes: [hemiparesis, dysarthria, aphasia, limb_numbness, brain_infarct_imaging, found_on_screening, memory_loss,
      headache]
    against: [fever]
  risks: {hypertension: 2.5, diabetes: 2.5, smoking: 2, stroke: 3}
  ask: [transient_deficit, limb_weakness, aphasia]
  workup:
    first_line: [head_mra, lipids, hba1c]
    advanced: [head_neck_cta, cerebral_angiography]
    decisive: [head_neck_cta]
  picture:
    zh: 有高血压、糖尿病者反复出现形式相同的短暂肢体无力或言语不清，血管成像见大脑中动脉或基底动脉重度变窄。
    en: A patient with vascular risks has repeated identical brief spells of weakness or slurred speech, and angiography shows a tight artery inside the skull.
persistent_postural_dizziness:
  name: {zh: 持续性姿势知觉性头晕, en: Persistent postural-perceptual dizziness}
  zh: [慢性主观性头晕]
  en: [PPPD]
  icd10: H81.8
  specialties: [neurology, ent]
  urgency: routine
  prior: {band: uncommon, peak_age: [30, 62], male: 0.5}
  course: [months, years]
  findings:
    usual: [dizziness, constant]
    often: [visual_motion_dizziness, standing_worse, walking_worse, anxiety, unsteady_gait, lying_better]
    sometimes: [insomnia, fatigue, poor_concentration, emotion_worse, low_mood, headache]
    against: [nystagmus, hearing_loss, focal_deficit, lasts_seconds]
  risks: {bppv: 3, vestibular_neuritis: 4, migraine: 2}
  ask: [visual_motion_dizziness, standing_worse, nystagmus]
  workup:
    first_line: [neurological_examination, positional_test, vestibular_tests, mood_scales]
    advanced: [brain_mri]
  picture:
    zh: 一次眩晕发作之后三个月以上几乎每天头昏、晃动不稳，站立行走和看移动画面时加重，躺下减轻，各项检查正常。
    en: For months after a bout of vertigo there is a daily swaying, foggy unsteadiness, worse upright and in busy places, with normal tests.
chemotherapy_myelosuppression:
  name: {zh: 化疗后骨髓抑制, en: Myelosuppression after chemotherapy}
  en: [chemotherapy induced (myelosuppression|cytopenia)]
  icd10: D61.1
  specialties: [oncology, haematology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [35, 78], requires: [chemotherapy]}
  course: [days, weeks]
  findings:
    usual: [chemotherapy, leukopenia, neutropenia]
    often: [fatigue, thrombocytopenia, anaemia, anorexia, pancytopenia]
    sometimes: [fever, pallor, dizziness, petechiae, gum_bleeding, mouth_ulcer, nausea, hair_loss]
    against: [blasts]
  risks: {cancer: 3, radiotherapy: 2}
  ask: [chemotherapy, fever, petechiae]
  workup: {first_line: [cbc, crp, blood_smear], advanced: [blood_culture], decisive: [cbc]}
  picture:
    zh: 肿瘤患者化疗后一至两周乏力、头晕，复查白细胞、中性粒细胞和血小板下降，可有皮肤出血点或发热。
    en: One to two weeks after a cycle of cancer treatment the patient is tired and the white cells and platelets have fallen.
pure_red_cell_aplasia:
  name: {zh: 纯红细胞再生障碍, en: Pure red cell aplasia}
  zh: [纯红再障, 纯红细胞再生障碍性贫血]
  en: [PRCA]
  icd10: D60.9
  specialties: [haematology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [35, 75]}
  course: [weeks, months]
  findings:
    usual: [anaemia, reticulocytopenia, pallor, fatigue]
    often: [severe_anaemia, dizziness, exertional_dyspnoea, palpitations]
    sometimes: [tachycardia, anterior_mediastinal_mass, raised_ferritin, progressive, headache]
    against: [leukopenia, thrombocytopenia, jaundice, bleeding_tendency]
  risks: {thymoma: 20, autoimmune_disease: 2}
  ask: [pallor, jaundice, bleeding_tendency]
  workup: {first_line: [cbc, reticulocytes], advanced: [bone_marrow, chest_ct], decisive: [bone_marrow]}
  picture:
    zh: 进行性面色苍白、乏力，重度正细胞性贫血，网织红细胞极低，白细胞和血小板正常，骨髓仅红系缺如，可伴胸腺瘤。
    en: Severe anaemia with almost absent reticulocytes and normal white cells and platelets. The marrow lacks only red cell precursors.
hereditary_haemorrhagic_telangiectasia:
  name: {zh: 遗传性出血性毛细血管扩张症, en: Hereditary haemorrhagic telangiectasia}
  en: [HHT, Osler Weber Rendu]
  icd10: I78.0
  specialties: [haematology, ent]
  urgency: routine
  prior: {band: very_rare, peak_age: [15, 65]}
  course: [months, years]
  findings:
    usual: [epistaxis, telangiectasia, episodic]
    often: [anaemia, since_childhood, low_ferritin, fatigue]
    sometimes: [melaena, pallor, exertional_dyspnoea, hypoxaemia, clubbing, haemoptysis, microcytosis]
    against: [thrombocytopenia, coagulopathy]
  ask: [epistaxis, telangiectasia, melaena]
  workup:
    first_line: [cbc, iron_studies, nasal_endoscopy]
    advanced: [chest_contrast_ct, genetic_testing]
    decisive: [genetic_testing]
  picture:
    zh: 自幼反复鼻出血且家人相似，唇、舌和指端有压之褪色的红色小点，慢性缺铁性贫血，凝血正常，可有肺动静脉瘘。
    en: Lifelong nosebleeds run in the family, with small blanching red spots on lips, tongue and fingertips and iron deficiency.
multiple_endocrine_neoplasia:
  name: {zh: 多发性内分泌腺瘤病, en: Multiple endocrine neoplasia}
  zh: [多发性内分泌腺瘤]
  en: [MEN1, MEN2]
  icd10: D44.8
  specialties: [endocrinology]
  urgency: routine
  prior: {band: very_rare, peak_age: [20, 52]}
  course: [months, years]
  findings:
    usual: [hypercalcaemia, raised_pth]
    often: [pituitary_mass, pancreas_mass, parathyroid_mass]
    sometimes: [raised_calcitonin, thyroid_mass, raised_gastrin, multiple_atypical_ulcers, hypoglycaemia,
      raised_prolactin, galactorrhoea, kidney_stone, pressor_spells, raised_metanephrines, adrenal_mass, diarrhoea]
  ask: [thyroid_mass, galactorrhoea, pressor_spells]
  workup:
    first_line: [calcium_phosphate, pth, gut_hormones, metanephrines, thyroid_ultrasound]
    advanced: [pituitary_mri, genetic_testing]
    decisive: [genetic_testing]
  picture:
    zh: 年轻患者及其亲属先后出现两个以上内分泌腺肿瘤，如甲旁亢合并胰岛和垂体肿瘤，或甲状腺髓样癌合并嗜铬细胞瘤。
    en: "A young patient and relatives have tumours in several glands: parathyroid with pancreas and pituitary, or medullary thyroid with adrenal."
arsenic_poisoning:
  name: {zh: 砷中毒, en: Arsenic poisoning}
  en: [arsenicosis]
  icd10: T57.0
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior:
    band: very_rare
    peak_age: [15, 70]
    requires: [arsenic_exposure, overdose, herbal_remedy_use, chemical_exposure]
  course: [hours, days, weeks, months]
  findings:
    usual: [arsenic_exposure]
    often: [vomiting, abdomen_pain, watery_diarrhoea, glove_stocking_numbness, skin_hyperpigmentation]
    sometimes: [garlic_odour, skin_thickening, hypotension, prolonged_qt, raised_transaminases, anaemia, limb_weakness,
      dehydration, nausea]
  ask: [arsenic_exposure, glove_stocking_numbness, skin_hyperpigmentation]
  workup:
    first_line: [toxicology_screen, ecg, electrolytes, liver_function]
    advanced: [emg]
    decisive: [toxicology_screen]
  picture:
    zh: 服砒霜或含雄黄偏方后剧烈呕吐、腹痛和米泔样泻，随后四肢麻痛；慢性者皮肤雨点状色素改变、掌跖角化、指甲白横纹。
    en: Violent vomiting and watery diarrhoea are followed by painful neuropathy. Long exposure gives raindrop pigmentation, thick palms and white nail bands.
benzene_poisoning:
  name: {zh: 苯中毒, en: Benzene poisoning}
  icd10: T52.1
  specialties: [haematology, emergency]
  urgency: urgent
  prior: {band: very_rare, peak_age: [20, 55], requires: [benzene_exposure, chemical_exposure]}
  course: [hours, weeks, months, years]
  findings:
    usual: [benzene_exposure, dizziness]
    often: [leukopenia, fatigue, headache, thrombocytopenia]
    sometimes: [pancytopenia, insomnia, memory_loss, gum_bleeding, nausea, drowsiness, hypocellular_marrow,
      easy_bruising]
  ask: [benzene_exposure, gum_bleeding, easy_bruising]
  workup: {first_line: [cbc, blood_smear], advanced: [bone_marrow], decisive: [cbc]}
  picture:
    zh: 制鞋、喷漆工人长期头晕、乏力、失眠，白细胞持续减少，继而血小板及全血细胞下降；大量吸入时如醉酒状。
    en: A shoe or paint worker has dizziness and fatigue with a falling white count and later pancytopenia.
serum_sickness:
  name: {zh: 血清病, en: Serum sickness}
  zh: [血清病样反应]
  icd10: T80.6
  specialties: [rheumatology, dermatology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [3, 60], requires: [antiserum_exposure, new_medication, antibiotic_use]}
  course: [days]
  findings:
    usual: [fever, rash, joint_pain]
    often: [wheals, antiserum_exposure, itch, lymph_node_enlargement, malaise, low_complement]
    sometimes: [joint_swelling, face_oedema, proteinuria, raised_esr, muscle_pain, headache]
    against: [mucosal_erosions, hypotension]
  ask: [fever, joint_pain, antiserum_exposure]
  workup: {first_line: [cbc, urinalysis, complement, esr]}
  picture:
    zh: 注射抗毒血清或用药后一至两周出现发热、荨麻疹样皮疹、多关节痛和淋巴结肿大，补体降低。
    en: One to two weeks after an antiserum or new drug come fever, an itchy urticarial rash, aching joints and swollen glands.
psittacosis:
  name: {zh: 鹦鹉热, en: Psittacosis}
  zh: [鹦鹉热衣原体肺炎]
  en: [ornithosis]
  icd10: A70
  specialties: [infection, respiratory]
  urgency: urgent
  prior: {band: rare, peak_age: [35, 75], requires: [bird_contact]}
  course: [days, weeks]
  findings:
    usual: [high_fever, bird_contact, lung_consolidation]
    often: [dry_cough, headache, muscle_pain, chills, fatigue, raised_crp, raised_transaminases]
    sometimes: [dyspnoea, relative_bradycardia, antibiotic_failure, spleen_enlargement, hyponatraemia, hypoxaemia,
      crackles, confusion]
  ask: [bird_contact, headache, relative_bradycardia]
  workup: {first_line: [chest_ct, cbc, crp, liver_function], advanced: [pathogen_tests], decisive: [pathogen_tests]}
  picture:
    zh: 饲养鹦鹉、鸽子或宰杀家禽者高热、剧烈头痛、肌痛和干咳，相对缓脉，肺部实变而白细胞正常，头孢类治疗效果差。
    en: A keeper of parrots or poultry has high fever, severe headache and dry cough, with consolidation, a slow pulse and a normal white count.
poliomyelitis:
  name: {zh: 脊髓灰质炎, en: Poliomyelitis}
  en: [polio]
  icd10: A80.9
  specialties: [infection, paediatrics]
  urgency: emergency
  prior: {band: very_rare, peak_age: [0.5, 6], requires: [unvaccinated]}
  course: [days]
  findings:
    usual: [limb_weakness, fever, hyporeflexia, reduced_tone]
    often: [leg_weakness, muscle_pain, csf_lymphocytic, unvaccinated]
    sometimes: [neck_rigidity, headache, vomiting, sore_throat, sweating, bulbar_palsy, dyspnoea]
    against: [sensory_level, symmetrical, numbness]
  ask: [limb_weakness, hyporeflexia, unvaccinated]
  workup:
    first_line: [neurological_examination, pathogen_tests, lumbar_puncture]
    advanced: [spine_mri]
    decisive: [pathogen_tests]
  picture:
    zh: 未接种疫苗的幼儿双峰发热、肢体疼痛，热退时出现不对称的弛缓性瘫痪，以单侧下肢多见，感觉正常。
    en: An unvaccinated child has a two-phase fever and muscle pain, then floppy paralysis of one leg with intact sensation.
lymphatic_filariasis:
  name: {zh: 淋巴丝虫病, en: Lymphatic filariasis}
  zh: [丝虫病]
  en: [filariasis]
  icd10: B74.9
  specialties: [infection]
  urgency: routine
  prior: {band: very_rare, peak_age: [25, 70], requires: [tropical_travel, mosquito_exposure]}
  course: [weeks, months, years]
  findings:
    usual: [leg_swelling]
    often: [non_pitting_oedema, microfilariae_seen, eosinophilia, groin_node_enlargement, episodic]
    sometimes: [scrotum_swelling, cloudy_urine, fever, red_streak, skin_thickening, nocturnal_cough]
  ask: [leg_swelling, scrotum_swelling, cloudy_urine]
  workup: {first_line: [blood_smear, cbc, parasite_serology], advanced: [scrotal_ultrasound], decisive: [blood_smear]}
  picture:
    zh: 流行区居民反复发热伴下肢离心性淋巴管炎，日久腿部粗大如象皮，或有鞘膜积液、乳糜尿，夜间血片见微丝蚴。
    en: A resident of the tropics has recurrent fever with lymphangitis, then a massively thickened leg, hydrocele or milky urine.
sporotrichosis:
  name: {zh: 孢子丝菌病, en: Sporotrichosis}
  icd10: B42.1
  specialties: [dermatology, infection]
  urgency: routine
  prior: {band: rare, peak_age: [20, 70]}
  course: [weeks, months]
  findings:
    usual: [skin_mass]
    often: [nodules_along_lymphatics, puncture_wound, skin_ulcer, painless, hand_mass, antibiotic_failure]
    sometimes: [arm_mass, face_rash, skin_crusting, skin_pus, non_healing_skin_ulcer]
    against: [high_fever]
  risks: {farm_work: 4, cat_contact: 2}
  ask: [nodules_along_lymphatics, puncture_wound]
  workup: {first_line: [wound_culture, biopsy], decisive: [wound_culture]}
  picture:
    zh: 农民或园丁手部被草木刺伤数周后出现暗红色无痛结节并破溃，新结节沿前臂向上成串排列。
    en: Weeks after a thorn prick a gardener gets a painless ulcerating nodule, followed by a chain of others up the arm.
chancroid:
  name: {zh: 软下疳, en: Chancroid}
  icd10: A57
  specialties: [dermatology, infection]
  urgency: urgent
  prior: {band: very_rare, peak_age: [18, 48], male: 3}
  course: [days, weeks]
  findings:
    usual: [genital_ulcer, genital_pain, risky_sex]
    often: [groin_node_enlargement, penis_ulcer, bubo, skin_pus]
    sometimes: [undermined_ulcer, vulva_ulcer, dysuria, groin_pain, fever]
    against: [painless, indurated_genital_ulcer, grouped_vesicles]
  risks: {tropical_travel: 3}
  ask: [genital_ulcer, risky_sex, bubo]
  workup: {first_line: [wound_culture, syphilis_serology, vesicle_pcr, hiv_test], decisive: [wound_culture]}
  picture:
    zh: 不洁性交后数日生殖器出现疼痛明显的溃疡，基底柔软、边缘不整、覆脓苔，单侧腹股沟淋巴结肿痛化脓。
    en: Days after a sexual contact there are painful, soft, ragged genital ulcers and a tender suppurating groin node.
radiation_dermatitis:
  name: {zh: 放射性皮炎, en: Radiation dermatitis}
  en: [radiodermatitis]
  icd10: L58.9
  specialties: [dermatology, oncology]
  urgency: routine
  prior: {band: rare, peak_age: [38, 78], requires: [radiotherapy, pelvic_radiotherapy]}
  course: [days, weeks, months]
  findings:
    usual: [skin_redness, radiotherapy]
    often: [sharply_demarcated, burning, itch, skin_scaling, skin_dryness, pain]
    sometimes: [weeping_skin, skin_erosions, blister, skin_hyperpigmentation, skin_ulcer, telangiectasia]
    against: [high_fever]
  risks: {cancer: 2}
  ask: [skin_redness, radiotherapy, weeping_skin]
  workup: {first_line: [cbc], advanced: [wound_culture, biopsy]}
  picture:
    zh: 放疗两三周后照射野内皮肤出现边界整齐的红斑、灼痛和脱屑，重者糜烂渗液，远期萎缩、色素沉着。
    en: A few weeks into radiotherapy the treated patch of skin is red, sore and peeling, with straight edges, and may weep.
