breast_cancer:
  name: {zh: 乳腺癌, en: Breast cancer}
  zh: [乳癌, 乳(腺|房)恶性肿瘤, 浸润性(导管|小叶)癌]
  en: [breast carcinoma, invasive (ductal|lobular) carcinoma]
  parents: [cancer]
  icd10: C50.9
  specialties: [surgery, oncology]
  urgency: routine
  prior: {band: common, peak_age: [40, 70], ages: [18, 110], male: 0.01}
  course: [days, weeks, months, years]
  findings:
    always: [breast_mass]
    usual: [hard_irregular_breast_mass, suspicious_breast_imaging, painless]
    often: [axillary_node_enlargement, progressive]
    sometimes: [breast_skin_dimpling, nipple_retraction, hard_fixed_nodes, axilla_mass, bloody_nipple_discharge,
      breast_pain, raised_ca153, found_on_screening, large_fast_growing_breast_mass, breast_enlargement]
    rarely: [breast_ulcer, breast_redness, weight_loss, bone_pain, supraclavicular_node_enlargement, fatigue,
      nipple_eczema, breast_swelling, arm_swelling, breast_tenderness]
    against: [benign_breast_imaging, premenstrual_pattern, fever, mobile_breast_mass]
  risks: {nulliparity: 1.3, postmenopausal: 1.5}
  family: {breast_cancer: 2.5, ovarian_cancer: 2}
  ask: [hard_irregular_breast_mass, breast_skin_dimpling, axillary_node_enlargement]
  workup: {first_line: [breast_ultrasound, mammography], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 中老年女性无意中发现乳房外上象限无痛性单发肿块，逐渐增大，质硬、边界不清、活动差，皮肤酒窝征或橘皮样变，乳头内陷，腋窝淋巴结肿大，钼靶见毛刺及簇状钙化。
    en: A woman over forty finds a painless, hard, irregular, poorly mobile lump, usually in the upper outer breast, with skin dimpling, nipple retraction or axillary nodes. Mammography shows a spiculated mass with clustered microcalcifications.
  sources: [medquad-1-0000027_1-5]
breast_fibroadenoma:
  name: {zh: 乳腺纤维腺瘤, en: Breast fibroadenoma}
  zh: [(乳房|乳腺|)纤维腺瘤, 乳腺纤维瘤]
  en: [fibroadenoma]
  icd10: D24
  specialties: [surgery]
  urgency: routine
  prior: {band: common, peak_age: [16, 36], ages: [10, 75], sex: female}
  course: [days, weeks, months, years]
  findings:
    always: [breast_mass]
    usual: [benign_breast_imaging, painless]
    often: [mobile_breast_mass]
    sometimes: [progressive, breast_pain, found_on_screening, gradual_onset]
    rarely: [breast_tenderness, premenstrual_pattern, breast_nodularity, breast_enlargement, breast_distension]
    against: [axillary_node_enlargement, breast_skin_dimpling, nipple_retraction, suspicious_breast_imaging,
      breast_redness, bloody_nipple_discharge]
  ask: [mobile_breast_mass, premenstrual_pattern, axillary_node_enlargement]
  workup: {first_line: [breast_ultrasound], advanced: [biopsy], decisive: [breast_ultrasound]}
  picture:
    zh: 年轻女性偶然摸到乳房单发无痛性肿块，生长缓慢，圆形或椭圆形，质韧如橡皮球，表面光滑、边界清楚、极易推动，超声见包膜完整的均匀低回声结节。
    en: A young woman notices a single painless breast lump that grows very slowly. It is round, rubbery, smooth, well-defined and slips freely under the fingers, and ultrasound shows an oval, circumscribed, hypoechoic mass.
  sources: [nhc-cp2019-084-dx]
fibrocystic_breast_change:
  name: {zh: 乳腺增生症, en: Fibrocystic breast change}
  zh: [乳腺(囊性|小叶|)增生(病|), 乳腺腺病]
  en: [fibrocystic (breast disease|change|disease)]
  icd10: N60.1
  specialties: [surgery]
  urgency: routine
  prior: {band: common, peak_age: [25, 50], ages: [13, 65], sex: female}
  course: [days, weeks, months, years]
  findings:
    usual: [breast_pain]
    often: [breast_nodularity, breast_mass, breast_tenderness, distending_pain, menses_worse, benign_breast_imaging,
      breast_distension, premenstrual_pattern]
    sometimes: [breast_cyst, emotion_worse, episodic, irritability, found_on_screening, dull_pain, symmetrical]
    rarely: [nipple_discharge, axilla_pain, shoulder_radiation, anxiety]
    against: [breast_skin_dimpling, axillary_node_enlargement, suspicious_breast_imaging, fever, breast_redness]
  ask: [premenstrual_pattern, breast_nodularity, bloody_nipple_discharge]
  workup: {first_line: [breast_ultrasound], advanced: [mammography], decisive: [breast_ultrasound]}
  picture:
    zh: 中青年女性双侧乳房周期性胀痛，月经前及生气后加重，经后减轻，可触及多发颗粒状、条索状或片状增厚，质韧、轻压痛、与周围分界不明显，超声见腺体紊乱和小囊肿。
    en: A premenopausal woman has bilateral breast aching and lumpiness that build before each period and ease afterwards. The breasts are diffusely nodular, ropy and tender, and ultrasound shows dense tissue with small simple cysts.
lactational_mastitis:
  name: {zh: 急性乳腺炎, en: Lactational mastitis}
  zh: [(哺乳期|产褥期|)乳腺炎]
  en: [mastitis]
  icd10: O91.2
  specialties: [surgery, obstetrics]
  urgency: urgent
  prior: {band: common, peak_age: [22, 40], ages: [14, 52], sex: female, requires: [breastfeeding, postpartum]}
  course: [hours, days]
  findings:
    usual: [breast_redness, fever, breast_tenderness, breast_swelling, leukocytosis, breast_pain]
    often: [breast_mass, breast_warmth, milk_stasis, chills, cracked_nipple, malaise, raised_crp, distending_pain]
    sometimes: [high_fever, axillary_node_enlargement, muscle_pain, headache, tachycardia, fatigue, rigors, nipple_pain,
      breast_distension, throbbing_pain, neutrophilia]
    rarely: [nausea, anorexia]
    against: [breast_collection, fluctuance]
  risks: {breastfeeding: 4}
  ask: [breastfeeding, breast_redness, breast_collection]
  workup: {first_line: [cbc, breast_ultrasound], advanced: [wound_culture], decisive: [breast_ultrasound]}
  picture:
    zh: 初产妇产后三四周哺乳时乳头皲裂、乳汁淤积，一侧乳房胀痛，局部红肿发热并有压痛性硬块，伴寒战高热，同侧腋窝淋巴结肿痛，白细胞升高。
    en: A breastfeeding woman a few weeks after delivery, with a cracked nipple or blocked duct, has a painful, red, hot, firm wedge in one breast. She has fever, chills and flu-like aches, with tender axillary nodes.
  sources: [nhc-cp2019-089-dx]
breast_abscess:
  name: {zh: 乳腺脓肿, en: Breast abscess}
  zh: [乳房脓肿]
  icd10: N61
  specialties: [surgery]
  urgency: urgent
  prior: {band: rare, peak_age: [22, 45], male: 0.02}
  course: [days, weeks]
  findings:
    always: [breast_pain, breast_mass]
    usual: [breast_collection, breast_redness, breast_tenderness, fever, leukocytosis]
    often: [fluctuance, breast_swelling, breast_warmth, antibiotic_failure]
    sometimes: [throbbing_pain, chills, axillary_node_enlargement, skin_pus, high_fever, milk_stasis, nipple_discharge,
      malaise, fatigue, raised_crp, progressive, distending_pain, severe_pain, breast_ulcer]
  risks: {breastfeeding: 4, postpartum: 1.5, lactational_mastitis: 5, diabetes: 2}
  ask: [breast_collection, antibiotic_failure, breastfeeding]
  workup: {first_line: [breast_ultrasound, cbc], advanced: [wound_culture], decisive: [breast_ultrasound]}
  picture:
    zh: 哺乳期乳房红肿疼痛数日，抗感染后仍高热，肿块呈搏动性跳痛，中央变软有波动感，皮肤红亮，超声见厚壁液性暗区，穿刺抽出脓液。
    en: A breastfeeding woman has fever and a throbbing, red, tender breast lump that persists through days of antibiotics. The lump is fluctuant, ultrasound shows a thick-walled fluid collection and aspiration yields pus.
periductal_mastitis:
  name: {zh: 非哺乳期乳腺炎, en: Non-lactational mastitis}
  zh: [浆细胞性乳腺炎, 肉芽肿性(小叶性|)乳腺炎, 乳腺导管扩张症]
  en: [(periductal|granulomatous|plasma cell) mastitis, duct ectasia]
  icd10: N61
  specialties: [surgery]
  urgency: routine
  prior: {band: rare, peak_age: [28, 50], male: 0.02}
  course: [weeks, months]
  findings:
    usual: [breast_mass, breast_pain]
    often: [periareolar_lesion, breast_redness, nipple_retraction, breast_tenderness, episodic, breast_duct_lesion]
    sometimes: [nipple_discharge, sinus_tract, breast_ulcer, breast_collection, axillary_node_enlargement,
      antibiotic_failure, breast_swelling]
    against: [breastfeeding, high_fever]
  risks: {smoking: 3}
  ask: [periareolar_lesion, nipple_retraction, breastfeeding]
  workup: {first_line: [breast_ultrasound], advanced: [biopsy, wound_culture], decisive: [biopsy]}
  picture:
    zh: 非哺乳期的中青年女性乳晕旁出现疼痛性肿块，局部红肿而全身反应轻，常有乳头内陷和粉刺样溢液，反复化脓破溃形成窦道，迁延难愈。
    en: A woman outside lactation, often a smoker, has a tender, red mass beside the areola with nipple inversion and a thick discharge. Fever is slight, and the lesion repeatedly suppurates and drains through a sinus.
intraductal_papilloma:
  name: {zh: 乳管内乳头状瘤, en: Intraductal papilloma}
  zh: [(乳腺|)导管内乳头状瘤]
  en: [duct papilloma]
  icd10: D24
  specialties: [surgery]
  urgency: routine
  prior: {band: uncommon, peak_age: [35, 55], ages: [16, 90], sex: female}
  course: [days, weeks, months, years]
  findings:
    always: [nipple_discharge]
    usual: [bloody_nipple_discharge, breast_duct_lesion]
    often: [painless, episodic]
    sometimes: [breast_mass, subareolar_disc, benign_breast_imaging]
    rarely: [breast_pain, periareolar_lesion]
    against: [axillary_node_enlargement, breast_skin_dimpling, suspicious_breast_imaging, galactorrhoea]
  ask: [bloody_nipple_discharge, breast_mass, axillary_node_enlargement]
  workup: {first_line: [breast_ultrasound, mammography], advanced: [ductoscopy, biopsy], decisive: [ductoscopy, biopsy]}
  picture:
    zh: 四十余岁经产妇一侧乳头单孔间断溢出血性或棕黄色液体，污染内衣，挤压乳晕某处即有溢液，偶可触及乳晕下质软小结节，超声见扩张导管内实性小结节。
    en: A woman in her forties has spontaneous bloody or serous discharge from a single duct of one nipple, staining her bra. Pressure at one point on the areola reproduces it, and ultrasound shows a small nodule inside a dilated duct.
  sources: [nhc-cp2019-084-dx]
paget_disease_of_breast:
  name: {zh: 乳头湿疹样癌, en: Paget disease of the breast}
  zh: [(乳房|乳腺|乳头)(Paget|佩吉特)病, 湿疹样乳腺癌]
  en: [Paget's disease of (breast|nipple), Paget disease of nipple]
  parents: [cancer]
  icd10: C50.0
  specialties: [surgery, oncology]
  urgency: routine
  prior: {band: very_rare, peak_age: [48, 75], ages: [25, 110], sex: female}
  course: [months, years]
  findings:
    always: [nipple_eczema]
    often: [nipple_itch, nipple_ulcer, breast_mass, progressive, skin_crusting]
    sometimes: [nipple_discharge, nipple_pain, nipple_retraction, burning, suspicious_breast_imaging,
      axillary_node_enlargement, weeping_skin]
    against: [fever]
  family: {breast_cancer: 2}
  ask: [nipple_eczema, breast_mass, nipple_discharge]
  workup: {first_line: [mammography, breast_ultrasound], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 中老年女性单侧乳头瘙痒、灼痛，乳头乳晕皮肤发红粗糙、脱屑、糜烂渗出、反复结痂，外用激素数月仍进展，乳头渐被破坏，可触及乳晕下肿块。
    en: An older woman has months of itching, scaling, crusting and oozing of one nipple that spreads to the areola and persists despite steroid cream. The nipple becomes eroded and an underlying mass may be felt.
gynaecomastia:
  name: {zh: 男性乳房发育, en: Gynaecomastia}
  zh: [男性乳(腺|房)发育(症|), 男性乳腺增生]
  parents: [breast_enlargement]
  icd10: N62
  specialties: [surgery, endocrinology]
  urgency: routine
  prior: {band: uncommon, peak_age: [13, 75], sex: male}
  course: [weeks, months, years]
  findings:
    usual: [breast_enlargement, subareolar_disc]
    often: [breast_pain, breast_tenderness, breast_mass]
    sometimes: [distending_pain, low_libido, low_testosterone, symmetrical, mobile_breast_mass, progressive, painless,
      breast_distension, nipple_pain]
    rarely: [testis_wasting]
    against: [bloody_nipple_discharge, breast_skin_dimpling, axillary_node_enlargement]
  risks: {cirrhosis: 4, potassium_retaining_drug: 5, obesity: 2}
  ask: [subareolar_disc, testis_mass, new_medication]
  workup:
    first_line: [breast_ultrasound, liver_function, sex_hormones]
    advanced: [hcg, thyroid_function, scrotal_ultrasound]
    decisive: [breast_ultrasound]
  picture:
    zh: 青春期男孩或老年男性一侧或双侧乳房增大，轻度胀痛，乳晕下可触及以乳头为中心的盘状质韧组织，活动好，可有肝硬化或服用螺内酯等药物史。
    en: An adolescent boy or older man has enlargement and mild tenderness of one or both breasts. A rubbery, mobile disc of tissue lies concentrically beneath the nipple, sometimes with liver disease or a drug such as spironolactone.
phyllodes_tumour:
  name: {zh: 乳腺叶状肿瘤, en: Phyllodes tumour}
  zh: [(乳腺|乳房|)分叶状肿瘤, 叶状囊肉瘤]
  en: [cystosarcoma phyllodes]
  icd10: D48.6
  specialties: [surgery]
  urgency: routine
  prior: {band: rare, sex: female, peak_age: [35, 55]}
  course: [weeks, months, years]
  findings:
    always: [breast_mass]
    usual: [large_fast_growing_breast_mass, painless]
    often: [mobile_breast_mass, progressive, breast_enlargement]
    sometimes: [breast_pain, benign_breast_imaging, suspicious_breast_imaging, breast_distension]
    rarely: [breast_ulcer]
    against: [axillary_node_enlargement, nipple_retraction, fever]
  risks: {breast_fibroadenoma: 3}
  ask: [breast_mass, large_fast_growing_breast_mass, painless]
  workup: {first_line: [breast_ultrasound, mammography], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 中年女性乳房原有的肿块在数月内迅速长大，体积大、分叶状、边界清楚可推动，表面皮肤菲薄、静脉扩张。
    en: A middle-aged woman's smooth, mobile breast lump grows quickly over months into a large lobulated mass, with stretched shiny skin and prominent veins over it.
galactocele:
  name: {zh: 积乳囊肿, en: Galactocele}
  zh: [乳汁潴留(性|)囊肿]
  en: [milk cyst]
  icd10: O92.7
  specialties: [surgery]
  urgency: routine
  prior: {band: rare, sex: female, peak_age: [23, 40], requires: [breastfeeding, postpartum]}
  course: [days, weeks, months]
  findings:
    always: [breast_mass]
    usual: [breast_cyst, milky_breast_cyst]
    often: [painless, mobile_breast_mass, milk_stasis, benign_breast_imaging]
    sometimes: [breast_distension, breast_pain]
    rarely: [breast_tenderness, nipple_discharge]
    against: [fever, breast_redness, breast_skin_dimpling]
  ask: [breast_mass, breast_cyst, milky_breast_cyst]
  workup: {first_line: [breast_ultrasound], advanced: [biopsy]}
  picture:
    zh: 哺乳期或断奶后乳房出现圆形光滑、有囊性感的肿块，皮色正常，轻微胀感，穿刺抽出乳汁或乳酪样物。
    en: During breastfeeding or soon after weaning a woman finds a smooth, round, painless lump under normal skin. A needle draws off thick milk.
accessory_breast:
  name: {zh: 副乳, en: Accessory breast}
  zh: [副乳(腺|房)]
  en: [polymastia]
  icd10: Q83.1
  specialties: [surgery]
  urgency: routine
  prior: {band: uncommon, male: 0.03, peak_age: [20, 45]}
  course: [weeks, months, years]
  findings:
    always: [axilla_mass]
    usual: [axillary_breast_tissue]
    often: [premenstrual_pattern, axilla_pain, menses_worse, symmetrical]
    sometimes: [distending_pain, painless, progressive, breast_pain]
    against: [fever, hard_fixed_nodes, weight_loss]
  risks: {pregnant: 2, breastfeeding: 3}
  ask: [axilla_mass, axillary_breast_tissue, premenstrual_pattern]
  workup: {first_line: [breast_ultrasound]}
  picture:
    zh: 女性腋前或腋下有柔软隆起，多为双侧，经前、孕期或哺乳期增大胀痛，超声见皮下腺体样回声。
    en: A woman has soft pads of tissue at the front of one or both armpits that swell and ache before periods and in pregnancy. Ultrasound shows glandular tissue.
inflammatory_breast_cancer:
  name: {zh: 炎性乳腺癌, en: Inflammatory breast cancer}
  zh: [炎性乳癌]
  en: [inflammatory carcinoma of breast]
  parents: [cancer]
  icd10: C50.9
  specialties: [surgery]
  urgency: urgent
  prior: {band: very_rare, sex: female, ages: [18, 110], peak_age: [35, 62]}
  course: [weeks, months]
  findings:
    usual: [breast_redness, breast_swelling, breast_skin_dimpling, axillary_node_enlargement, progressive]
    often: [breast_warmth, breast_enlargement, antibiotic_failure, suspicious_breast_imaging, breast_mass, breast_pain]
    sometimes: [nipple_retraction, breast_tenderness, skin_thickening, supraclavicular_node_enlargement]
    rarely: [weight_loss, fatigue]
    against: [high_fever, leukocytosis, breast_collection]
  ask: [breast_redness, breast_swelling, breast_skin_dimpling]
  workup: {first_line: [breast_ultrasound, mammography], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 一侧乳房在数周内弥漫增大变硬，皮肤大片发红、水肿呈橘皮样，皮温高而体温正常，抗炎治疗效果差，腋窝淋巴结肿大。
    en: Over a few weeks one breast becomes large, heavy, red and warm, with thick orange-peel skin and enlarged armpit nodes. Her temperature is normal and the change persists through antibiotics.
