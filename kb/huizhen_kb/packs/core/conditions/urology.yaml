ureteric_calculus:
  name: {zh: 输尿管结石, en: Ureteric calculus}
  zh: [输尿管结石伴(肾|)积水]
  en: [ureterolithiasis, (ureteral|ureteric) (stone|calculi), ureteral calculus]
  parents: [urolithiasis, ureter_stone]
  icd10: N20.1
  specialties: [urology, emergency]
  urgency: emergency
  prior: {band: common, peak_age: [22, 60], male: 2.2}
  course: [sudden, hours, days, weeks, months]
  findings:
    always: [ureter_stone]
    usual: [flank_pain, microscopic_haematuria, flank_percussion_pain, hydronephrosis_on_imaging]
    often: [renal_colic_pain, severe_pain, episodic, nausea, vomiting, low_back_pain, groin_radiation,
      ureter_dilatation, ureteric_tenderness, lower_abdomen_pain, distending_pain, sudden_onset]
    sometimes: [gross_haematuria, urinary_frequency, urinary_urgency, dysuria, perineum_radiation, scrotum_radiation,
      lower_abdomen_radiation, sweating, kidney_stone, rlq_pain, llq_pain, pyuria, leukocytosis, passed_stone,
      motor_restlessness, abdomen_pain, testis_pain, groin_pain, flank_tenderness, flank_discomfort,
      lower_abdomen_tenderness, sharp_pain, constant, dull_pain, abdomen_distension]
    rarely: [fever, raised_creatinine, chills, pallor, oliguria, voiding_difficulty, found_on_screening, tenesmus,
      perinephric_stranding]
    against: [rebound_tenderness, abdominal_guarding]
  risks: {urolithiasis: 5, gout: 1.5}
  ask: [groin_radiation, haematuria, flank_percussion_pain, fever]
  workup: {first_line: [urinalysis, urinary_ultrasound, renal_function], advanced: [urinary_ct], decisive: [urinary_ct]}
  picture:
    zh: 青壮年突发一侧腰腹部阵发性剧烈绞痛，向下腹、腹股沟及会阴放射，辗转不安，恶心呕吐，血尿，肾区叩击痛，腹软，超声或CT见输尿管内高密度影伴上段扩张、肾盂积水。
    en: An adult has sudden, severe flank pain in waves, radiating to the groin or testicle, with vomiting and restless pacing. There is blood in the urine and renal angle tenderness with a soft abdomen, and CT shows a stone with upstream dilatation.
  sources: [medquad-5-0000203-7]
renal_calculus:
  name: {zh: 肾结石, en: Kidney stones}
  zh: [肾(多发|)结石病, 肾石症]
  en: [nephrolithiasis, renal (calculus|calculi|stone)]
  parents: [urolithiasis, kidney_stone]
  icd10: N20.0
  specialties: [urology]
  urgency: routine
  prior: {band: common, peak_age: [28, 65], male: 1.8}
  course: [hours, days, weeks, months, years]
  findings:
    always: [kidney_stone]
    usual: [microscopic_haematuria]
    often: [flank_pain, low_back_pain, dull_pain, distending_pain, flank_percussion_pain, episodic,
      hydronephrosis_on_imaging, back_pain]
    sometimes: [renal_colic_pain, gross_haematuria, exertional_haematuria, nausea, vomiting, staghorn_stone, pyuria,
      passed_stone, urinary_frequency, dysuria, groin_radiation, raised_uric_acid, found_on_screening, flank_discomfort,
      exertion_worse, urinary_urgency, abdomen_pain, severe_pain]
    rarely: [fever, cloudy_urine, raised_creatinine, recurrent_urinary_infection]
    against: [ureter_stone]
  risks: {urolithiasis: 5, gout: 2, primary_hyperparathyroidism: 5}
  family: {urolithiasis: 2}
  ask: [exertional_haematuria, flank_percussion_pain, passed_stone]
  workup:
    first_line: [urinalysis, urinary_ultrasound, renal_function]
    advanced: [urinary_ct, calcium_phosphate, uric_acid]
    decisive: [urinary_ct]
  picture:
    zh: 反复一侧腰部酸胀隐痛，活动后加重并出现血尿，偶有绞痛或排石，也可由体检发现，肾区轻叩痛，超声见肾盂肾盏内强回声光团伴声影，可呈鹿角形并有积水。
    en: An adult has recurrent dull loin ache, with haematuria after activity and occasional colic or gravel. The renal angle is mildly tender, and imaging shows an echogenic, shadowing or staghorn stone in the renal pelvis or calyces.
  sources: [medquad-5-0000203-7]
bladder_calculus:
  name: {zh: 膀胱结石, en: Bladder calculus}
  en: [bladder calculi, vesical calculus]
  parents: [urolithiasis, bladder_stone]
  icd10: N21.0
  specialties: [urology]
  urgency: routine
  prior: {band: uncommon, peak_age: [55, 85], male: 8}
  course: [days, weeks, months, years]
  findings:
    always: [bladder_stone]
    usual: [dysuria, microscopic_haematuria]
    often: [interrupted_stream, urinary_frequency, voiding_difficulty, terminal_haematuria, urinary_urgency,
      suprapubic_pain, pyuria, prostate_enlargement]
    sometimes: [penis_pain, urinary_retention, nocturia, raised_residual_urine, perineum_radiation, passed_stone,
      gross_haematuria, lower_abdomen_pain, lower_abdomen_discomfort, weak_stream, incomplete_bladder_emptying,
      episodic, exertion_worse, recurrent_urinary_infection]
    rarely: [cloudy_urine, found_on_screening]
  risks: {benign_prostatic_hyperplasia: 5, neurogenic_bladder: 5, urinary_catheter: 3, urolithiasis: 2}
  ask: [interrupted_stream, terminal_haematuria, dysuria]
  workup:
    first_line: [urinalysis, urinary_ultrasound]
    advanced: [urinary_ct, cystoscopy]
    decisive: [urinary_ultrasound]
  picture:
    zh: 老年男性排尿时尿流突然中断，疼痛放射至阴茎头，改变体位后又能继续排尿，伴尿频尿急和终末血尿，超声见膀胱内随体位移动的强回声光团伴声影。
    en: An older man finds that his stream stops suddenly with pain at the tip of the penis and resumes on changing position. He has frequency and terminal haematuria, and ultrasound shows a mobile shadowing stone in the bladder.
hydronephrosis:
  name: {zh: 肾积水, en: Hydronephrosis}
  zh: [肾盂输尿管(连接部|连接处|交界处)(狭窄|梗阻), 梗阻性肾病]
  en: [hydroureteronephrosis, (ureteropelvic|pelviureteric) junction obstruction, obstructive uropathy]
  parents: [hydronephrosis_on_imaging]
  icd10: N13.3
  specialties: [urology]
  urgency: routine
  prior: {band: uncommon, peak_age: [5, 70], male: 1.3}
  course: [days, weeks, months, years]
  findings:
    always: [hydronephrosis_on_imaging]
    often: [flank_pain, distending_pain, flank_percussion_pain, ureter_narrowing, ureter_dilatation, low_back_pain,
      episodic]
    sometimes: [abdomen_mass, kidney_enlargement, nausea, microscopic_haematuria, raised_creatinine,
      nonfunctioning_kidney, pyuria, kidney_wasting, dull_pain, found_on_screening, flank_discomfort, abdomen_pain,
      vomiting, abdomen_distension]
    rarely: [fever, oliguria, recurrent_urinary_infection, high_blood_pressure, gross_haematuria]
    against: [ureter_stone]
  risks: {urolithiasis: 2, pelvic_radiotherapy: 3, cancer: 1.5}
  ask: [flank_pain, hydronephrosis_on_imaging, raised_creatinine]
  workup:
    first_line: [urinary_ultrasound, urinalysis, renal_function]
    advanced: [ct_urography]
    decisive: [urinary_ultrasound]
  picture:
    zh: 一侧腰部间歇胀痛，大量饮水后加重，或体检、产前超声偶然发现，重者腹部可及囊性包块，影像见肾盂肾盏扩张、皮质变薄，肾盂输尿管连接部或输尿管狭窄。
    en: Intermittent aching in one loin, worse after drinking a lot, or an incidental scan finding, sometimes with a cystic abdominal mass. Imaging shows a dilated pelvis and calyces with thinned cortex above a narrowed junction or ureter.
renal_cyst:
  name: {zh: 肾囊肿, en: Simple renal cyst}
  zh: [单纯性肾囊肿, 肾盂旁囊肿]
  en: [renal cyst]
  parents: [kidney_cyst]
  icd10: N28.1
  specialties: [urology]
  urgency: routine
  prior: {band: uncommon, peak_age: [45, 80], male: 1.5}
  course: [days, weeks, months, years]
  findings:
    always: [kidney_cyst]
    often: [found_on_screening]
    sometimes: [flank_discomfort, flank_pain, low_back_pain, distending_pain, dull_pain, progressive,
      low_back_discomfort]
    rarely: [flank_percussion_pain, microscopic_haematuria, abdomen_mass, high_blood_pressure, abdomen_distension,
      abdomen_discomfort]
    against: [enhancing_renal_mass, fever, weight_loss]
  ask: [kidney_cyst, flank_pain, haematuria]
  workup:
    first_line: [urinary_ultrasound, urinalysis, renal_function]
    advanced: [abdominal_contrast_ct]
    decisive: [urinary_ultrasound]
  picture:
    zh: 中老年人体检发现肾脏囊性占位，逐年缓慢增大，偶有患侧腰部酸胀，超声见圆形无回声区，壁薄光滑、后方回声增强，CT呈边界清楚的水样密度灶。
    en: A middle-aged or older adult has an incidental, slowly enlarging kidney lesion, at most with a mild loin ache. Ultrasound shows a round, thin-walled, anechoic space with posterior enhancement, of water density on CT, and renal function is normal.
  sources: [medquad-5-0000172-4]
