early_pregnancy:
  name: {zh: 早期妊娠, en: Early pregnancy}
  zh: [早孕]
  parents: [first_half_of_pregnancy]
  icd10: Z33
  specialties: [obstetrics, gynaecology]
  urgency: routine
  prior: {band: common, peak_age: [19, 40], ages: [12, 52], sex: female}
  course: [days, weeks, months]
  findings:
    always: [hcg_positive, missed_period]
    usual: [intrauterine_sac]
    often: [nausea, morning_sickness, fatigue, breast_pain, soft_uterus, uterus_enlargement]
    sometimes: [vomiting, urinary_frequency, anorexia, fat_aversion, daytime_sleepiness, dizziness, breast_tenderness,
      morning_worse, lower_abdomen_discomfort, breast_distension, abdomen_distension, constipation]
    rarely: [low_back_pain, headache, mood_lability]
    against: [vagina_bleeding, severe_pain, empty_uterus, ketonuria, second_half_of_pregnancy, fever]
  risks: {pregnant: 3, preterm_gestation: 0.02, term_gestation: 0.02}
  ask: [missed_period, vagina_bleeding, lower_abdomen_pain]
  workup: {first_line: [hcg, pelvic_ultrasound], decisive: [hcg, pelvic_ultrasound]}
  picture:
    zh: 平素月经规律的育龄女性停经六周左右，晨起恶心、厌油、喜酸、嗜睡乏力，乳房胀痛，尿频，子宫稍大而软，妊娠试验阳性，超声见宫内孕囊及胎心搏动。
    en: A sexually active woman has missed a period and has morning nausea, tiredness, tender breasts and urinary frequency. The uterus is slightly enlarged and soft, the pregnancy test is positive and ultrasound shows a gestational sac in the uterus.
ectopic_pregnancy:
  name: {zh: 异位妊娠, en: Ectopic pregnancy}
  zh: [宫外孕, 输卵管妊娠(破裂|流产|)]
  en: [tubal pregnancy]
  icd10: O00.9
  specialties: [gynaecology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: common, peak_age: [20, 40], ages: [12, 54], sex: female}
  course: [sudden, hours, days, weeks]
  findings:
    always: [hcg_positive, empty_uterus]
    usual: [missed_period, lower_abdomen_pain, vagina_bleeding, adnexa_mass, adnexa_tenderness,
      lower_abdomen_tenderness]
    often: [cervical_motion_tenderness, pelvic_free_fluid, mixed_adnexal_mass, irregular_vaginal_bleeding, sudden_onset,
      rlq_pain, llq_pain, culdocentesis_blood]
    sometimes: [anus_distension, adnexal_sac, posterior_fornix_fullness, dizziness, syncope, hypotension, tachycardia,
      pallor, rebound_tenderness, tearing_pain, severe_pain, nausea, vomiting, anaemia, shifting_dullness, shock,
      uterus_enlargement, low_progesterone, presyncope, dull_pain, distending_pain, sharp_pain, colicky_pain,
      first_half_of_pregnancy, sweating, abdominal_guarding, lower_abdomen_distension, whole_abdomen_pain,
      shoulder_pain]
    rarely: [shoulder_radiation, fatigue, diarrhoea, breast_pain, low_back_pain, tenesmus, painful_defaecation,
      flank_pain]
    against: [intrauterine_sac, high_fever, second_half_of_pregnancy]
  risks: {pregnant: 3, tubal_surgery: 5, pelvic_inflammatory_disease: 3, intrauterine_device: 2,
    assisted_reproduction: 3, infertility: 2, preterm_gestation: 0.1, term_gestation: 0.3}
  ask: [missed_period, vagina_bleeding, hcg_positive, syncope]
  workup:
    first_line: [hcg, pelvic_ultrasound, cbc, blood_group]
    advanced: [diagnostic_laparoscopy]
    decisive: [pelvic_ultrasound]
  picture:
    zh: 育龄女性停经六至八周，少量不规则阴道流血，一侧下腹隐痛或突发撕裂样痛，肛门坠胀，可晕厥休克，宫颈举痛，hCG阳性，宫腔空虚而附件区有包块，后穹隆穿刺抽出不凝血。
    en: Six to eight weeks after her last period a woman has one-sided pelvic pain and spotting, sometimes shoulder-tip pain and collapse. There is adnexal and cervical motion tenderness, a positive pregnancy test, an empty uterus, an adnexal mass and free fluid.
  sources: [medquad-4-0000315-1]
threatened_miscarriage:
  name: {zh: 先兆流产, en: Threatened miscarriage}
  en: [threatened abortion]
  icd10: O20.0
  specialties: [gynaecology, obstetrics]
  urgency: urgent
  prior:
    band: common
    peak_age: [20, 42]
    ages: [12, 54]
    sex: female
    requires: [pregnant, missed_period, hcg_positive]
  course: [hours, days, weeks]
  findings:
    always: [vagina_bleeding, hcg_positive, intrauterine_sac]
    usual: [missed_period, cervical_os_closed]
    often: [lower_abdomen_pain, first_half_of_pregnancy, uterus_enlargement, mild_severity]
    sometimes: [low_back_pain, subchorionic_bleed, lower_abdomen_distension, low_progesterone, dull_pain, episodic,
      morning_sickness, nausea, colicky_pain, distending_pain]
    rarely: [fatigue, breast_pain, vomiting]
    against: [cervical_os_open, passed_tissue, empty_uterus, absent_embryonic_heartbeat, heavy_vaginal_bleeding,
      cervical_motion_tenderness]
  risks: {recurrent_miscarriage: 2, preterm_gestation: 0.05, term_gestation: 0.2}
  ask: [passed_tissue, cervical_os_open, intrauterine_sac]
  workup:
    first_line: [hcg, pelvic_ultrasound, pelvic_examination, blood_group]
    advanced: [sex_hormones]
    decisive: [pelvic_ultrasound]
  picture:
    zh: 停经后出现少量暗红色或褐色阴道流血，伴轻微下腹坠痛或腰酸，宫口闭合，子宫大小与孕周相符，hCG阳性，超声见宫内孕囊和胎心搏动，可有孕囊旁少量积液。
    en: In the first half of pregnancy there is light vaginal bleeding with mild cramps or backache. The cervical os is closed, the uterus matches the dates and ultrasound shows a live intrauterine pregnancy, sometimes with a subchorionic bleed.
