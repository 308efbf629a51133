vulvovaginal_candidiasis:
  name: {zh: 外阴阴道假丝酵母菌病, en: Vulvovaginal candidiasis}
  zh: [(霉菌|念珠菌|真菌)性阴道炎, 外阴阴道念珠菌病]
  en: [vaginal (candidiasis|thrush|yeast infection), candida vaginitis]
  icd10: B37.3
  specialties: [gynaecology]
  urgency: routine
  prior: {band: common, peak_age: [18, 50], sex: female}
  course: [days, weeks, months]
  findings:
    usual: [curdy_discharge, vaginal_yeast, genital_itch]
    often: [vulva_redness, vaginal_inflammation, vulva_burning, vagina_itch, intense_itch, vulva_itch]
    sometimes: [dysuria, dyspareunia, vulva_swelling, vulva_pain, excoriations, episodic, fungal_hyphae,
      vulva_discomfort, burning, night_itch, vagina_burning, skin_fissures]
    rarely: [urinary_frequency]
    against: [fishy_odour, fever, high_vaginal_ph, frothy_discharge, cervical_motion_tenderness]
  risks: {antibiotic_use: 3, diabetes: 3, pregnant: 2, steroid_use: 2}
  ask: [curdy_discharge, vulva_itch, fishy_odour]
  workup: {first_line: [pelvic_examination, vaginal_swab], advanced: [glucose], decisive: [vaginal_swab]}
  picture:
    zh: 育龄女性在使用抗生素、妊娠或血糖高时外阴奇痒、灼痛，坐卧不安，白带增多呈白色稠厚豆腐渣样，外阴阴道红肿并附白色膜状物，镜检见芽生孢子和假菌丝。
    en: A woman, often after antibiotics or with diabetes, has intense vulval itch and soreness with thick white cottage-cheese discharge and external stinging. The vulva is red and swollen, vaginal pH is normal and microscopy shows pseudohyphae.
bacterial_vaginosis:
  name: {zh: 细菌性阴道病, en: Bacterial vaginosis}
  zh: [细菌性阴道炎]
  icd10: N76.0
  specialties: [gynaecology]
  urgency: routine
  prior: {band: common, peak_age: [18, 50], sex: female}
  course: [days, weeks, months]
  findings:
    always: [vagina_discharge, clue_cells]
    usual: [fishy_odour, thin_grey_discharge, high_vaginal_ph]
    sometimes: [vulva_itch, vulva_burning, episodic, vagina_itch, watery_vaginal_discharge, vulva_discomfort]
    rarely: [dysuria, dyspareunia, lower_abdomen_discomfort]
    against: [vaginal_inflammation, curdy_discharge, fever, cervical_motion_tenderness, trichomonads_seen]
  risks: {risky_sex: 2, intrauterine_device: 1.5}
  ask: [fishy_odour, thin_grey_discharge, vulva_itch]
  workup: {first_line: [pelvic_examination, vaginal_swab], decisive: [vaginal_swab]}
  picture:
    zh: 育龄女性白带增多，灰白色、均匀稀薄，有鱼腥臭味，性交后更明显，瘙痒轻微，阴道黏膜外观正常，pH大于4.5，胺试验阳性，镜下见线索细胞。
    en: A woman has a thin, homogeneous, grey-white discharge with a fishy odour that is stronger after intercourse, and little irritation. The vaginal walls look normal, pH is above 4.5, the whiff test is positive and clue cells are seen.
trichomoniasis:
  name: {zh: 滴虫性阴道炎, en: Trichomoniasis}
  zh: [滴虫阴道炎, 阴道毛滴虫病]
  en: [trichomonas (vaginitis|infection)]
  icd10: A59.0
  specialties: [gynaecology]
  urgency: routine
  prior: {band: uncommon, peak_age: [18, 50], sex: female}
  course: [days, weeks]
  findings:
    always: [vagina_discharge]
    usual: [trichomonads_seen, frothy_discharge, vulva_itch, high_vaginal_ph]
    often: [malodorous_vaginal_discharge, vaginal_inflammation, purulent_vaginal_discharge]
    sometimes: [strawberry_cervix, dysuria, dyspareunia, urinary_frequency, vulva_burning, vulva_redness,
      postcoital_bleeding, vagina_itch, fishy_odour, vulva_discomfort, urinary_urgency]
    rarely: [lower_abdomen_discomfort]
    against: [curdy_discharge, fever]
  risks: {risky_sex: 4, swimming: 1.5}
  ask: [frothy_discharge, strawberry_cervix, risky_sex]
  workup:
    first_line: [pelvic_examination, vaginal_swab]
    advanced: [gonorrhoea_chlamydia_test]
    decisive: [vaginal_swab]
  picture:
    zh: 性活跃女性白带增多，呈黄绿色稀薄脓性泡沫状，有臭味，外阴瘙痒灼热，可伴尿频尿痛和性交痛，阴道黏膜充血，宫颈散在出血点如草莓，湿片见活动的滴虫。
    en: A sexually active woman has a profuse, frothy, yellow-green, malodorous discharge with itching, dysuria and painful intercourse. The vagina is inflamed with a strawberry cervix, pH is raised and the wet mount shows motile flagellated organisms.
  sources: [medquad-4-0000913-1]
atrophic_vaginitis:
  name: {zh: 萎缩性阴道炎, en: Atrophic vaginitis}
  zh: [老年性阴道炎]
  en: [vaginal atrophy, genitourinary syndrome of menopause]
  icd10: N95.2
  specialties: [gynaecology]
  urgency: routine
  prior: {band: uncommon, peak_age: [52, 82], ages: [35, 120], sex: female}
  course: [days, weeks, months, years]
  findings:
    usual: [vaginal_atrophy_sign]
    often: [vagina_dryness, vulva_itch, dyspareunia, vagina_discharge, vaginal_inflammation, vulva_burning,
      high_vaginal_ph]
    sometimes: [postmenopausal_bleeding, dysuria, urinary_frequency, postcoital_bleeding, vagina_itch, hot_flushes,
      purulent_vaginal_discharge, vulva_discomfort, urinary_urgency, recurrent_urinary_infection, vagina_burning,
      vagina_pain]
    rarely: [lower_abdomen_discomfort]
    against: [endometrium_thickening, cervix_mass, curdy_discharge]
  risks: {postmenopausal: 10}
  ask: [vagina_dryness, dyspareunia, postmenopausal_bleeding]
  workup:
    first_line: [pelvic_examination, vaginal_swab]
    advanced: [pelvic_ultrasound, cervical_screening]
    decisive: [pelvic_examination]
  picture:
    zh: 绝经后女性阴道干涩、灼热、瘙痒，性交痛，白带稀薄淡黄或带血丝，可伴尿频，阴道皱襞消失、黏膜菲薄充血并有散在点状出血，子宫内膜薄。
    en: A postmenopausal woman has vaginal dryness, burning and itching with painful intercourse, light spotting and urinary discomfort. The vaginal mucosa is pale, thin, smooth and friable with petechiae, and the endometrium is thin.
cervicitis:
  name: {zh: 宫颈炎, en: Cervicitis}
  zh: [(急性|慢性)(子|)宫颈炎, 子宫颈炎]
  icd10: N72
  specialties: [gynaecology]
  urgency: routine
  prior: {band: uncommon, peak_age: [20, 50], sex: female}
  course: [days, weeks, months]
  findings:
    usual: [vagina_discharge]
    often: [purulent_vaginal_discharge, cervix_redness, cervix_ulcer, postcoital_bleeding, cervix_discharge]
    sometimes: [irregular_vaginal_bleeding, chlamydia_positive, dyspareunia, low_back_pain, lower_abdomen_discomfort,
      dysuria, vulva_itch, malodorous_vaginal_discharge, lower_abdomen_pain, found_on_screening]
    rarely: [urinary_frequency]
    against: [fever, adnexa_tenderness, cervical_cauliflower_lesion, abnormal_cervical_cytology]
  risks: {risky_sex: 3}
  ask: [purulent_vaginal_discharge, postcoital_bleeding, cervical_motion_tenderness]
  workup:
    first_line: [pelvic_examination, vaginal_swab, gonorrhoea_chlamydia_test, cervical_screening]
    decisive: [pelvic_examination]
  picture:
    zh: 育龄女性白带增多呈淡黄色黏液脓性，偶有同房后或经间期少量出血、腰骶酸胀，宫颈充血水肿、肥大或呈糜烂样改变，颈管有脓性分泌物，触之易出血。
    en: A sexually active woman has a yellow mucopurulent discharge with spotting after intercourse or between periods. The cervix is red, swollen and bleeds on touch, with pus at the os, while the uterus and adnexa feel normal.
cervical_polyp:
  name: {zh: 宫颈息肉, en: Cervical polyp}
  zh: [宫颈管息肉]
  en: [endocervical polyp]
  icd10: N84.1
  specialties: [gynaecology]
  urgency: routine
  prior: {band: uncommon, peak_age: [30, 58], sex: female}
  course: [days, weeks, months, years]
  findings:
    always: [cervix_mass]
    usual: [cervical_polypoid_lesion]
    often: [postcoital_bleeding, found_on_screening]
    sometimes: [irregular_vaginal_bleeding, vagina_discharge, painless, episodic]
    rarely: [postmenopausal_bleeding, prolonged_periods, lower_abdomen_discomfort, heavy_periods]
    against: [cervical_cauliflower_lesion, parametrial_thickening, weight_loss]
  risks: {cervicitis: 2}
  ask: [postcoital_bleeding, cervical_polypoid_lesion, abnormal_cervical_cytology]
  workup:
    first_line: [pelvic_examination, cervical_screening]
    advanced: [biopsy, pelvic_ultrasound]
    decisive: [pelvic_examination]
  picture:
    zh: 育龄女性同房后少量出血或白带带血，也常在体检时发现，宫颈口可见鲜红色舌状带蒂的小赘生物，质软而脆、表面光滑，触之易出血，宫颈细胞学正常。
    en: A woman has light bleeding after intercourse or between periods, or a chance finding at a smear. A small, soft, smooth, red growth on a stalk protrudes from the cervical os and bleeds easily, and cytology is normal.
