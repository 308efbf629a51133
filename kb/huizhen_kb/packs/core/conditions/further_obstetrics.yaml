placenta_accreta:
  name: {zh: 胎盘植入, en: Placenta accreta spectrum}
  zh: [(穿透性|植入性)胎盘, 凶险性前置胎盘]
  en: [placenta (accreta|increta|percreta)]
  icd10: O73.0
  specialties: [obstetrics]
  urgency: urgent
  must_not_miss: true
  prior: {band: rare, peak_age: [27, 44], sex: female, ages: [14, 55], requires: [pregnant, postpartum]}
  course: [sudden, hours, days, weeks, months]
  findings:
    usual: [invasive_placenta_imaging]
    often: [low_lying_placenta, second_half_of_pregnancy, vagina_bleeding, placenta_undelivered]
    sometimes: [painless_antepartum_bleeding, heavy_vaginal_bleeding, just_delivered, anaemia, gross_haematuria,
      hypotension, found_on_screening, lower_abdomen_pain, preterm_gestation]
  risks: {previous_caesarean: 8, placenta_praevia: 10, uterine_instrumentation: 2}
  ask: [low_lying_placenta, vagina_bleeding, placenta_undelivered]
  workup:
    first_line: [obstetric_ultrasound, cbc, blood_group, coagulation]
    advanced: [pelvic_mri]
    decisive: [obstetric_ultrasound]
  picture:
    zh: 有剖宫产史的孕妇胎盘覆盖子宫瘢痕，超声见胎盘后间隙消失、血流丰富；或胎儿娩出后胎盘与宫壁紧密粘连，徒手剥离困难并大出血。
    en: A woman with earlier caesareans has a low placenta over the scar with lakes and a thin myometrium, or after birth the placenta is firmly stuck and attempts at removal bleed torrentially.
retained_placenta:
  name: {zh: 胎盘滞留, en: Retention of the placenta}
  zh: [胎盘嵌顿]
  icd10: O72.0
  specialties: [obstetrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [20, 42], sex: female, ages: [13, 55], requires: [postpartum]}
  course: [sudden, hours]
  findings:
    usual: [placenta_undelivered, just_delivered]
    often: [vagina_bleeding, heavy_vaginal_bleeding, retained_products]
    sometimes: [uterine_atony, tachycardia, hypotension, pallor, lower_abdomen_pain, anaemia, dizziness,
      distended_bladder]
  risks: {previous_caesarean: 2, uterine_instrumentation: 2}
  ask: [placenta_undelivered, heavy_vaginal_bleeding, uterine_atony]
  workup:
    first_line: [obstetric_examination, cbc, blood_group]
    advanced: [pelvic_ultrasound]
    decisive: [obstetric_examination]
  picture:
    zh: 胎儿娩出三十分钟后胎盘仍留在宫腔，阴道阵阵流出暗红色血液和血块，宫底升高，或宫颈内口形成痉挛狭窄环。
    en: Half an hour after the baby is born the afterbirth is still inside, the fundus stays high and dark blood comes in gushes.
uterine_inversion:
  name: {zh: 子宫内翻, en: Uterine inversion}
  zh: [子宫翻出]
  en: [inverted uterus]
  icd10: O71.2
  specialties: [obstetrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [20, 42], sex: female, ages: [13, 55], requires: [postpartum]}
  course: [sudden, hours]
  findings:
    usual: [just_delivered, fundus_in_vagina, heavy_vaginal_bleeding]
    often: [vagina_mass, lower_abdomen_pain, severe_pain, shock, hypotension, sudden_onset]
    sometimes: [pallor, bradycardia, tachycardia, vaginal_bulge, syncope, placenta_undelivered]
  ask: [fundus_in_vagina, heavy_vaginal_bleeding, vagina_mass]
  workup:
    first_line: [obstetric_examination, cbc, blood_group]
    advanced: [pelvic_ultrasound]
    decisive: [obstetric_examination]
  picture:
    zh: 第三产程牵拉脐带后突发剧烈下腹痛、大出血和休克，阴道内或阴道口见红色球形肿物，腹部扪不清宫底。
    en: After traction on the cord there is severe pain, heavy bleeding and profound shock, with a round red mass at the vagina and an impalpable fundus.