incomplete_miscarriage:
  name: {zh: 难免流产或不全流产, en: Inevitable or incomplete miscarriage}
  zh: [不全流产, 难免流产, 不完全(性|)流产]
  en: [(incomplete|inevitable) (miscarriage|abortion)]
  icd10: O03.4
  specialties: [gynaecology, emergency]
  urgency: emergency
  must_not_miss: true
  prior:
    band: uncommon
    peak_age: [20, 43]
    ages: [12, 54]
    sex: female
    requires: [pregnant, missed_period, hcg_positive, uterine_instrumentation]
  course: [hours, days, weeks]
  findings:
    always: [vagina_bleeding, hcg_positive]
    usual: [missed_period, lower_abdomen_pain, cervical_os_open, retained_products]
    often: [heavy_vaginal_bleeding, passed_tissue, colicky_pain, episodic, first_half_of_pregnancy, uterus_enlargement]
    sometimes: [uterus_small_for_dates, anaemia, dizziness, pallor, tachycardia, low_back_pain,
      absent_embryonic_heartbeat, hypotension, severe_pain, progressive, presyncope, lower_abdomen_tenderness,
      irregular_vaginal_bleeding]
    rarely: [fever, nausea, fatigue]
    against: [cervical_os_closed, adnexa_mass]
  risks: {uterine_instrumentation: 1.5, preterm_gestation: 0.05, term_gestation: 0.2}
  ask: [passed_tissue, cervical_os_open, heavy_vaginal_bleeding]
  workup:
    first_line: [pelvic_examination, hcg, pelvic_ultrasound, cbc, blood_group]
    decisive: [pelvic_examination, pelvic_ultrasound]
  picture:
    zh: 停经后阴道流血增多超过月经量，阵发性下腹痛加剧，排出部分肉样组织后仍出血不止，宫口扩张并有组织物堵塞，子宫小于孕周，超声见宫腔内不均质残留物。
    en: In early pregnancy bleeding becomes heavy with clots and strong cramps, and some tissue is passed. The cervical os is open with products in the canal, and ultrasound shows heterogeneous retained tissue in the uterus.
  sources: [medquad-4-0000613-1]
missed_miscarriage:
  name: {zh: 稽留流产, en: Missed miscarriage}
  zh: [胚胎停育, 胎停育, 胚胎停止发育, 过期流产]
  en: [missed abortion, anembryonic pregnancy, blighted ovum]
  icd10: O02.1
  specialties: [gynaecology]
  urgency: urgent
  prior:
    band: uncommon
    peak_age: [22, 44]
    ages: [12, 54]
    sex: female
    requires: [pregnant, missed_period, hcg_positive]
  course: [hours, days, weeks, months]
  findings:
    always: [absent_embryonic_heartbeat, hcg_positive]
    usual: [missed_period, cervical_os_closed, intrauterine_sac]
    often: [vagina_bleeding, uterus_small_for_dates, first_half_of_pregnancy, low_progesterone]
    sometimes: [lower_abdomen_pain, uterus_enlargement, low_back_pain, found_on_screening, morning_sickness,
      lower_abdomen_distension]
    rarely: [nausea]
    against: [cervical_os_open, heavy_vaginal_bleeding, snowstorm_uterus, second_half_of_pregnancy]
  risks: {recurrent_miscarriage: 3, antiphospholipid_syndrome: 3, preterm_gestation: 0.05, term_gestation: 0.2}
  ask: [absent_embryonic_heartbeat, uterus_small_for_dates, vagina_bleeding]
  workup: {first_line: [pelvic_ultrasound, hcg, coagulation, blood_group], decisive: [pelvic_ultrasound]}
  picture:
    zh: 停经两三个月，早孕反应消失，或有少量褐色分泌物，宫口闭合，子宫小于停经周数，hCG上升停滞，超声见宫内孕囊变形或空囊，胚芽的心管搏动消失。
    en: In the first trimester pregnancy symptoms fade, with at most brown spotting. The os is closed and the uterus is small for dates, and ultrasound shows an empty sac or an embryo whose heartbeat has stopped.
hyperemesis_gravidarum:
  name: {zh: 妊娠剧吐, en: Hyperemesis gravidarum}
  en: [hyperemesis]
  icd10: O21.9
  specialties: [obstetrics, gynaecology]
  urgency: urgent
  prior:
    band: uncommon
    peak_age: [19, 38]
    ages: [12, 52]
    sex: female
    requires: [pregnant, missed_period, hcg_positive]
  course: [days, weeks]
  findings:
    always: [vomiting, hcg_positive]
    usual: [nausea, persistent_vomiting, ketonuria, missed_period, intrauterine_sac]
    often: [weight_loss, dehydration, fatigue, anorexia, first_half_of_pregnancy, hypokalaemia, morning_sickness]
    sometimes: [oliguria, dizziness, tachycardia, hyponatraemia, raised_transaminases, low_tsh, metabolic_alkalosis,
      bilious_vomiting, thirst, mouth_dryness, dark_urine, epigastrium_discomfort, acid_regurgitation, progressive]
    rarely: [constipation, headache, haematemesis, drooling, presyncope]
    against: [fever, diarrhoea, abdomen_tenderness, vagina_bleeding, second_half_of_pregnancy]
  risks: {multiple_pregnancy: 3, preterm_gestation: 0.02, term_gestation: 0.02}
  ask: [persistent_vomiting, ketonuria, weight_loss]
  workup:
    first_line: [urinalysis, electrolytes, hcg, pelvic_ultrasound]
    advanced: [liver_function, thyroid_function]
    decisive: [urinalysis]
  picture:
    zh: 停经六至十周起恶心呕吐逐渐加重，每日十余次，进食进水即吐，体重下降，尿少、乏力，皮肤黏膜干燥，尿酮体阳性，低钾，超声示宫内早孕。
    en: In the first trimester a woman vomits many times a day and keeps little food or fluid down, losing over five per cent of her weight. She is dehydrated and dizzy, with ketonuria, low potassium and a normal intrauterine pregnancy.
gestational_hypertension:
  name: {zh: 妊娠期高血压, en: Gestational hypertension}
  zh: [妊娠高血压]
  en: [pregnancy induced hypertension]
  icd10: O13
  specialties: [obstetrics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [22, 43], ages: [13, 54], sex: female, requires: [pregnant]}
  course: [hours, days, weeks, months]
  findings:
    always: [high_blood_pressure, second_half_of_pregnancy]
    usual: [hcg_positive]
    often: [bilateral_leg_oedema, term_gestation]
    sometimes: [headache, dizziness, weight_gain, preterm_gestation, pitting_oedema, found_on_screening, missed_period,
      morning_sickness, intrauterine_sac]
    rarely: [severe_hypertension, fetal_growth_restriction, fatigue]
    against: [proteinuria, thrombocytopenia, raised_transaminases, seizure, blurred_vision, first_half_of_pregnancy]
  risks: {obesity: 2, nulliparity: 1.5, multiple_pregnancy: 2}
  ask: [proteinuria, headache, blurred_vision]
  workup:
    first_line: [urinalysis, urine_protein, cbc, liver_function, renal_function]
    advanced: [obstetric_ultrasound, cardiotocography]
  picture:
    zh: 孕前血压正常的孕妇在妊娠二十周后产检发现血压达到140/90以上，可有轻度下肢水肿或头晕，尿蛋白阴性，血小板和肝肾功能正常，产后血压恢复。
    en: A previously normotensive woman is found to have a blood pressure above 140/90 after twenty weeks of pregnancy. She feels well apart from mild ankle swelling, and urine protein, platelets, liver and kidney tests are normal.