acute_pelvic_inflammatory_disease:
  name: {zh: 急性盆腔炎, en: Acute pelvic inflammatory disease}
  zh: [急性(附件|输卵管|子宫内膜)炎, 急性盆腔炎性疾病]
  en: [acute salpingitis]
  parents: [pelvic_inflammatory_disease]
  icd10: N73.0
  specialties: [gynaecology, emergency]
  urgency: urgent
  must_not_miss: true
  prior: {band: common, peak_age: [18, 42], ages: [12, 65], sex: female}
  course: [hours, days, weeks]
  findings:
    always: [lower_abdomen_pain]
    usual: [cervical_motion_tenderness, adnexa_tenderness, uterus_tenderness, lower_abdomen_tenderness,
      vagina_discharge, raised_crp]
    often: [fever, purulent_vaginal_discharge, leukocytosis, pelvic_free_fluid, constant, neutrophilia, dyspareunia,
      adnexa_thickening]
    sometimes: [irregular_vaginal_bleeding, rebound_tenderness, chills, nausea, vomiting, malodorous_vaginal_discharge,
      low_back_pain, dysuria, chlamydia_positive, gram_negative_diplococci_genital, hydrosalpinx, abdominal_guarding,
      distending_pain, raised_esr, postcoital_bleeding, malaise, fatigue, dull_pain, rlq_pain, llq_pain,
      anus_distension, lower_abdomen_distension, high_fever, anorexia, movement_worse]
    rarely: [ruq_pain, urinary_frequency, heavy_periods, diarrhoea, headache]
    against: [hcg_positive, migration_to_rlq]
  risks: {risky_sex: 4, uterine_instrumentation: 3, intrauterine_device: 1.7, pelvic_inflammatory_disease: 3}
  ask: [vagina_discharge, cervical_motion_tenderness, fever, missed_period]
  workup:
    first_line: [hcg, pelvic_examination, cbc, crp, gonorrhoea_chlamydia_test, pelvic_ultrasound]
    advanced: [diagnostic_laparoscopy]
    decisive: [pelvic_examination]
  picture:
    zh: 性活跃女性在经期、人流或宫腔操作后持续下腹痛，活动或同房后加重，发热，脓性白带增多，宫颈举痛，子宫及双侧附件区压痛，白细胞升高，盆腔积液。
    en: A sexually active young woman has days of bilateral lower abdominal pain with fever, purulent discharge, deep dyspareunia and irregular bleeding. There is cervical motion, uterine and adnexal tenderness with raised inflammatory markers and a negative pregnancy test.
  sources: [medquad-4-0000695-1]
chronic_pelvic_inflammatory_disease:
  name: {zh: 慢性盆腔炎, en: Chronic pelvic inflammatory disease}
  zh: [盆腔炎性疾病后遗症, 慢性(附件|输卵管)炎]
  en: [chronic salpingitis]
  parents: [pelvic_inflammatory_disease]
  icd10: N73.1
  specialties: [gynaecology]
  urgency: routine
  prior: {band: uncommon, peak_age: [25, 48], ages: [14, 70], sex: female}
  course: [weeks, months, years]
  findings:
    usual: [lower_abdomen_pain, episodic]
    often: [lower_abdomen_distension, low_back_pain, vagina_discharge, adnexa_tenderness, adnexa_thickening, dull_pain,
      distending_pain, pelvic_free_fluid]
    sometimes: [infertility, dyspareunia, hydrosalpinx, fixed_uterus, uterus_tenderness, menses_worse, exertion_worse,
      dysmenorrhoea, irregular_periods, fatigue, lower_abdomen_tenderness, anus_distension, heavy_periods]
    rarely: [low_grade_fever, insomnia, adnexa_cyst, urinary_frequency]
    against: [high_fever, hcg_positive, uterosacral_nodules]
  risks: {pelvic_inflammatory_disease: 8, uterine_instrumentation: 2}
  ask: [vagina_discharge, infertility, adnexa_thickening]
  workup: {first_line: [pelvic_examination, pelvic_ultrasound, vaginal_swab], advanced: [diagnostic_laparoscopy]}
  picture:
    zh: 有盆腔感染或多次人流史的女性反复下腹坠胀隐痛、腰骶酸痛，劳累、同房及月经前后加重，白带多，可有不孕，子宫活动受限，附件区条索状增厚压痛，输卵管积水。
    en: A woman with past pelvic infection has months of dragging lower abdominal and sacral ache, worse with exertion, intercourse and periods, with discharge or infertility. The adnexa are thickened and tender and ultrasound may show a hydrosalpinx.
tubo_ovarian_abscess:
  name: {zh: 输卵管卵巢脓肿, en: Tubo-ovarian abscess}
  zh: [卵巢脓肿, 附件(区|)脓肿]
  parents: [pelvic_inflammatory_disease]
  icd10: N70.0
  specialties: [gynaecology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [22, 50], sex: female}
  course: [days, weeks]
  findings:
    always: [lower_abdomen_pain, adnexa_mass]
    usual: [fever, adnexa_tenderness, leukocytosis, raised_crp, cervical_motion_tenderness]
    often: [high_fever, chills, purulent_vaginal_discharge, mixed_adnexal_mass, rebound_tenderness, pelvic_free_fluid,
      lower_abdomen_tenderness]
    sometimes: [nausea, vomiting, antibiotic_failure, hydrosalpinx, complex_adnexal_mass, tenesmus,
      posterior_fornix_fullness, tachycardia, raised_ca125, adnexa_cyst, anus_distension, rlq_pain, llq_pain, malaise,
      constant, abdominal_guarding, anorexia, severe_pain, lower_abdomen_mass]
    rarely: [diarrhoea, urinary_frequency, irregular_vaginal_bleeding]
    against: [hcg_positive]
  risks: {pelvic_inflammatory_disease: 6, intrauterine_device: 2, risky_sex: 2, diabetes: 2}
  ask: [high_fever, adnexa_mass, purulent_vaginal_discharge]
  workup:
    first_line: [hcg, cbc, crp, pelvic_examination, pelvic_ultrasound]
    advanced: [abdominal_contrast_ct, blood_culture]
    decisive: [pelvic_ultrasound]
  picture:
    zh: 盆腔感染的女性持续高热寒战、下腹剧痛，脓性白带，肛门坠胀，附件区触及边界不清、压痛明显的包块，白细胞显著升高，超声见厚壁多房的混合回声包块。
    en: A woman with pelvic infection has persistent high fever, chills and severe lower abdominal pain with purulent discharge. A very tender adnexal mass is felt, the white count is high and ultrasound shows a thick-walled multiloculated collection.
bartholin_abscess:
  name: {zh: 前庭大腺脓肿, en: Bartholin abscess}
  zh: [前庭大腺炎, 巴氏腺(脓肿|炎)]
  en: [Bartholin (gland|duct) abscess, bartholinitis, Bartholin's (gland |duct |)abscess]
  icd10: N75.1
  specialties: [gynaecology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [20, 45], sex: female}
  course: [days, weeks]
  findings:
    always: [vulva_mass]
    usual: [vulva_pain, vulva_swelling, bartholin_swelling]
    often: [vulva_redness, fluctuance, tenderness, walking_worse, dyspareunia]
    sometimes: [fever, sitting_worse, groin_node_enlargement, leukocytosis, warmth, episodic, skin_pus, severe_pain,
      progressive, distending_pain]
    rarely: [vagina_discharge, dysuria, chills]
    against: [genital_blister, genital_cauliflower_lesion]
  ask: [bartholin_swelling, fluctuance, fever]
  workup:
    first_line: [pelvic_examination]
    advanced: [wound_culture, gonorrhoea_chlamydia_test]
    decisive: [pelvic_examination]
  picture:
    zh: 育龄女性一侧大阴唇后下方出现鸡蛋大小的囊性肿块，感染时红肿热痛，行走和坐下困难，触痛明显、有波动感，可伴发热和腹股沟淋巴结肿大。
    en: A young woman has a one-sided swelling at the lower part of the vaginal opening that becomes red, hot and very painful, making sitting, walking and intercourse difficult. The mass is tender and fluctuant in the posterior labium.
gonorrhoea:
  name: {zh: 淋病, en: Gonorrhoea}
  zh: [淋(球|)菌性(尿道炎|宫颈炎)]
  en: [gonococcal (urethritis|infection|cervicitis)]
  icd10: A54.0
  specialties: [dermatology, urology, infection]
  urgency: urgent
  prior: {band: uncommon, peak_age: [18, 45], male: 4}
  course: [hours, days, weeks]
  findings:
    always: [gram_negative_diplococci_genital]
    usual: [purulent_urethral_discharge, dysuria]
    often: [urethra_redness, pyuria, urinary_frequency]
    sometimes: [urinary_urgency, urethra_itch, purulent_vaginal_discharge, groin_node_enlargement, penis_redness,
      irregular_vaginal_bleeding, lower_abdomen_pain, burning, penis_pain]
    rarely: [testis_pain, fever, sore_throat, joint_pain, pustules, malaise]
    against: [flank_percussion_pain]
  risks: {risky_sex: 15, sex_between_men: 4}
  ask: [risky_sex, purulent_urethral_discharge, dysuria]
  workup:
    first_line: [gonorrhoea_chlamydia_test, urinalysis]
    advanced: [syphilis_serology, hiv_test]
    decisive: [gonorrhoea_chlamydia_test]
  picture:
    zh: 不洁性接触后二至五天尿道口红肿、刺痒，排尿灼痛，流出大量黄色黏稠脓液，女性为脓性白带，分泌物涂片见中性粒细胞内革兰阴性双球菌。
    en: Two to five days after unprotected sex with a new partner there is burning on urination and a copious thick yellow-green urethral or cervical discharge. The meatus is red and the smear shows intracellular gram-negative diplococci.
  sources: [medquad-4-0000408-1]
nongonococcal_urethritis:
  name: {zh: 生殖道衣原体感染, en: Chlamydial or non-gonococcal urethritis}
  zh: [非淋(菌性|球菌性|)尿道炎, (衣原体|支原体)(性|)尿道炎, 尿道炎]
  en: [(nongonococcal|non gonococcal|chlamydial) urethritis, urethritis, genital chlamydia]
  icd10: N34.1
  specialties: [dermatology, urology, infection]
  urgency: routine
  prior: {band: uncommon, peak_age: [18, 42], male: 1.5}
  course: [days, weeks, months]
  findings:
    usual: [dysuria, chlamydia_positive]
    often: [thin_urethral_discharge, urethra_itch, pyuria, urethra_discomfort]
    sometimes: [urinary_frequency, urethra_redness, vagina_discharge, postcoital_bleeding, mild_severity,
      lower_abdomen_discomfort, urinary_urgency, burning, morning_worse, irregular_vaginal_bleeding]
    rarely: [testis_pain, dyspareunia]
    against: [gram_negative_diplococci_genital, fever, nitrite_positive, bacteriuria]
  risks: {risky_sex: 10}
  ask: [risky_sex, thin_urethral_discharge, urethra_itch]
  workup:
    first_line: [gonorrhoea_chlamydia_test, urinalysis]
    advanced: [syphilis_serology, hiv_test]
    decisive: [gonorrhoea_chlamydia_test]
  picture:
    zh: 不洁性接触后一至三周尿道刺痒、轻度尿痛，有少量稀薄清亮的分泌物，晨起尿道口糊口，女性白带增多，尿白细胞阳性而普通培养阴性，衣原体核酸阳性。
    en: One to three weeks after a new sexual partner there is mild dysuria, urethral itch and a scant clear or mucoid discharge, most evident in the morning. There is sterile pyuria and the chlamydia nucleic acid test is positive.
genital_herpes:
  name: {zh: 生殖器疱疹, en: Genital herpes}
  en: [herpes genitalis]
  icd10: A60.0
  specialties: [dermatology, gynaecology, infection]
  urgency: routine
  prior: {band: uncommon, peak_age: [18, 45]}
  course: [days, weeks]
  findings:
    usual: [genital_blister, genital_pain]
    often: [genital_ulcer, grouped_vesicles, burning, genital_itch, groin_node_enlargement, episodic, skin_erosions,
      dysuria]
    sometimes: [fever, malaise, lymph_node_tenderness, muscle_pain, headache, vagina_discharge, skin_crusting,
      vulva_pain, penis_pain, vulva_ulcer, penis_ulcer, same_site_recurrence, fatigue]
    rarely: [urinary_retention, buttock_pain]
    against: [painless, recurrent_oral_ulcers]
  risks: {risky_sex: 8, hiv_infection: 3}
  ask: [grouped_vesicles, genital_pain, risky_sex]
  workup: {first_line: [pathogen_tests, syphilis_serology, hiv_test], decisive: [pathogen_tests]}
  picture:
    zh: 性接触后数日外生殖器灼痒刺痛，出现簇集小水疱，很快破溃成疼痛的浅糜烂，伴腹股沟淋巴结肿痛、发热和尿痛，约两周结痂愈合，常在原处复发。
    en: Days after sexual contact, tingling gives way to clusters of small genital blisters that break into painful shallow ulcers, with dysuria, fever and tender groin nodes. Milder outbreaks recur at the same place.
  sources: [medquad-4-0000400-1]
genital_warts:
  name: {zh: 尖锐湿疣, en: Genital warts}
  zh: [生殖器疣]
  en: [anogenital warts, (condyloma|condylomata) (acuminatum|acuminata)]
  icd10: A63.0
  specialties: [dermatology, gynaecology]
  urgency: routine
  prior: {band: uncommon, peak_age: [18, 45]}
  course: [weeks, months]
  findings:
    usual: [genital_cauliflower_lesion, acetowhite]
    often: [warty_papules, painless, progressive, hpv_positive, genital_rash]
    sometimes: [genital_itch, anus_mass, vagina_discharge, bleeding, papules]
    against: [fever, genital_blister, syphilis_serology_positive]
  risks: {risky_sex: 8, immunosuppression: 2}
  ask: [genital_cauliflower_lesion, risky_sex, genital_pain]
  workup: {first_line: [syphilis_serology, hiv_test], advanced: [biopsy, cervical_screening], decisive: [biopsy]}
  picture:
    zh: 不洁性接触后数月，冠状沟、外阴或肛周长出淡红色柔软小丘疹，逐渐增多增大成乳头状、鸡冠状或菜花状赘生物，轻微瘙痒，醋酸白试验阳性。
    en: Months after a new sexual contact, soft, painless, flesh-coloured papules appear on the penis, vulva or around the anus and multiply into cauliflower-like growths. They may itch or bleed and turn white with acetic acid.
  sources: [medquad-4-0000401-1]
uterine_fibroids:
  name: {zh: 子宫肌瘤, en: Uterine fibroids}
  zh: [子宫(多发|)平滑肌瘤, 子宫多发(性|)肌瘤, (黏膜下|浆膜下|肌壁间)肌瘤]
  en: [fibroid, uterine leiomyoma, leiomyomata]
  parents: [uterus_mass]
  icd10: D25.9
  specialties: [gynaecology]
  urgency: routine
  prior: {band: common, peak_age: [33, 52], ages: [16, 90], sex: female}
  course: [days, weeks, months, years]
  findings:
    always: [uterus_mass]
    usual: [myometrial_nodule, uterus_enlargement]
    often: [heavy_periods, prolonged_periods, irregular_uterus, anaemia, found_on_screening]
    sometimes: [lower_abdomen_mass, urinary_frequency, lower_abdomen_distension, lower_abdomen_pain, dysmenorrhoea,
      fatigue, dizziness, irregular_periods, constipation, low_back_pain, infertility, pallor, progressive,
      irregular_vaginal_bleeding, vagina_discharge, microcytosis, lower_abdomen_discomfort, lower_abdomen_tightness,
      heavy_vaginal_bleeding, abdomen_distension]
    rarely: [dyspareunia, palpitations, exertional_dyspnoea, voiding_difficulty, anus_distension]
    against: [hcg_positive, postmenopausal_bleeding, fever]
  risks: {obesity: 1.3}
  family: {uterine_fibroids: 2}
  ask: [heavy_periods, prolonged_periods, irregular_uterus]
  workup:
    first_line: [pelvic_examination, pelvic_ultrasound, cbc, hcg]
    advanced: [pelvic_mri, hysteroscopy]
    decisive: [pelvic_ultrasound]
  picture:
    zh: 中年女性经量增多、经期延长伴血块，继发贫血，或体检发现盆腔包块并有尿频、便秘，子宫不规则增大、质硬、表面结节状突起，超声见肌壁间边界清楚的低回声结节。
    en: A woman in her thirties or forties has heavy, prolonged periods with anaemia, pelvic pressure and urinary frequency. The uterus is enlarged, firm and irregular, and ultrasound shows well-circumscribed hypoechoic myometrial masses.
  sources: [medquad-4-0000937-1]
adenomyosis:
  name: {zh: 子宫腺肌病, en: Adenomyosis}
  zh: [(子宫|)腺肌(症|瘤), 腺肌病]
  icd10: N80.0
  specialties: [gynaecology]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 50], ages: [18, 62], sex: female}
  course: [months, years]
  findings:
    usual: [dysmenorrhoea, uterus_enlargement, heterogeneous_myometrium]
    often: [progressive_dysmenorrhoea, heavy_periods, globular_uterus, prolonged_periods, raised_ca125,
      uterus_tenderness, lower_abdomen_pain]
    sometimes: [anaemia, dyspareunia, infertility, menses_worse, low_back_pain, fatigue, anus_distension, dizziness,
      lower_abdomen_distension, uterus_mass, irregular_vaginal_bleeding, analgesic_better, severe_pain, progressive]
    rarely: [nausea, pallor]
    against: [hcg_positive, postmenopausal, fever]
  risks: {multiparity: 1.7, uterine_instrumentation: 1.7, previous_caesarean: 1.5, endometriosis: 3}
  ask: [progressive_dysmenorrhoea, heavy_periods, globular_uterus]
  workup:
    first_line: [pelvic_examination, pelvic_ultrasound, cbc]
    advanced: [tumour_markers, pelvic_mri]
    decisive: [pelvic_ultrasound]
  picture:
    zh: 四十岁左右的经产妇继发性痛经逐年加重，需服止痛药，经量增多、经期延长，子宫均匀增大呈球形、质硬有压痛，超声示肌层增厚、回声不均，CA125轻度升高。
    en: A parous woman around forty has increasingly painful, heavy periods and chronic pelvic ache. The uterus is uniformly enlarged, globular, boggy and tender, and imaging shows a thick heterogeneous myometrium with small cysts.
  sources: [nhc-cp2019-031-dx]