renal_cell_carcinoma:
  name: {zh: 肾癌, en: Renal cell carcinoma}
  zh: [肾细胞癌, 肾透明细胞癌, 肾恶性肿瘤]
  en: [RCC, (kidney|renal|renal cell) cancer]
  parents: [cancer]
  icd10: C64
  specialties: [urology, oncology]
  urgency: routine
  prior: {band: uncommon, peak_age: [50, 75], male: 2}
  course: [days, weeks, months]
  findings:
    always: [kidney_mass]
    usual: [enhancing_renal_mass]
    often: [haematuria, flank_pain, found_on_screening]
    sometimes: [painless_haematuria, total_haematuria, low_back_pain, dull_pain, flank_mass, abdomen_mass, weight_loss,
      fatigue, anaemia, high_blood_pressure, raised_esr, urine_clots, flank_percussion_pain, fever, washout_enhancement,
      flank_discomfort, anorexia, abdomen_pain, episodic]
    rarely: [erythrocytosis, hypercalcaemia, bag_of_worms, bone_pain, multiple_lung_nodules, night_sweats, cough,
      malaise, leg_oedema]
    against: [fatty_renal_mass, dysuria]
  risks: {smoking: 1.8, obesity: 1.5, hypertension: 1.4, dialysis: 4}
  ask: [painless_haematuria, flank_mass, weight_loss]
  workup:
    first_line: [urinary_ultrasound, urinalysis, cbc, renal_function]
    advanced: [abdominal_contrast_ct, chest_ct]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 中老年人体检发现肾实质占位，或有间歇无痛性全程肉眼血尿、腰部钝痛和腹部肿块，可伴消瘦、低热、高血压，增强CT见肾实性肿块不均匀强化、快进快出。
    en: An older smoker has an incidental solid kidney mass, or painless haematuria with flank ache and a palpable mass. Weight loss, fever, polycythaemia or a new varicocele may occur, and CT shows a heterogeneously enhancing renal tumour.
  sources: [medquad-1-0000026_1-1]
renal_angiomyolipoma:
  name: {zh: 肾血管平滑肌脂肪瘤, en: Renal angiomyolipoma}
  zh: [肾错构瘤]
  en: [angiomyolipoma]
  icd10: D30.0
  specialties: [urology]
  urgency: routine
  prior: {band: rare, peak_age: [35, 60], male: 0.3}
  course: [days, weeks, months, years]
  findings:
    always: [kidney_mass]
    usual: [fatty_renal_mass]
    often: [found_on_screening]
    sometimes: [flank_pain, low_back_pain, flank_discomfort, dull_pain, microscopic_haematuria, flank_percussion_pain,
      distending_pain]
    rarely: [perinephric_haematoma, abdomen_mass, sudden_onset, shock, gross_haematuria, nausea, anaemia]
    against: [weight_loss]
  ask: [fatty_renal_mass, flank_pain, haematuria]
  workup:
    first_line: [urinary_ultrasound, renal_function]
    advanced: [abdominal_contrast_ct]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 中年女性体检发现肾内边界清楚的高回声肿块，较大时腰部胀痛，破裂出血时突发剧烈腰痛甚至休克，CT见肿块内含负值的脂肪密度成分，可合并结节性硬化。
    en: A middle-aged woman has an incidental, well-defined hyperechoic kidney mass containing fat on CT. Large lesions cause a loin ache or bleed with sudden flank pain and shock, and multiple lesions accompany tuberous sclerosis.
upper_tract_urothelial_carcinoma:
  name: {zh: 肾盂及输尿管癌, en: Upper tract urothelial carcinoma}
  zh: [肾盂癌, 输尿管癌, 上尿路尿路上皮癌]
  en: [(renal pelvis|ureteral|ureteric) (cancer|carcinoma)]
  parents: [cancer]
  icd10: C65
  specialties: [urology, oncology]
  urgency: routine
  prior: {band: rare, peak_age: [58, 82], male: 1.3}
  course: [days, weeks, months]
  findings:
    usual: [painless_haematuria, microscopic_haematuria, collecting_system_filling_defect]
    often: [total_haematuria, episodic, hydronephrosis_on_imaging, ureter_mass, urine_cytology_positive, flank_pain]
    sometimes: [urine_clots, kidney_mass, ureter_dilatation, flank_percussion_pain, dull_pain, weight_loss, anaemia,
      nonfunctioning_kidney, low_back_pain, flank_discomfort, ureter_narrowing, found_on_screening, fatigue]
    rarely: [urinary_frequency, anorexia, renal_colic_pain, raised_creatinine]
    against: [fever, ureter_stone]
  risks: {smoking: 2.5, herbal_remedy_use: 2, bladder_cancer: 6}
  ask: [painless_haematuria, urine_clots, collecting_system_filling_defect]
  workup:
    first_line: [urinalysis, urinary_ultrasound, urine_cytology]
    advanced: [ct_urography, cystoscopy, ureteroscopy]
    decisive: [ct_urography, ureteroscopy]
  picture:
    zh: 老年人间歇性无痛全程肉眼血尿，可排出条状血块并有腰部钝痛，膀胱镜见一侧输尿管口喷血，尿路造影见肾盂或输尿管内充盈缺损伴积水，尿中找到癌细胞。
    en: An older smoker has intermittent painless haematuria with worm-like clots and a dull flank ache. Urography shows a soft tissue filling defect in the renal pelvis or ureter with dilatation above it, and urine cytology shows malignant cells.
  sources: [medquad-1-0000026_2-3]
bladder_cancer:
  name: {zh: 膀胱癌, en: Bladder cancer}
  zh: [膀胱恶性肿瘤, 膀胱(尿路上皮|移行细胞)癌]
  en: [bladder carcinoma, (urothelial|transitional cell) carcinoma of bladder]
  parents: [cancer, bladder_mass]
  icd10: C67.9
  specialties: [urology, oncology]
  urgency: routine
  prior: {band: uncommon, peak_age: [55, 82], male: 3.5}
  course: [days, weeks, months]
  findings:
    always: [bladder_mass]
    usual: [gross_haematuria, painless_haematuria, microscopic_haematuria]
    often: [total_haematuria, episodic, urine_clots, urine_cytology_positive]
    sometimes: [urinary_frequency, urinary_urgency, dysuria, voiding_difficulty, bladder_thickening, anaemia,
      weight_loss, hydronephrosis_on_imaging, terminal_haematuria, self_limiting, painless, nocturia,
      found_on_screening]
    rarely: [lower_abdomen_pain, urinary_retention, fatigue, flank_pain, lower_abdomen_discomfort, pyuria, anorexia]
    against: [red_cell_casts, fever, renal_colic_pain]
  risks: {smoking: 3, chemical_exposure: 4, pelvic_radiotherapy: 2}
  ask: [painless_haematuria, urine_clots, smoking]
  workup:
    first_line: [urinalysis, urinary_ultrasound, urine_cytology]
    advanced: [cystoscopy, ct_urography]
    decisive: [cystoscopy]
  picture:
    zh: 长期吸烟的中老年男性间歇性无痛全程肉眼血尿，可自行停止，时有血块，晚期尿频尿痛，超声见膀胱壁向腔内突起且位置固定的肿物，膀胱镜见菜花状或乳头状新生物。
    en: An older man who smokes or worked with dyes has episodes of painless visible haematuria throughout the stream, sometimes with clots or irritative symptoms. Ultrasound shows a fixed bladder wall mass and cystoscopy a papillary tumour.
renal_tuberculosis:
  name: {zh: 肾结核, en: Renal tuberculosis}
  zh: [泌尿(系|系统|生殖系)结核, 膀胱结核]
  en: [(genitourinary|urinary tract|urogenital) tuberculosis]
  icd10: A18.1
  specialties: [urology, infection]
  urgency: routine
  prior: {band: rare, peak_age: [20, 55], male: 1.5}
  course: [weeks, months, years]
  findings:
    usual: [urinary_frequency, pyuria, microscopic_haematuria, tuberculin_or_igra_positive]
    often: [urinary_urgency, dysuria, antibiotic_failure, terminal_haematuria, moth_eaten_calyces, urine_afb_positive,
      progressive, nocturia, raised_esr, hydronephrosis_on_imaging]
    sometimes: [low_grade_fever, night_sweats, weight_loss, flank_pain, cloudy_urine, contracted_bladder,
      nonfunctioning_kidney, epididymal_swelling, fatigue, ureter_narrowing, gross_haematuria, low_back_pain, anorexia,
      kidney_wasting, flank_percussion_pain, bladder_thickening]
    rarely: [suprapubic_pain, urinary_incontinence]
    against: [nitrite_positive]
  risks: {tuberculosis_history: 10, tuberculosis_contact: 3, immunosuppression: 2}
  ask: [antibiotic_failure, night_sweats, terminal_haematuria]
  workup:
    first_line: [urinalysis, urine_culture, urine_tuberculosis_tests, urinary_ultrasound]
    advanced: [ct_urography, chest_ct]
    decisive: [urine_tuberculosis_tests]
  picture:
    zh: 青壮年尿频尿急尿痛数月且进行性加重，终末血尿、脓尿，多种抗生素治疗效果差，可有低热盗汗，尿呈酸性而普通培养阴性，造影见肾盏虫蚀样破坏、膀胱挛缩。
    en: An adult has months of worsening frequency, dysuria and haematuria despite antibiotics, with sterile pyuria, night sweats and past tuberculosis. Imaging shows moth-eaten calyces, ureteric strictures and a small bladder, and urine holds acid-fast bacilli.
renal_injury:
  name: {zh: 肾损伤, en: Renal trauma}
  zh: [肾挫(裂|)伤, 肾破裂, 肾裂伤]
  en: [(renal|kidney) (laceration|contusion|rupture)]
  icd10: S37.0
  specialties: [urology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [15, 55], male: 3, requires: [injury, fall, traffic_accident, direct_blow]}
  course: [sudden, hours, days]
  findings:
    always: [injury]
    usual: [flank_pain, haematuria, perinephric_haematoma, flank_percussion_pain, microscopic_haematuria]
    often: [gross_haematuria, low_back_injury, flank_tenderness, low_back_pain, abdomen_pain]
    sometimes: [flank_bruising, flank_mass, rib_fracture, tachycardia, hypotension, anaemia, nausea, pallor,
      urine_extravasation, abdomen_tenderness, shock, total_haematuria, back_injury, abdomen_injury, vomiting,
      severe_pain, abdomen_distension, constant, dizziness]
    rarely: [urine_clots, chest_pain]
  risks: {traffic_accident: 2, fall_from_height: 2, direct_blow: 3}
  ask: [gross_haematuria, flank_bruising, hypotension]
  workup:
    first_line: [urinalysis, cbc, urinary_ultrasound, renal_function]
    advanced: [abdominal_contrast_ct]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 腰部被撞击或高处坠落后一侧腰腹疼痛，出现全程肉眼血尿，腰部肿胀瘀斑，肾区压痛叩痛或触及包块，重者休克，CT见肾实质裂伤、包膜下或肾周血肿。
    en: After a blow to the loin, a fall or a crash there is flank pain and haematuria, with bruising, tenderness and lower rib fractures, sometimes shock. Contrast CT shows a parenchymal laceration with a subcapsular or perinephric haematoma.
