testicular_appendage_torsion:
  name: {zh: 睾丸附件扭转, en: Torsion of a testicular appendage}
  en: [torsion of appendix testis]
  icd10: N44
  specialties: [urology, paediatrics]
  urgency: urgent
  prior: {band: rare, peak_age: [7, 13], sex: male}
  course: [hours, days]
  findings:
    usual: [scrotum_pain, testis_pain]
    often: [blue_dot_sign, scrotum_swelling, scrotum_redness, testis_tenderness, gradual_onset]
    sometimes: [scrotal_fluid, epididymal_hyperaemia, mild_severity, walking_worse]
    against: [absent_testicular_flow, absent_cremasteric_reflex, high_riding_testis, vomiting, fever]
  ask: [blue_dot_sign, absent_cremasteric_reflex, high_riding_testis]
  workup:
    first_line: [scrotal_ultrasound, urinalysis]
    advanced: [surgical_exploration]
    decisive: [scrotal_ultrasound]
  picture:
    zh: 学龄男孩一侧阴囊疼痛红肿一两天，睾丸上极有触痛小结节，透过皮肤见蓝色斑点，提睾反射存在，睾丸血流正常。
    en: A prepubertal boy has a day or two of one-sided scrotal pain, with a tender bluish nodule at the top of a normally lying, well perfused testis.
duplex_kidney:
  name: {zh: 重复肾, en: Duplex kidney}
  zh: [重复肾(输尿管|)畸形, 输尿管异位开口]
  en: [ectopic ureter]
  icd10: Q63.0
  specialties: [urology, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [0, 30], male: 0.5}
  course: [weeks, months, years]
  findings:
    usual: [double_collecting_system]
    often: [hydronephrosis_on_imaging, recurrent_urinary_infection, found_on_screening, ureter_dilatation]
    sometimes: [urinary_incontinence, flank_pain, fever, pyuria, since_childhood, ureteric_reflux_seen,
      continuous_vaginal_urine_leak]
  ask: [recurrent_urinary_infection, urinary_incontinence]
  workup:
    first_line: [urinary_ultrasound, urinalysis]
    advanced: [ct_urography, cystourethrography]
    decisive: [ct_urography]
  picture:
    zh: 女孩反复尿路感染，或正常排尿之外持续滴尿，超声见一侧肾有上下两个肾盂，上半肾积水伴输尿管扩张。
    en: A girl has repeated urinary infections or is always damp despite normal voiding. One kidney has two pelves with a dilated upper part.
bladder_neck_obstruction:
  name: {zh: 膀胱颈梗阻, en: Bladder neck obstruction}
  zh: [膀胱颈(挛缩|硬化)]
  en: [bladder neck (contracture|stenosis)]
  icd10: N32.0
  specialties: [urology]
  urgency: routine
  prior: {band: rare, peak_age: [45, 80]}
  course: [months, years]
  findings:
    usual: [voiding_difficulty, weak_stream, low_urine_flow_rate]
    often: [high_bladder_neck, urinary_hesitancy, raised_residual_urine, incomplete_bladder_emptying, urinary_frequency,
      progressive]
    sometimes: [nocturia, urinary_retention, terminal_dribbling, bladder_trabeculation, hydronephrosis_on_imaging,
      recurrent_urinary_infection]
    against: [prostate_enlargement]
  risks: {pelvic_operation: 3}
  ask: [voiding_difficulty, weak_stream, urinary_retention]
  workup:
    first_line: [uroflowmetry, urinary_ultrasound, urinalysis]
    advanced: [cystoscopy, urodynamics]
    decisive: [cystoscopy]
  picture:
    zh: 前列腺电切术后男性或中老年女性排尿费力、尿线细，残余尿增多，前列腺不大，膀胱镜见颈口后唇抬高、环状缩窄。
    en: Months after prostate resection, or in an older woman, the stream grows thin and slow with a large residual, and the bladder outlet is a tight ring.