endometriosis:
  name: {zh: 子宫内膜异位症, en: Endometriosis}
  zh: [内异症, (卵巢|)巧克力囊肿, 巧囊, 子宫内膜异位囊肿]
  en: [endometrioma, chocolate cyst]
  icd10: N80.9
  specialties: [gynaecology]
  urgency: routine
  prior: {band: common, peak_age: [24, 44], ages: [12, 60], sex: female}
  course: [months, years]
  findings:
    usual: [dysmenorrhoea]
    often: [progressive_dysmenorrhoea, dyspareunia, infertility, lower_abdomen_pain, adnexa_cyst, ground_glass_cyst,
      uterosacral_nodules, raised_ca125, menses_worse]
    sometimes: [fixed_uterus, painful_defaecation, anus_distension, low_back_pain, heavy_periods, adnexa_tenderness,
      premenstrual_pattern, prolonged_periods, fatigue, episodic, progressive, severe_pain, abdomen_distension,
      lower_abdomen_distension, found_on_screening, irregular_vaginal_bleeding, lower_abdomen_mass]
    rarely: [dysuria, rectal_bleeding, nausea, diarrhoea, constipation]
    against: [fever, hcg_positive, postmenopausal]
  risks: {nulliparity: 1.7}
  family: {endometriosis: 4}
  ask: [progressive_dysmenorrhoea, dyspareunia, infertility, uterosacral_nodules]
  workup:
    first_line: [pelvic_examination, pelvic_ultrasound]
    advanced: [tumour_markers, pelvic_mri, diagnostic_laparoscopy]
    decisive: [diagnostic_laparoscopy]
  picture:
    zh: 育龄女性继发性痛经进行性加重，深部性交痛，经期肛门坠胀，婚后多年不孕，子宫后倾固定，后穹隆触痛结节，附件区粘连的囊肿内见密集细点状回声，CA125升高。
    en: A woman of reproductive age has worsening period pain, deep dyspareunia, painful defaecation during menses and infertility. The uterus is fixed and retroverted with tender uterosacral nodules, and an ovarian cyst shows ground-glass echoes.
  sources: [medquad-4-0000328-1]
endometrial_polyp:
  name: {zh: 子宫内膜息肉, en: Endometrial polyp}
  zh: [内膜息肉, 宫腔息肉]
  en: [uterine polyp]
  icd10: N84.0
  specialties: [gynaecology]
  urgency: routine
  prior: {band: common, peak_age: [30, 56], ages: [16, 90], sex: female}
  course: [days, weeks, months, years]
  findings:
    always: [intracavitary_polypoid_lesion]
    often: [irregular_vaginal_bleeding, prolonged_periods, found_on_screening]
    sometimes: [heavy_periods, endometrium_thickening, infertility, postmenopausal_bleeding, irregular_periods, anaemia,
      postcoital_bleeding, irregular_endometrium]
    rarely: [lower_abdomen_discomfort, vagina_discharge, dizziness, lower_abdomen_pain]
    against: [hcg_positive, irregular_uterus, weight_loss]
  risks: {unopposed_oestrogen: 3, obesity: 1.5}
  ask: [irregular_vaginal_bleeding, prolonged_periods, intracavitary_polypoid_lesion]
  workup: {first_line: [hcg, pelvic_ultrasound], advanced: [hysteroscopy], decisive: [hysteroscopy]}
  picture:
    zh: 育龄或围绝经期女性经期延长、淋漓不尽或经间期点滴出血，也可因不孕或体检发现，子宫大小正常，超声见宫腔内边界清楚的高回声结节及条状血流。
    en: A woman has spotting between periods, prolonged bleeding or infertility, with a uterus of normal size. Transvaginal ultrasound shows a well-defined echogenic lesion in the cavity with a feeding vessel, seen at hysteroscopy as a smooth stalked growth.
abnormal_uterine_bleeding:
  name: {zh: 排卵障碍性异常子宫出血, en: Ovulatory dysfunction bleeding}
  zh: [异常子宫出血, 功能(失调|)性子宫出血, 功血]
  en: [(dysfunctional|abnormal|anovulatory) uterine bleeding, anovulatory bleeding]
  parents: [vagina_bleeding]
  icd10: N93.9
  specialties: [gynaecology]
  urgency: routine
  prior: {band: common, peak_age: [13, 52], ages: [9, 58], sex: female}
  course: [days, weeks, months, years]
  findings:
    usual: [irregular_periods, vagina_bleeding]
    often: [irregular_vaginal_bleeding, prolonged_periods, heavy_periods, anaemia, endometrium_thickening]
    sometimes: [heavy_vaginal_bleeding, dizziness, fatigue, pallor, missed_period, infrequent_periods,
      onset_near_menarche, low_progesterone, palpitations, microcytosis, painless]
    rarely: [lower_abdomen_discomfort, low_back_pain]
    against: [hcg_positive, uterus_mass, cervix_mass, postmenopausal, dysmenorrhoea, thrombocytopenia, fever]
  risks: {polycystic_ovary_syndrome: 3, obesity: 1.5, life_stress: 1.3}
  ask: [irregular_periods, heavy_periods, hcg_positive]
  workup:
    first_line: [hcg, cbc, pelvic_ultrasound, coagulation]
    advanced: [sex_hormones, thyroid_function, endometrial_sampling]
  picture:
    zh: 青春期或绝经过渡期女性月经周期紊乱，常停经数周后大量出血或淋漓十余天，经量时多时少，继发贫血，基础体温单相，妊娠试验阴性，子宫附件形态正常或内膜增厚。
    en: An adolescent or perimenopausal woman has unpredictable, painless, heavy or prolonged bleeding after irregular gaps, with anaemia. The pregnancy test is negative, the pelvic examination is normal and ultrasound shows at most a thick endometrium.