pre_eclampsia:
  name: {zh: 子痫前期, en: Pre-eclampsia}
  zh: [先兆子痫, 妊高(征|症)]
  en: [preeclampsia]
  icd10: O14.9
  specialties: [obstetrics, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [19, 43], ages: [13, 54], sex: female, requires: [pregnant, postpartum]}
  course: [hours, days, weeks]
  findings:
    always: [high_blood_pressure]
    usual: [proteinuria, second_half_of_pregnancy, oedema, hcg_positive]
    often: [headache, bilateral_leg_oedema, blurred_vision, severe_hypertension, dizziness, preterm_gestation,
      raised_uric_acid]
    sometimes: [epigastrium_pain, ruq_pain, nausea, vomiting, face_oedema, hyperreflexia, fetal_growth_restriction,
      thrombocytopenia, raised_transaminases, raised_creatinine, oliguria, weight_gain, hypoalbuminaemia,
      heavy_proteinuria, chest_tightness, photopsia, throbbing_pain, face_swelling, hand_swelling, leg_swelling,
      term_gestation, severe_pain, constant, pitting_oedema, missed_period, morning_sickness, intrauterine_sac]
    rarely: [dyspnoea, clonus, reduced_fetal_movement, malaise, large_extremities, heartburn, visual_loss]
    against: [seizure, first_half_of_pregnancy]
  risks: {nulliparity: 2, hypertension: 4, diabetes: 2.5, multiple_pregnancy: 3, obesity: 2, kidney_disease: 3,
    antiphospholipid_syndrome: 5}
  ask: [headache, blurred_vision, proteinuria, epigastrium_pain]
  workup:
    first_line: [urinalysis, urine_protein, cbc, liver_function, renal_function, cardiotocography]
    advanced: [coagulation, obstetric_ultrasound, fundoscopy]
    decisive: [urine_protein]
  picture:
    zh: 初产妇妊娠二十周后血压升高伴蛋白尿，下肢及颜面水肿、体重骤增，重者持续头痛、眼花、视物模糊、上腹不适，血小板下降，肝肾功能异常，胎儿生长受限。
    en: After twenty weeks of pregnancy a woman develops hypertension and proteinuria with swelling of the face, hands and legs. Severe disease brings persistent headache, visual disturbance, epigastric pain, brisk reflexes and a small fetus.
  sources: [medquad-3-0000816-1]
eclampsia:
  name: {zh: 子痫, en: Eclampsia}
  zh: [产(前|时|后)子痫]
  en: [eclamptic seizure]
  icd10: O15.9
  specialties: [obstetrics, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [17, 40], ages: [13, 54], sex: female, requires: [pregnant, postpartum]}
  course: [sudden, hours]
  findings:
    always: [seizure]
    usual: [high_blood_pressure, generalised_seizure, proteinuria, second_half_of_pregnancy, headache,
      altered_consciousness, hcg_positive]
    often: [severe_hypertension, blurred_vision, oedema, hyperreflexia, loss_of_consciousness, bilateral_leg_oedema]
    sometimes: [epigastrium_pain, vomiting, frothing, eyes_rolling, postictal_state, thrombocytopenia,
      raised_transaminases, abnormal_fetal_heart_rate, posterior_white_matter_oedema, coma, dizziness,
      preterm_gestation, term_gestation, sudden_onset, heavy_proteinuria, confusion, nausea, photopsia, tongue_biting,
      missed_period, morning_sickness, intrauterine_sac]
    against: [fever, neck_rigidity, first_half_of_pregnancy]
  risks: {pre_eclampsia: 20, gestational_hypertension: 6, nulliparity: 2}
  ask: [high_blood_pressure, proteinuria, headache]
  workup:
    first_line: [glucose, urinalysis, cbc, liver_function, renal_function, coagulation, cardiotocography]
    advanced: [brain_mri]
  picture:
    zh: 妊娠晚期或产后不久的妇女在头痛、眼花之后突然全身强直阵挛性抽搐、口吐白沫、意识丧失，血压显著升高，水肿，尿蛋白强阳性，腱反射亢进。
    en: A woman in late pregnancy or just after delivery has a generalised tonic-clonic seizure following headache and visual disturbance. Blood pressure is markedly raised, with proteinuria, oedema, hyperreflexia and postictal drowsiness.
hellp_syndrome:
  name: {zh: HELLP综合征, en: HELLP syndrome}
  en: [HELLP]
  icd10: O14.1
  specialties: [obstetrics, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [22, 43], ages: [13, 54], sex: female, requires: [pregnant, postpartum]}
  course: [hours, days]
  findings:
    always: [thrombocytopenia, raised_transaminases, raised_ldh]
    usual: [high_blood_pressure, proteinuria, upper_abdomen_pain, second_half_of_pregnancy, hcg_positive]
    often: [ruq_pain, epigastrium_pain, nausea, vomiting, headache, schistocytes, anaemia, raised_bilirubin, malaise,
      oedema, ruq_tenderness]
    sometimes: [blurred_vision, jaundice, low_haptoglobin, bleeding_tendency, raised_creatinine, dark_urine,
      preterm_gestation, term_gestation, fatigue, bilateral_leg_oedema, severe_hypertension, heavy_proteinuria,
      missed_period, morning_sickness, intrauterine_sac]
    rarely: [dizziness, shoulder_pain]
    against: [hypoglycaemia, first_half_of_pregnancy]
  risks: {pre_eclampsia: 15}
  ask: [ruq_pain, thrombocytopenia, high_blood_pressure]
  workup:
    first_line: [cbc, liver_function, blood_smear, coagulation, urinalysis, cardiotocography]
    advanced: [abdominal_ultrasound]
    decisive: [cbc, liver_function]
  picture:
    zh: 妊娠晚期血压升高的孕妇出现右上腹或上腹疼痛、恶心呕吐、全身不适，轻度黄疸，血小板减少，转氨酶、乳酸脱氢酶和胆红素升高，外周血见破碎红细胞。
    en: A hypertensive woman in the third trimester has right upper quadrant or epigastric pain with nausea, vomiting and malaise. Tests show haemolysis with schistocytes and high LDH, raised liver enzymes and a low platelet count.
  sources: [medquad-2-0002747-2]
gestational_diabetes:
  name: {zh: 妊娠期糖尿病, en: Gestational diabetes}
  zh: [妊娠糖尿病]
  en: [GDM]
  icd10: O24.4
  specialties: [obstetrics, endocrinology]
  urgency: routine
  prior: {band: common, peak_age: [25, 43], ages: [13, 54], sex: female, requires: [pregnant]}
  course: [days, weeks, months]
  findings:
    always: [hyperglycaemia]
    usual: [second_half_of_pregnancy, hcg_positive]
    often: [found_on_screening, preterm_gestation]
    sometimes: [macrosomia, polyhydramnios, glycosuria, weight_gain, thirst, polyuria, uterus_large_for_dates,
      term_gestation, missed_period, morning_sickness, intrauterine_sac]
    rarely: [vulva_itch, fatigue, raised_hba1c, polyphagia, urinary_frequency]
    against: [weight_loss]
  risks: {obesity: 3, polycystic_ovary_syndrome: 2.5}
  family: {diabetes: 2.5}
  ask: [hyperglycaemia, macrosomia, polyhydramnios]
  workup: {first_line: [ogtt, glucose, urinalysis], advanced: [hba1c, obstetric_ultrasound], decisive: [ogtt]}
  picture:
    zh: 孕前血糖正常的高龄或肥胖孕妇，孕24至28周糖耐量试验空腹或服糖后血糖超标，多数自觉良好，可有多饮多食、体重增长过快，超声示胎儿偏大、羊水过多。
    en: An older or overweight pregnant woman with previously normal glucose has an abnormal tolerance test at twenty-four to twenty-eight weeks. She usually feels well, and ultrasound may show a large fetus with excess amniotic fluid.