posterior_urethral_valves:
  name: {zh: 后尿道瓣膜, en: Posterior urethral valves}
  zh: [后尿道瓣膜症]
  icd10: Q64.2
  specialties: [urology, paediatrics]
  urgency: urgent
  prior: {band: very_rare, peak_age: [0, 3], sex: male, ages: [0, 18]}
  course: [days, weeks, months]
  findings:
    usual: [weak_stream, hydronephrosis_on_imaging, dilated_posterior_urethra]
    often: [distended_bladder, voiding_difficulty, bladder_thickening, ureter_dilatation, raised_creatinine]
    sometimes: [recurrent_urinary_infection, fever, failure_to_thrive, oligohydramnios, ureteric_reflux_seen,
      terminal_dribbling, abdomen_distension]
  ask: [weak_stream, distended_bladder, failure_to_thrive]
  workup:
    first_line: [urinary_ultrasound, renal_function, urinalysis]
    advanced: [cystourethrography]
    decisive: [cystourethrography]
  picture:
    zh: 男婴排尿费力、滴沥，下腹可及胀大的膀胱，反复发热、生长迟缓，超声示双肾输尿管积水和膀胱壁增厚。
    en: A baby boy strains and dribbles urine, with a palpable thick bladder, both kidneys dilated and poor growth.
urethral_syndrome:
  name: {zh: 尿道综合征, en: Urethral syndrome}
  icd10: N34.3
  specialties: [urology]
  urgency: routine
  prior: {band: uncommon, peak_age: [30, 65], male: 0.1}
  course: [weeks, months, years]
  findings:
    usual: [urinary_frequency, urinary_urgency]
    often: [dysuria, urethra_discomfort, episodic, antibiotic_failure]
    sometimes: [suprapubic_discomfort, incomplete_bladder_emptying, anxiety, insomnia, emotion_worse, dyspareunia]
    against: [pyuria, bacteriuria, fever, gross_haematuria]
  ask: [urinary_frequency, antibiotic_failure, fever]
  workup: {first_line: [urinalysis, urine_culture, gonorrhoea_chlamydia_test], advanced: [cystoscopy]}
  picture:
    zh: 中年女性反复尿频、尿急和尿道不适，紧张时加重，多次尿常规和尿培养正常，抗生素疗效差。
    en: A woman has recurring frequency and urethral soreness with repeatedly clean urine and sterile cultures, little helped by antibiotics.
displaced_intrauterine_device:
  name: {zh: 宫内节育器异位, en: Displaced intrauterine device}
  zh: [(宫内|)节育(器|环)(嵌顿|移位)]
  en: [(embedded|migrated|malpositioned) IUD]
  icd10: T83.3
  specialties: [gynaecology]
  urgency: routine
  prior: {band: uncommon, peak_age: [25, 62], sex: female, requires: [intrauterine_device]}
  course: [days, weeks, months, years]
  findings:
    usual: [device_out_of_place]
    often: [lower_abdomen_pain, irregular_vaginal_bleeding, found_on_screening]
    sometimes: [low_back_pain, prolonged_periods, postmenopausal, dyspareunia, vagina_discharge, urinary_frequency,
      dull_pain]
    against: [fever]
  ask: [device_out_of_place, lower_abdomen_pain, irregular_vaginal_bleeding]
  workup:
    first_line: [pelvic_ultrasound, pelvic_examination, hcg]
    advanced: [hysteroscopy, abdominal_xray]
    decisive: [pelvic_ultrasound]
  picture:
    zh: 放环多年的妇女下腹隐痛、腰酸或不规则出血，或取环困难，超声示节育器下移、嵌入肌层或位于宫腔外。
    en: A woman with a coil has cramping or spotting, or its threads are lost. Ultrasound shows it low, buried in the wall or outside the uterus.
pyometra:
  name: {zh: 宫腔积脓, en: Pyometra}
  icd10: N71.9
  specialties: [gynaecology]
  urgency: urgent
  prior: {band: rare, peak_age: [60, 88], sex: female}
  course: [days, weeks]
  findings:
    usual: [uterine_cavity_pus, postmenopausal]
    often: [purulent_vaginal_discharge, lower_abdomen_pain, fever, malodorous_vaginal_discharge, uterus_enlargement,
      uterus_tenderness, leukocytosis]
    sometimes: [postmenopausal_bleeding, raised_crp, anorexia, fatigue, peritoneal_signs, lower_abdomen_tenderness]
  risks: {cervical_cancer: 6, intrauterine_device: 3, diabetes: 2}
  ask: [purulent_vaginal_discharge, fever, postmenopausal_bleeding]
  workup:
    first_line: [pelvic_ultrasound, pelvic_examination, cbc]
    advanced: [endometrial_sampling]
    decisive: [pelvic_ultrasound]
  picture:
    zh: 绝经后老年妇女下腹坠痛、发热，阴道流出恶臭脓液，子宫增大变软有压痛，超声见宫腔内浑浊液性暗区。
    en: An elderly woman has foul purulent discharge, low abdominal pain and fever, with an enlarged uterus distended by thick fluid.