primary_dysmenorrhoea:
  name: {zh: 原发性痛经, en: Primary dysmenorrhoea}
  zh: [功能性痛经]
  parents: [dysmenorrhoea]
  icd10: N94.4
  specialties: [gynaecology]
  urgency: self_care
  prior: {band: common, peak_age: [13, 26], ages: [9, 50], sex: female}
  course: [hours, days, months, years]
  findings:
    always: [dysmenorrhoea]
    usual: [lower_abdomen_pain]
    often: [episodic, colicky_pain, onset_near_menarche, low_back_pain, analgesic_better, nausea, menses_worse,
      lower_abdomen_distension]
    sometimes: [vomiting, diarrhoea, dizziness, fatigue, headache, pallor, sweating, self_limiting, distending_pain,
      severe_pain, suprapubic_pain, thigh_radiation, back_radiation, abdomen_distension]
    rarely: [presyncope, limb_coldness]
    against: [fever, missed_period, adnexa_mass, uterosacral_nodules, uterus_enlargement, rebound_tenderness,
      dyspareunia, hcg_positive]
  risks: {nulliparity: 1.5}
  ask: [onset_near_menarche, dyspareunia, missed_period]
  workup: {first_line: [hcg], advanced: [pelvic_ultrasound]}
  picture:
    zh: 少女初潮后一两年起，每次月经第一天下腹痉挛性疼痛，放射至腰骶和大腿，伴恶心、腹泻、面色苍白出冷汗，两三天自行缓解，热敷或布洛芬有效，盆腔检查正常。
    en: A teenager has cramping lower abdominal pain on the first day or two of each period, spreading to the back and thighs, with nausea and loose stools. It began soon after menarche, responds to ibuprofen, and examination is normal.
premenstrual_syndrome:
  name: {zh: 经前期综合征, en: Premenstrual syndrome}
  zh: [经前(期|)紧张(综合征|症), 经前综合征]
  en: [PMS, premenstrual dysphoric disorder]
  icd10: N94.3
  specialties: [gynaecology]
  urgency: self_care
  prior: {band: uncommon, peak_age: [20, 45], ages: [11, 55], sex: female}
  course: [months, years]
  findings:
    always: [premenstrual_pattern]
    usual: [irritability]
    often: [mood_lability, breast_pain, abdomen_distension, fatigue, anxiety, low_mood, headache, episodic,
      menses_worse]
    sometimes: [insomnia, poor_concentration, weight_gain, oedema, tearfulness, breast_tenderness, breast_distension,
      acne, polyphagia, lower_abdomen_discomfort, aggression, low_back_pain]
    rarely: [nausea, dizziness]
    against: [postmenopausal, missed_period, breast_mass]
  risks: {life_stress: 1.5}
  ask: [premenstrual_pattern, irritability, breast_pain]
  workup: {first_line: [symptom_diary], advanced: [mood_scales, thyroid_function], decisive: [symptom_diary]}
  picture:
    zh: 育龄女性每逢月经前一两周烦躁易怒、情绪低落、失眠，伴乳房胀痛、腹胀、头痛和手足浮肿，月经来潮后迅速消失，周而复始，影响工作和家庭关系。
    en: In the week or two before each period a woman has irritability, mood swings, low mood, bloating, breast tenderness, food cravings and headache. The symptoms clear within days of bleeding and she is well for the rest of the cycle.
  sources: [medquad-4-0000743-1]
polycystic_ovary_syndrome:
  name: {zh: 多囊卵巢综合征, en: Polycystic ovary syndrome}
  zh: [多囊卵巢综合症]
  en: [PCOS, polycystic ovarian (syndrome|disease)]
  icd10: "E28.2"
  specialties: [gynaecology, endocrinology]
  urgency: routine
  prior: {band: common, peak_age: [16, 35], ages: [11, 50], sex: female}
  course: [months, years]
  findings:
    usual: [irregular_periods, polycystic_ovaries]
    often: [infrequent_periods, hirsutism, acne, infertility, weight_gain, raised_testosterone, raised_lh]
    sometimes: [amenorrhoea, acanthosis_nigricans, scanty_periods, ovarian_enlargement, raised_insulin, oily_skin,
      hair_loss, irregular_vaginal_bleeding, missed_period, central_obesity, prolonged_periods]
    rarely: [fatigue, low_mood, heavy_periods]
    against: [hcg_positive, raised_fsh, purple_striae, hot_flushes]
  risks: {obesity: 3}
  family: {diabetes: 1.5}
  ask: [infrequent_periods, hirsutism, polycystic_ovaries]
  workup:
    first_line: [hcg, sex_hormones, pelvic_ultrasound]
    advanced: [thyroid_function, ogtt, hydroxyprogesterone]
    decisive: [pelvic_ultrasound]
  picture:
    zh: 年轻女性月经稀发或闭经，婚后不孕，肥胖，多毛、痤疮，颈后黑棘皮，睾酮升高，LH与FSH比值增大，超声见双侧卵巢增大，周边十二个以上小卵泡呈项链状排列。
    en: A young, overweight woman has infrequent irregular periods, excess facial hair, acne and difficulty conceiving, with acanthosis nigricans. Testosterone and the LH to FSH ratio are raised, and both ovaries are enlarged with many small peripheral follicles.
  sources: [medquad-4-0000727-1]
menopausal_syndrome:
  name: {zh: 绝经综合征, en: Menopausal syndrome}
  zh: [(更年期|围绝经期)综合(征|症)]
  en: [perimenopause, climacteric syndrome]
  icd10: N95.1
  specialties: [gynaecology]
  urgency: routine
  prior: {band: common, peak_age: [45, 56], ages: [38, 66], sex: female}
  course: [weeks, months, years]
  findings:
    usual: [hot_flushes]
    often: [irregular_periods, sweating, insomnia, irritability, night_sweats, palpitations, mood_lability, fatigue,
      raised_fsh, low_oestradiol, anxiety]
    sometimes: [vagina_dryness, amenorrhoea, dizziness, headache, low_mood, joint_pain, low_libido, memory_loss,
      flushing, dyspareunia, scanty_periods, chest_tightness, episodic, infrequent_periods, poor_concentration,
      weight_gain, heat_intolerance, night_worse]
    rarely: [urinary_frequency, tinnitus, heavy_periods, muscle_pain, skin_dryness]
    against: [weight_loss, fever, low_tsh, hcg_positive]
  risks: {postmenopausal: 2}
  ask: [hot_flushes, irregular_periods, insomnia]
  workup: {first_line: [thyroid_function, hcg], advanced: [sex_hormones, pelvic_ultrasound]}
  picture:
    zh: 五十岁上下的女性月经紊乱或停止，阵发性面颈部潮热、出汗，夜间明显，心悸失眠、烦躁易怒、情绪波动，阴道干涩，卵泡刺激素升高、雌二醇下降。
    en: A woman around fifty has irregular or ceased periods with sudden hot flushes, night sweats, poor sleep, palpitations, irritability and vaginal dryness. Thyroid function is normal, FSH is high and oestradiol is low.
  sources: [medquad-4-0000600-1]
premature_ovarian_insufficiency:
  name: {zh: 早发性卵巢功能不全, en: Premature ovarian insufficiency}
  zh: [卵巢早衰, 卵巢功能(减退|衰退)]
  en: [premature ovarian failure, primary ovarian insufficiency]
  icd10: "E28.3"
  specialties: [gynaecology, endocrinology]
  urgency: routine
  prior: {band: rare, peak_age: [25, 39], ages: [13, 42], sex: female}
  course: [months, years]
  findings:
    always: [raised_fsh]
    usual: [amenorrhoea, low_oestradiol]
    often: [hot_flushes, infertility, infrequent_periods, scanty_periods, vagina_dryness, raised_lh]
    sometimes: [night_sweats, insomnia, irritability, low_libido, dyspareunia, missed_period, fatigue, mood_lability,
      sweating, poor_concentration]
    rarely: [low_mood, palpitations]
    against: [hcg_positive, hirsutism, polycystic_ovaries]
  risks: {chemotherapy: 8, pelvic_radiotherapy: 8, autoimmune_disease: 3}
  ask: [hot_flushes, amenorrhoea, raised_fsh]
  workup:
    first_line: [hcg, sex_hormones, thyroid_function, pelvic_ultrasound]
    advanced: [genetic_testing]
    decisive: [sex_hormones]
  picture:
    zh: 四十岁以前的女性月经逐渐稀少直至闭经，不孕，潮热盗汗、阴道干涩、性欲下降，两次卵泡刺激素明显升高，雌二醇和抗米勒管激素低，卵巢缩小、窦卵泡很少。
    en: A woman under forty has periods that thin out and stop, with infertility, hot flushes and vaginal dryness. FSH is repeatedly in the menopausal range with low oestradiol, and the ovaries are small with few follicles.
  sources: [medquad-4-0000742-1]
intrauterine_adhesions:
  name: {zh: 宫腔粘连, en: Intrauterine adhesions}
  zh: [Asherman综合征]
  en: [Asherman syndrome]
  icd10: N85.6
  specialties: [gynaecology]
  urgency: routine
  prior: {band: rare, peak_age: [24, 42], sex: female, requires: [uterine_instrumentation]}
  course: [months, years]
  findings:
    usual: [menstrual_disturbance, thin_interrupted_endometrium]
    often: [scanty_periods, amenorrhoea, infertility]
    sometimes: [lower_abdomen_pain, premenstrual_pattern, recurrent_miscarriage, missed_period, dysmenorrhoea]
    against: [hcg_positive, raised_fsh, heavy_periods, hot_flushes]
  risks: {uterine_instrumentation: 5}
  ask: [uterine_instrumentation, scanty_periods, infertility]
  workup: {first_line: [hcg, pelvic_ultrasound, sex_hormones], advanced: [hysteroscopy], decisive: [hysteroscopy]}
  picture:
    zh: 人工流产或清宫术后月经量明显减少甚至闭经，可有周期性下腹痛、继发不孕或反复流产，性激素正常，超声示内膜菲薄、连续性中断，宫腔镜见粘连带。
    en: After a curettage, periods become very light or stop, with cyclical pelvic pain, infertility or miscarriages. Hormone levels are normal and hormone withdrawal brings little bleeding, and hysteroscopy shows fibrous bands across the cavity.