intrahepatic_cholestasis_of_pregnancy:
  name: {zh: 妊娠期肝内胆汁淤积症, en: Intrahepatic cholestasis of pregnancy}
  zh: [妊娠(期|)胆汁淤积(症|)]
  en: [obstetric cholestasis]
  icd10: O26.6
  specialties: [obstetrics]
  urgency: urgent
  must_not_miss: true
  prior: {band: uncommon, peak_age: [22, 42], ages: [13, 54], sex: female, requires: [pregnant]}
  course: [days, weeks]
  findings:
    always: [itch, raised_bile_acids]
    usual: [second_half_of_pregnancy, raised_transaminases, hcg_positive]
    often: [night_itch, hand_itch, foot_itch, whole_body_itch, excoriations, preterm_gestation]
    sometimes: [jaundice, raised_bilirubin, dark_urine, insomnia, raised_alp, term_gestation, intense_itch, night_worse,
      missed_period, morning_sickness, intrauterine_sac]
    rarely: [fatigue, anorexia, nausea, pale_stool]
    against: [fever, wheals, blister, thrombocytopenia, vomiting]
  risks: {multiple_pregnancy: 3}
  ask: [night_itch, hand_itch, raised_bile_acids]
  workup:
    first_line: [serum_bile_acids, liver_function, cardiotocography]
    advanced: [hepatitis_serology, abdominal_ultrasound]
    decisive: [serum_bile_acids]
  picture:
    zh: 妊娠中晚期出现皮肤瘙痒，从手掌脚心开始，夜间加重，皮肤仅见抓痕，少数有轻度黄疸，一般情况好，血清总胆汁酸升高，转氨酶轻度升高，产后迅速消退。
    en: In the third trimester a woman has intense itching, beginning on the palms and soles and worst at night, with only scratch marks on the skin. Serum bile acids and transaminases are raised and everything resolves after delivery.
  sources: [medquad-2-0003240-1]
acute_fatty_liver_of_pregnancy:
  name: {zh: 妊娠期急性脂肪肝, en: Acute fatty liver of pregnancy}
  zh: [妊娠急性脂肪肝]
  en: [AFLP]
  icd10: O26.6
  specialties: [obstetrics, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [20, 40], ages: [13, 54], sex: female, requires: [pregnant, postpartum]}
  course: [hours, days, weeks]
  findings:
    always: [raised_transaminases, raised_bilirubin]
    usual: [second_half_of_pregnancy, nausea, vomiting, jaundice, coagulopathy, raised_creatinine, leukocytosis,
      hcg_positive]
    often: [hypoglycaemia, upper_abdomen_pain, fatigue, anorexia, low_fibrinogen, raised_uric_acid, raised_ammonia,
      prolonged_pt, preterm_gestation]
    sometimes: [thirst, confusion, bright_liver, high_blood_pressure, thrombocytopenia, ascites, dark_urine,
      term_gestation, malaise, headache, polyuria, oedema, ruq_pain, drowsiness, missed_period, morning_sickness,
      intrauterine_sac]
    against: [first_half_of_pregnancy]
  risks: {multiple_pregnancy: 4, nulliparity: 1.5}
  ask: [jaundice, hypoglycaemia, coagulopathy]
  workup:
    first_line: [liver_function, glucose, coagulation, cbc, renal_function, cardiotocography]
    advanced: [abdominal_ultrasound, hepatitis_serology]
  picture:
    zh: 初产妇孕35周前后持续恶心呕吐、乏力、烦渴、上腹痛，随后黄疸迅速加深，低血糖，凝血时间延长、纤维蛋白原下降，肾功能受损甚至意识障碍，肝炎标志物阴性。
    en: Late in pregnancy a woman has days of vomiting, malaise, thirst and upper abdominal pain, then jaundice and confusion. There is hypoglycaemia, coagulopathy with low fibrinogen, raised transaminases, leukocytosis and kidney injury.
placenta_praevia:
  name: {zh: 前置胎盘, en: Placenta praevia}
  zh: [胎盘前置]
  en: [placenta previa]
  parents: [low_lying_placenta]
  icd10: O44.1
  specialties: [obstetrics, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [25, 43], ages: [13, 54], sex: female, requires: [pregnant]}
  course: [sudden, hours, days, weeks]
  findings:
    always: [low_lying_placenta, second_half_of_pregnancy]
    usual: [vagina_bleeding, hcg_positive]
    often: [painless_antepartum_bleeding, episodic, malpresentation, preterm_gestation, sudden_onset]
    sometimes: [heavy_vaginal_bleeding, anaemia, pallor, hypotension, tachycardia, uterine_contractions, dizziness,
      painless, term_gestation, found_on_screening, missed_period, morning_sickness, intrauterine_sac]
    rarely: [low_back_pain]
    against: [rigid_uterus, uterus_tenderness, abdomen_pain, retroplacental_clot]
  risks: {previous_caesarean: 3, uterine_instrumentation: 2, multiparity: 2, assisted_reproduction: 2}
  ask: [abdomen_pain, uterus_tenderness, malpresentation]
  workup:
    first_line: [obstetric_ultrasound, cbc, blood_group, cardiotocography]
    advanced: [pelvic_mri]
    decisive: [obstetric_ultrasound]
  picture:
    zh: 有剖宫产或多次刮宫史的孕妇在妊娠晚期反复无痛性阴道流血，色鲜红，常于睡眠中发生，子宫软，胎先露高浮或胎位异常，胎心正常，超声见胎盘覆盖宫颈内口。
    en: In the third trimester a woman with a previous caesarean has sudden, painless, bright red vaginal bleeding that recurs. The uterus is soft, the presenting part is high and ultrasound shows the placenta covering the internal os.
  sources: [nhc-cp2019-032-dx]
placental_abruption:
  name: {zh: 胎盘早剥, en: Placental abruption}
  zh: [胎盘早期剥离]
  en: [abruptio placentae]
  icd10: O45.9
  specialties: [obstetrics, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [20, 43], ages: [13, 54], sex: female, requires: [pregnant]}
  course: [sudden, hours]
  findings:
    always: [second_half_of_pregnancy]
    usual: [abdomen_pain, vagina_bleeding, uterus_tenderness, sudden_onset, hcg_positive]
    often: [rigid_uterus, constant, abnormal_fetal_heart_rate, retroplacental_clot, uterine_contractions, severe_pain,
      preterm_gestation]
    sometimes: [low_back_pain, high_blood_pressure, reduced_fetal_movement, pallor, tachycardia, hypotension,
      absent_embryonic_heartbeat, low_fibrinogen, anaemia, uterus_large_for_dates, nausea, abdomen_injury,
      term_gestation, lower_abdomen_pain, abdomen_tenderness, dizziness, sweating, shock, missed_period,
      morning_sickness, intrauterine_sac]
    rarely: [vomiting, proteinuria]
    against: [low_lying_placenta, painless_antepartum_bleeding, first_half_of_pregnancy]
  risks: {pre_eclampsia: 5, hypertension: 3, injury: 4, smoking: 2, stimulant_use: 5}
  ask: [rigid_uterus, vagina_bleeding, abnormal_fetal_heart_rate]
  workup:
    first_line: [cardiotocography, obstetric_ultrasound, cbc, coagulation, blood_group, obstetric_examination]
    decisive: [obstetric_examination]
  picture:
    zh: 有高血压或腹部外伤的孕妇在妊娠晚期突发持续性腹痛，阴道流暗红色血，贫血程度重于外出血量，子宫硬如板状、压痛，宫底升高，胎心异常，超声见胎盘后血肿。
    en: A woman in late pregnancy with hypertension, trauma or cocaine use has sudden constant abdominal or back pain and dark vaginal bleeding. The uterus is tense, woody and tender with frequent contractions, and the fetal heart trace is abnormal.