bladder_rupture:
  name: {zh: 膀胱破裂, en: Bladder rupture}
  zh: [膀胱损伤]
  en: [ruptured bladder, bladder injury]
  icd10: S37.2
  specialties: [urology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [20, 55], male: 3, requires: [injury, fall, traffic_accident, direct_blow]}
  course: [sudden, hours]
  findings:
    usual: [injury, lower_abdomen_pain, gross_haematuria, urine_extravasation, bladder_leak_test_positive,
      lower_abdomen_tenderness]
    often: [urinary_retention, abdomen_injury, suprapubic_tenderness, abdominal_guarding, rebound_tenderness,
      pelvic_free_fluid]
    sometimes: [shifting_dullness, abdomen_distension, pelvic_compression_sign, raised_creatinine, shock, oliguria,
      whole_abdomen_pain, nausea, vomiting, severe_pain, urinary_catheter, tachycardia, anuria, urinary_urgency]
    against: [failed_catheterisation, distended_bladder]
  risks: {pelvic_fracture: 15, alcohol_binge: 3}
  ask: [urinary_retention, gross_haematuria, bladder_leak_test_positive]
  workup:
    first_line: [urinalysis, abdominal_ultrasound, cbc]
    advanced: [cystourethrography, abdominal_ct]
    decisive: [cystourethrography]
  picture:
    zh: 酒后憋尿时下腹受撞击或骨盆骨折后下腹剧痛，有尿意却仅排出少量血尿，下腹压痛、肌紧张，导尿管顺利插入而引出尿液很少，注水试验出入量悬殊，造影剂外漏。
    en: After a blow to a full bladder or a pelvic fracture there is suprapubic pain, gross haematuria and an urge with little urine passed. A catheter goes in easily, the abdomen is guarded, and cystography shows leaking contrast.
urethral_injury:
  name: {zh: 尿道损伤, en: Urethral injury}
  zh: [尿道(断裂|挫伤|裂伤), (球部|膜部|后|前)尿道(损伤|断裂)]
  en: [urethral (rupture|trauma|disruption)]
  icd10: S37.3
  specialties: [urology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [15, 55], male: 20, requires: [injury, fall, traffic_accident, direct_blow]}
  course: [sudden, hours]
  findings:
    usual: [injury, urethra_bleeding, voiding_difficulty, urine_extravasation]
    often: [urinary_retention, straddle_injury, perineum_pain, perineal_haematoma, failed_catheterisation,
      distended_bladder, lower_abdomen_pain]
    sometimes: [high_riding_prostate, scrotum_swelling, gross_haematuria, dysuria, pelvic_compression_sign,
      perineum_swelling, shock, lower_abdomen_distension, penis_swelling, scrotum_pain, perineum_injury, severe_pain]
  risks: {pelvic_fracture: 15, urinary_catheter: 2}
  ask: [urethra_bleeding, straddle_injury, urinary_retention]
  workup:
    first_line: [digital_rectal_examination, cystourethrography]
    advanced: [bone_ct]
    decisive: [cystourethrography]
  picture:
    zh: 男性会阴骑跨伤或骨盆骨折后尿道口滴血，排尿困难、尿潴留，会阴阴囊肿胀青紫，膀胱充盈，直肠指检前列腺上浮，导尿管插入受阻，尿道造影见造影剂外溢。
    en: A man with a straddle injury or pelvic fracture has blood at the meatus, retention with a full bladder and butterfly perineal bruising. The prostate may ride high, and retrograde urethrography shows extravasation of contrast.
urethral_stricture:
  name: {zh: 尿道狭窄, en: Urethral stricture}
  parents: [urethra_narrowing]
  icd10: N35.9
  specialties: [urology]
  urgency: routine
  prior: {band: rare, peak_age: [30, 75], male: 15}
  course: [weeks, months, years]
  findings:
    always: [voiding_difficulty]
    usual: [weak_stream, urethra_narrowing, low_urine_flow_rate]
    often: [progressive, terminal_dribbling, incomplete_bladder_emptying, raised_residual_urine, urinary_frequency,
      failed_catheterisation]
    sometimes: [dysuria, urinary_retention, urinary_hesitancy, recurrent_urinary_infection, pyuria, nocturia,
      interrupted_stream, urinary_urgency, distended_bladder]
    rarely: [gross_haematuria, lower_abdomen_distension]
    against: [prostate_enlargement]
  risks: {urethral_injury: 30, urinary_catheter: 6, gonorrhoea: 5, pelvic_fracture: 8, straddle_injury: 10}
  ask: [weak_stream, urinary_catheter, failed_catheterisation]
  workup:
    first_line: [urinalysis, uroflowmetry, urinary_ultrasound]
    advanced: [cystourethrography, cystoscopy]
    decisive: [cystourethrography]
  picture:
    zh: 男性在尿道外伤、经尿道手术、留置导尿或尿道炎之后逐渐排尿费力，尿线变细分叉、尿后滴沥，反复感染，导尿管插入受阻，尿流率低平，造影见尿道局部变窄。
    en: A man with previous urethral trauma, instrumentation or urethritis has a progressively thin, spraying stream with straining, dribbling and incomplete emptying. The flow curve is flat, a catheter meets resistance, and urethrography shows a narrowed segment.
benign_prostatic_hyperplasia:
  name: {zh: 良性前列腺增生, en: Benign prostatic hyperplasia}
  zh: [前列腺增生(症|), 前列腺肥大]
  en: [BPH, benign prostatic (hypertrophy|enlargement)]
  parents: [prostate_enlargement]
  icd10: N40
  specialties: [urology]
  urgency: routine
  prior: {band: very_common, peak_age: [58, 88], ages: [40, 120], sex: male}
  course: [days, weeks, months, years]
  findings:
    always: [prostate_enlargement]
    usual: [voiding_difficulty, nocturia, urinary_frequency, weak_stream]
    often: [progressive, urinary_hesitancy, terminal_dribbling, incomplete_bladder_emptying, urinary_urgency,
      raised_residual_urine, low_urine_flow_rate]
    sometimes: [urinary_retention, distended_bladder, interrupted_stream, dysuria, gross_haematuria, raised_psa,
      bladder_trabeculation, lower_abdomen_distension, overflow_leakage, microscopic_haematuria, gradual_onset,
      urge_leakage, urinary_catheter]
    rarely: [hydronephrosis_on_imaging, bladder_stone, lower_abdomen_pain, pyuria, insomnia, urine_clots,
      raised_creatinine]
    against: [hard_prostate, very_high_psa, bone_pain, fever]
  ask: [nocturia, weak_stream, hard_prostate, urinary_retention]
  workup:
    first_line: [digital_rectal_examination, urinalysis, urinary_ultrasound, psa]
    advanced: [uroflowmetry, renal_function]
    decisive: [urinary_ultrasound]
  picture:
    zh: 老年男性多年尿频、夜尿增多，进行性排尿困难，尿等待、尿线细、射程短、尿后滴沥，可发生尿潴留，直肠指检前列腺增大、质韧光滑、中央沟变浅，残余尿增多。
    en: An older man has years of nocturia and frequency with hesitancy, a weak stream, dribbling and incomplete emptying. Rectal examination finds a smooth, rubbery, symmetrically enlarged prostate, and there is residual urine after voiding.
prostate_cancer:
  name: {zh: 前列腺癌, en: Prostate cancer}
  zh: [前列腺恶性肿瘤, 前列腺腺癌]
  en: [(prostatic|prostate) (carcinoma|adenocarcinoma)]
  parents: [cancer]
  icd10: C61
  specialties: [urology, oncology]
  urgency: routine
  prior: {band: uncommon, peak_age: [62, 88], ages: [38, 120], sex: male}
  course: [days, weeks, months, years]
  findings:
    always: [raised_psa]
    usual: [hard_prostate]
    often: [very_high_psa, prostate_enlargement, voiding_difficulty, urinary_frequency, nocturia, weak_stream]
    sometimes: [bone_pain, low_back_pain, weight_loss, gross_haematuria, urinary_retention, raised_alp,
      multiple_bone_lesions, fatigue, urinary_urgency, progressive, anaemia, adenocarcinoma_on_biopsy,
      found_on_screening, urinary_hesitancy, incomplete_bladder_emptying, terminal_dribbling, hip_pain, back_pain,
      dull_pain, raised_residual_urine]
    rarely: [haematospermia, poor_erection, leg_weakness, anorexia, dysuria, night_worse, perineum_pain]
    against: [fever]
  family: {prostate_cancer: 2.5}
  ask: [hard_prostate, raised_psa, bone_pain]
  workup:
    first_line: [digital_rectal_examination, psa]
    advanced: [pelvic_mri, prostate_biopsy, bone_scan]
    decisive: [prostate_biopsy]
  picture:
    zh: 老年男性体检发现PSA明显升高，或有排尿困难、腰骶及骨盆疼痛、消瘦，直肠指检前列腺质硬如石、可及结节，磁共振见外周带低信号灶，骨扫描见成骨性转移。
    en: An older man has a raised PSA, sometimes with obstructive urinary symptoms, back or pelvic bone pain and weight loss. The prostate is hard, nodular and asymmetric, MRI shows a peripheral zone lesion and bone metastases are sclerotic.
  sources: [medquad-1-0000036_1-2]