benign_ovarian_cyst:
  name: {zh: 卵巢囊肿, en: Benign ovarian cyst}
  zh: [卵巢(浆液性|黏液性|)囊腺瘤, 卵巢良性肿瘤, 附件囊肿]
  en: [ovarian cyst, ovarian cystadenoma]
  parents: [adnexa_cyst]
  icd10: N83.2
  specialties: [gynaecology]
  urgency: routine
  prior: {band: common, peak_age: [20, 52], sex: female}
  course: [days, weeks, months, years]
  findings:
    always: [adnexa_cyst]
    often: [found_on_screening]
    sometimes: [lower_abdomen_pain, lower_abdomen_distension, lower_abdomen_mass, dull_pain, irregular_periods,
      urinary_frequency, abdomen_distension, progressive, lower_abdomen_discomfort, rlq_pain, llq_pain]
    rarely: [dyspareunia, constipation, low_back_pain, adnexa_tenderness, pelvic_free_fluid, dysmenorrhoea]
    against: [ascites, weight_loss, complex_adnexal_mass, fever, hcg_positive, severe_pain, dermoid_features,
      ground_glass_cyst]
  ask: [adnexa_cyst, lower_abdomen_pain, raised_ca125]
  workup:
    first_line: [hcg, pelvic_examination, pelvic_ultrasound]
    advanced: [tumour_markers, pelvic_mri]
    decisive: [pelvic_ultrasound]
  picture:
    zh: 育龄女性体检发现一侧附件区囊性包块，增大缓慢，偶有下腹坠胀，包块表面光滑、活动好，超声见边界清楚的薄壁无回声区，透声好，肿瘤标志物正常。
    en: A woman of reproductive age has an incidental adnexal mass or a mild one-sided pelvic ache and fullness. The mass is smooth, mobile and cystic, thin-walled and anechoic on ultrasound, and tumour markers are normal.
  sources: [medquad-4-0000672-1]
ovarian_teratoma:
  name: {zh: 卵巢成熟性畸胎瘤, en: Mature ovarian teratoma}
  zh: [卵巢(成熟性囊性|囊性|)畸胎瘤, 卵巢皮样囊肿]
  en: [(ovarian|mature cystic) teratoma, ovarian dermoid]
  parents: [adnexa_mass]
  icd10: D27
  specialties: [gynaecology]
  urgency: routine
  prior: {band: uncommon, peak_age: [18, 40], sex: female}
  course: [days, weeks, months, years]
  findings:
    always: [adnexa_mass]
    usual: [dermoid_features]
    often: [mixed_adnexal_mass, adnexa_cyst, found_on_screening]
    sometimes: [lower_abdomen_discomfort, lower_abdomen_pain, lower_abdomen_mass, lower_abdomen_distension,
      raised_ca199, complex_adnexal_mass, dull_pain]
    rarely: [urinary_frequency, abdomen_distension]
    against: [ascites, weight_loss, hcg_positive, fever]
  ask: [dermoid_features, lower_abdomen_pain, adnexa_mass]
  workup: {first_line: [hcg, pelvic_ultrasound, tumour_markers], advanced: [pelvic_mri], decisive: [pelvic_ultrasound]}
  picture:
    zh: 年轻女性体检发现一侧附件区包块，光滑活动，偶有下腹坠胀，超声见囊内强回声团、面团征或脂液分层，CT或平片见脂肪密度、牙齿及骨骼样钙化。
    en: A young woman has an incidental, smooth, mobile adnexal mass with little discomfort. Ultrasound shows a cyst with an echogenic shadowing nodule and a fat-fluid level, and radiographs or CT show fat and tooth-like calcification.
ovarian_torsion:
  name: {zh: 卵巢囊肿蒂扭转, en: Ovarian torsion}
  zh: [卵巢(肿瘤|)蒂扭转, (卵巢|附件)扭转]
  en: [adnexal torsion]
  icd10: N83.5
  specialties: [gynaecology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [15, 45], sex: female}
  course: [sudden, hours, days]
  findings:
    always: [lower_abdomen_pain, adnexa_mass]
    usual: [sudden_onset, severe_pain, nausea, adnexa_tenderness, lower_abdomen_tenderness]
    often: [vomiting, rlq_pain, llq_pain, adnexa_cyst, ovarian_flow_reduced, ovarian_enlargement, constant]
    sometimes: [position_change_worse, episodic, colicky_pain, rebound_tenderness, abdominal_guarding,
      pelvic_free_fluid, leukocytosis, cervical_motion_tenderness, low_grade_fever, lower_abdomen_mass,
      dermoid_features, flank_pain, sharp_pain, groin_radiation, sweating, tachycardia, anorexia]
    rarely: [low_back_pain, anus_distension]
    against: [migration_to_rlq, purulent_vaginal_discharge, high_fever, shock]
  risks: {benign_ovarian_cyst: 8, ovarian_teratoma: 10, assisted_reproduction: 4, strenuous_exercise: 2}
  ask: [sudden_onset, vomiting, adnexa_mass, missed_period]
  workup:
    first_line: [hcg, pelvic_ultrasound, cbc, pelvic_examination]
    advanced: [diagnostic_laparoscopy]
    decisive: [pelvic_ultrasound, diagnostic_laparoscopy]
  picture:
    zh: 有卵巢囊肿的女性在翻身、运动等体位改变后突发一侧下腹剧痛，伴恶心呕吐，附件区触及张力大的包块，蒂部压痛最明显，超声见卵巢增大、血流减少及漩涡征。
    en: A young woman with an ovarian cyst has sudden, severe, one-sided pelvic pain with vomiting, often after exercise. There is a tender adnexal mass, the pregnancy test is negative and ultrasound shows an enlarged oedematous ovary with reduced flow.
ruptured_ovarian_cyst:
  name: {zh: 卵巢黄体或囊肿破裂, en: Ruptured ovarian cyst}
  zh: [(卵巢|)黄体(囊肿|)破裂, 卵巢(囊肿|)破裂]
  en: [ruptured corpus luteum, ovarian cyst rupture, haemorrhagic ovarian cyst]
  icd10: N83.1
  specialties: [gynaecology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [18, 38], ages: [11, 55], sex: female}
  course: [sudden, hours, days]
  findings:
    always: [lower_abdomen_pain]
    usual: [sudden_onset, pelvic_free_fluid, lower_abdomen_tenderness, adnexa_tenderness]
    often: [onset_after_intercourse, midcycle_onset, rlq_pain, llq_pain, cervical_motion_tenderness, adnexa_mass,
      rebound_tenderness, anus_distension, nausea, culdocentesis_blood, severe_pain]
    sometimes: [vomiting, dizziness, anaemia, posterior_fornix_fullness, tachycardia, hypotension, pallor,
      mixed_adnexal_mass, shifting_dullness, tearing_pain, leukocytosis, constant, sharp_pain, presyncope, sweating,
      whole_abdomen_pain, abdominal_guarding, adnexa_cyst]
    rarely: [shoulder_radiation, syncope, vagina_bleeding, shoulder_pain]
    against: [hcg_positive, missed_period, high_fever, migration_to_rlq]
  risks: {strenuous_exercise: 3, anticoagulant_use: 3, benign_ovarian_cyst: 3}
  ask: [onset_after_intercourse, midcycle_onset, missed_period]
  workup: {first_line: [hcg, pelvic_ultrasound, cbc], advanced: [diagnostic_laparoscopy], decisive: [pelvic_ultrasound]}
  picture:
    zh: 月经规律的年轻女性在月经后半期同房或剧烈运动后突发一侧下腹痛，肛门坠胀，重者头晕休克，宫颈举痛，妊娠试验阴性，盆腔积液，后穹隆穿刺抽出不凝血。
    en: A young woman in the second half of her cycle has sudden one-sided pelvic pain during intercourse or exercise, sometimes with faintness. The adnexa is tender, the pregnancy test is negative and ultrasound shows free fluid beside a collapsed cyst.
ovarian_hyperstimulation_syndrome:
  name: {zh: 卵巢过度刺激综合征, en: Ovarian hyperstimulation syndrome}
  en: [OHSS]
  icd10: N98.1
  specialties: [gynaecology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [24, 40], ages: [18, 52], sex: female, requires: [assisted_reproduction]}
  course: [days]
  findings:
    always: [ovarian_enlargement]
    usual: [abdomen_distension, ascites]
    often: [nausea, vomiting, lower_abdomen_pain, weight_gain, oliguria, pelvic_free_fluid, adnexa_cyst,
      hypoalbuminaemia]
    sometimes: [dyspnoea, pleural_effusion, chest_tightness, erythrocytosis, leukocytosis, hcg_positive, diarrhoea,
      anorexia, distended_abdomen, shifting_dullness, fatigue, thirst]
    rarely: [oedema]
    against: [fever]
  risks: {assisted_reproduction: 20, polycystic_ovary_syndrome: 3}
  ask: [assisted_reproduction, oliguria, dyspnoea]
  workup:
    first_line: [pelvic_ultrasound, cbc, electrolytes, liver_function, renal_function, hcg]
    advanced: [coagulation, chest_ultrasound]
    decisive: [pelvic_ultrasound]
  picture:
    zh: 促排卵、取卵或胚胎移植后数日出现腹胀腹痛、恶心呕吐，体重迅速增加，尿少、胸闷气促，双侧卵巢明显增大呈多房囊性，腹水、胸水，血液浓缩。
    en: Days after ovarian stimulation or egg retrieval a woman has bloating, abdominal pain, vomiting, rapid weight gain, scanty urine and breathlessness. Both ovaries are greatly enlarged and multicystic, with ascites and haemoconcentration.
ovarian_cancer:
  name: {zh: 卵巢癌, en: Ovarian cancer}
  zh: [卵巢恶性肿瘤, 卵巢(浆液性|上皮性)癌]
  en: [ovarian carcinoma]
  parents: [cancer]
  icd10: C56
  specialties: [gynaecology, oncology]
  urgency: routine
  prior: {band: uncommon, peak_age: [48, 75], sex: female}
  course: [weeks, months]
  findings:
    always: [adnexa_mass]
    usual: [complex_adnexal_mass, raised_ca125, abdomen_distension]
    often: [ascites, lower_abdomen_mass, anorexia, weight_loss, lower_abdomen_pain, peritoneal_thickening,
      early_satiety, shifting_dullness, pelvic_free_fluid, fatigue, progressive]
    sometimes: [urinary_frequency, constipation, uterosacral_nodules, pleural_effusion, distended_abdomen,
      postmenopausal_bleeding, anaemia, bloody_ascites, nausea, lower_abdomen_discomfort, abdomen_pain, dyspepsia,
      weight_gain, altered_bowel_habit, low_back_pain, urinary_urgency, found_on_screening, dull_pain]
    rarely: [dyspnoea, leg_oedema, vomiting]
    against: [fever, cirrhotic_liver]
  risks: {postmenopausal: 2, nulliparity: 1.5}
  family: {ovarian_cancer: 4, breast_cancer: 2}
  ask: [abdomen_distension, complex_adnexal_mass, raised_ca125]
  workup:
    first_line: [pelvic_examination, pelvic_ultrasound, tumour_markers]
    advanced: [abdominal_contrast_ct, biopsy]
    decisive: [biopsy]
  picture:
    zh: 绝经前后的女性持续腹胀、腹围增大、食欲差、消瘦，盆腔触及固定的囊实性包块，后穹隆有质硬结节，腹水，CA125显著升高，CT见网膜饼和腹膜种植。
    en: An older woman has months of bloating, increasing girth, early satiety, pelvic discomfort and weight loss. There is a fixed, irregular, solid and cystic adnexal mass with ascites, a high CA-125 and omental deposits.
  sources: [medquad-1-0000019_1-5]