prelabour_rupture_of_membranes:
  name: {zh: 胎膜早破, en: Prelabour rupture of membranes}
  en: [premature rupture of membranes, PROM, PPROM]
  icd10: O42.9
  specialties: [obstetrics]
  urgency: emergency
  prior: {band: common, peak_age: [20, 42], ages: [13, 54], sex: female, requires: [pregnant]}
  course: [sudden, hours, days]
  findings:
    always: [amniotic_fluid_leak, second_half_of_pregnancy]
    usual: [amniotic_fluid_test_positive, hcg_positive]
    often: [term_gestation, sudden_onset]
    sometimes: [preterm_gestation, oligohydramnios, uterine_contractions, bloody_show, cervical_os_closed,
      coughing_worse, painless, lower_abdomen_distension, missed_period, morning_sickness, intrauterine_sac]
    rarely: [lower_abdomen_pain, low_back_pain]
    against: [fever, uterus_tenderness, regular_contractions, heavy_vaginal_bleeding, first_half_of_pregnancy]
  risks: {multiple_pregnancy: 2, bacterial_vaginosis: 2}
  ask: [amniotic_fluid_leak, regular_contractions, fever]
  workup:
    first_line: [obstetric_examination, cardiotocography, obstetric_ultrasound]
    advanced: [cbc, crp]
    decisive: [obstetric_examination]
  picture:
    zh: 孕妇在临产前突然感到较多清亮液体自阴道流出，持续不断，咳嗽或活动时增多，窥器见后穹隆液池，试纸变蓝，涂片见羊齿状结晶，超声示羊水减少。
    en: Before contractions begin, a pregnant woman has a sudden gush and then continuous leaking of clear fluid from the vagina. Speculum examination shows pooling, the fluid turns nitrazine paper blue and ferns, and liquor volume is reduced.
  sources: [nhc-cp2019-035-dx]
preterm_labour:
  name: {zh: 先兆早产或早产临产, en: Preterm labour}
  zh: [先兆早产, 早产临产]
  en: [premature labour]
  icd10: O60.0
  specialties: [obstetrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [19, 42], ages: [13, 54], sex: female, requires: [pregnant]}
  course: [hours, days]
  findings:
    always: [second_half_of_pregnancy]
    usual: [preterm_gestation, uterine_contractions, cervical_effacement, hcg_positive]
    often: [regular_contractions, lower_abdomen_pain, episodic, cervical_os_open, lower_abdomen_distension]
    sometimes: [bloody_show, low_back_pain, amniotic_fluid_leak, vagina_bleeding, colicky_pain, lower_abdomen_tightness,
      vagina_discharge, distending_pain, missed_period, morning_sickness, intrauterine_sac]
    rarely: [diarrhoea, urinary_frequency]
    against: [term_gestation, rigid_uterus, heavy_vaginal_bleeding, first_half_of_pregnancy]
  risks: {multiple_pregnancy: 4, urinary_tract_infection: 2, smoking: 1.5, preterm_gestation: 3}
  ask: [regular_contractions, amniotic_fluid_leak, cervical_effacement]
  workup:
    first_line: [obstetric_examination, cardiotocography, obstetric_ultrasound]
    advanced: [urinalysis, vaginal_swab]
    decisive: [obstetric_examination]
  picture:
    zh: 妊娠满28周而不足37周的孕妇阵发性腹部发紧、下腹坠痛和腰酸，逐渐变为规律宫缩，伴少量血性分泌物，宫颈管进行性缩短，宫口开始扩张。
    en: Before thirty-seven weeks a pregnant woman has regular painful tightenings with pelvic pressure, low backache and a blood-tinged mucous discharge. The cervix is shortening and beginning to dilate, and the uterus relaxes between contractions.
  sources: [medquad-4-0000748-1]
term_labour:
  name: {zh: 足月临产, en: Labour at term}
  zh: [临产, 先兆临产]
  en: [term labour, spontaneous labour]
  icd10: O80.9
  specialties: [obstetrics]
  urgency: emergency
  prior: {band: common, peak_age: [20, 42], ages: [13, 54], sex: female, requires: [term_gestation, in_labour]}
  course: [hours, days]
  findings:
    always: [term_gestation]
    usual: [uterine_contractions, hcg_positive]
    often: [regular_contractions, lower_abdomen_pain, bloody_show, cervical_effacement, cervical_os_open, episodic]
    sometimes: [amniotic_fluid_leak, low_back_pain, lower_abdomen_distension, vagina_bleeding, bilateral_leg_oedema,
      missed_period, morning_sickness, intrauterine_sac]
    against: [preterm_gestation, rigid_uterus, heavy_vaginal_bleeding, abnormal_fetal_heart_rate, fever,
      first_half_of_pregnancy]
  ask: [regular_contractions, amniotic_fluid_leak, reduced_fetal_movement]
  workup:
    first_line: [obstetric_examination, cardiotocography]
    advanced: [obstetric_ultrasound, cbc]
    decisive: [obstetric_examination]
  picture:
    zh: 妊娠满37周的孕妇见红后出现规律且逐渐增强的下腹阵痛，每五六分钟一次、持续三十秒以上，宫颈管消失，宫口扩张，胎先露下降，胎心胎动正常。
    en: A woman at thirty-seven weeks or more has a show followed by regular, strengthening contractions every few minutes. The cervix is effaced and dilating, the head is descending and the fetal heart rate is normal.
  sources: [nhc-cp2019-033-dx]