vulvar_haematoma:
  name: {zh: 外阴血肿, en: Vulvar haematoma}
  zh: [外阴(挫伤|裂伤)]
  icd10: S30.2
  specialties: [gynaecology]
  urgency: urgent
  prior: {band: rare, peak_age: [5, 40], sex: female, requires: [injury, postpartum]}
  course: [hours, days]
  findings:
    usual: [vulva_pain, vulva_swelling, vulva_mass]
    often: [straddle_injury, bruising, severe_pain, sudden_onset]
    sometimes: [urinary_retention, vagina_bleeding, just_delivered, walking_worse, anus_distension, anaemia]
    against: [fever]
  ask: [vulva_swelling, straddle_injury, urinary_retention]
  workup: {first_line: [pelvic_examination, cbc], advanced: [pelvic_ultrasound], decisive: [pelvic_examination]}
  picture:
    zh: 骑跨摔伤或分娩后外阴剧烈胀痛，一侧阴唇迅速隆起紫蓝色肿块，触痛明显，行走和排尿困难。
    en: After falling astride a bar or giving birth, one labium swells into a tense, purple, very painful mass that may hinder voiding.
nonspecific_vulvitis:
  name: {zh: 非特异性外阴炎, en: Non-specific vulvitis}
  zh: [外阴炎]
  en: [vulvitis]
  icd10: N76.2
  specialties: [gynaecology]
  urgency: routine
  prior: {band: uncommon, peak_age: [3, 70], sex: female}
  course: [days, weeks]
  findings:
    usual: [vulva_redness, vulva_itch]
    often: [vulva_burning, vulva_pain, vulva_swelling]
    sometimes: [dysuria, excoriations, skin_erosions, dyspareunia, vagina_discharge, contact_exposure, lichenification]
    against: [curdy_discharge, frothy_discharge, vulvar_white_patch]
  risks: {diabetes: 2, urinary_incontinence: 3}
  ask: [vulva_redness, contact_exposure, curdy_discharge]
  workup: {first_line: [pelvic_examination, vaginal_swab, glucose]}
  picture:
    zh: 经血、尿液或护垫长期刺激后外阴瘙痒灼痛，活动和排尿时加重，局部充血肿胀、有抓痕，白带检查正常。
    en: Pads, urine or soap leave the vulva red, itchy and stinging, with scratch marks and normal swabs.
nabothian_cyst:
  name: {zh: 宫颈腺囊肿, en: Nabothian cyst}
  zh: [(宫颈|)纳(氏|博特)囊肿, 宫颈纳囊]
  icd10: N88.8
  specialties: [gynaecology]
  urgency: self_care
  prior: {band: uncommon, peak_age: [28, 55], sex: female}
  course: [weeks, months, years]
  findings:
    usual: [cervical_cysts]
    often: [found_on_screening, painless]
    sometimes: [vagina_discharge, cervix_mass, multiparity, lower_abdomen_discomfort, cervix_redness, mild_severity]
    against: [postcoital_bleeding, cervical_cauliflower_lesion, fever]
  ask: [cervical_cysts, postcoital_bleeding]
  workup:
    first_line: [pelvic_examination, cervical_screening]
    advanced: [pelvic_ultrasound]
    decisive: [pelvic_examination]
  picture:
    zh: 妇科体检时见宫颈表面单个或多个光滑的青白色小囊泡，内含黏液，多无自觉症状。
    en: A routine examination finds smooth, pale, mucus-filled bumps on the cervix of a woman who feels well.