cervical_intraepithelial_neoplasia:
  name: {zh: 宫颈上皮内病变, en: Cervical intraepithelial neoplasia}
  zh: [宫颈上皮内瘤(样病|)变, 宫颈(高|低)级别(鳞状上皮内|)病变, 宫颈癌前病变]
  en: [CIN, cervical dysplasia]
  icd10: N87.9
  specialties: [gynaecology]
  urgency: routine
  prior: {band: common, peak_age: [26, 52], ages: [16, 90], sex: female}
  course: [days, weeks, months, years]
  findings:
    always: [hpv_positive]
    usual: [abnormal_cervical_cytology, acetowhite]
    often: [found_on_screening]
    sometimes: [postcoital_bleeding, vagina_discharge, cervix_ulcer, cervix_redness]
    rarely: [irregular_vaginal_bleeding, malodorous_vaginal_discharge, lower_abdomen_discomfort]
    against: [cervical_cauliflower_lesion, parametrial_thickening, weight_loss]
  risks: {risky_sex: 2, smoking: 1.5, immunosuppression: 3}
  ask: [hpv_positive, abnormal_cervical_cytology, postcoital_bleeding]
  workup: {first_line: [cervical_screening, pelvic_examination], advanced: [colposcopy], decisive: [colposcopy]}
  picture:
    zh: 育龄女性筛查发现高危型HPV持续阳性、宫颈细胞学异常，偶有同房后出血，宫颈外观光滑或糜烂样，阴道镜见醋白上皮和碘不着色区，活检异型细胞局限于上皮内。
    en: A well woman has an abnormal screening smear with persistent high-risk HPV, at most with spotting after intercourse. Colposcopy shows acetowhite epithelium with punctation, and biopsy shows dysplasia confined above the basement membrane.
cervical_cancer:
  name: {zh: 宫颈癌, en: Cervical cancer}
  zh: [子宫颈癌, 宫颈(鳞|腺|鳞状细胞)癌, 宫颈恶性肿瘤]
  en: [cervical carcinoma, carcinoma of cervix]
  parents: [cancer]
  icd10: C53.9
  specialties: [gynaecology, oncology]
  urgency: routine
  prior: {band: uncommon, peak_age: [38, 65], ages: [18, 110], sex: female}
  course: [days, weeks, months, years]
  findings:
    usual: [vagina_bleeding, cervix_mass, hpv_positive, abnormal_cervical_cytology, squamous_carcinoma_on_biopsy]
    often: [cervical_cauliflower_lesion, irregular_vaginal_bleeding, vagina_discharge, raised_scc_antigen,
      parametrial_thickening, postcoital_bleeding]
    sometimes: [watery_vaginal_discharge, malodorous_vaginal_discharge, postmenopausal_bleeding, lower_abdomen_pain,
      low_back_pain, anaemia, weight_loss, cervix_ulcer, heavy_vaginal_bleeding, dyspareunia, malignant_looking_lesion,
      fatigue, lower_abdomen_distension]
    rarely: [hydronephrosis_on_imaging, leg_oedema, urinary_frequency, anorexia, found_on_screening]
    against: [hcg_positive]
  risks: {risky_sex: 2, smoking: 1.7, multiparity: 1.7, hiv_infection: 4, cervical_intraepithelial_neoplasia: 6}
  ask: [postcoital_bleeding, cervical_cauliflower_lesion, hpv_positive]
  workup:
    first_line: [pelvic_examination, cervical_screening]
    advanced: [colposcopy, pelvic_mri]
    decisive: [colposcopy]
  picture:
    zh: 中年女性同房后出血或不规则阴道流血，阴道排出米泔样或血性腥臭液体，宫颈见菜花状或溃疡型肿物，质脆触之易出血，宫旁增厚，高危型HPV阳性。
    en: A middle-aged woman overdue for screening has bleeding after intercourse, irregular bleeding and a foul watery discharge, later pelvic pain. The cervix bears a friable exophytic or ulcerated mass with parametrial thickening, and high-risk HPV is present.
  sources: [medquad-4-0000163-1]
endometrial_cancer:
  name: {zh: 子宫内膜癌, en: Endometrial cancer}
  zh: [子宫内膜(样|)腺癌, 宫体癌, 子宫内膜恶性肿瘤]
  en: [endometrial (carcinoma|adenocarcinoma), uterine cancer]
  parents: [cancer]
  icd10: C54.1
  specialties: [gynaecology, oncology]
  urgency: routine
  prior: {band: uncommon, peak_age: [50, 72], ages: [25, 110], sex: female}
  course: [days, weeks, months, years]
  findings:
    always: [vagina_bleeding]
    usual: [postmenopausal_bleeding, endometrium_thickening, adenocarcinoma_on_biopsy]
    often: [irregular_vaginal_bleeding, irregular_endometrium, uterus_mass, uterus_enlargement]
    sometimes: [watery_vaginal_discharge, lower_abdomen_pain, heavy_periods, prolonged_periods, raised_ca125, anaemia,
      weight_loss, vagina_discharge, painless, lower_abdomen_distension, episodic]
    rarely: [fatigue, dizziness, low_back_pain, dyspareunia]
    against: [cervical_cauliflower_lesion, hcg_positive, thin_interrupted_endometrium]
  risks: {postmenopausal: 3, obesity: 3, diabetes: 2, hypertension: 1.5, nulliparity: 2, unopposed_oestrogen: 4,
    oestrogen_use: 1.5, polycystic_ovary_syndrome: 3}
  ask: [postmenopausal_bleeding, endometrium_thickening, obesity]
  workup:
    first_line: [pelvic_examination, pelvic_ultrasound]
    advanced: [endometrial_sampling, hysteroscopy, pelvic_mri]
    decisive: [endometrial_sampling]
  picture:
    zh: 肥胖、高血压、糖尿病的女性绝经数年后再次阴道流血或排出血性浆液，宫颈光滑，子宫稍大而软，超声示内膜不均质增厚、宫腔占位且血流丰富，诊刮出糟脆组织。
    en: An obese postmenopausal woman with diabetes or oestrogen exposure has new vaginal bleeding or blood-stained discharge. The cervix looks normal, ultrasound shows a thick, irregular, vascular endometrium and sampling shows adenocarcinoma.
  sources: [medquad-1-0000014_1-3]
vulvar_cancer:
  name: {zh: 外阴癌, en: Vulvar cancer}
  zh: [外阴鳞(状细胞|)癌, 外阴恶性肿瘤]
  en: [vulval cancer, (vulvar|vulval) (squamous cell |)carcinoma]
  parents: [cancer]
  icd10: C51.9
  specialties: [gynaecology, oncology]
  urgency: routine
  prior: {band: very_rare, peak_age: [58, 85], ages: [25, 110], sex: female}
  course: [months, years]
  findings:
    usual: [vulva_mass, vulva_itch, squamous_carcinoma_on_biopsy]
    often: [vulva_ulcer, vulva_pain, progressive]
    sometimes: [genital_cauliflower_lesion, groin_node_enlargement, bleeding, vulvar_white_patch, dysuria, weight_loss]
    against: [genital_blister, fever]
  risks: {vulvar_lichen_sclerosus: 10, hpv_positive: 3, smoking: 2}
  ask: [vulva_ulcer, vulva_itch, groin_node_enlargement]
  workup: {first_line: [pelvic_examination, biopsy], advanced: [pelvic_mri], decisive: [biopsy]}
  picture:
    zh: 老年女性多年外阴瘙痒，大阴唇出现逐渐增大的质硬结节、菜花状肿物或久治不愈的溃疡，疼痛、渗液、出血，腹股沟淋巴结肿大，活检为鳞状细胞癌。
    en: An elderly woman with long-standing vulval itch develops an enlarging firm lump, warty plaque or persistent ulcer on a labium, which hurts and bleeds. Groin nodes may be enlarged and biopsy shows squamous carcinoma.
  sources: [medquad-1-0000043_1-2]