fetal_distress:
  name: {zh: 胎儿窘迫, en: Fetal compromise}
  zh: [胎儿宫内窘迫]
  en: [fetal distress]
  icd10: O36.3
  specialties: [obstetrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [20, 43], ages: [13, 54], sex: female, requires: [pregnant]}
  course: [hours, days]
  findings:
    always: [second_half_of_pregnancy]
    usual: [abnormal_fetal_heart_rate, hcg_positive]
    often: [reduced_fetal_movement, meconium_stained_liquor, term_gestation]
    sometimes: [oligohydramnios, fetal_growth_restriction, fetal_tachycardia, in_labour, regular_contractions,
      amniotic_fluid_leak, missed_period, morning_sickness, intrauterine_sac]
    against: [rigid_uterus, heavy_vaginal_bleeding, first_half_of_pregnancy]
  risks: {pre_eclampsia: 3, gestational_diabetes: 2, intrahepatic_cholestasis_of_pregnancy: 3}
  ask: [reduced_fetal_movement, abnormal_fetal_heart_rate, meconium_stained_liquor]
  workup: {first_line: [cardiotocography, obstetric_ultrasound, obstetric_examination], decisive: [cardiotocography]}
  picture:
    zh: 妊娠晚期或产程中孕妇自觉胎动明显减少，胎心率过快或减慢，胎心监护见基线变异消失、反复晚期减速，羊水黄绿浑浊，可伴羊水过少和脐血流异常。
    en: In late pregnancy or labour the mother notices fewer fetal movements. The trace shows bradycardia, reduced variability or recurrent late decelerations, the liquor is meconium-stained or scanty, and umbilical artery flow may be abnormal.
chorioamnionitis:
  name: {zh: 绒毛膜羊膜炎, en: Chorioamnionitis}
  zh: [羊膜腔感染]
  en: [intra amniotic infection]
  icd10: O41.1
  specialties: [obstetrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [18, 42], ages: [13, 54], sex: female, requires: [pregnant]}
  course: [hours, days]
  findings:
    always: [fever, second_half_of_pregnancy]
    usual: [leukocytosis, amniotic_fluid_leak, raised_crp, hcg_positive]
    often: [fetal_tachycardia, tachycardia, uterus_tenderness, prolonged_membrane_rupture]
    sometimes: [foul_liquor, purulent_vaginal_discharge, lower_abdomen_pain, uterine_contractions, chills,
      malodorous_vaginal_discharge, preterm_gestation, term_gestation, malaise, in_labour, high_fever, missed_period,
      morning_sickness, intrauterine_sac]
    rarely: [nausea, reduced_fetal_movement]
    against: [flank_percussion_pain]
  risks: {prelabour_rupture_of_membranes: 10, prolonged_labour: 3}
  ask: [amniotic_fluid_leak, uterus_tenderness, fetal_tachycardia]
  workup:
    first_line: [obstetric_examination, cbc, crp, cardiotocography]
    advanced: [blood_culture, vaginal_swab]
    decisive: [obstetric_examination]
  picture:
    zh: 破膜时间较长的孕妇发热，母体心率和胎心率均增快，子宫有压痛，羊水或阴道分泌物浑浊有臭味，血白细胞及C反应蛋白升高，可伴宫缩。
    en: A pregnant woman whose membranes ruptured many hours ago develops fever with maternal and fetal tachycardia. The uterus is tender, the amniotic fluid is purulent or foul-smelling and the white count is raised.
uterine_rupture:
  name: {zh: 子宫破裂, en: Uterine rupture}
  zh: [先兆子宫破裂]
  en: [ruptured uterus]
  icd10: O71.1
  specialties: [obstetrics, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [25, 43], ages: [13, 54], sex: female, requires: [pregnant]}
  course: [sudden, hours]
  findings:
    always: [second_half_of_pregnancy]
    usual: [abdomen_pain, abnormal_fetal_heart_rate, sudden_onset, severe_pain, uterine_rupture_signs, hcg_positive]
    often: [in_labour, vagina_bleeding, tachycardia, hypotension, tearing_pain, abdomen_tenderness]
    sometimes: [gross_haematuria, absent_embryonic_heartbeat, shock, pallor, rebound_tenderness, agitation,
      regular_contractions, term_gestation, lower_abdomen_pain, reduced_fetal_movement, sweating, missed_period,
      morning_sickness, intrauterine_sac]
    rarely: [shoulder_pain, dyspnoea]
    against: [first_half_of_pregnancy]
  risks: {previous_caesarean: 20, prolonged_labour: 6, multiparity: 2}
  ask: [previous_caesarean, uterine_rupture_signs, abnormal_fetal_heart_rate]
  workup:
    first_line: [cardiotocography, obstetric_examination, cbc, blood_group, obstetric_ultrasound]
    decisive: [obstetric_examination]
  picture:
    zh: 瘢痕子宫或梗阻性难产的产妇出现病理性缩复环、下腹拒按和血尿，继而撕裂样剧痛，宫缩骤停，胎心消失，先露上升，腹壁下清楚扪及胎体，迅速休克。
    en: A woman labouring with a caesarean scar has sudden tearing abdominal pain, after which contractions cease and the fetal heart slows. The presenting part recedes, fetal parts are easily felt, and she bleeds and becomes shocked.
amniotic_fluid_embolism:
  name: {zh: 羊水栓塞, en: Amniotic fluid embolism}
  icd10: O88.1
  specialties: [obstetrics, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [25, 43], ages: [13, 54], sex: female, requires: [pregnant, postpartum]}
  course: [sudden, hours]
  findings:
    usual: [sudden_onset, dyspnoea, hypotension, hypoxaemia, coagulopathy, cyanosis]
    often: [in_labour, just_delivered, shock, altered_consciousness, low_fibrinogen, heavy_vaginal_bleeding,
      tachycardia, agitation]
    sometimes: [chills, cough, seizure, pulselessness, puncture_site_oozing, crackles, abnormal_fetal_heart_rate,
      amniotic_fluid_leak, thrombocytopenia, term_gestation, rigors, chest_tightness, tachypnoea, vomiting,
      uterine_contractions]
    against: [fever]
  risks: {multiparity: 2, previous_caesarean: 1.5}
  ask: [in_labour, hypotension, coagulopathy]
  workup: {first_line: [pulse_oximetry, blood_gas, coagulation, cbc, blood_group, ecg], advanced: [echocardiography]}
  picture:
    zh: 产妇在破膜后、分娩中或刚分娩后突然寒战、呛咳、烦躁、呼吸困难和发绀，血压骤降，抽搐昏迷甚至心跳骤停，随后阴道大量流出不凝血，针眼渗血。
    en: During labour or minutes after delivery a woman suddenly becomes breathless, agitated and cyanosed, with profound hypotension, seizure or cardiac arrest. Disseminated coagulopathy follows, with heavy bleeding and oozing from puncture sites.
postpartum_haemorrhage:
  name: {zh: 产后出血, en: Postpartum haemorrhage}
  zh: [产后大出血]
  en: [PPH]
  icd10: O72.1
  specialties: [obstetrics, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [20, 43], ages: [13, 54], sex: female, requires: [postpartum, pregnant]}
  course: [sudden, hours]
  findings:
    always: [vagina_bleeding]
    usual: [just_delivered, heavy_vaginal_bleeding, uterine_atony]
    often: [tachycardia, pallor, anaemia, hypotension]
    sometimes: [retained_products, birth_canal_tear, dizziness, shock, palpitations, cold_clammy_skin, coagulopathy,
      sweating, fatigue, thirst, presyncope, episodic]
    rarely: [agitation, lower_abdomen_pain]
    against: [fever]
  risks: {prolonged_labour: 3, macrosomia: 3, multiple_pregnancy: 3, placenta_praevia: 4, multiparity: 2,
    polyhydramnios: 2}
  ask: [uterine_atony, retained_products, birth_canal_tear]
  workup:
    first_line: [obstetric_examination, cbc, coagulation, blood_group]
    advanced: [pelvic_ultrasound]
    decisive: [obstetric_examination]
  picture:
    zh: 胎儿娩出后二十四小时内阴道大量流血超过500毫升，子宫软、轮廓不清、宫底升高，按摩后变硬，或有胎盘残留、软产道裂伤，产妇面色苍白、心慌、血压下降。
    en: Within a day of delivery, often after a long labour or a large baby, there is heavy vaginal bleeding with pallor, tachycardia and falling pressure. The fundus is soft and high, or there is retained placenta or a genital tract tear.
  sources: [nhc-cp2019-038-dx]