vaginal_wall_cyst:
  name: {zh: 阴道壁囊肿, en: Vaginal wall cyst}
  zh: [阴道囊肿]
  en: [Gartner duct cyst]
  icd10: N89.8
  specialties: [gynaecology]
  urgency: routine
  prior: {band: rare, peak_age: [22, 52], sex: female}
  course: [months, years]
  findings:
    usual: [vagina_mass, painless]
    often: [found_on_screening, gradual_onset, vagina_discomfort]
    sometimes: [dyspareunia, vaginal_bulge, fluctuance, urinary_frequency, voiding_difficulty]
    against: [fever, vagina_bleeding]
  ask: [vagina_mass, dyspareunia, vagina_bleeding]
  workup: {first_line: [pelvic_examination, pelvic_ultrasound], advanced: [pelvic_mri], decisive: [pelvic_examination]}
  picture:
    zh: 阴道前侧壁触及光滑、壁薄的囊性肿物，增大缓慢，屏气时大小不变，较大时有异物感或性交不适。
    en: A smooth, thin-walled, painless cyst sits in the side wall of the vagina and stays the same size on straining.
granulosa_cell_tumour:
  name: {zh: 卵巢颗粒细胞瘤, en: Ovarian granulosa cell tumour}
  zh: [(卵泡膜|颗粒)细胞瘤]
  en: [thecoma]
  icd10: D39.1
  specialties: [gynaecology, oncology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [42, 65], sex: female}
  course: [weeks, months]
  findings:
    usual: [adnexa_mass]
    often: [endometrium_thickening, postmenopausal_bleeding, irregular_vaginal_bleeding, complex_adnexal_mass]
    sometimes: [abdomen_distension, lower_abdomen_pain, breast_distension, heavy_periods, early_pubertal_signs,
      amenorrhoea, ascites, lower_abdomen_mass]
  ask: [postmenopausal_bleeding, irregular_vaginal_bleeding, breast_distension]
  workup:
    first_line: [pelvic_ultrasound, sex_hormones, tumour_markers]
    advanced: [pelvic_mri, biopsy]
    decisive: [biopsy]
  picture:
    zh: 绝经后阴道流血或月经紊乱、乳房胀痛，一侧卵巢有实性或囊实性肿块，雌激素升高，子宫内膜增厚。
    en: A woman has bleeding after the menopause and tender breasts, with a solid mass in one ovary, high oestrogen and a thick endometrium.
fallopian_tube_cancer:
  name: {zh: 输卵管癌, en: Fallopian tube cancer}
  icd10: C57.0
  specialties: [gynaecology, oncology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [48, 72], sex: female}
  course: [weeks, months]
  findings:
    usual: [adnexa_mass]
    often: [watery_vaginal_discharge, lower_abdomen_pain, raised_ca125, complex_adnexal_mass, postmenopausal]
    sometimes: [postmenopausal_bleeding, hydrosalpinx, ascites, abdomen_distension, colicky_pain, weight_loss]
    against: [fever]
  ask: [watery_vaginal_discharge, lower_abdomen_pain, postmenopausal_bleeding]
  workup:
    first_line: [pelvic_ultrasound, tumour_markers]
    advanced: [pelvic_mri, diagnostic_laparoscopy]
    decisive: [diagnostic_laparoscopy]
  picture:
    zh: 绝经前后妇女阵发性阴道大量排出黄色或血性水样液，排液后腹痛减轻、包块缩小，附件区见腊肠形囊实性肿块。
    en: An older woman has gushes of watery discharge that relieve a colicky pelvic pain, with a sausage-shaped adnexal mass.
vaginal_cancer:
  name: {zh: 阴道癌, en: Vaginal cancer}
  zh: [阴道(鳞癌|恶性肿瘤)]
  icd10: C52
  specialties: [gynaecology, oncology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [55, 82], sex: female}
  course: [weeks, months]
  findings:
    usual: [vagina_bleeding, vagina_mass]
    often: [postmenopausal_bleeding, malodorous_vaginal_discharge, squamous_carcinoma_on_biopsy, hpv_positive,
      postcoital_bleeding]
    sometimes: [vagina_pain, watery_vaginal_discharge, urinary_frequency, groin_node_enlargement, weight_loss, tenesmus]
    against: [cervical_cauliflower_lesion]
  risks: {hysterectomy: 2, pelvic_radiotherapy: 3}
  ask: [vagina_bleeding, vagina_mass]
  workup: {first_line: [pelvic_examination, colposcopy], advanced: [biopsy, pelvic_mri], decisive: [biopsy]}
  picture:
    zh: 老年妇女阴道不规则流血、排臭液，阴道壁上段见质脆的菜花状或溃疡性肿物，宫颈外观正常。
    en: An older woman has bleeding and foul discharge from a friable growth on the vaginal wall, with a normal cervix.