vasa_praevia:
  name: {zh: 前置血管, en: Vasa praevia}
  zh: [血管前置]
  icd10: O69.4
  specialties: [obstetrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [22, 43], sex: female, ages: [13, 55], requires: [pregnant]}
  course: [sudden, hours]
  findings:
    usual: [second_half_of_pregnancy, vagina_bleeding, abnormal_fetal_heart_rate]
    often: [amniotic_fluid_leak, vessels_over_os, painless_antepartum_bleeding, sudden_onset]
    sometimes: [low_lying_placenta, reduced_fetal_movement, in_labour, term_gestation, painless]
    against: [rigid_uterus, hypotension]
  risks: {assisted_reproduction: 5, multiple_pregnancy: 3}
  ask: [vagina_bleeding, abnormal_fetal_heart_rate, amniotic_fluid_leak]
  workup: {first_line: [cardiotocography, obstetric_ultrasound, blood_group], decisive: [obstetric_ultrasound]}
  picture:
    zh: 胎膜破裂的同时出现无痛性鲜红阴道流血，胎心率随即减慢或呈正弦波形，而孕妇生命体征平稳。
    en: Painless fresh bleeding starts just as the waters break, and the fetal heart at once slows or turns sinusoidal while the mother stays well.
shoulder_dystocia:
  name: {zh: 肩难产, en: Impacted fetal shoulders}
  icd10: O66.0
  specialties: [obstetrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [22, 42], sex: female, ages: [13, 55], requires: [pregnant, postpartum]}
  course: [sudden]
  findings:
    usual: [turtle_sign, in_labour]
    often: [macrosomia, term_gestation, prolonged_labour]
    sometimes: [abnormal_fetal_heart_rate, birth_canal_tear, regular_contractions, uterus_large_for_dates,
      heavy_vaginal_bleeding, just_delivered]
  risks: {gestational_diabetes: 4, obesity: 2}
  ask: [turtle_sign, macrosomia, prolonged_labour]
  workup: {first_line: [obstetric_examination, cardiotocography], decisive: [obstetric_examination]}
  picture:
    zh: 巨大胎儿或糖尿病产妇第二产程延长，胎头娩出后紧贴会阴回缩，前肩卡在耻骨联合上方，常规牵引难以娩出。
    en: A large baby's head delivers and then pulls back tight against the mother, and the front shoulder stays caught behind the pubic bone.
obstructed_labour:
  name: {zh: 头盆不称性难产, en: Labour obstructed by disproportion}
  zh: [梗阻性(难产|分娩), 持续性枕(后|横)位]
  en: [cephalopelvic disproportion]
  icd10: O65.4
  specialties: [obstetrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [20, 42], sex: female, ages: [13, 55], requires: [pregnant]}
  course: [hours, days]
  findings:
    usual: [arrested_descent, in_labour, term_gestation]
    often: [regular_contractions, lower_abdomen_pain, macrosomia, amniotic_fluid_leak]
    sometimes: [malpresentation, abnormal_fetal_heart_rate, fatigue, urinary_retention, gross_haematuria, dehydration,
      meconium_stained_liquor, bloody_show]
  risks: {short_stature: 3, gestational_diabetes: 2}
  ask: [arrested_descent, macrosomia, abnormal_fetal_heart_rate]
  workup:
    first_line: [obstetric_examination, cardiotocography, obstetric_ultrasound]
    decisive: [obstetric_examination]
  picture:
    zh: 足月临产后宫缩良好而宫口扩张和胎头下降停滞，胎头高浮、产瘤增大、颅骨重叠，骨盆狭窄或胎儿偏大，产妇疲惫、排尿困难。
    en: Despite hours of strong contractions at term the cervix stalls and the head stays high, with marked caput and moulding and an exhausted mother.