acute_prostatitis:
  name: {zh: 急性前列腺炎, en: Acute bacterial prostatitis}
  zh: [急性细菌性前列腺炎, 前列腺脓肿]
  en: [acute prostatitis, prostatic abscess]
  parents: [urinary_tract_infection]
  icd10: N41.0
  specialties: [urology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [25, 70], ages: [14, 120], sex: male}
  course: [hours, days]
  findings:
    usual: [fever, dysuria, urinary_frequency, prostate_tenderness, pyuria, leukocytosis]
    often: [chills, perineum_pain, urinary_urgency, voiding_difficulty, boggy_prostate, prostate_enlargement,
      bacteriuria, raised_psa, raised_crp, high_fever, malaise]
    sometimes: [urinary_retention, low_back_pain, suprapubic_pain, painful_ejaculation, muscle_pain, cloudy_urine,
      anus_distension, gross_haematuria, rectum_pain, rigors, fatigue, lower_abdomen_pain, weak_stream, nocturia,
      incomplete_bladder_emptying, scrotum_pain, painful_defaecation]
    rarely: [nausea, joint_pain]
    against: [flank_percussion_pain]
  risks: {urinary_catheter: 4, benign_prostatic_hyperplasia: 2, diabetes: 1.5, alcohol_binge: 2}
  ask: [perineum_pain, prostate_tenderness, fever]
  workup:
    first_line: [urinalysis, urine_culture, cbc, digital_rectal_examination]
    advanced: [urinary_ultrasound, blood_culture]
    decisive: [digital_rectal_examination]
  picture:
    zh: 男性急起寒战高热，尿频尿急尿痛，会阴及耻骨上坠胀疼痛，排尿困难甚至尿潴留，直肠指检前列腺肿胀、灼热、触痛明显，血和尿白细胞升高。
    en: A man has abrupt fever and chills with dysuria, frequency, perineal or low back pain and a poor stream. The prostate is swollen, warm, boggy and exquisitely tender, and there is pyuria with a raised white count.
chronic_prostatitis:
  name: {zh: 慢性前列腺炎, en: Chronic prostatitis}
  zh: [前列腺炎, 慢性盆腔疼痛综合征]
  en: [prostatitis, chronic pelvic pain syndrome]
  icd10: N41.1
  specialties: [urology]
  urgency: routine
  prior: {band: common, peak_age: [20, 50], ages: [14, 120], sex: male}
  course: [weeks, months, years]
  findings:
    often: [perineum_discomfort, perineum_pain, incomplete_bladder_emptying, urinary_urgency, dysuria, prostatorrhoea,
      prostatic_fluid_inflamed, episodic, lower_abdomen_discomfort, urinary_frequency]
    sometimes: [low_back_pain, testis_pain, painful_ejaculation, prostate_tenderness, terminal_dribbling, weak_stream,
      poor_erection, premature_ejaculation, anxiety, insomnia, urethra_discomfort, sitting_worse, scrotum_discomfort,
      urinary_hesitancy, distending_pain, nocturia, suprapubic_pain, lower_abdomen_pain, groin_pain, dull_pain,
      penis_pain, anus_distension, fatigue, low_libido]
    rarely: [haematospermia, dizziness]
    against: [fever, gross_haematuria]
  risks: {sedentary_life: 2, alcohol_use: 1.3}
  ask: [perineum_discomfort, prostatorrhoea, painful_ejaculation]
  workup:
    first_line: [urinalysis, digital_rectal_examination, prostatic_fluid_examination]
    advanced: [urine_culture, urinary_ultrasound]
    decisive: [prostatic_fluid_examination]
  picture:
    zh: 久坐的中青年男性反复尿频、尿不尽、尿道不适和尿末滴白，会阴、小腹、腰骶及睾丸坠胀隐痛，伴性功能减退、焦虑失眠，前列腺液白细胞增多、卵磷脂小体减少。
    en: A young or middle-aged man has months of fluctuating perineal, suprapubic and testicular ache with frequency, incomplete emptying and painful ejaculation. Temperature is normal, the prostate is mildly tender and prostatic secretions may contain white cells.
acute_urinary_retention:
  name: {zh: 急性尿潴留, en: Acute urinary retention}
  parents: [urinary_retention]
  icd10: R33
  specialties: [urology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [60, 90], male: 8}
  course: [sudden, hours, days]
  findings:
    always: [urinary_retention]
    usual: [distended_bladder, lower_abdomen_pain, raised_residual_urine]
    often: [lower_abdomen_distension, distending_pain, suprapubic_tenderness, prostate_enlargement, suprapubic_pain]
    sometimes: [suprapubic_mass, weak_stream, nocturia, overflow_leakage, agitation, raised_creatinine,
      hydronephrosis_on_imaging, constipation, sudden_onset, severe_pain, distended_abdomen, anuria, urinary_urgency,
      urinary_frequency, urinary_hesitancy, lower_abdomen_mass, lower_abdomen_tenderness, swelling, sweating]
    rarely: [confusion, nausea]
    against: [perineum_numbness, paraparesis]
  risks: {benign_prostatic_hyperplasia: 6, recent_surgery: 4, opioid_use: 2, alcohol_binge: 2, postpartum: 4}
  ask: [distended_bladder, perineum_numbness, leg_weakness]
  workup:
    first_line: [urinary_ultrasound, urinalysis, renal_function, digital_rectal_examination]
    decisive: [urinary_ultrasound]
  picture:
    zh: 老年男性在饮酒、受凉、手术麻醉或服感冒药后数小时尿不出，下腹胀痛难忍、尿意强烈，耻骨上膨隆，可及球形包块、叩诊浊音，导尿引出大量尿液后立即缓解。
    en: An older man, after surgery, alcohol or an antihistamine, has been unable to pass urine for hours and has an intense urge with lower abdominal pain. A tender, dull bladder is palpable and catheterisation drains a large volume with immediate relief.
  sources: [medquad-5-0000213-5]
overactive_bladder:
  name: {zh: 膀胱过度活动症, en: Overactive bladder}
  zh: [膀胱过度活动]
  en: [OAB]
  icd10: N32.8
  specialties: [urology]
  urgency: routine
  prior: {band: uncommon, peak_age: [40, 80], male: 0.6}
  course: [weeks, months, years]
  findings:
    always: [urinary_urgency]
    usual: [urinary_frequency, detrusor_overactivity]
    often: [nocturia, urge_leakage]
    sometimes: [anxiety, insomnia, emotion_worse, episodic, urinary_incontinence]
    rarely: [suprapubic_discomfort, stress_leakage, incomplete_bladder_emptying, fatigue, low_mood]
    against: [dysuria, pyuria, haematuria, fever, raised_residual_urine, polyuria]
  risks: {caffeine_use: 1.5, obesity: 1.4}
  ask: [urge_leakage, dysuria, nocturia]
  workup: {first_line: [urinalysis, bladder_diary, uroflowmetry], advanced: [urodynamics], decisive: [urodynamics]}
  picture:
    zh: 长期突然而强烈的尿意，憋不住，白天排尿八次以上、每次量少，夜尿多，听到流水声即想小便，有时来不及上厕所而漏尿，尿常规和残余尿正常。
    en: For months there have been sudden, compelling urges to void, with frequent small volumes by day and night and leakage on the way to the toilet. Urinalysis and residual volume are normal, and cystometry shows involuntary contractions.
  sources: [medquad-4-0000675-1]
stress_urinary_incontinence:
  name: {zh: 压力性尿失禁, en: Stress urinary incontinence}
  zh: [张力性尿失禁]
  en: [stress incontinence]
  parents: [urinary_incontinence]
  icd10: N39.3
  specialties: [urology, gynaecology]
  urgency: routine
  prior: {band: uncommon, peak_age: [40, 75], male: 0.05}
  course: [months, years]
  findings:
    always: [stress_leakage]
    often: [coughing_worse, exertion_worse, progressive]
    sometimes: [vaginal_bulge, urinary_frequency, urinary_urgency, standing_worse, lower_abdomen_distension,
      chronic_cough, cough, sneezing, walking_worse]
    rarely: [urge_leakage, nocturia, constipation, anxiety]
    against: [dysuria, pyuria, raised_residual_urine, haematuria]
  risks: {multiparity: 3, postmenopausal: 2, obesity: 2, postpartum: 3}
  ask: [stress_leakage, urge_leakage, vaginal_bulge]
  workup:
    first_line: [pelvic_examination, urinalysis, bladder_diary]
    advanced: [uroflowmetry, urodynamics]
    decisive: [pelvic_examination]
  picture:
    zh: 多次阴道分娩或绝经后的女性，在咳嗽、打喷嚏、大笑、跳跃或提重物时尿液不自主流出，平卧休息时消失，需用护垫，压力试验和指压试验阳性，尿常规正常。
    en: A parous or postmenopausal woman leaks small amounts of urine when she coughs, sneezes, laughs or exercises, and wears pads. Leakage is seen on coughing, the urethra is hypermobile, and urinalysis and residual volume are normal.
interstitial_cystitis:
  name: {zh: 间质性膀胱炎, en: Interstitial cystitis}
  zh: [膀胱疼痛综合征]
  en: [(bladder pain|painful bladder) syndrome]
  icd10: N30.1
  specialties: [urology]
  urgency: routine
  prior: {band: rare, peak_age: [30, 65], male: 0.15}
  course: [months, years]
  findings:
    usual: [urinary_frequency, suprapubic_pain, bladder_filling_pain, urinary_urgency, nocturia]
    often: [bladder_glomerulations, antibiotic_failure, dyspareunia, lower_abdomen_pain]
    sometimes: [dysuria, suprapubic_tenderness, contracted_bladder, anxiety, perineum_pain, episodic,
      lower_abdomen_discomfort, insomnia, urethra_discomfort, burning]
    rarely: [microscopic_haematuria, low_back_pain, fatigue]
    against: [bacteriuria, fever, pyuria]
  risks: {irritable_bowel_syndrome: 2, fibromyalgia: 3}
  ask: [bladder_filling_pain, antibiotic_failure, dyspareunia]
  workup: {first_line: [urinalysis, urine_culture, bladder_diary], advanced: [cystoscopy], decisive: [cystoscopy]}
  picture:
    zh: 中年女性长期严重尿频尿急，憋尿时耻骨上疼痛，排尿后减轻，夜尿多、性交痛，反复尿培养阴性，抗生素效果差，膀胱水扩张后见黏膜点状出血。
    en: A woman has months of suprapubic pain that builds as the bladder fills and eases on voiding, with marked frequency, nocturia and painful intercourse. Urine cultures are repeatedly sterile and cystoscopy shows glomerulations or Hunner lesions.
  sources: [medquad-2-0003232-1]