vulvar_lichen_sclerosus:
  name: {zh: 外阴硬化性苔藓, en: Vulvar lichen sclerosus}
  zh: [外阴白斑, 外阴白色病变, 外阴营养不良]
  en: [lichen sclerosus]
  parents: [vulvar_white_patch]
  icd10: N90.4
  specialties: [gynaecology, dermatology]
  urgency: routine
  prior: {band: rare, peak_age: [45, 75], sex: female}
  course: [months, years]
  findings:
    always: [vulva_itch]
    usual: [vulvar_white_patch]
    often: [night_itch, dyspareunia, intense_itch]
    sometimes: [vulva_pain, vulva_burning, skin_fissures, excoriations, dysuria, anus_itch, lichenification,
      depigmented_patches]
    against: [curdy_discharge, vulva_mass]
  risks: {postmenopausal: 2, autoimmune_disease: 2}
  ask: [vulvar_white_patch, night_itch, dyspareunia]
  workup: {first_line: [pelvic_examination, vaginal_swab], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 绝经前后的女性长期外阴奇痒，夜间尤甚，灼痛、性交困难，外阴及肛周皮肤对称性变白、变薄发皱、弹性差，有皲裂，小阴唇萎缩，阴道口变窄。
    en: A postmenopausal woman has chronic intense vulval itching and soreness with painful intercourse. Thin, wrinkled, porcelain-white plaques surround the vulva and anus, with fissures, shrunken labia minora and a narrowed introitus.
  sources: [medquad-2-0003591-1]
pelvic_organ_prolapse:
  name: {zh: 盆腔器官脱垂, en: Pelvic organ prolapse}
  zh: [子宫脱垂, 阴道(前|后|前后)壁(膨出|脱垂), 膀胱膨出]
  en: [uterine prolapse, cystocele, rectocele, vaginal prolapse]
  parents: [vaginal_bulge]
  icd10: N81.4
  specialties: [gynaecology]
  urgency: routine
  prior: {band: uncommon, peak_age: [55, 82], ages: [22, 110], sex: female}
  course: [months, years]
  findings:
    always: [vaginal_bulge]
    often: [standing_worse, lying_better, lower_abdomen_distension, low_back_pain, exertion_worse, progressive,
      coughing_worse]
    sometimes: [stress_leakage, voiding_difficulty, urinary_frequency, constipation, incomplete_bladder_emptying,
      reducible_lump, vulva_mass, cervix_ulcer, vagina_discharge, vagina_bleeding, lower_abdomen_tightness,
      walking_worse, urinary_urgency, vagina_discomfort, dyspareunia]
    rarely: [urinary_retention, recurrent_urinary_infection]
    against: [fever]
  risks: {multiparity: 4, postmenopausal: 3, manual_work: 2, obesity: 1.5}
  ask: [vaginal_bulge, stress_leakage, voiding_difficulty]
  workup:
    first_line: [pelvic_examination]
    advanced: [uroflowmetry, pelvic_ultrasound]
    decisive: [pelvic_examination]
  picture:
    zh: 多产的绝经后女性自觉阴道有肿物脱出，久站、劳累或咳嗽时加重，平卧可回纳，伴腰骶酸痛、下坠感、排尿困难或漏尿，屏气时见宫颈及阴道壁脱出阴道口。
    en: A multiparous postmenopausal woman feels pelvic heaviness and something coming down in the vagina, worse on standing or straining and better lying flat, with urinary or bowel difficulty. The cervix or vaginal wall descends to the introitus on straining.
  sources: [medquad-4-0000697-1]
hydatidiform_mole:
  name: {zh: 葡萄胎, en: Hydatidiform mole}
  zh: [水泡状胎块]
  en: [molar pregnancy]
  icd10: O01.9
  specialties: [gynaecology]
  urgency: urgent
  prior: {band: rare, peak_age: [18, 45], ages: [12, 56], sex: female}
  course: [days, weeks]
  findings:
    always: [hcg_positive]
    usual: [missed_period, vagina_bleeding, very_high_hcg, snowstorm_uterus]
    often: [uterus_large_for_dates, irregular_vaginal_bleeding, vomiting, theca_lutein_cysts, nausea,
      absent_embryonic_heartbeat]
    sometimes: [persistent_vomiting, passed_vesicles, lower_abdomen_pain, high_blood_pressure, anaemia, low_tsh,
      proteinuria, tachycardia, soft_uterus, first_half_of_pregnancy, morning_sickness, fatigue, uterus_enlargement]
    rarely: [palpitations, heavy_vaginal_bleeding, oedema, headache]
    against: [intrauterine_sac, second_half_of_pregnancy]
  risks: {pregnant: 5, preterm_gestation: 0.02, term_gestation: 0.02}
  ask: [uterus_large_for_dates, very_high_hcg, passed_vesicles]
  workup:
    first_line: [hcg, pelvic_ultrasound, cbc]
    advanced: [thyroid_function, chest_xray]
    decisive: [pelvic_ultrasound]
  picture:
    zh: 停经两三个月后不规则阴道流血，妊娠呕吐严重，可排出水泡状组织，子宫软且大于停经月份，血hCG异常增高，超声见宫腔充满落雪状或蜂窝状回声及双侧黄素化囊肿。
    en: In early pregnancy there is vaginal bleeding, severe vomiting and sometimes passage of grape-like vesicles or early hypertension. The uterus is large for dates, hCG is extremely high and ultrasound shows a snowstorm pattern with theca lutein cysts.
  sources: [medquad-1-0000022_1-3]
gestational_trophoblastic_neoplasia:
  name: {zh: 妊娠滋养细胞肿瘤, en: Gestational trophoblastic neoplasia}
  zh: [侵蚀性葡萄胎, 绒(毛膜|)癌]
  en: [choriocarcinoma, invasive mole]
  parents: [cancer]
  icd10: C58
  specialties: [gynaecology, oncology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [20, 45], ages: [14, 60], sex: female}
  course: [weeks, months]
  findings:
    always: [hcg_positive]
    usual: [irregular_vaginal_bleeding, uterus_enlargement]
    often: [very_high_hcg, multiple_lung_nodules, uterus_mass, theca_lutein_cysts]
    sometimes: [haemoptysis, cough, vagina_mass, lower_abdomen_pain, anaemia, dyspnoea, headache, subinvolution,
      chest_pain, fatigue, persistent_lochia, missed_period, soft_uterus]
    rarely: [weight_loss, nausea]
    against: [intrauterine_sac]
  risks: {hydatidiform_mole: 100, uterine_instrumentation: 3, postpartum: 4}
  ask: [irregular_vaginal_bleeding, haemoptysis, hcg_positive]
  workup: {first_line: [hcg, pelvic_ultrasound, chest_xray], advanced: [chest_ct, brain_mri], decisive: [hcg]}
  picture:
    zh: 葡萄胎清宫、流产或足月产后持续不规则阴道流血，子宫大而软，血hCG持续偏高或降后复升，肌层见血流丰富的病灶，可有咯血、肺部棉球状结节和阴道紫蓝色结节。
    en: Weeks to months after a molar pregnancy, miscarriage or delivery, irregular bleeding continues and hCG plateaus or rises. The uterus is bulky with a vascular myometrial mass, and there may be haemoptysis with multiple round lung nodules.
  sources: [medquad-1-0000022_1-3]
bartholin_cyst:
  name: {zh: 前庭大腺囊肿, en: Bartholin cyst}
  zh: [巴氏腺囊肿]
  en: [Bartholin (gland|duct) cyst]
  icd10: N75.0
  specialties: [gynaecology]
  urgency: routine
  prior: {band: uncommon, sex: female, peak_age: [20, 48]}
  course: [weeks, months, years]
  findings:
    always: [vulva_mass]
    usual: [bartholin_swelling, painless]
    often: [vulva_swelling, progressive]
    sometimes: [vulva_discomfort, dyspareunia, episodic, fluctuance]
    rarely: [walking_worse, sitting_worse]
    against: [fever, vulva_redness, severe_pain]
  ask: [vulva_mass, bartholin_swelling, painless]
  workup: {first_line: [pelvic_examination]}
  picture:
    zh: 育龄妇女一侧大阴唇后下方缓慢长大的囊性肿物，边界清楚，皮色正常，较大时有坠胀感或性交不适。
    en: A young woman has a soft, painless, slowly growing cyst at the back of one labium beside the vaginal opening. The skin is normal, and it is awkward during sex or sitting.
imperforate_hymen:
  name: {zh: 处女膜闭锁, en: Imperforate hymen}
  zh: [无孔处女膜]
  icd10: Q52.3
  specialties: [gynaecology]
  urgency: routine
  prior: {band: rare, sex: female, ages: [0, 25], peak_age: [11, 16]}
  course: [days, weeks, months]
  findings:
    always: [bulging_hymen]
    usual: [amenorrhoea, lower_abdomen_pain]
    often: [episodic, premenstrual_pattern, lower_abdomen_mass, progressive]
    sometimes: [anus_distension, urinary_retention, constipation, low_back_pain, urinary_frequency,
      lower_abdomen_distension, uterus_enlargement]
    against: [vagina_bleeding, absent_puberty]
  ask: [bulging_hymen, amenorrhoea, lower_abdomen_pain]
  workup: {first_line: [pelvic_examination, pelvic_ultrasound], decisive: [pelvic_examination]}
  picture:
    zh: 第二性征已发育的少女一直未来月经，每月下腹痛且逐渐加重，伴肛门坠胀或排尿困难，处女膜膨出呈紫蓝色，阴道积血。
    en: A teenage girl with normal breast development has never had a period but has worsening monthly pelvic pain, sometimes with retention of urine. A bluish membrane bulges at the vaginal opening.
endometrial_hyperplasia:
  name: {zh: 子宫内膜增生, en: Endometrial hyperplasia}
  zh: [子宫内膜(单纯性|复杂性|不典型|非典型)增生, 子宫内膜增生症]
  icd10: N85.0
  specialties: [gynaecology]
  urgency: routine
  prior: {band: uncommon, sex: female, ages: [16, 100], peak_age: [40, 58]}
  course: [weeks, months, years]
  findings:
    always: [endometrium_thickening]
    usual: [vagina_bleeding, hyperplastic_endometrium_histology]
    often: [irregular_vaginal_bleeding, heavy_periods, prolonged_periods, irregular_periods]
    sometimes: [anaemia, postmenopausal_bleeding, irregular_endometrium, dizziness, fatigue, found_on_screening,
      infertility, uterus_enlargement]
    against: [hcg_positive, adenocarcinoma_on_biopsy]
  risks: {obesity: 2.5, polycystic_ovary_syndrome: 3, unopposed_oestrogen: 4}
  ask: [endometrium_thickening, vagina_bleeding, hyperplastic_endometrium_histology]
  workup:
    first_line: [pelvic_ultrasound, cbc, hcg]
    advanced: [endometrial_sampling, hysteroscopy]
    decisive: [endometrial_sampling]
  picture:
    zh: 围绝经期或肥胖、长期无排卵的妇女月经紊乱，量多或淋漓不净，超声见内膜明显增厚，诊刮病理示腺体增生。
    en: An overweight or perimenopausal woman has heavy, prolonged, irregular bleeding. The lining of the womb is thick on ultrasound, and sampling shows crowded proliferating glands.
uterine_sarcoma:
  name: {zh: 子宫肉瘤, en: Uterine sarcoma}
  zh: [子宫(平滑肌|内膜间质)肉瘤]
  en: [uterine leiomyosarcoma]
  parents: [cancer]
  icd10: C55
  specialties: [gynaecology]
  urgency: routine
  prior: {band: very_rare, sex: female, peak_age: [45, 68]}
  course: [weeks, months]
  findings:
    always: [uterus_mass]
    usual: [uterus_enlargement, vagina_bleeding]
    often: [rapid_uterine_growth, lower_abdomen_mass, lower_abdomen_pain, irregular_vaginal_bleeding,
      postmenopausal_bleeding]
    sometimes: [anaemia, weight_loss, malodorous_vaginal_discharge, urinary_frequency, abdomen_distension, raised_ldh,
      fatigue, vagina_mass]
    against: [hcg_positive]
  risks: {pelvic_radiotherapy: 4, postmenopausal: 2}
  ask: [uterus_mass, uterus_enlargement, vagina_bleeding]
  workup: {first_line: [pelvic_examination, pelvic_ultrasound], advanced: [pelvic_mri, biopsy], decisive: [biopsy]}
  picture:
    zh: 绝经前后妇女阴道不规则流血、下腹痛，原有肌瘤或子宫在短期内迅速增大，肿块质软、回声杂乱且血流丰富。
    en: Around or after the menopause a woman has irregular bleeding and pelvic pain, and a presumed fibroid grows quickly into a large, soft, richly vascular mass.
  sources: [medquad-1-0000014_2-3]
fibroid_red_degeneration:
  name: {zh: 子宫肌瘤红色变性, en: Red degeneration of a fibroid}
  zh: [肌瘤红色(样|)变]
  en: [degenerating fibroid]
  icd10: D25.9
  specialties: [gynaecology]
  urgency: urgent
  prior: {band: rare, sex: female, peak_age: [26, 45], requires: [uterine_fibroids, pregnant, postpartum]}
  course: [hours, days]
  findings:
    always: [abdomen_pain, uterus_mass]
    usual: [lower_abdomen_pain, uterus_tenderness]
    often: [fever, leukocytosis, constant, severe_pain, nausea, myometrial_nodule]
    sometimes: [vomiting, rapid_uterine_growth, lower_abdomen_mass, sudden_onset, lower_abdomen_tenderness,
      second_half_of_pregnancy, first_half_of_pregnancy, raised_crp]
    against: [heavy_vaginal_bleeding, shock]
  risks: {uterine_fibroids: 15, pregnant: 2}
  ask: [abdomen_pain, uterus_mass, lower_abdomen_pain]
  workup: {first_line: [pelvic_ultrasound, cbc], advanced: [pelvic_mri]}
  picture:
    zh: 有子宫肌瘤的妇女在妊娠期或产褥期急起持续腹痛，伴发热、恶心，肌瘤迅速增大，局部压痛明显，白细胞升高。
    en: A pregnant woman with known fibroids develops constant, severe pain over one spot of the womb with a mild fever and nausea. The fibroid there is enlarged and very tender.
ovulation_pain:
  name: {zh: 排卵痛, en: Ovulation pain}
  zh: [经间痛, 排卵期腹痛]
  en: [mittelschmerz]
  icd10: N94.0
  specialties: [gynaecology]
  urgency: self_care
  prior: {band: uncommon, sex: female, ages: [11, 52], peak_age: [15, 35]}
  course: [hours, days, months]
  findings:
    always: [lower_abdomen_pain]
    usual: [midcycle_onset]
    often: [episodic, self_limiting, mild_severity, rlq_pain, llq_pain]
    sometimes: [dull_pain, sharp_pain, irregular_vaginal_bleeding, pelvic_free_fluid, adnexa_tenderness]
    rarely: [nausea, low_back_pain]
    against: [fever, missed_period, hcg_positive, rebound_tenderness, vomiting]
  ask: [lower_abdomen_pain, midcycle_onset, episodic]
  workup: {first_line: [hcg, pelvic_ultrasound]}
  picture:
    zh: 月经规律的年轻女性每于两次月经中间出现一侧下腹轻度疼痛，数小时至一两天自行消失，可伴少量出血。
    en: A young woman with regular cycles has a one-sided twinge or ache low in the abdomen halfway between periods. It lasts hours to a day and recurs most months.
hypothalamic_amenorrhoea:
  name: {zh: 下丘脑性闭经, en: Functional hypothalamic amenorrhoea}
  zh: [(运动|精神|减肥)性闭经]
  en: [hypothalamic amenorrhoea]
  icd10: N91.2
  specialties: [gynaecology]
  urgency: routine
  prior: {band: rare, sex: female, ages: [12, 48], peak_age: [15, 32]}
  course: [months, years]
  findings:
    always: [menstrual_disturbance]
    usual: [amenorrhoea, low_oestradiol]
    often: [weight_loss, low_gonadotrophins, life_stress]
    sometimes: [food_restriction, fatigue, infrequent_periods, missed_period, infertility, cold_intolerance, low_libido,
      vagina_dryness, anxiety]
    rarely: [bradycardia, insomnia]
    against: [hcg_positive, raised_fsh, hirsutism, galactorrhoea, hot_flushes]
  risks: {athlete: 8, strenuous_exercise: 5}
  ask: [menstrual_disturbance, amenorrhoea, low_oestradiol]
  workup: {first_line: [hcg, sex_hormones, thyroid_function, pelvic_ultrasound], advanced: [pituitary_mri]}
  picture:
    zh: 年轻女性在节食减重、大运动量训练或精神压力之后月经渐少以至闭经，体型偏瘦，雌二醇和促性腺激素均偏低。
    en: A slim young woman's periods stop after dieting, hard athletic training or a stressful time. Oestradiol and gonadotrophins are low, and prolactin and thyroid tests are normal.
tubal_infertility:
  name: {zh: 输卵管性不孕, en: Tubal infertility}
  zh: [输卵管(阻塞性|因素)不孕]
  en: [tubal factor infertility]
  icd10: N97.1
  specialties: [gynaecology]
  urgency: routine
  prior: {band: uncommon, sex: female, ages: [18, 50], peak_age: [25, 40]}
  course: [months, years]
  findings:
    always: [infertility]
    usual: [hydrosalpinx]
    sometimes: [lower_abdomen_pain, adnexa_thickening, adnexa_tenderness, dysmenorrhoea, low_back_pain, dull_pain]
    rarely: [dyspareunia, vagina_discharge, fixed_uterus]
    against: [amenorrhoea, polycystic_ovaries, hcg_positive]
  risks: {pelvic_inflammatory_disease: 6, ectopic_pregnancy: 5, tubal_surgery: 5, uterine_instrumentation: 2}
  ask: [infertility, hydrosalpinx]
  workup: {first_line: [pelvic_ultrasound, sex_hormones], advanced: [diagnostic_laparoscopy]}
  picture:
    zh: 有盆腔炎、流产或宫外孕史的妇女未避孕多年未孕，月经和排卵规律，男方精液正常，造影示输卵管阻塞或积水。
    en: A woman with past pelvic infection or ectopic pregnancy has tried to conceive for years despite regular ovulation and a fertile partner. Contrast studies show blocked or swollen tubes.
female_genital_tuberculosis:
  name: {zh: 女性生殖器结核, en: Female genital tuberculosis}
  zh: [(盆腔|输卵管|子宫内膜)结核, 结核性盆腔炎]
  en: [pelvic tuberculosis]
  icd10: A18.1
  specialties: [gynaecology]
  urgency: routine
  prior: {band: very_rare, sex: female, peak_age: [20, 40]}
  course: [months, years]
  findings:
    usual: [infertility, tuberculin_or_igra_positive]
    often: [scanty_periods, lower_abdomen_pain, hydrosalpinx, adnexa_thickening, raised_esr]
    sometimes: [amenorrhoea, low_grade_fever, night_sweats, weight_loss, fatigue, adnexa_mass, ascites, raised_ca125,
      fixed_uterus, thin_interrupted_endometrium, anorexia]
  risks: {tuberculosis_history: 15, tuberculosis_contact: 3}
  ask: [infertility, tuberculin_or_igra_positive, scanty_periods]
  workup:
    first_line: [pelvic_ultrasound, chest_xray, tuberculin_or_igra]
    advanced: [endometrial_sampling, diagnostic_laparoscopy]
    decisive: [endometrial_sampling]
  picture:
    zh: 有结核病史的年轻妇女原发不孕，月经量渐少或闭经，下腹坠痛，低热盗汗，造影见输卵管僵直呈串珠状及盆腔钙化。
    en: A young woman with past tuberculosis has infertility, dwindling periods and pelvic ache with night sweats. Her tubes are rigid and beaded, and the endometrium shows granulomas.
septate_uterus:
  name: {zh: 纵隔子宫, en: Septate uterus}
  zh: [子宫(不全|完全|)纵隔]
  en: [uterine septum]
  icd10: Q51.2
  specialties: [gynaecology]
  urgency: routine
  prior: {band: rare, sex: female, peak_age: [22, 38]}
  course: [weeks, months, years]
  findings:
    always: [divided_uterine_cavity]
    often: [recurrent_miscarriage, found_on_screening]
    sometimes: [infertility, dysmenorrhoea]
    rarely: [heavy_periods, prolonged_periods, irregular_periods, dyspareunia, malpresentation,
      lower_abdomen_discomfort]
    against: [fever]
  ask: [divided_uterine_cavity, recurrent_miscarriage, found_on_screening]
  workup: {first_line: [pelvic_ultrasound], advanced: [hysteroscopy, pelvic_mri], decisive: [hysteroscopy]}
  picture:
    zh: 育龄妇女因反复流产、不孕或体检就诊，三维超声见子宫外形正常而宫腔被肌性分隔分成左右两部分。
    en: A woman investigated for repeated miscarriage or infertility has a uterus of normal outline whose cavity is divided in two by a wall of tissue.
caesarean_scar_defect:
  name: {zh: 剖宫产切口憩室, en: Caesarean scar defect}
  zh: [子宫(切口|瘢痕|疤痕)憩室]
  en: [isthmocele]
  icd10: N85.8
  specialties: [gynaecology]
  urgency: routine
  prior: {band: rare, sex: female, peak_age: [28, 44], requires: [previous_caesarean]}
  course: [months, years]
  findings:
    always: [caesarean_niche]
    usual: [prolonged_periods]
    often: [irregular_vaginal_bleeding]
    sometimes: [infertility, dysmenorrhoea, lower_abdomen_pain, lower_abdomen_discomfort]
    rarely: [dyspareunia, low_back_pain, anaemia, heavy_periods]
    against: [hcg_positive]
  risks: {previous_caesarean: 4}
  ask: [caesarean_niche, prolonged_periods, irregular_vaginal_bleeding]
  workup: {first_line: [pelvic_ultrasound, hcg], advanced: [hysteroscopy, pelvic_mri]}
  picture:
    zh: 剖宫产后月经周期正常而经期延长，经后褐色分泌物淋漓十余天，超声见子宫前壁下段切口处楔形液性暗区。
    en: Since a caesarean her periods come on time but trail off in brown staining for another week. Ultrasound shows a fluid-filled pouch in the scar on the front of the womb.
abdominal_wall_endometriosis:
  name: {zh: 腹壁子宫内膜异位症, en: Abdominal wall endometriosis}
  zh: [(腹壁|切口|瘢痕)(子宫|)内膜异位, 腹壁内异症]
  en: [scar endometriosis]
  icd10: N80.6
  specialties: [gynaecology]
  urgency: routine
  prior: {band: rare, sex: female, peak_age: [26, 42], requires: [previous_caesarean, previous_abdominal_surgery]}
  course: [months, years]
  findings:
    usual: [cyclical_scar_lump, abdomen_mass, menses_worse]
    often: [premenstrual_pattern, abdomen_pain, lower_abdomen_mass, progressive, abdomen_tenderness]
    sometimes: [dysmenorrhoea, distending_pain, episodic, raised_ca125]
    against: [fever, reducible_lump, cough_impulse]
  risks: {previous_caesarean: 6}
  ask: [cyclical_scar_lump, abdomen_mass, menses_worse]
  workup: {first_line: [soft_tissue_ultrasound], advanced: [pelvic_mri, biopsy], decisive: [biopsy]}
  picture:
    zh: 剖宫产后数年腹壁切口旁出现质硬结节，每逢经期增大、疼痛，经后缓解，超声见皮下或肌层内不规则低回声肿块。
    en: Years after a caesarean a firm lump appears beside the scar. It swells and hurts with every period and settles afterwards.
uterine_perforation:
  name: {zh: 子宫穿孔, en: Uterine perforation}
  en: [perforated uterus]
  icd10: S37.6
  specialties: [gynaecology]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, sex: female, peak_age: [20, 55], requires: [uterine_instrumentation, intrauterine_device]}
  course: [sudden, hours, days]
  findings:
    always: [abdomen_pain]
    usual: [lower_abdomen_pain, sudden_onset]
    often: [sudden_loss_of_resistance, vagina_bleeding, severe_pain, uterus_tenderness, pelvic_free_fluid,
      lower_abdomen_tenderness]
    sometimes: [rebound_tenderness, nausea, vomiting, tachycardia, hypotension, pallor, fever, sweating,
      free_intraperitoneal_air]
  risks: {uterine_instrumentation: 4, breastfeeding: 3, previous_caesarean: 2}
  ask: [abdomen_pain, lower_abdomen_pain, sudden_onset]
  workup: {first_line: [pelvic_ultrasound, cbc], advanced: [diagnostic_laparoscopy]}
  picture:
    zh: 人工流产、刮宫或放取环时器械突然有落空无底感，进入深度超过宫腔，随即下腹剧痛，可有内出血或腹膜刺激征。
    en: During curettage or coil insertion the instrument passes further than the womb is deep. Sharp lower abdominal pain follows, with bleeding, faintness or signs of peritonitis.