rectovaginal_fistula:
  name: {zh: 直肠阴道瘘, en: Rectovaginal fistula}
  icd10: N82.3
  specialties: [gynaecology, surgery]
  urgency: routine
  prior: {band: very_rare, peak_age: [24, 68], sex: female}
  course: [weeks, months, years]
  findings:
    usual: [stool_from_vagina]
    often: [malodorous_vaginal_discharge, vulva_discomfort]
    sometimes: [faecal_incontinence, birth_canal_tear, dyspareunia, recurrent_urinary_infection, vulva_redness,
      vaginal_inflammation, perineum_pain, postpartum]
  risks: {pelvic_radiotherapy: 8, crohn_disease: 8, pelvic_operation: 4}
  ask: [stool_from_vagina, faecal_incontinence]
  workup:
    first_line: [pelvic_examination, digital_rectal_examination]
    advanced: [pelvic_mri, contrast_enema]
    decisive: [pelvic_examination]
  picture:
    zh: 难产裂伤、直肠手术或放疗后气体和稀便从阴道排出，外阴反复发炎，阴道后壁见瘘口。
    en: After a bad birth tear, rectal surgery or radiotherapy, wind and loose stool escape through the vagina.
pelvic_congestion_syndrome:
  name: {zh: 盆腔淤血综合征, en: Pelvic congestion syndrome}
  zh: [盆腔(静脉|)(瘀|淤)血(症|综合征)]
  icd10: N94.8
  specialties: [gynaecology]
  urgency: routine
  prior: {band: rare, peak_age: [26, 46], sex: female}
  course: [months, years]
  findings:
    usual: [lower_abdomen_pain, pelvic_varices, dull_pain]
    often: [standing_worse, dyspareunia, low_back_pain, lying_better, evening_worse, menses_worse]
    sometimes: [heavy_periods, dysmenorrhoea, dilated_leg_veins, fatigue, vagina_discharge, urinary_frequency]
    against: [fever, postmenopausal]
  risks: {multiparity: 3}
  ask: [standing_worse, dyspareunia, lying_better]
  workup: {first_line: [pelvic_ultrasound, pelvic_examination], advanced: [pelvic_mri], decisive: [pelvic_ultrasound]}
  picture:
    zh: 经产妇长期下腹坠胀、腰骶酸痛，久站、午后和性交后加重，平卧减轻，妇检体征很少，超声见宫旁静脉迂曲。
    en: A mother of several has a dragging pelvic ache that builds with standing and after sex and eases lying down, with dilated veins beside the uterus.
vaginal_agenesis:
  name: {zh: 先天性无阴道, en: Mullerian agenesis}
  zh: [MRKH综合征, 先天性无子宫]
  en: [MRKH, vaginal agenesis]
  icd10: Q52.0
  specialties: [gynaecology]
  urgency: routine
  prior: {band: very_rare, peak_age: [14, 26], sex: female}
  course: [months, years]
  findings:
    usual: [amenorrhoea, blind_vagina]
    often: [painless, since_childhood]
    sometimes: [dyspareunia, infertility, lower_abdomen_pain, spinal_curvature, asymmetric_kidneys, found_on_screening]
    against: [absent_puberty, bulging_hymen, raised_fsh]
  ask: [amenorrhoea, blind_vagina, absent_puberty]
  workup:
    first_line: [pelvic_examination, pelvic_ultrasound, sex_hormones]
    advanced: [pelvic_mri, genetic_testing]
    decisive: [pelvic_ultrasound]
  picture:
    zh: 青春期后始终没有月经，乳房和阴毛发育正常，阴道口仅有浅凹，超声见卵巢正常而子宫缺如。
    en: A teenager with normal breasts and body hair has yet to menstruate. The vagina is a shallow pit, the uterus is missing and the ovaries are normal.