late_postpartum_haemorrhage:
  name: {zh: 晚期产后出血, en: Secondary postpartum haemorrhage}
  en: [(late|delayed) postpartum haemorrhage]
  icd10: O72.2
  specialties: [obstetrics, gynaecology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [20, 43], ages: [13, 54], sex: female, requires: [postpartum]}
  course: [hours, days, weeks]
  findings:
    always: [vagina_bleeding]
    often: [persistent_lochia, heavy_vaginal_bleeding, subinvolution, retained_products, anaemia]
    sometimes: [lower_abdomen_pain, fever, dizziness, pallor, cervical_os_open, uterus_tenderness, foul_lochia,
      uterus_enlargement, hypotension]
    against: [just_delivered]
  risks: {previous_caesarean: 1.5}
  ask: [persistent_lochia, subinvolution, fever]
  workup: {first_line: [pelvic_ultrasound, cbc, hcg, coagulation], decisive: [pelvic_ultrasound]}
  picture:
    zh: 分娩一至数周后血性恶露持续不净，反复或突然大量阴道流血，子宫大而软、复旧不良，宫口松弛，可伴低热和贫血，超声见宫腔残留物或剖宫产切口愈合不良。
    en: One to several weeks after delivery, red lochia persists and is followed by sudden heavy vaginal bleeding. The uterus is bulky and soft with an open os, there may be fever and anaemia, and ultrasound shows retained tissue.
puerperal_infection:
  name: {zh: 产褥感染, en: Puerperal infection}
  zh: [产褥期感染, 产后子宫内膜炎, 产褥热]
  en: [postpartum endometritis, puerperal sepsis]
  icd10: O85
  specialties: [obstetrics, gynaecology]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [19, 42], ages: [13, 54], sex: female, requires: [postpartum]}
  course: [hours, days, weeks]
  findings:
    always: [fever]
    usual: [lower_abdomen_pain, uterus_tenderness, leukocytosis, raised_crp]
    often: [foul_lochia, chills, subinvolution, tachycardia, high_fever, lower_abdomen_tenderness, malaise]
    sometimes: [persistent_lochia, purulent_vaginal_discharge, retained_products, headache, rebound_tenderness,
      adnexa_tenderness, rigors, fatigue, anorexia, nausea, vagina_bleeding, abdomen_distension]
    rarely: [vomiting, low_back_pain, inflamed_incision]
    against: [breast_redness, flank_percussion_pain]
  risks: {previous_caesarean: 3, prolonged_membrane_rupture: 4, prolonged_labour: 3, prelabour_rupture_of_membranes: 3}
  ask: [foul_lochia, uterus_tenderness, breast_pain]
  workup:
    first_line: [cbc, crp, pelvic_examination, urinalysis, pelvic_ultrasound]
    advanced: [blood_culture, vaginal_swab]
    decisive: [pelvic_examination]
  picture:
    zh: 产后或剖宫产后三至七天发热寒战、下腹疼痛，恶露增多、浑浊有臭味，子宫复旧差、压痛明显，白细胞升高，多有胎膜早破、产程延长或手术助产史。
    en: A few days after a caesarean or a long labour with ruptured membranes, a woman has fever, chills, lower abdominal pain and foul-smelling lochia. The uterus is soft, poorly involuted and tender, and the white count is raised.
caesarean_scar_pregnancy:
  name: {zh: 剖宫产瘢痕妊娠, en: Caesarean scar pregnancy}
  zh: [(子宫|)(瘢痕|疤痕|切口)(处|部位|)妊娠]
  icd10: O00.8
  specialties: [obstetrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, sex: female, ages: [15, 54], peak_age: [27, 42], requires: [previous_caesarean]}
  course: [hours, days, weeks]
  findings:
    always: [hcg_positive, sac_in_caesarean_scar]
    usual: [missed_period]
    often: [vagina_bleeding, first_half_of_pregnancy]
    sometimes: [lower_abdomen_pain, painless, heavy_vaginal_bleeding, uterus_enlargement, found_on_screening,
      intrauterine_sac, nausea]
    rarely: [anaemia, shock]
    against: [second_half_of_pregnancy, adnexal_sac]
  risks: {previous_caesarean: 5, preterm_gestation: 0.2, term_gestation: 0.5}
  ask: [hcg_positive, sac_in_caesarean_scar, missed_period]
  workup: {first_line: [hcg, pelvic_ultrasound], advanced: [pelvic_mri], decisive: [pelvic_ultrasound]}
  picture:
    zh: 有剖宫产史的妇女停经后少量阴道流血，或刮宫时大出血，超声见孕囊着床于子宫前壁下段瘢痕处，该处肌层菲薄、血流丰富。
    en: A woman with a previous caesarean has light bleeding early in pregnancy. The sac is implanted low in the front wall of the womb, in the scar, under very thin muscle.
septic_miscarriage:
  name: {zh: 流产合并感染, en: Septic miscarriage}
  zh: [感染性流产, 流产(后|)感染]
  en: [septic abortion]
  icd10: O08.0
  specialties: [obstetrics]
  urgency: emergency
  must_not_miss: true
  prior:
    band: rare
    sex: female
    ages: [12, 54]
    peak_age: [18, 40]
    requires: [uterine_instrumentation, pregnant, missed_period]
  course: [hours, days, weeks]
  findings:
    always: [fever]
    usual: [lower_abdomen_pain, vagina_bleeding, uterus_tenderness, leukocytosis, hcg_positive, raised_crp]
    often: [malodorous_vaginal_discharge, chills, retained_products, tachycardia, cervical_os_open,
      purulent_vaginal_discharge, missed_period, high_fever]
    sometimes: [cervical_motion_tenderness, hypotension, rebound_tenderness, passed_tissue, vomiting, malaise,
      first_half_of_pregnancy, uterus_enlargement]
  risks: {uterine_instrumentation: 4, preterm_gestation: 0.1, term_gestation: 0.3}
  ask: [fever, lower_abdomen_pain, vagina_bleeding]
  workup: {first_line: [cbc, hcg, pelvic_ultrasound, blood_culture, lactate]}
  picture:
    zh: 流产或私自堕胎后阴道流血不净，继而寒战高热、下腹痛，分泌物脓性有臭味，子宫压痛，宫腔内有残留组织。
    en: Days after a miscarriage or termination a woman has fever, rigors and pelvic pain with continued bleeding and a foul discharge. The womb is tender and holds retained tissue.