neurogenic_bladder:
  name: {zh: 神经源性膀胱, en: Neurogenic bladder}
  zh: [神经原性膀胱]
  icd10: N31.9
  specialties: [urology]
  urgency: routine
  prior: {band: rare, peak_age: [30, 80]}
  course: [weeks, months, years]
  findings:
    usual: [voiding_difficulty, raised_residual_urine]
    often: [urinary_incontinence, urinary_retention, detrusor_underactivity, incomplete_bladder_emptying,
      recurrent_urinary_infection, urinary_frequency, distended_bladder, bladder_trabeculation]
    sometimes: [overflow_leakage, hydronephrosis_on_imaging, constipation, perineum_numbness, leg_weakness,
      detrusor_overactivity, pyuria, raised_creatinine, weak_stream, urinary_urgency, nocturia,
      lower_abdomen_distension, terminal_dribbling, leg_numbness]
    rarely: [faecal_incontinence]
  risks: {spinal_cord_injury: 30, diabetes: 3, multiple_sclerosis: 10, ischaemic_stroke: 3, parkinson_disease: 3}
  ask: [overflow_leakage, perineum_numbness, raised_residual_urine]
  workup:
    first_line: [urinalysis, urinary_ultrasound, renal_function]
    advanced: [urodynamics, spine_mri]
    decisive: [urodynamics]
  picture:
    zh: 脊髓损伤、脊柱裂、卒中、盆腔手术或多年糖尿病患者尿意减退，排尿费力、尿潴留与漏尿并存，反复尿路感染，残余尿多，双肾积水，尿动力学示逼尿肌功能异常。
    en: A patient with spinal cord disease, stroke or long diabetes has poor bladder sensation, straining, retention and dribbling incontinence with repeated infections. Residual volume is large, the upper tracts may dilate and urodynamics show abnormal detrusor function.
testicular_torsion:
  name: {zh: 睾丸扭转, en: Testicular torsion}
  zh: [精索扭转]
  en: [torsion of (testis|testicle|spermatic cord)]
  icd10: N44
  specialties: [urology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [10, 22], sex: male}
  course: [sudden, hours, days]
  findings:
    always: [scrotum_pain]
    usual: [testis_pain, severe_pain, testis_tenderness, absent_testicular_flow, absent_cremasteric_reflex]
    often: [high_riding_testis, scrotum_swelling, testis_swelling, nausea, vomiting, scrotal_elevation_worsens,
      constant, sudden_onset]
    sometimes: [lower_abdomen_pain, scrotum_redness, groin_pain, groin_radiation, night_worse, lower_abdomen_radiation,
      abdomen_pain, scrotum_tenderness, sweating]
    rarely: [pallor, limp, scrotal_fluid, leukocytosis, flank_pain, infant_crying, rlq_pain, llq_pain]
    against: [fever, dysuria, pyuria, epididymal_hyperaemia, scrotal_elevation_relieves, urethra_discharge]
  risks: {cryptorchidism: 5, strenuous_exercise: 2}
  ask: [sudden_onset, high_riding_testis, absent_cremasteric_reflex, vomiting]
  workup: {first_line: [scrotal_ultrasound, urinalysis], decisive: [scrotal_ultrasound]}
  picture:
    zh: 青少年在睡眠中或运动后突发一侧睾丸剧痛，向下腹放射，伴恶心呕吐，阴囊肿胀，睾丸上抬呈横位、触痛明显，托起阴囊疼痛加重，提睾反射消失，彩超示血流消失。
    en: An adolescent wakes with sudden severe pain in one testicle, spreading to the lower abdomen, with vomiting. The testis is swollen, very tender, high and lying horizontally, the cremasteric reflex is lost and Doppler flow is absent.
epididymo_orchitis:
  name: {zh: 急性附睾睾丸炎, en: Epididymo-orchitis}
  zh: [附睾炎, 睾丸炎, 附睾睾丸炎, 睾丸附睾炎]
  en: [epididymitis, orchitis]
  icd10: N45.9
  specialties: [urology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [18, 70], sex: male}
  course: [hours, days, weeks]
  findings:
    always: [scrotum_pain]
    usual: [testis_pain, testis_tenderness, scrotum_swelling, epididymal_swelling, epididymal_hyperaemia]
    often: [fever, scrotum_redness, scrotal_elevation_relieves, leukocytosis, pyuria, gradual_onset, raised_crp,
      distending_pain]
    sometimes: [dysuria, urinary_frequency, urethra_discharge, chills, groin_radiation, scrotal_fluid, warmth,
      lower_abdomen_pain, chlamydia_positive, scrotum_mass, testis_swelling, scrotum_distension, urinary_urgency,
      malaise, groin_pain, progressive, high_fever, severe_pain]
    rarely: [nausea, low_back_pain, parotid_swelling]
    against: [absent_testicular_flow, absent_cremasteric_reflex, high_riding_testis]
  risks: {risky_sex: 3, urinary_catheter: 4, benign_prostatic_hyperplasia: 2, mumps: 10, urinary_tract_infection: 3}
  ask: [fever, dysuria, scrotal_elevation_relieves, absent_cremasteric_reflex]
  workup:
    first_line: [scrotal_ultrasound, urinalysis, cbc]
    advanced: [urine_culture, gonorrhoea_chlamydia_test]
    decisive: [scrotal_ultrasound]
  picture:
    zh: 一侧阴囊在一两天内逐渐红肿疼痛，沿精索向腹股沟放射，伴发热、尿频尿痛，附睾肿大变硬、触痛明显，托起阴囊疼痛减轻，彩超示附睾睾丸血流丰富。
    en: A man has scrotal pain and swelling building over days, with fever, dysuria or urethral discharge. The epididymis is swollen and tender behind the testis, elevation eases the pain, the cremasteric reflex is preserved and Doppler flow is increased.
hydrocele:
  name: {zh: 鞘膜积液, en: Hydrocele}
  zh: [睾丸鞘膜积液, (精索|交通性)鞘膜积液]
  en: [hydrocoele]
  icd10: N43.3
  specialties: [urology, paediatrics]
  urgency: routine
  prior: {band: uncommon, peak_age: [0, 70], sex: male}
  course: [days, weeks, months, years]
  findings:
    always: [scrotal_fluid]
    usual: [scrotum_swelling, scrotal_transillumination]
    often: [scrotum_mass, painless, scrotum_distension, progressive]
    sometimes: [groin_mass, lying_better, standing_worse, since_childhood, scrotum_discomfort, testis_swelling,
      irreducible_lump, gradual_onset, exertion_worse]
    rarely: [dull_pain, groin_swelling]
    against: [testis_tenderness, fever, cough_impulse, hard_testis, scrotum_redness]
  ask: [scrotal_transillumination, reducible_lump, scrotum_pain]
  workup: {first_line: [scrotal_ultrasound], decisive: [scrotal_ultrasound]}
  picture:
    zh: 男孩或成年男性一侧阴囊无痛性逐渐增大，有坠胀感，肿物呈卵圆形、表面光滑、有囊性感，睾丸被包裹而触摸不清，透光试验阳性，超声见睾丸周围液性暗区。
    en: A boy or man has a painless, slowly enlarging swelling of one side of the scrotum with a feeling of heaviness. It is smooth and fluctuant, surrounds the testis and transilluminates, and the examiner can get above it.
varicocele:
  name: {zh: 精索静脉曲张, en: Varicocele}
  en: [varicocoele]
  icd10: I86.1
  specialties: [urology]
  urgency: routine
  prior: {band: uncommon, peak_age: [15, 35], sex: male}
  course: [weeks, months, years]
  findings:
    always: [bag_of_worms]
    often: [scrotum_distension, scrotum_discomfort, standing_worse, lying_better, abnormal_semen, dull_pain,
      scrotum_pain]
    sometimes: [infertility, testis_pain, scrotum_swelling, scrotum_mass, testis_wasting, exertion_worse,
      distending_pain, walking_worse, groin_discomfort, found_on_screening, episodic]
    rarely: [lower_abdomen_discomfort, low_back_pain]
    against: [scrotal_transillumination, fever, scrotum_redness]
  ask: [bag_of_worms, standing_worse, infertility]
  workup:
    first_line: [scrotal_ultrasound, semen_analysis]
    advanced: [urinary_ultrasound]
    decisive: [scrotal_ultrasound]
  picture:
    zh: 青年男性左侧阴囊坠胀隐痛，久站或行走后加重，平卧缓解，或因不育就诊，立位可触及蚯蚓团状迂曲静脉，屏气时更明显，彩超见蔓状静脉丛增宽伴反流。
    en: A young man has a dragging ache in the left scrotum, worse on standing and better lying down, or presents with infertility. A soft bag of worms above the testis enlarges with Valsalva and collapses when he lies flat.
epididymal_cyst:
  name: {zh: 附睾囊肿, en: Epididymal cyst}
  zh: [精液囊肿, 附睾头囊肿]
  en: [spermatocele]
  icd10: N50.8
  specialties: [urology]
  urgency: routine
  prior: {band: rare, peak_age: [25, 60], sex: male}
  course: [days, weeks, months, years]
  findings:
    always: [epididymal_cystic_nodule]
    usual: [scrotum_mass, painless]
    often: [scrotal_transillumination]
    sometimes: [scrotum_distension, scrotum_discomfort, scrotum_swelling, testis_mass, found_on_screening,
      gradual_onset]
    rarely: [dull_pain, progressive, scrotum_pain]
    against: [fever, hard_testis, testis_tenderness]
  ask: [epididymal_cystic_nodule, scrotal_transillumination, hard_testis]
  workup: {first_line: [scrotal_ultrasound], decisive: [scrotal_ultrasound]}
  picture:
    zh: 成年男性洗澡时偶然摸到睾丸上方的圆形小肿物，生长缓慢，偶有轻微坠胀，质软光滑、有囊性感，与睾丸分界清楚，超声见附睾头部薄壁无回声结节。
    en: A man notices a small painless lump above and behind the testis that changes little over months. It is smooth, cystic and separate from the testis, transilluminates, and appears as a thin-walled anechoic lesion in the epididymal head.
testicular_cancer:
  name: {zh: 睾丸癌, en: Testicular cancer}
  zh: [睾丸恶性肿瘤, 精原细胞瘤]
  en: [seminoma, testicular germ cell tumour]
  parents: [cancer]
  icd10: C62.9
  specialties: [urology, oncology]
  urgency: routine
  prior: {band: rare, peak_age: [18, 42], sex: male}
  course: [days, weeks, months]
  findings:
    always: [testis_mass]
    usual: [hard_testis, testis_swelling, painless]
    often: [scrotum_distension, raised_afp, hcg_positive, raised_ldh, progressive, scrotum_swelling]
    sometimes: [testis_pain, dull_pain, low_back_pain, weight_loss, abdomen_mass, scrotum_discomfort,
      lower_abdomen_discomfort, fatigue]
    rarely: [breast_enlargement, multiple_lung_nodules, cough, scrotal_fluid, dyspnoea,
      supraclavicular_node_enlargement, groin_pain]
    against: [scrotal_transillumination, fever]
  risks: {cryptorchidism: 8}
  family: {testicular_cancer: 5}
  ask: [hard_testis, scrotal_transillumination, raised_afp]
  workup:
    first_line: [scrotal_ultrasound, afp, hcg]
    advanced: [abdominal_contrast_ct, chest_ct]
    decisive: [scrotal_ultrasound]
  picture:
    zh: 青年男性一侧睾丸无痛性进行性肿大，有沉重下坠感，质地坚硬，可有隐睾史，超声见睾丸内血流丰富的实性低回声肿块，甲胎蛋白或绒毛膜促性腺激素升高。
    en: A young man finds a painless, firm, enlarging lump within one testis with a sense of heaviness, sometimes after an undescended testis. Ultrasound shows a solid hypoechoic intratesticular mass and AFP, hCG or LDH is raised.