turner_syndrome:
  name: {zh: 特纳综合征, en: Turner syndrome}
  zh: [Turner综合征, 先天性卵巢发育不全]
  icd10: Q96.9
  specialties: [gynaecology, paediatrics, endocrinology]
  urgency: routine
  prior: {band: rare, sex: female, peak_age: [6, 20]}
  course: [months, years]
  findings:
    always: [short_stature, monosomy_x_karyotype]
    usual: [raised_fsh, absent_puberty, amenorrhoea]
    often: [webbed_neck_habitus, low_oestradiol, since_childhood, slow_height_velocity, delayed_bone_age]
    sometimes: [infertility, heart_murmur, high_blood_pressure, radiofemoral_delay, hearing_loss]
    rarely: [foot_oedema]
  ask: [short_stature, monosomy_x_karyotype, raised_fsh]
  workup:
    first_line: [growth_assessment, sex_hormones, pelvic_ultrasound]
    advanced: [genetic_testing, echocardiography]
    decisive: [genetic_testing]
  picture:
    zh: 女孩自幼身材矮小，青春期乳房不发育、原发闭经，颈蹼、后发际低、盾状胸、肘外翻，子宫幼稚，卵巢呈条索状。
    en: A short girl reaches her teens with undeveloped breasts and absent periods. She has a webbed neck, low hairline and broad chest, with streak ovaries and a high FSH.
  sources: [medquad-2-0006249-1]