cervical_insufficiency:
  name: {zh: 宫颈机能不全, en: Cervical insufficiency}
  zh: [宫颈功能不全]
  en: [cervical incompetence, incompetent cervix]
  icd10: O34.3
  specialties: [obstetrics]
  urgency: emergency
  prior: {band: rare, sex: female, ages: [13, 54], peak_age: [21, 42], requires: [pregnant]}
  course: [hours, days, weeks]
  findings:
    usual: [painless_cervical_dilatation, cervical_effacement, hcg_positive]
    often: [cervical_os_open, second_half_of_pregnancy, lower_abdomen_distension, vagina_discharge, painless]
    sometimes: [first_half_of_pregnancy, lower_abdomen_tightness, low_back_pain, vagina_bleeding, found_on_screening,
      amniotic_fluid_leak, missed_period, morning_sickness, intrauterine_sac]
    against: [regular_contractions, term_gestation, fever]
  risks: {recurrent_miscarriage: 8, uterine_instrumentation: 2}
  ask: [painless_cervical_dilatation, cervical_effacement, cervical_os_open]
  workup: {first_line: [obstetric_ultrasound, obstetric_examination]}
  picture:
    zh: 有孕中期流产或宫颈锥切史的孕妇，孕中期仅感下腹坠胀、分泌物增多，宫颈管已缩短、宫口扩张，羊膜囊膨出。
    en: In mid pregnancy a woman with earlier second-trimester losses feels only pelvic pressure and extra discharge, yet the cervix is short and open with the membranes bulging through.
excess_amniotic_fluid:
  name: {zh: 羊水过多症, en: Polyhydramnios in pregnancy}
  parents: [polyhydramnios]
  icd10: O40
  specialties: [obstetrics]
  urgency: routine
  prior: {band: rare, sex: female, ages: [13, 54], peak_age: [21, 42], requires: [pregnant]}
  course: [days, weeks]
  findings:
    always: [polyhydramnios, second_half_of_pregnancy]
    usual: [hcg_positive]
    often: [uterus_large_for_dates, abdomen_distension, preterm_gestation, found_on_screening]
    sometimes: [dyspnoea, orthopnoea, bilateral_leg_oedema, malpresentation, term_gestation, weight_gain,
      uterine_contractions, missed_period, morning_sickness, intrauterine_sac]
    against: [oligohydramnios, rigid_uterus]
  risks: {gestational_diabetes: 3, multiple_pregnancy: 4}
  ask: [polyhydramnios, second_half_of_pregnancy, uterus_large_for_dates]
  workup: {first_line: [obstetric_ultrasound, ogtt], decisive: [obstetric_ultrasound]}
  picture:
    zh: 孕中晚期腹部增大过快，腹胀、气短、难以平卧，宫高腹围大于孕周，胎位不清，胎心遥远，超声羊水指数明显增大。
    en: In later pregnancy the bump grows quickly and feels tight, with breathlessness on lying down. The womb is large for dates, the baby is hard to feel and the fluid index is high.
reduced_amniotic_fluid:
  name: {zh: 羊水过少症, en: Oligohydramnios in pregnancy}
  parents: [oligohydramnios]
  icd10: O41.0
  specialties: [obstetrics]
  urgency: urgent
  prior: {band: uncommon, sex: female, ages: [13, 54], peak_age: [21, 42], requires: [pregnant]}
  course: [hours, days, weeks]
  findings:
    always: [oligohydramnios, second_half_of_pregnancy]
    usual: [hcg_positive]
    often: [term_gestation, found_on_screening]
    sometimes: [uterus_small_for_dates, reduced_fetal_movement, fetal_growth_restriction, preterm_gestation,
      uterine_contractions, missed_period, morning_sickness, intrauterine_sac]
    rarely: [abnormal_fetal_heart_rate, lower_abdomen_pain]
    against: [amniotic_fluid_leak, polyhydramnios]
  risks: {pre_eclampsia: 2}
  ask: [oligohydramnios, second_half_of_pregnancy, term_gestation]
  workup: {first_line: [obstetric_ultrasound, cardiotocography], decisive: [obstetric_ultrasound]}
  picture:
    zh: 孕晚期产检超声发现羊水指数或最大暗区深度降低，宫高腹围偏小，胎动时腹部不适，胎膜完整。
    en: A scan in late pregnancy shows little amniotic fluid although the membranes are intact. The bump is small for dates and the baby's movements may feel uncomfortable or fewer.
intrauterine_fetal_death:
  name: {zh: 胎死宫内, en: Intrauterine fetal death}
  zh: [死胎]
  en: [(intrauterine |)fetal demise]
  icd10: O36.4
  specialties: [obstetrics]
  urgency: emergency
  prior: {band: rare, sex: female, ages: [13, 54], peak_age: [21, 42], requires: [pregnant]}
  course: [hours, days]
  findings:
    always: [absent_embryonic_heartbeat, second_half_of_pregnancy]
    usual: [reduced_fetal_movement, hcg_positive]
    often: [preterm_gestation]
    sometimes: [uterus_small_for_dates, term_gestation, oligohydramnios, fetal_growth_restriction, vagina_bleeding,
      lower_abdomen_pain, missed_period, morning_sickness, intrauterine_sac]
    rarely: [low_fibrinogen, anorexia]
    against: [first_half_of_pregnancy]
  risks: {pre_eclampsia: 3, diabetes: 2, intrahepatic_cholestasis_of_pregnancy: 3}
  ask: [absent_embryonic_heartbeat, second_half_of_pregnancy, reduced_fetal_movement]
  workup: {first_line: [obstetric_ultrasound, coagulation, cbc], decisive: [obstetric_ultrasound]}
  picture:
    zh: 妊娠二十周以后孕妇自觉胎动消失，腹部停止增大，听不到胎心，超声证实胎心搏动消失。
    en: After twenty weeks a woman stops feeling the baby move. The heartbeat cannot be found, the bump has stopped growing, and ultrasound shows a still heart.
umbilical_cord_prolapse:
  name: {zh: 产时脐带脱垂, en: Umbilical cord prolapse}
  en: [prolapsed cord]
  icd10: O69.0
  specialties: [obstetrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, sex: female, ages: [13, 54], peak_age: [21, 42], requires: [pregnant]}
  course: [sudden, hours]
  findings:
    always: [second_half_of_pregnancy]
    usual: [cord_felt_in_vagina, amniotic_fluid_leak, abnormal_fetal_heart_rate, hcg_positive]
    often: [sudden_onset, in_labour, malpresentation, term_gestation, cervical_os_open]
    sometimes: [regular_contractions, reduced_fetal_movement, preterm_gestation, missed_period, morning_sickness,
      intrauterine_sac]
    against: [rigid_uterus, heavy_vaginal_bleeding]
  risks: {polyhydramnios: 4, multiple_pregnancy: 3}
  ask: [second_half_of_pregnancy, cord_felt_in_vagina, amniotic_fluid_leak]
  workup: {first_line: [obstetric_examination, cardiotocography], decisive: [obstetric_examination]}
  picture:
    zh: 臀位或胎头高浮的孕妇破膜后胎心突然减慢，阴道检查在先露前方触及有搏动的条索状物。
    en: Just after the waters break, with a breech or high head, the fetal heart rate drops sharply and a pulsating loop of cord is felt in the vagina.