phimosis:
  name: {zh: 包茎, en: Phimosis}
  parents: [tight_foreskin]
  icd10: N47
  specialties: [urology, paediatrics]
  urgency: routine
  prior: {band: uncommon, peak_age: [3, 30], sex: male}
  course: [months, years]
  findings:
    always: [tight_foreskin]
    usual: [long_foreskin]
    often: [since_childhood]
    sometimes: [weak_stream, voiding_difficulty, penis_redness, penis_itch, penis_pain, dysuria, episodic]
    rarely: [dyspareunia, recurrent_urinary_infection]
    against: [trapped_foreskin]
  risks: {balanoposthitis: 3}
  ask: [tight_foreskin, weak_stream, penis_redness]
  workup: {first_line: [urinalysis], advanced: [glucose]}
  picture:
    zh: 男孩或青年自幼包皮口狭小，包皮难以上翻显露龟头，排尿时包皮鼓起、尿线细，包皮垢积聚，反复包皮红肿发痒，勃起时有牵拉痛。
    en: A boy or young man has a tight preputial opening that keeps the foreskin from being drawn back over the glans. It balloons during voiding, the stream is thin, smegma collects, and there are repeated bouts of soreness or painful erections.
paraphimosis:
  name: {zh: 包皮嵌顿, en: Paraphimosis}
  zh: [嵌顿(性|)包茎]
  parents: [trapped_foreskin]
  icd10: N47
  specialties: [urology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [5, 70], sex: male}
  course: [hours]
  findings:
    always: [trapped_foreskin]
    usual: [penis_pain, penis_swelling]
    often: [penis_redness, severe_pain, long_foreskin]
    sometimes: [voiding_difficulty, dysuria, sudden_onset, infant_crying]
    rarely: [urinary_retention]
    against: [fever]
  risks: {phimosis: 8, urinary_catheter: 4}
  ask: [trapped_foreskin, penis_swelling, voiding_difficulty]
  workup: {first_line: [urinalysis]}
  picture:
    zh: 性生活、清洗或导尿时包皮上翻后卡在冠状沟，数小时内包皮和龟头明显水肿、疼痛，可见紧勒的狭窄环，龟头暗红发紫，排尿困难。
    en: After intercourse, washing or catheterisation the retracted foreskin stays stuck behind the glans. Within hours the glans and foreskin are swollen and painful beyond a tight constricting band, and the glans may turn dusky.
balanoposthitis:
  name: {zh: 包皮龟头炎, en: Balanoposthitis}
  zh: [龟头炎, 包皮炎, 阴茎头(包皮|)炎]
  en: [balanitis]
  icd10: N48.1
  specialties: [urology, dermatology]
  urgency: routine
  prior: {band: uncommon, peak_age: [3, 55], sex: male}
  course: [days, weeks]
  findings:
    usual: [penis_redness]
    often: [penis_itch, penis_pain, penis_swelling, long_foreskin, genital_rash]
    sometimes: [dysuria, penis_ulcer, burning, tight_foreskin, episodic, fungal_hyphae, skin_erosions, urethra_redness,
      penis_discomfort, papules]
    rarely: [groin_node_enlargement, urinary_frequency, skin_pus]
    against: [fever, purulent_urethral_discharge, grouped_vesicles]
  risks: {diabetes: 3, phimosis: 4, antibiotic_use: 1.5}
  ask: [penis_itch, long_foreskin, risky_sex]
  workup: {first_line: [urinalysis, glucose], advanced: [wound_culture, syphilis_serology]}
  picture:
    zh: 包皮过长或糖尿病的男性龟头及包皮内板潮红、肿胀、瘙痒灼痛，有小红点或浅糜烂，冠状沟积有白色带异味的分泌物，排尿或摩擦时刺痛。
    en: An uncircumcised boy or man, often with diabetes, has a red, itchy, sore glans and foreskin with small red spots or shallow erosions. A white, smelly discharge collects beneath the foreskin and it stings when he passes urine.
penile_cancer:
  name: {zh: 阴茎癌, en: Penile cancer}
  zh: [阴茎恶性肿瘤, 阴茎鳞(状细胞|)癌]
  en: [penile (squamous cell |)carcinoma]
  parents: [cancer]
  icd10: C60.9
  specialties: [urology, oncology]
  urgency: routine
  prior: {band: very_rare, peak_age: [50, 80], ages: [25, 120], sex: male}
  course: [weeks, months, years]
  findings:
    usual: [penis_mass, squamous_carcinoma_on_biopsy]
    often: [penis_ulcer, genital_cauliflower_lesion, progressive, groin_node_enlargement, tight_foreskin, long_foreskin]
    sometimes: [foul_wound, bleeding, penis_pain, penis_itch, antibiotic_failure, weight_loss, painless, penis_swelling,
      penis_redness]
    rarely: [dysuria, voiding_difficulty]
    against: [grouped_vesicles]
  risks: {phimosis: 8, smoking: 2, hpv_positive: 3}
  ask: [penis_ulcer, groin_node_enlargement, tight_foreskin]
  workup: {first_line: [biopsy, soft_tissue_ultrasound, syphilis_serology], advanced: [pelvic_mri], decisive: [biopsy]}
  picture:
    zh: 有包茎的中老年男性龟头或包皮内出现硬结，逐渐长成菜花状肿物或经久不愈的溃疡，易出血，有恶臭分泌物，腹股沟淋巴结肿大，活检为鳞状细胞癌。
    en: An older uncircumcised man has a slowly growing hard lump, warty growth or persistent ulcer on the glans or foreskin that bleeds and smells foul. Inguinal nodes are enlarged and biopsy shows squamous carcinoma.
  sources: [medquad-1-0000034_1-3]
erectile_dysfunction:
  name: {zh: 勃起功能障碍, en: Erectile dysfunction}
  zh: [阳痿, 阳萎]
  en: [impotence]
  parents: [poor_erection]
  icd10: F52.2
  specialties: [urology]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 70], ages: [16, 120], sex: male}
  course: [weeks, months, years]
  findings:
    always: [poor_erection]
    often: [low_libido, gradual_onset]
    sometimes: [anxiety, premature_ejaculation, low_mood, fatigue, insomnia, life_stress, low_testosterone, progressive]
    rarely: [infertility, low_back_pain, nocturia]
  risks: {diabetes: 3, hypertension: 1.7, smoking: 1.5, antidepressant_use: 2, obesity: 1.5}
  ask: [low_libido, life_stress, diabetes]
  workup: {first_line: [glucose, lipids, sex_hormones], advanced: [arterial_ultrasound]}
  picture:
    zh: 成年男性三个月以上阴茎勃起硬度差或难以维持，性生活不满意，晨勃减少，常伴性欲下降、焦虑和压力大，多有糖尿病、高血压或吸烟史。
    en: A man has had months of difficulty getting or keeping an erection firm enough for intercourse. Onset is gradual with fewer morning erections in diabetes or vascular disease, or situational with stress, low mood and performance anxiety.
  sources: [medquad-4-0000334-1]
fournier_gangrene:
  name: {zh: 富尼埃坏疽, en: Fournier gangrene}
  zh: [阴囊坏疽, Fournier坏疽, 会阴(部|)坏死性筋膜炎]
  en: [Fournier's gangrene]
  icd10: N49.2
  specialties: [urology, emergency, surgery]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [45, 78], male: 10}
  course: [hours, days]
  findings:
    usual: [scrotum_pain, scrotum_swelling, perineal_necrosis, fever, leukocytosis, scrotum_redness, very_high_crp]
    often: [perineum_pain, severe_pain, soft_tissue_gas, foul_wound, tachycardia, spreading_redness, toxic_appearance,
      perineum_swelling, hyperglycaemia]
    sometimes: [hypotension, pain_out_of_proportion, bullae, confusion, raised_lactate, anus_pain, chills,
      skin_necrosis, high_fever, malaise, progressive, penis_swelling, fatigue, nausea, lower_abdomen_pain, shock]
    rarely: [voiding_difficulty]
  risks: {diabetes: 8, heavy_alcohol_use: 3, perianal_abscess: 8, immunosuppression: 3}
  ask: [perineal_necrosis, pain_out_of_proportion, hypotension]
  workup:
    first_line: [cbc, crp, lactate, blood_culture, glucose]
    advanced: [abdominal_contrast_ct]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 糖尿病男性阴囊会阴红肿剧痛并迅速扩展，皮肤变紫发黑、起疱坏死，有恶臭渗液和捻发感，伴高热、心率快甚至休克，CT见会阴皮下积气。
    en: A man with diabetes has rapidly spreading, severely painful swelling of the scrotum and perineum with dusky or black skin, crepitus and a foul smell. He is febrile and toxic, and CT shows gas tracking along the fascia.
urethral_calculus:
  name: {zh: 尿道结石, en: Urethral calculus}
  en: [urethral (stone|calculi)]
  parents: [urolithiasis]
  icd10: N21.1
  specialties: [urology]
  urgency: emergency
  prior: {band: rare, peak_age: [25, 70], male: 15}
  course: [sudden, hours, days]
  findings:
    always: [urethral_stone_seen]
    usual: [voiding_difficulty, dysuria]
    often: [urinary_retention, interrupted_stream, penis_pain, terminal_dribbling, sudden_onset, microscopic_haematuria]
    sometimes: [perineum_pain, gross_haematuria, distended_bladder, weak_stream, lower_abdomen_pain, urinary_frequency,
      severe_pain, urethra_bleeding, failed_catheterisation]
    rarely: [flank_pain]
  risks: {urolithiasis: 6, urethral_stricture: 4}
  ask: [urethral_stone_seen, voiding_difficulty, dysuria]
  workup: {first_line: [urinalysis, urinary_ultrasound], advanced: [urinary_ct, cystoscopy], decisive: [urinary_ct]}
  picture:
    zh: 有结石史的男性排尿时突然尿流中断，尿道剧痛，点滴状排尿甚至尿潴留，沿尿道可触及硬物，影像见尿道内高密度影。
    en: A man with previous stones finds his stream suddenly cut off, with sharp pain in the penis or perineum. He passes only drops, and a hard object can be felt along the urethra.