uterine_inertia:
  name: {zh: 产程中子宫收缩乏力, en: Hypotonic labour}
  zh: [(原发性|继发性|协调性)宫缩乏力]
  en: [uterine inertia]
  icd10: O62.2
  specialties: [obstetrics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [20, 42], sex: female, ages: [13, 55], requires: [pregnant]}
  course: [hours, days]
  findings:
    usual: [weak_contractions, prolonged_labour, in_labour]
    often: [term_gestation, lower_abdomen_pain, fatigue]
    sometimes: [amniotic_fluid_leak, bloody_show, urinary_retention, abdomen_distension, anxiety, malpresentation]
  risks: {multiple_pregnancy: 2}
  ask: [weak_contractions, prolonged_labour, amniotic_fluid_leak]
  workup: {first_line: [obstetric_examination, cardiotocography], decisive: [obstetric_examination]}
  picture:
    zh: 临产后宫缩持续时间短、间歇长，高峰时按压宫底仍有凹陷，宫口扩张缓慢，产程延长，胎心正常。
    en: Labour drags on with short, widely spaced, easily indented contractions and slow dilatation, while the fetal heart stays normal.
post_term_pregnancy:
  name: {zh: 过期妊娠, en: Post-term pregnancy}
  en: [(prolonged|postdates) pregnancy]
  icd10: O48
  specialties: [obstetrics]
  urgency: urgent
  prior: {band: rare, peak_age: [20, 42], sex: female, ages: [13, 55], requires: [pregnant]}
  course: [days, weeks, months]
  findings:
    usual: [term_gestation]
    often: [past_due_date, cervical_os_closed, oligohydramnios]
    sometimes: [reduced_fetal_movement, macrosomia, meconium_stained_liquor, abnormal_fetal_heart_rate, missed_period,
      uterine_contractions, found_on_screening]
    against: [preterm_gestation]
  ask: [past_due_date, oligohydramnios, reduced_fetal_movement]
  workup:
    first_line: [obstetric_ultrasound, cardiotocography, obstetric_examination]
    decisive: [obstetric_ultrasound]
  picture:
    zh: 平素月经规则，核对孕周已达四十二周仍未临产，可有胎动减少、羊水减少和胎盘老化。
    en: A well-dated pregnancy has reached forty-two weeks and labour is still awaited. Fluid and fetal movements may be reduced.
  sources: [nhc-cp2019-036-dx]
breech_presentation:
  name: {zh: 胎儿臀先露, en: Breech presentation}
  zh: [(单|混合|完全)臀(位|先露)]
  en: [(frank|footling|complete) breech]
  icd10: O32.1
  specialties: [obstetrics]
  urgency: routine
  prior: {band: uncommon, peak_age: [20, 42], sex: female, ages: [13, 55], requires: [pregnant]}
  course: [days, weeks, months]
  findings:
    usual: [malpresentation, second_half_of_pregnancy]
    often: [breech_position, term_gestation, found_on_screening]
    sometimes: [upper_abdomen_discomfort, amniotic_fluid_leak, uterine_contractions, oligohydramnios,
      low_lying_placenta, preterm_gestation]
    against: [first_half_of_pregnancy]
  risks: {septate_uterus: 4, multiple_pregnancy: 2}
  ask: [malpresentation, breech_position, amniotic_fluid_leak]
  workup:
    first_line: [obstetric_examination, obstetric_ultrasound, cardiotocography]
    decisive: [obstetric_ultrasound]
  picture:
    zh: 孕晚期自觉肋下有圆硬物顶胀，宫底触及胎头，耻骨上为宽软不规则的胎臀，胎心在脐上最清楚。
    en: Late in pregnancy a hard round head is felt under the ribs and a soft broad part over the pelvis, with the heartbeat loudest above the navel.