ureteric_stricture:
  name: {zh: 输尿管狭窄, en: Ureteric stricture}
  en: [ureteral (stricture|stenosis)]
  parents: [ureter_narrowing]
  icd10: N13.5
  specialties: [urology]
  urgency: routine
  prior: {band: rare, peak_age: [30, 70]}
  course: [weeks, months, years]
  findings:
    always: [ureter_narrowing, hydronephrosis_on_imaging]
    often: [flank_pain, ureter_dilatation, distending_pain, flank_percussion_pain]
    sometimes: [low_back_pain, dull_pain, flank_discomfort, found_on_screening, episodic, raised_creatinine, pyuria,
      kidney_wasting]
    rarely: [fever, nausea, microscopic_haematuria]
    against: [ureter_stone, ureter_mass]
  risks: {urolithiasis: 4, pelvic_radiotherapy: 5, pelvic_operation: 3}
  ask: [ureter_narrowing, hydronephrosis_on_imaging, flank_pain]
  workup:
    first_line: [urinary_ultrasound, renal_function, urinalysis]
    advanced: [ct_urography, ureteroscopy]
    decisive: [ct_urography]
  picture:
    zh: 输尿管镜碎石、盆腔手术或放疗后一侧腰部反复胀痛，或复查发现肾积水加重，造影见输尿管一段管腔变细，其上方扩张。
    en: Months after stone surgery, a pelvic operation or radiotherapy, one flank aches and the kidney is increasingly dilated. Urography shows a narrowed length of ureter with widening above it.
ureteric_injury:
  name: {zh: 输尿管损伤, en: Ureteric injury}
  zh: [输尿管(阴道|)瘘]
  en: [ureteral injury]
  icd10: S37.1
  specialties: [urology]
  urgency: emergency
  prior: {band: very_rare, peak_age: [35, 65], male: 0.4, requires: [recent_surgery, injury, hysterectomy]}
  course: [hours, days, weeks]
  findings:
    usual: [urine_extravasation]
    often: [flank_pain, fever, hydronephrosis_on_imaging, flank_percussion_pain, abdomen_pain, pelvic_free_fluid,
      microscopic_haematuria]
    sometimes: [continuous_vaginal_urine_leak, oliguria, abdomen_distension, raised_creatinine, nausea, vomiting,
      leukocytosis, gross_haematuria, watery_vaginal_discharge]
    rarely: [anuria]
  risks: {pelvic_operation: 20, hysterectomy: 6}
  ask: [pelvic_operation, flank_pain, continuous_vaginal_urine_leak]
  workup: {first_line: [renal_function, urinary_ultrasound], advanced: [ct_urography], decisive: [ct_urography]}
  picture:
    zh: 子宫切除或其他盆腔手术后数日一侧腰痛、发热、腹胀，引流液增多而清亮，或阴道流尿但仍能自行排尿，患侧肾积水，造影剂外渗。
    en: Days after a hysterectomy or other pelvic operation there is flank pain, fever and a distended abdomen, with clear fluid from the drain or vagina. The kidney is dilated and contrast leaks from the ureter.
vesicoureteric_reflux:
  name: {zh: 膀胱输尿管反流, en: Vesicoureteric reflux}
  zh: [膀胱输尿管返流]
  en: [vesicoureteral reflux, VUR]
  icd10: N13.7
  specialties: [urology, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [0.2, 7], male: 0.6}
  course: [weeks, months, years]
  findings:
    always: [ureteric_reflux_seen]
    usual: [recurrent_urinary_infection]
    often: [fever, pyuria, bacteriuria, hydronephrosis_on_imaging, ureter_dilatation, renal_scarring, episodic]
    sometimes: [urinary_frequency, dysuria, flank_pain, abdomen_pain, bedwetting, failure_to_thrive, cloudy_urine]
    rarely: [high_blood_pressure, proteinuria, vomiting]
  risks: {neurogenic_bladder: 8}
  ask: [ureteric_reflux_seen, recurrent_urinary_infection, fever]
  workup:
    first_line: [urinalysis, urine_culture, urinary_ultrasound]
    advanced: [cystourethrography]
    decisive: [cystourethrography]
  picture:
    zh: 婴幼儿反复发热性尿路感染，超声见肾盂输尿管扩张或肾瘢痕，排尿期膀胱造影见造影剂逆流入输尿管和肾盂。
    en: A young child has repeated feverish urine infections. Ultrasound shows a dilated ureter or a scarred kidney, and contrast runs back up from the bladder during voiding.
  sources: [medquad-5-0000217-4]
cystitis_glandularis:
  name: {zh: 腺性膀胱炎, en: Cystitis glandularis}
  icd10: N30.8
  specialties: [urology]
  urgency: routine
  prior: {band: rare, peak_age: [30, 65], male: 0.5}
  course: [weeks, months, years]
  findings:
    usual: [follicular_bladder_mucosa, urinary_frequency]
    often: [urinary_urgency, dysuria, microscopic_haematuria, episodic, bladder_thickening, antibiotic_failure]
    sometimes: [lower_abdomen_discomfort, lower_abdomen_pain, gross_haematuria, bladder_mass, voiding_difficulty,
      incomplete_bladder_emptying, pyuria, nocturia]
    against: [fever, weight_loss]
  risks: {recurrent_urinary_infection: 4}
  ask: [follicular_bladder_mucosa, urinary_frequency, urinary_urgency]
  workup:
    first_line: [urinalysis, urine_culture, urinary_ultrasound]
    advanced: [cystoscopy, biopsy]
    decisive: [biopsy]
  picture:
    zh: 中年人反复尿频尿急尿痛、下腹不适或血尿，抗感染效果差，膀胱镜见三角区及膀胱颈黏膜滤泡样、绒毛样隆起。
    en: A middle-aged adult has long-standing frequency, urgency and lower abdominal discomfort that persist after antibiotics. Cystoscopy shows follicular, cobbled mucosa over the trigone and bladder neck.
urethral_caruncle:
  name: {zh: 尿道肉阜, en: Urethral caruncle}
  icd10: N36.2
  specialties: [urology]
  urgency: routine
  prior: {band: rare, sex: female, peak_age: [52, 82]}
  course: [weeks, months, years]
  findings:
    always: [meatal_red_nodule]
    often: [urethra_bleeding, urethra_discomfort, dysuria]
    sometimes: [urinary_frequency, microscopic_haematuria, vulva_mass, vulva_pain, painless, postmenopausal_bleeding]
    rarely: [weak_stream, dyspareunia, gross_haematuria]
    against: [groin_node_enlargement]
  risks: {postmenopausal: 5}
  ask: [meatal_red_nodule, urethra_bleeding, urethra_discomfort]
  workup: {first_line: [pelvic_examination, urinalysis], advanced: [biopsy]}
  picture:
    zh: 绝经后妇女尿道口后唇长出鲜红色柔软小肿物，擦拭时少量出血，排尿灼痛或摩擦时不适。
    en: A woman past the menopause has a small, soft, bright red growth on the back edge of the urethral opening. It bleeds a little on wiping and may sting.
vesicovaginal_fistula:
  name: {zh: 膀胱阴道瘘, en: Vesicovaginal fistula}
  zh: [尿瘘]
  icd10: N82.0
  specialties: [urology, gynaecology]
  urgency: routine
  prior: {band: very_rare, sex: female, peak_age: [30, 65]}
  course: [days, weeks, months, years]
  findings:
    always: [continuous_vaginal_urine_leak]
    often: [constant, watery_vaginal_discharge]
    sometimes: [vulva_itch, vulva_redness, vulva_burning, pyuria, recurrent_urinary_infection, painless]
    rarely: [gross_haematuria, lower_abdomen_pain, dysuria]
  risks: {hysterectomy: 15, pelvic_operation: 15, prolonged_labour: 10, pelvic_radiotherapy: 15}
  ask: [continuous_vaginal_urine_leak, pelvic_operation, prolonged_labour]
  workup: {first_line: [pelvic_examination, urinalysis], advanced: [cystoscopy, ct_urography], decisive: [cystoscopy]}
  picture:
    zh: 子宫切除、难产或盆腔放疗后尿液昼夜持续自阴道流出，外阴潮湿发红，膀胱注入亚甲蓝后阴道内纱布蓝染。
    en: After a hysterectomy, obstructed labour or radiotherapy, urine runs from the vagina day and night. The vulva is wet and sore, and dye placed in the bladder stains a vaginal swab.
urachal_remnant:
  name: {zh: 脐尿管囊肿或瘘, en: Urachal cyst or sinus}
  zh: [脐尿管(囊肿|瘘|未闭|窦道)]
  en: [patent urachus, urachal (cyst|sinus|remnant)]
  icd10: Q64.4
  specialties: [urology]
  urgency: routine
  prior: {band: very_rare, peak_age: [0, 35], male: 2}
  course: [days, weeks, months, years]
  findings:
    always: [urachal_lesion]
    often: [umbilicus_discharge, umbilicus_redness, umbilicus_pain, episodic]
    sometimes: [lower_abdomen_mass, lower_abdomen_pain, umbilicus_mass, fever, found_on_screening, since_childhood]
    rarely: [dysuria, urinary_frequency, leukocytosis]
  ask: [urachal_lesion, umbilicus_discharge, umbilicus_redness]
  workup: {first_line: [abdominal_ultrasound, urinalysis], advanced: [abdominal_contrast_ct]}
  picture:
    zh: 脐部反复渗液、流脓或漏尿，脐下正中可触及痛性包块，超声或CT见脐与膀胱顶部之间的囊性或管状结构。
    en: The navel repeatedly weeps clear fluid or pus, sometimes with a tender midline lump below it. Imaging shows a cyst or tract running from the navel to the dome of the bladder.
priapism:
  name: {zh: 阴茎异常勃起, en: Priapism}
  icd10: N48.3
  specialties: [urology]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, sex: male, peak_age: [15, 55]}
  course: [hours, days]
  findings:
    always: [persistent_erection]
    usual: [penis_pain]
    often: [penis_swelling, constant, severe_pain]
    sometimes: [voiding_difficulty, progressive, anxiety]
    rarely: [urinary_retention, perineum_injury]
  risks: {sickle_cell_crisis: 30, leukaemia: 10, antipsychotic_use: 4, antidepressant_use: 3, stimulant_use: 3}
  ask: [persistent_erection, penis_pain, penis_swelling]
  workup: {first_line: [cbc, blood_gas, scrotal_ultrasound]}
  picture:
    zh: 阴茎持续勃起超过四小时，海绵体坚硬胀痛而龟头柔软，常在用药、海绵体注射后或血液病患者中发生，穿刺抽出暗黑色血液。
    en: A rigid, increasingly painful erection has lasted more than four hours while the glans stays soft, often after a drug or injection or in sickle cell disease. Aspirated blood is dark.
peyronie_disease:
  name: {zh: 阴茎海绵体硬结症, en: Peyronie disease}
  zh: [阴茎硬结症]
  en: [Peyronie's disease]
  icd10: N48.6
  specialties: [urology]
  urgency: routine
  prior: {band: rare, sex: male, ages: [18, 110], peak_age: [42, 68]}
  course: [weeks, months, years]
  findings:
    usual: [penile_curvature, penile_plaque]
    often: [penis_pain, poor_erection]
    sometimes: [dyspareunia, gradual_onset, progressive, anxiety]
    rarely: [low_mood, painless]
    against: [penis_ulcer, fever]
  risks: {diabetes: 2}
  ask: [penile_curvature, penile_plaque, penis_pain]
  workup: {first_line: [soft_tissue_ultrasound]}
  picture:
    zh: 中年男性阴茎背侧触及质硬斑块，勃起时疼痛并向一侧弯曲，逐渐影响性交，表面皮肤正常。
    en: A middle-aged man feels a firm plaque in the shaft of the penis. Erections are painful and bend to one side, making intercourse difficult, and the overlying skin is normal.
  sources: [medquad-5-0000207-6]
testicular_injury:
  name: {zh: 睾丸损伤, en: Testicular injury}
  zh: [睾丸(破裂|挫伤|挫裂伤)]
  en: [testicular (rupture|trauma|contusion)]
  icd10: S39.9
  specialties: [urology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, sex: male, peak_age: [12, 45], requires: [injury, direct_blow, sports_injury]}
  course: [sudden, hours, days]
  findings:
    always: [scrotum_pain]
    usual: [scrotal_blow, scrotum_swelling, testis_tenderness, testis_pain]
    often: [perineal_haematoma, severe_pain, disrupted_testis, nausea]
    sometimes: [vomiting, lower_abdomen_pain, testis_swelling, groin_radiation, scrotal_fluid, constant]
    rarely: [presyncope]
    against: [fever]
  ask: [scrotum_pain, scrotal_blow, scrotum_swelling]
  workup: {first_line: [scrotal_ultrasound, urinalysis], decisive: [scrotal_ultrasound]}
  picture:
    zh: 阴囊被踢或撞击后剧痛，伴恶心，阴囊肿胀青紫，睾丸触痛、轮廓不清，超声见白膜不连续及鞘膜腔积血。
    en: After a kick or blow to the scrotum there is severe pain and nausea with swelling and bruising. The testis is tender and hard to outline, and ultrasound shows blood around it or a torn capsule.
seminal_vesiculitis:
  name: {zh: 精囊炎, en: Seminal vesiculitis}
  icd10: N49.0
  specialties: [urology]
  urgency: routine
  prior: {band: rare, sex: male, ages: [15, 110], peak_age: [22, 50]}
  course: [days, weeks, months]
  findings:
    always: [haematospermia]
    often: [episodic, painful_ejaculation]
    sometimes: [perineum_discomfort, perineum_pain, lower_abdomen_pain, urinary_frequency, dysuria, urinary_urgency,
      painless, microscopic_haematuria, anxiety]
    rarely: [fever, low_libido]
    against: [hard_prostate]
  risks: {chronic_prostatitis: 4}
  ask: [haematospermia, episodic, painful_ejaculation]
  workup: {first_line: [semen_analysis, urinalysis, urinary_ultrasound], advanced: [pelvic_mri, psa]}
  picture:
    zh: 青壮年男性精液反复呈红色或咖啡色，可有射精痛、会阴及下腹隐痛和尿频，影像见精囊增大、积血。
    en: A young or middle-aged man repeatedly sees red or brown semen, sometimes with pain on ejaculation and a perineal ache. The seminal vesicles are enlarged and contain blood.
hypospadias:
  name: {zh: 尿道下裂, en: Hypospadias}
  icd10: Q54.9
  specialties: [urology, paediatrics]
  urgency: routine
  prior: {band: rare, sex: male, peak_age: [0, 6]}
  course: [days, months, years]
  findings:
    always: [ventral_meatus]
    usual: [penile_curvature, since_childhood]
    sometimes: [weak_stream, short_looking_penis, empty_scrotum, painless]
    rarely: [voiding_difficulty, ambiguous_genitalia, groin_mass]
    against: [fever]
  risks: {born_preterm: 2}
  ask: [ventral_meatus, penile_curvature, since_childhood]
  workup: {first_line: [urinary_ultrasound], advanced: [genetic_testing]}
  picture:
    zh: 男孩出生即见尿道口位于阴茎腹侧或阴囊处，阴茎向下弯曲，包皮堆积在背侧呈帽状，常需蹲位排尿。
    en: From birth a boy's urethra opens on the underside of the penis. The shaft curves downwards, the foreskin forms a hood on top, and the stream points at his feet.
  sources: [nhc-cp2019-066-dx]
concealed_penis:
  name: {zh: 隐匿性阴茎, en: Concealed penis}
  zh: [隐匿阴茎, 埋藏阴茎]
  en: [buried penis]
  icd10: Q55.6
  specialties: [urology, paediatrics]
  urgency: routine
  prior: {band: rare, sex: male, peak_age: [3, 14]}
  course: [months, years]
  findings:
    always: [short_looking_penis]
    usual: [since_childhood, tight_foreskin]
    sometimes: [long_foreskin, painless, weak_stream]
    rarely: [penis_redness, voiding_difficulty, dysuria, terminal_dribbling]
    against: [ventral_meatus, small_firm_testes]
  risks: {obesity: 3}
  ask: [short_looking_penis, since_childhood, tight_foreskin]
  workup: {first_line: [growth_assessment]}
  picture:
    zh: 男孩自幼阴茎外观短小呈鸟嘴状，包皮口狭窄，向后推压根部皮肤可显露发育正常的阴茎体，松手即回缩。
    en: A boy's penis has always looked very short and cone shaped under a tight foreskin. Pressing back the surrounding skin reveals a shaft of normal length, which retracts on release.
redundant_prepuce:
  name: {zh: 包皮过长症, en: Redundant prepuce needing treatment}
  parents: [long_foreskin]
  icd10: N47
  specialties: [urology]
  urgency: routine
  prior: {band: uncommon, sex: male, peak_age: [7, 35]}
  course: [months, years]
  findings:
    always: [long_foreskin]
    often: [since_childhood]
    sometimes: [penis_itch, penis_redness, episodic, penis_discomfort, painless]
    rarely: [premature_ejaculation, dysuria, penis_swelling]
    against: [tight_foreskin, trapped_foreskin, penis_mass]
  risks: {balanoposthitis: 3}
  ask: [tight_foreskin, penis_redness, penis_itch]
  workup: {first_line: [urinalysis]}
  picture:
    zh: 包皮自幼完全覆盖龟头和尿道口，用手可以上翻显露龟头，易积包皮垢，时有发红瘙痒。
    en: The foreskin has always covered the whole glans but can be drawn back by hand. Smegma collects beneath it, with occasional redness and itching.
male_infertility:
  name: {zh: 男性不育症, en: Male infertility}
  zh: [男性不育]
  en: [male factor infertility]
  icd10: N46
  specialties: [urology]
  urgency: routine
  prior: {band: uncommon, sex: male, ages: [18, 70], peak_age: [25, 42]}
  course: [months, years]
  findings:
    always: [infertility]
    usual: [abnormal_semen]
    sometimes: [bag_of_worms, testis_wasting, raised_fsh, low_testosterone, low_libido, anxiety]
    rarely: [poor_erection, premature_ejaculation, scrotum_discomfort]
  risks: {varicocele: 3, cryptorchidism: 5, mumps: 2, chemotherapy: 5}
  ask: [infertility, abnormal_semen]
  workup:
    first_line: [semen_analysis, sex_hormones, scrotal_ultrasound]
    advanced: [genetic_testing]
    decisive: [semen_analysis]
  picture:
    zh: 婚后性生活规律、未避孕一年以上而配偶未孕，女方检查正常，多次精液分析示精子数量少、活力差或无精子。
    en: A couple has tried for a baby for over a year and the woman's tests are normal. Repeated semen analyses show few, poorly motile or absent sperm.
  sources: [medquad-4-0000578-1]
klinefelter_syndrome:
  name: {zh: 克兰费尔特综合征, en: Klinefelter syndrome}
  zh: [克氏综合征, 先天性睾丸发育不全]
  icd10: Q98.4
  specialties: [endocrinology, urology]
  urgency: routine
  prior: {band: rare, sex: male, peak_age: [14, 38]}
  course: [months, years]
  findings:
    always: [xxy_karyotype]
    usual: [small_firm_testes, raised_fsh, abnormal_semen]
    often: [infertility, low_testosterone, breast_enlargement, sparse_body_hair, tall_thin_build, raised_lh]
    sometimes: [low_libido, poor_erection, absent_puberty, short_looking_penis, fatigue, intellectual_disability]
    against: [loss_of_smell]
  ask: [xxy_karyotype, small_firm_testes, raised_fsh]
  workup: {first_line: [sex_hormones, semen_analysis], advanced: [genetic_testing], decisive: [genetic_testing]}
  picture:
    zh: 身材高、四肢长的男性因不育或乳房发育就诊，胡须体毛稀少，睾丸小而硬，无精子，睾酮低而促性腺激素升高。
    en: A tall, long-limbed young man presents with infertility or breast enlargement. He has sparse facial hair, small firm testes and azoospermia, with low testosterone and high gonadotrophins.
  sources: [medquad-2-0003401-1]