restricted_fetal_growth:
  name: {zh: 胎儿生长受限待产, en: Growth-restricted pregnancy}
  icd10: O36.5
  specialties: [obstetrics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [20, 43], sex: female, ages: [13, 55], requires: [pregnant]}
  course: [weeks, months]
  findings:
    usual: [fetal_growth_restriction, second_half_of_pregnancy]
    often: [uterus_small_for_dates, oligohydramnios, found_on_screening]
    sometimes: [reduced_fetal_movement, high_blood_pressure, abnormal_fetal_heart_rate, preterm_gestation, proteinuria,
      term_gestation]
    against: [macrosomia]
  risks: {pre_eclampsia: 4, smoking: 2, antiphospholipid_syndrome: 4, hypertension: 2}
  ask: [fetal_growth_restriction, uterus_small_for_dates, reduced_fetal_movement]
  workup: {first_line: [obstetric_ultrasound, cardiotocography, urinalysis], decisive: [obstetric_ultrasound]}
  picture:
    zh: 孕中晚期宫高腹围和体重增长缓慢，超声估测胎儿体重低于同孕周第十百分位，脐动脉血流阻力升高，羊水偏少。
    en: The fundal height lags behind dates, and scans show a fetus below the tenth centile with high umbilical artery resistance and scanty fluid.
twin_transfusion_syndrome:
  name: {zh: 双胎输血综合征, en: Twin-to-twin transfusion syndrome}
  en: [TTTS]
  icd10: O43.0
  specialties: [obstetrics]
  urgency: urgent
  must_not_miss: true
  prior: {band: rare, peak_age: [22, 43], sex: female, ages: [13, 55], requires: [multiple_pregnancy]}
  course: [days, weeks]
  findings:
    usual: [twin_fluid_discordance, multiple_pregnancy]
    often: [polyhydramnios, oligohydramnios, abdomen_distension, uterus_large_for_dates]
    sometimes: [fetal_growth_restriction, dyspnoea, uterine_contractions, reduced_fetal_movement, back_pain,
      preterm_gestation]
  ask: [twin_fluid_discordance, abdomen_distension, reduced_fetal_movement]
  workup: {first_line: [obstetric_ultrasound], decisive: [obstetric_ultrasound]}
  picture:
    zh: 单绒毛膜双胎孕中期腹部迅速增大、腹胀气促，超声见一个胎儿羊水很多、膀胱大，另一个羊水极少、贴于宫壁。
    en: In the middle of a monochorionic twin pregnancy the abdomen enlarges quickly. One twin floats in excess fluid while the other is pinned with an empty bladder.
obstetric_perineal_tear:
  name: {zh: 分娩时会阴裂伤, en: Obstetric perineal tear}
  zh: [会阴(Ⅲ|Ⅳ|三|四)度裂伤]
  en: [obstetric anal sphincter injury, (third|fourth) degree tear]
  icd10: O70.9
  specialties: [obstetrics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [20, 42], sex: female, ages: [13, 55], requires: [postpartum]}
  course: [sudden, hours, days]
  findings:
    usual: [birth_canal_tear, just_delivered]
    often: [perineal_tear_seen, vagina_bleeding, perineum_pain]
    sometimes: [macrosomia, perineum_swelling, faecal_incontinence, lax_anus, heavy_vaginal_bleeding, vulva_pain,
      urinary_retention]
    against: [uterine_atony]
  ask: [birth_canal_tear, vagina_bleeding, faecal_incontinence]
  workup: {first_line: [obstetric_examination, digital_rectal_examination, cbc], decisive: [obstetric_examination]}
  picture:
    zh: 急产、巨大儿或产钳助产后立即有持续鲜红色流血，子宫收缩良好，会阴和阴道后壁见裂口，重者累及肛门括约肌。
    en: Straight after a fast or forceps delivery bright blood trickles despite a firm uterus, and the perineum is torn, at worst through the anal sphincter.
