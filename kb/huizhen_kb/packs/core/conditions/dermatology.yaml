atopic_dermatitis:
  name: {zh: 特应性皮炎, en: Atopic dermatitis}
  zh: [(异位性|遗传过敏性)皮炎, 婴儿湿疹, 奶癣]
  en: [(atopic|infantile|flexural) eczema]
  parents: [atopy]
  icd10: L20.9
  specialties: [dermatology, paediatrics]
  urgency: routine
  prior: {band: common, peak_age: [0.15, 25]}
  course: [weeks, months, years]
  findings:
    always: [itch, rash]
    usual: [skin_dryness, episodic, erythematous_patches, flexural_rash, intense_itch]
    often: [excoriations, lichenification, papules, face_rash, skin_scaling, symmetrical, raised_ige, since_childhood, night_itch, eosinophilia]
    sometimes: [weeping_skin, skin_crusting, hand_rash, insomnia, cold_exposure_worse, arm_rash, leg_rash, trunk_rash, blister, skin_fissures]
    against: [fever]
  risks: {atopy: 4, asthma: 3, allergic_rhinitis: 3}
  family: {atopy: 3, asthma: 2, allergic_rhinitis: 2}
  ask: [flexural_rash, atopy, skin_dryness, household_itch]
  workup: {advanced: [cbc, immunoglobulins, patch_test]}
  picture:
    zh: 自幼反复剧痒的皮疹，婴儿期在面颊渗出结痂，以后对称累及肘窝、腘窝和颈部，皮肤干燥、抓痕、苔藓样变，本人或家人有哮喘、过敏性鼻炎，IgE升高。
    en: A child from a family with asthma or hay fever has dry skin and a relapsing, very itchy red rash, on the cheeks in infancy and later in the elbow and knee creases, thickened by scratching and disturbing sleep.
  sources: [medquad-4-0000316-1]
eczema:
  name: {zh: 湿疹, en: Eczema}
  zh: [(慢性|急性|钱币状|乏脂性)湿疹, 汗疱疹]
  en: [(nummular|discoid|dyshidrotic|asteatotic|hand) (eczema|dermatitis), pompholyx]
  icd10: L30.9
  specialties: [dermatology]
  urgency: routine
  prior: {band: very_common, peak_age: [18, 78]}
  course: [days, weeks, months, years]
  findings:
    always: [itch, rash]
    usual: [erythematous_patches, papules, episodic]
    often: [symmetrical, weeping_skin, excoriations, skin_scaling, intense_itch, lichenification, skin_crusting, leg_rash]
    sometimes: [blister, polymorphic_rash, hand_rash, arm_rash, trunk_rash, whole_body_rash, skin_dryness, skin_fissures, skin_hyperpigmentation, night_itch, skin_erosions, heat_exposure_worse, eosinophilia, raised_ige, redness]
    against: [fever, fungal_hyphae, silvery_scale, wheals]
  risks: {atopy: 2}
  ask: [weeping_skin, symmetrical, contact_exposure, household_itch]
  workup: {advanced: [skin_scraping, patch_test]}
  picture:
    zh: 四肢、手足或躯干对称出现红斑、丘疹、丘疱疹，边界不清，瘙痒剧烈，搔抓后糜烂渗出、结痂，反复发作，日久皮肤粗糙肥厚、色素沉着。
    en: An adult has recurring, symmetrical, very itchy, poorly defined red patches with papules and tiny blisters on the hands or limbs. They weep and crust when scratched and become dry, cracked and thick with time.
  sources: [medquad-4-0000316-1]
contact_dermatitis:
  name: {zh: 接触性皮炎, en: Contact dermatitis}
  zh: [过敏性皮炎, (刺激性|化妆品|染发|尿布)皮炎]
  en: [(allergic|irritant) dermatitis, (nappy|diaper) rash]
  icd10: L25.9
  specialties: [dermatology]
  urgency: routine
  prior: {band: common, peak_age: [15, 65], male: 0.7}
  course: [hours, days, weeks]
  findings:
    always: [rash]
    usual: [itch, contact_exposure, erythematous_patches, redness]
    often: [sharply_demarcated, papules, blister, swelling, burning]
    sometimes: [face_rash, hand_rash, arm_rash, weeping_skin, skin_scaling, eyelid_swelling, intense_itch, skin_fissures, allergen_exposure, scalp_itch, bullae, wrist_rash, skin_dryness]
    against: [fever, mucosal_erosions]
  risks: {atopy: 1.5, chemical_exposure: 2}
  ask: [contact_exposure, sharply_demarcated, new_medication]
  workup: {advanced: [patch_test], decisive: [patch_test]}
  picture:
    zh: 染发、贴膏药、换化妆品或戴金属饰物后数小时至数日，接触处出现边界清楚的红斑、肿胀、丘疹和水疱，形状与接触物一致，瘙痒灼热，脱离后好转。
    en: A day or two after touching a plant, nickel, dye or a new product, an itchy red rash with swelling and small blisters appears just where contact occurred, in streaks or with a sharp outline, and fades on avoidance.
seborrhoeic_dermatitis:
  name: {zh: 脂溢性皮炎, en: Seborrhoeic dermatitis}
  zh: [脂溢性湿疹]
  en: [seborrhoeic eczema]
  icd10: L21.9
  specialties: [dermatology]
  urgency: self_care
  prior: {band: common, peak_age: [18, 60], male: 1.5}
  course: [weeks, months, years]
  findings:
    usual: [greasy_scale, itch, erythematous_patches]
    often: [scalp_itch, scalp_rash, seborrhoeic_distribution, face_rash, oily_skin, episodic]
    sometimes: [chest_rash, hair_loss, emotion_worse, cold_exposure_worse, face_redness, skin_crusting, papules]
    against: [fever, silvery_scale, comedones]
  risks: {parkinson_disease: 3, hiv_infection: 4}
  ask: [greasy_scale, seborrhoeic_distribution, extensor_rash]
  workup: {advanced: [skin_scraping]}
  picture:
    zh: 头皮、眉间、鼻唇沟、耳后及胸前反复出现黄红色斑片，上覆油腻性鳞屑，头屑多、皮肤出油，轻度瘙痒，熬夜和紧张时加重。
    en: Dandruff and mildly itchy pink patches with greasy yellow flakes keep returning on the scalp, eyebrows, sides of the nose, ears and mid chest, worse in winter and under stress.
lichen_simplex:
  name: {zh: 神经性皮炎, en: Lichen simplex chronicus}
  zh: [慢性单纯性苔藓]
  en: [neurodermatitis, lichen simplex]
  icd10: L28.0
  specialties: [dermatology]
  urgency: routine
  prior: {band: common, peak_age: [25, 60]}
  course: [months, years]
  findings:
    always: [itch]
    usual: [lichenification, intense_itch, rash, episodic]
    often: [excoriations, papules, sharply_demarcated, night_itch, emotion_worse]
    sometimes: [elbow_rash, skin_scaling, skin_hyperpigmentation, insomnia, anxiety, skin_dryness, lower_leg_rash, life_stress]
    against: [fever, weeping_skin, blister]
  ask: [lichenification, emotion_worse, weeping_skin]
  workup: {advanced: [skin_scraping]}
  picture:
    zh: 颈后、肘部或骶尾部阵发性剧痒，先痒后起疹，反复搔抓形成扁平丘疹并融合成边界清楚的肥厚斑块，皮纹加深、干燥，紧张失眠时加重。
    en: One reachable patch on the nape, elbow or ankle itches in bouts, especially under stress or at night. Habitual rubbing has made it a dry, thick, leathery, darkened plaque with exaggerated skin lines.
urticaria:
  name: {zh: 荨麻疹, en: Urticaria}
  zh: [(急性|慢性)荨麻疹, 寻麻疹]
  en: [hives, nettle rash]
  icd10: L50.9
  specialties: [dermatology, emergency]
  urgency: routine
  prior: {band: common, peak_age: [5, 55], male: 0.7}
  course: [hours, days, weeks, months]
  findings:
    always: [rash, itch]
    usual: [wheals, fleeting_lesions]
    often: [whole_body_rash, episodic, intense_itch, erythematous_patches, dermographism, sudden_onset, whole_body_itch, self_limiting, trunk_rash]
    sometimes: [allergen_exposure, lip_swelling, eyelid_swelling, new_medication, recent_infection, night_itch, cold_exposure_worse, heat_exposure_worse, limb_rash, excoriations, raised_ige]
    rarely: [abdomen_pain, chest_tightness]
    against: [hypotension, wheeze, skin_scaling, blister]
  risks: {atopy: 2}
  ask: [fleeting_lesions, dyspnoea, lip_swelling, allergen_exposure]
  workup: {advanced: [cbc]}
  picture:
    zh: 进食海鲜、感染或受风后皮肤突然瘙痒，出现大小不等的红色或苍白色风团，此起彼伏，数小时内消退不留痕迹，皮肤划痕征阳性。
    en: Very itchy raised pink or pale welts of varying size spring up anywhere on the body, sometimes after a food, drug or infection. Each fades within hours without a mark while new ones appear elsewhere.
  sources: [medquad-4-0000482-1]
drug_eruption:
  name: {zh: 药疹, en: Exanthematous drug eruption}
  zh: [药物性皮炎, 药物(性|)皮疹]
  en: [drug (rash|eruption|exanthem)]
  icd10: L27.0
  specialties: [dermatology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [18, 75]}
  course: [hours, days]
  findings:
    always: [rash]
    usual: [itch, rash_after_drug, whole_body_rash, maculopapular_rash]
    often: [new_medication, antibiotic_use, symmetrical, trunk_rash, erythematous_patches, limb_rash, papules]
    sometimes: [fever, eosinophilia, high_risk_rash_drug, wheals, face_rash, skin_scaling, sudden_onset, leukocytosis, pustules]
    against: [mucosal_erosions, nikolsky_sign, koplik_spots]
  risks: {drug_allergy: 3, anticonvulsant_use: 3, nsaid_use: 1.5, herbal_remedy_use: 1.5}
  ask: [new_medication, mucosal_erosions, fever, face_swelling]
  workup: {first_line: [cbc, liver_function, renal_function]}
  picture:
    zh: 使用抗生素、解热镇痛药等数日至两周后，躯干四肢突然出现对称、密集的鲜红色斑丘疹，瘙痒明显，可有低热，一般情况好，停药后消退。
    en: One to two weeks into a new antibiotic or other medicine, a symmetrical itchy red measles-like rash spreads from the trunk to the limbs. The patient is fairly well with normal mucosae, and it clears after the drug is stopped.
fixed_drug_eruption:
  name: {zh: 固定性药疹, en: Fixed drug eruption}
  zh: [固定(型|性)(药疹|红斑)]
  icd10: L27.1
  specialties: [dermatology]
  urgency: routine
  prior: {band: rare, peak_age: [18, 60]}
  course: [hours, days]
  findings:
    always: [rash]
    usual: [dusky_round_patch, same_site_recurrence, rash_after_drug]
    often: [residual_pigmentation, itch, burning, sharply_demarcated, new_medication]
    sometimes: [blister, genital_rash, genital_ulcer, lip_ulcer, skin_erosions, hand_rash, high_risk_rash_drug, antibiotic_use]
    against: [high_fever, whole_body_rash]
  risks: {nsaid_use: 3, drug_allergy: 3}
  ask: [same_site_recurrence, new_medication, residual_pigmentation]
  workup: {advanced: [biopsy]}
  picture:
    zh: 每次服用磺胺或止痛药后数小时，口唇、龟头或手背同一部位出现圆形水肿性紫红斑，边界清楚，可起疱糜烂，消退后留下持久的灰黑色斑。
    en: Hours after each dose of the same painkiller or antibiotic, a round, sharply outlined dusky red patch burns and may blister at the identical spot on the lip, genitals or hand, leaving a brown stain.
stevens_johnson_syndrome:
  name: {zh: Stevens-Johnson综合征及中毒性表皮坏死松解症, en: Stevens-Johnson syndrome or toxic epidermal necrolysis}
  zh: [重症多形(性|)红斑, 中毒性表皮坏死松解(症|), 大疱性表皮(坏死|)松解(型|性)药疹, 重症药疹, stevens johnson综合征]
  en: [stevens johnson, toxic epidermal necrolysis, SJS]
  icd10: L51.1
  specialties: [dermatology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [15, 75]}
  course: [days]
  findings:
    always: [rash]
    usual: [mucosal_erosions, fever, blister, skin_sloughing, nikolsky_sign, rash_after_drug, pain, whole_body_rash]
    often: [eye_redness, target_lesions, bullae, new_medication, high_risk_rash_drug, mouth_pain, skin_erosions, sore_throat, malaise, high_fever, erythematous_patches]
    sometimes: [genital_ulcer, odynophagia, eye_discharge, raised_transaminases, tachycardia, burning, itch, antibiotic_use, flaccid_bullae, photophobia, cough]
  risks: {anticonvulsant_use: 8, hiv_infection: 5}
  ask: [mucosal_erosions, nikolsky_sign, new_medication, eye_redness]
  workup: {first_line: [cbc, electrolytes, renal_function, liver_function, glucose], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 服别嘌醇、卡马西平或磺胺一至三周后高热，全身暗红斑及靶形损害迅速融合起疱，皮肤触痛、表皮大片剥脱如烫伤，尼氏征阳性，口、眼、外阴黏膜糜烂。
    en: Weeks after starting allopurinol, an anticonvulsant or a sulfonamide, fever and sore throat give way to painful dusky spots that blister and peel in sheets. The lips, mouth, eyes and genitals are raw and the Nikolsky sign is positive.
  sources: [medquad-2-0005889-2]
dress_syndrome:
  name: {zh: 药物超敏反应综合征, en: Drug reaction with eosinophilia and systemic symptoms}
  zh: [药物超敏综合征, DRESS综合征]
  en: [DRESS syndrome, drug hypersensitivity syndrome]
  icd10: T88.7
  specialties: [dermatology]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [20, 72]}
  course: [days, weeks]
  findings:
    always: [rash, fever]
    usual: [eosinophilia, raised_transaminases, whole_body_rash, lymph_node_enlargement, face_swelling, itch]
    often: [rash_after_drug, high_risk_rash_drug, new_medication, maculopapular_rash, atypical_lymphocytes, leukocytosis, high_fever, malaise]
    sometimes: [erythroderma, skin_scaling, raised_creatinine, jaundice, liver_enlargement, sore_throat]
    against: [nikolsky_sign]
  risks: {anticonvulsant_use: 8, gout: 3}
  ask: [new_medication, face_swelling, lymph_node_enlargement]
  workup: {first_line: [cbc, blood_smear, liver_function, renal_function, urinalysis], advanced: [biopsy, troponin]}
  picture:
    zh: 服抗癫痫药或别嘌醇二至八周后高热，全身弥漫红色斑丘疹并脱屑，颜面水肿，多处淋巴结肿大，嗜酸性粒细胞和转氨酶升高，停药后仍迁延。
    en: Two to eight weeks after an anticonvulsant or allopurinol is begun, high fever comes with a widespread red rash, a swollen face and enlarged nodes. Blood shows eosinophilia, atypical lymphocytes and hepatitis.
erythema_multiforme:
  name: {zh: 多形红斑, en: Erythema multiforme}
  zh: [多形性红斑]
  icd10: L51.9
  specialties: [dermatology]
  urgency: routine
  prior: {band: rare, peak_age: [10, 40]}
  course: [days, weeks]
  findings:
    always: [rash]
    usual: [target_lesions, symmetrical, erythematous_patches, limb_rash]
    often: [hand_rash, itch, papules, blister, foot_rash]
    sometimes: [mouth_ulcer, burning, low_grade_fever, recent_infection, episodic, joint_pain, polymorphic_rash, new_medication, lip_blister, extensor_rash]
    against: [nikolsky_sign, skin_sloughing]
  risks: {herpes_simplex: 6}
  ask: [target_lesions, mucosal_erosions, herpes_simplex, new_medication]
  workup: {advanced: [cbc, biopsy]}
  picture:
    zh: 青年人唇疱疹或呼吸道感染后，手足背、前臂对称出现水肿性红斑和丘疹，中央暗紫或起疱，呈同心圆靶形，轻痒，可有少量口腔糜烂，两三周消退。
    en: A week or so after a cold sore, a young adult has symmetrical round lesions on the hands, feet and forearms, each with a dark or blistered centre and concentric rings like a target. A few mouth sores may accompany them.
  sources: [medquad-2-0002157-1]
erythema_nodosum:
  name: {zh: 结节性红斑, en: Erythema nodosum}
  zh: [结节红斑]
  icd10: L52
  specialties: [dermatology, rheumatology]
  urgency: routine
  prior: {band: rare, peak_age: [18, 45], male: 0.2}
  course: [days, weeks]
  findings:
    usual: [tender_shin_nodules, lower_leg_pain, tenderness, symmetrical]
    often: [joint_pain, raised_esr, low_grade_fever, erythematous_patches, warmth]
    sometimes: [recent_respiratory_infection, sore_throat, raised_aso, fatigue, bruising, ankle_swelling, raised_crp, episodic, bilateral_hilar_adenopathy]
    against: [skin_ulcer, fluctuance]
  risks: {sarcoidosis: 8, inflammatory_bowel_disease: 6, oestrogen_use: 2, tuberculosis_history: 2, behcet_disease: 8}
  ask: [tender_shin_nodules, sore_throat, cough, diarrhoea]
  workup: {first_line: [cbc, esr, aso, chest_xray, tuberculin_or_igra], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 青年女性咽痛后双侧胫前出现数个鲜红色皮下结节，略隆起，疼痛压痛，伴低热、关节痛，数周后转为青紫而消退，表皮始终完整。
    en: A young woman has several tender, warm, red lumps on both shins with low fever and aching ankles, often after a sore throat. They fade like bruises over weeks with the skin staying intact.
psoriasis:
  name: {zh: 银屑病, en: Psoriasis}
  zh: [牛皮癣, 寻常(型|性)银屑病]
  en: [(plaque|guttate) psoriasis, psoriasis vulgaris]
  icd10: L40.0
  specialties: [dermatology]
  urgency: routine
  prior: {band: common, peak_age: [15, 65], male: 1.2}
  course: [weeks, months, years]
  findings:
    always: [rash, skin_scaling]
    usual: [silvery_scale, erythematous_patches, auspitz_sign, sharply_demarcated]
    often: [itch, extensor_rash, scalp_rash, episodic, papules, trunk_rash, cold_exposure_worse, whole_body_rash, elbow_rash]
    sometimes: [nail_pitting, knee_rash, koebner_phenomenon, joint_pain, recent_respiratory_infection, symmetrical, limb_rash, thickened_nails, emotion_worse, skin_thickening]
    rarely: [erythroderma, pustules]
    against: [fungal_hyphae, blister, weeping_skin]
  family: {psoriasis: 5}
  ask: [silvery_scale, extensor_rash, nail_pitting, joint_pain]
  workup: {advanced: [dermoscopy, biopsy]}
  picture:
    zh: 头皮、肘膝伸侧和腰骶部反复出现边界清楚的红色斑块，上覆多层银白色鳞屑，刮除后见薄膜及点状出血，冬重夏轻，头发成束，甲有点状凹陷。
    en: Well-defined raised red plaques with thick silvery scale recur for years on the elbows, knees, scalp and lower back. Lifting the scale leaves pinpoint bleeding, the nails are pitted and a relative often has the same.
  sources: [medquad-7-0000059-3]
pityriasis_rosea:
  name: {zh: 玫瑰糠疹, en: Pityriasis rosea}
  icd10: L42
  specialties: [dermatology]
  urgency: self_care
  prior: {band: uncommon, peak_age: [10, 38]}
  course: [days, weeks]
  findings:
    always: [rash]
    usual: [herald_patch, trunk_rash, skin_scaling, erythematous_patches]
    often: [itch, back_rash, chest_rash, abdomen_rash]
    sometimes: [recent_respiratory_infection, papules, symmetrical, arm_rash, annular_rash, fine_scaly_macules, malaise]
    against: [fungal_hyphae, syphilis_serology_positive, high_fever, face_rash]
  ask: [herald_patch, risky_sex, new_medication]
  workup: {advanced: [skin_scraping, syphilis_serology]}
  picture:
    zh: 青年人躯干先出现一块较大的椭圆形淡红斑，一两周后躯干及四肢近端成批出现较小的同类斑疹，长轴与皮纹一致，边缘有细薄鳞屑，轻痒，六至八周自愈。
    en: A young adult has one oval salmon patch on the trunk, then a week or two later many smaller ones with a fine inner rim of scale, lying along the skin lines like a fir tree. Itch is slight and it clears in two months.
lichen_planus:
  name: {zh: 扁平苔藓, en: Lichen planus}
  icd10: L43.9
  specialties: [dermatology]
  urgency: routine
  prior: {band: rare, peak_age: [30, 62]}
  course: [weeks, months]
  findings:
    always: [rash]
    usual: [violaceous_papules, itch]
    often: [wrist_rash, intense_itch, oral_white_striae, lower_leg_rash, flexural_rash]
    sometimes: [koebner_phenomenon, residual_pigmentation, symmetrical, skin_scaling, mouth_pain, genital_rash, trunk_rash]
    against: [fever]
  risks: {hepatitis_c: 3}
  ask: [violaceous_papules, oral_white_striae, new_medication]
  workup: {first_line: [dermoscopy], advanced: [biopsy, hepatitis_serology], decisive: [biopsy]}
  picture:
    zh: 中年人腕屈侧、胫前出现紫红色多角形扁平丘疹，有蜡样光泽和细白网纹，瘙痒，抓痕处呈线状排列，颊黏膜可见白色网状条纹，消退后留色素。
    en: A middle-aged adult has very itchy, shiny, purple, flat-topped polygonal papules crossed by fine white lines on the inner wrists and shins, with a lacy white pattern inside the cheeks.
pemphigus:
  name: {zh: 天疱疮, en: Pemphigus}
  zh: [(寻常|落叶|红斑)型天疱疮]
  en: [pemphigus (vulgaris|foliaceus)]
  parents: [autoimmune_disease]
  icd10: L10.0
  specialties: [dermatology]
  urgency: urgent
  prior: {band: rare, peak_age: [40, 65]}
  course: [weeks, months]
  findings:
    always: [blister]
    usual: [flaccid_bullae, nikolsky_sign, skin_erosions, mouth_ulcer, acantholysis]
    often: [mucosal_erosions, pain, skin_crusting, trunk_rash, mouth_pain, weeping_skin]
    sometimes: [scalp_rash, itch, odynophagia, weight_loss, hypoalbuminaemia, episodic, whole_body_rash, erythematous_patches]
    against: [tense_bullae, subepidermal_blister, rash_after_drug]
  ask: [nikolsky_sign, mouth_ulcer, flaccid_bullae]
  workup: {first_line: [biopsy, skin_autoantibodies], advanced: [cbc, liver_function], decisive: [biopsy]}
  picture:
    zh: 中年人先有久不愈合的口腔糜烂，继而胸背、头皮外观正常的皮肤上起松弛性水疱，壁薄易破，糜烂面疼痛难愈，尼氏征阳性，病理见表皮内疱及棘层松解。
    en: A middle-aged adult has months of painful mouth erosions, then flaccid blisters on the trunk and scalp that break at once into raw areas. The skin shears with pressure, and biopsy shows acantholysis with intercellular IgG.
  sources: [nhc-cp2019-129-dx]
bullous_pemphigoid:
  name: {zh: 大疱性类天疱疮, en: Bullous pemphigoid}
  zh: [类天疱疮]
  en: [pemphigoid]
  parents: [autoimmune_disease]
  icd10: L12.0
  specialties: [dermatology]
  urgency: urgent
  prior: {band: rare, peak_age: [68, 92]}
  course: [weeks, months]
  findings:
    always: [blister]
    usual: [tense_bullae, itch, subepidermal_blister, erythematous_patches]
    often: [trunk_rash, limb_rash, intense_itch, eosinophilia, skin_erosions, whole_body_rash]
    sometimes: [wheals, skin_crusting, flexural_rash, excoriations, raised_ige, episodic]
    against: [nikolsky_sign, acantholysis, mucosal_erosions]
  risks: {ischaemic_stroke: 2, parkinson_disease: 2, alzheimer_disease: 2}
  ask: [tense_bullae, nikolsky_sign, mouth_ulcer]
  workup: {first_line: [biopsy, skin_autoantibodies], advanced: [cbc], decisive: [biopsy]}
  picture:
    zh: 老年人先有瘙痒性红斑，随后躯干和四肢屈侧出现紧张性大疱，疱壁厚、不易破，疱液清亮，尼氏征阴性，黏膜少受累，病理为表皮下疱、基底膜带线状沉积。
    en: An elderly person has weeks of itch and hive-like plaques, then large tense clear blisters on the trunk and flexures that stay intact for days. The mouth is usually spared and biopsy shows a subepidermal split with linear IgG.
acne:
  name: {zh: 痤疮, en: Acne}
  zh: [寻常(性|型|)痤疮, 青春痘]
  en: [acne vulgaris]
  icd10: L70.0
  specialties: [dermatology]
  urgency: routine
  prior: {band: common, peak_age: [13, 30], ages: [8, 60]}
  course: [weeks, months, years]
  findings:
    always: [rash]
    usual: [comedones, face_rash, papules]
    often: [pustules, oily_skin, episodic, skin_scarring]
    sometimes: [back_rash, chest_rash, menses_worse, painful_red_nodule, residual_pigmentation, follicular_lesions, tenderness, emotion_worse, itch]
    against: [fever]
  risks: {polycystic_ovary_syndrome: 3, steroid_use: 2}
  ask: [comedones, skin_scarring, irregular_periods]
  workup: {advanced: [sex_hormones]}
  picture:
    zh: 青少年面部及胸背皮肤油腻，反复出现黑头、白头粉刺、红色丘疹和脓疱，重者有结节囊肿，留下色素和凹陷瘢痕，熬夜及经前加重。
    en: A teenager with oily skin has blackheads, whiteheads, red pimples and pustules on the face, chest and back, flaring before periods. Deeper nodules leave dark marks and pitted scars.
  sources: [medquad-4-0000005-1]
rosacea:
  name: {zh: 玫瑰痤疮, en: Rosacea}
  zh: [酒(渣|糟)鼻]
  en: [acne rosacea]
  icd10: L71.9
  specialties: [dermatology]
  urgency: routine
  prior: {band: uncommon, peak_age: [28, 58], male: 0.4}
  course: [months, years]
  findings:
    usual: [face_redness, central_facial_redness, telangiectasia, flushing]
    often: [papules, pustules, face_rash, heat_exposure_worse, burning, episodic, sunlight_worse]
    sometimes: [alcohol_worse, emotion_worse, eye_dryness, gritty_eye, skin_dryness, itch, irritant_food]
    against: [comedones, joint_pain, ana_positive, fever]
  ask: [flushing, telangiectasia, comedones, joint_pain]
  workup: {advanced: [dermoscopy, ana]}
  picture:
    zh: 中年女性鼻部和两颊阵发潮红、灼热，遇热、日晒、饮酒或辛辣后加重，渐成持续红斑伴毛细血管扩张和丘疹脓疱，男性晚期鼻头肥大。
    en: A middle-aged adult flushes with heat, sun, wine or spicy food and develops lasting redness of the nose and cheeks with visible vessels, papules and pustules. The skin stings and the eyes may feel gritty.
  sources: [medquad-4-0000784-1]
hidradenitis_suppurativa:
  name: {zh: 化脓性汗腺炎, en: Hidradenitis suppurativa}
  zh: [反常性痤疮]
  en: [acne inversa, hidradenitis]
  icd10: L73.2
  specialties: [dermatology, surgery]
  urgency: routine
  prior: {band: rare, peak_age: [18, 42]}
  course: [months, years]
  findings:
    usual: [intertriginous_abscesses, episodic, pain, axilla_mass, skin_pus]
    often: [sinus_tract, skin_scarring, painful_red_nodule, axilla_pain, groin_mass]
    sometimes: [buttock_mass, fluctuance, comedones, tenderness]
    against: [high_fever]
  risks: {obesity: 3, smoking: 3}
  ask: [intertriginous_abscesses, sinus_tract, skin_scarring]
  workup: {advanced: [soft_tissue_ultrasound, wound_culture]}
  picture:
    zh: 肥胖或吸烟的青年，腋窝、腹股沟和臀部多年反复出现疼痛性结节和脓肿，破溃流臭脓，形成相通的窦道和条索状瘢痕。
    en: A young adult who smokes or is overweight has years of recurring painful boils in the armpits and groin that leak foul pus and heal with tunnels and rope-like scars.
  sources: [medquad-3-0000480-1]
sunburn:
  name: {zh: 日晒伤, en: Sunburn}
  zh: [晒伤, 日光性皮炎]
  en: [sunburnt, sunburned]
  icd10: L55.9
  specialties: [dermatology]
  urgency: self_care
  prior: {band: uncommon, peak_age: [8, 50]}
  course: [hours, days]
  findings:
    usual: [intense_sun_exposure, redness, burning, pain]
    often: [erythematous_patches, sharply_demarcated, skin_scaling, swelling, hot_environment]
    sometimes: [blister, itch, face_redness, back_rash, arm_redness, sunlight_worse, headache, nausea, skin_hyperpigmentation]
    against: [joint_pain, confusion]
  ask: [intense_sun_exposure, blister, confusion]
  picture:
    zh: 烈日下活动数小时后，面颈、肩背和手臂等暴露处出现边界清楚的鲜红斑，肿胀灼痛，重者起疱，数日后脱皮并留色素沉着。
    en: Hours after a day in strong sun, the exposed face, shoulders and back are bright red, hot and sore with sharp lines at the edge of clothing. The skin may blister and then peels.
alopecia_areata:
  name: {zh: 斑秃, en: Alopecia areata}
  zh: [鬼剃头, 全秃, 普秃]
  en: [alopecia (totalis|universalis)]
  icd10: L63.9
  specialties: [dermatology]
  urgency: routine
  prior: {band: uncommon, peak_age: [10, 45]}
  course: [days, weeks, months]
  findings:
    always: [hair_loss]
    usual: [patchy_hair_loss]
    often: [sudden_onset, sharply_demarcated, painless, life_stress]
    sometimes: [nail_pitting, insomnia, anxiety, episodic, progressive]
    against: [skin_scaling, fungal_hyphae, scalp_rash, fever]
  risks: {thyroid_disease: 2, vitiligo: 3, atopy: 1.5}
  ask: [patchy_hair_loss, skin_scaling, nail_pitting]
  workup: {first_line: [dermoscopy], advanced: [thyroid_function, skin_scraping]}
  picture:
    zh: 精神紧张后无意中发现头部一块或数块圆形脱发区，边界清楚，头皮光滑、颜色正常，不痛不痒，边缘头发松动易拔，呈感叹号样。
    en: One or more round, completely smooth bald patches appear abruptly on the scalp or beard, with normal-looking skin and short exclamation-mark hairs at the edge. The nails may be finely pitted.
  sources: [medquad-2-0000241-1]
androgenetic_alopecia:
  name: {zh: 雄激素性脱发, en: Androgenetic alopecia}
  zh: [脂溢性脱发, 雄激素性秃发, 谢顶]
  en: [(male|female) pattern (baldness|hair loss)]
  icd10: L64.9
  specialties: [dermatology]
  urgency: routine
  prior: {band: common, peak_age: [22, 55], male: 3, ages: [14, 120]}
  course: [months, years]
  findings:
    always: [hair_loss]
    usual: [patterned_hair_loss]
    often: [progressive, gradual_onset, oily_skin]
    sometimes: [greasy_scale, scalp_itch, painless]
    against: [patchy_hair_loss, sudden_onset, fever, rash]
  risks: {polycystic_ovary_syndrome: 3}
  family: {hair_loss: 4}
  ask: [patterned_hair_loss, patchy_hair_loss, irregular_periods]
  workup: {first_line: [dermoscopy], advanced: [iron_studies, thyroid_function]}
  picture:
    zh: 青壮年男性数年来两侧额角发际线后移，头顶毛发逐渐变细稀疏，枕部保留，头皮油腻，父辈有类似脱发；女性表现为头顶发缝变宽。
    en: Over years a man's hairline recedes at the temples and the crown thins, as his father's did, or a woman's parting widens. The hairs become fine and short on a healthy scalp.
  sources: [medquad-3-0000056-1]
vitiligo:
  name: {zh: 白癜风, en: Vitiligo}
  icd10: L80
  specialties: [dermatology]
  urgency: routine
  prior: {band: uncommon, peak_age: [8, 40]}
  course: [months, years]
  findings:
    always: [depigmented_patches]
    usual: [sharply_demarcated]
    often: [progressive, painless, symmetrical]
    sometimes: [koebner_phenomenon, tpo_antibody_positive, skin_hyperpigmentation, life_stress, face_rash, hand_rash]
    against: [skin_scaling, itch, fungal_hyphae, numbness]
  risks: {thyroid_disease: 3, autoimmune_disease: 2}
  family: {vitiligo: 5}
  ask: [depigmented_patches, skin_scaling, thyroid_disease]
  workup: {first_line: [wood_lamp], advanced: [thyroid_function], decisive: [wood_lamp]}
  picture:
    zh: 面颈、手背或腰腹出现乳白色斑片，逐渐扩大增多，边界清楚、边缘色深，表面光滑，不痛不痒，斑内毛发可变白，伍德灯下呈亮白色。
    en: Smooth, chalk-white, sharply outlined patches appear symmetrically around the eyes and mouth and on the hands and slowly enlarge. Hair within them may whiten, and they glow under a Wood lamp.
  sources: [medquad-3-0001017-1]
melasma:
  name: {zh: 黄褐斑, en: Melasma}
  zh: [肝斑, 妊娠斑]
  en: [chloasma]
  icd10: L81.1
  specialties: [dermatology]
  urgency: self_care
  prior: {band: uncommon, peak_age: [25, 50], male: 0.1}
  course: [months, years]
  findings:
    always: [facial_brown_patches]
    usual: [symmetrical, sunlight_worse]
    often: [gradual_onset, painless, progressive, skin_hyperpigmentation]
    sometimes: [sharply_demarcated, menses_worse, seasonal]
    against: [itch, skin_scaling, joint_pain, fever]
  risks: {pregnant: 4, oestrogen_use: 3, chronic_sun_exposure: 2}
  ask: [sunlight_worse, oestrogen_use, itch]
  workup: {advanced: [wood_lamp]}
  picture:
    zh: 中青年女性妊娠或服避孕药后，两侧颧颊、前额对称出现淡褐至深褐色斑片，形状不规则，表面平滑，不痛不痒，日晒后加深，夏重冬轻。
    en: During pregnancy or on the pill a woman develops flat, symmetrical, blotchy brown patches over the cheeks, forehead and upper lip that darken in summer sun and cause only cosmetic concern.
melanocytic_naevus:
  name: {zh: 色素痣, en: Melanocytic naevus}
  zh: [(皮内|交界|复合|混合)痣, 黑(色|)素细胞痣]
  en: [(benign|intradermal|junctional|compound) (naevus|nevus|mole), naevus, nevus]
  icd10: D22.9
  specialties: [dermatology]
  urgency: self_care
  prior: {band: common, peak_age: [5, 50]}
  course: [years]
  findings:
    always: [pigmented_lesion]
    often: [sharply_demarcated, painless, since_childhood, papules]
    sometimes: [skin_mass, face_mass, face_rash, back_rash, symmetrical]
    against: [changing_mole, bleeding, skin_ulcer, lymph_node_enlargement]
  ask: [changing_mole, bleeding, itch]
  workup: {first_line: [dermoscopy], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 自幼或青春期出现的褐色、黑色斑疹或半球形丘疹，直径数毫米，形状对称，边界清楚，颜色均匀，可长有毛发，多年保持稳定。
    en: A small round brown spot or soft dome has been present since youth, a few millimetres wide with an even colour and a regular edge, and has stayed the same for years.
  sources: [medquad-4-0000617-1]
seborrhoeic_keratosis:
  name: {zh: 脂溢性角化病, en: Seborrhoeic keratosis}
  zh: [老年(疣|斑), 脂溢性角化]
  en: [seborrhoeic wart]
  icd10: L82
  specialties: [dermatology]
  urgency: self_care
  prior: {band: common, peak_age: [52, 88], ages: [25, 120]}
  course: [months, years]
  findings:
    always: [pigmented_lesion]
    usual: [stuck_on_lesion, sharply_demarcated]
    often: [warty_papules, painless, progressive, face_rash]
    sometimes: [itch, greasy_scale, back_rash, trunk_rash, skin_mass, papules]
    against: [skin_ulcer, bleeding, lymph_node_enlargement]
  ask: [stuck_on_lesion, changing_mole, bleeding]
  workup: {first_line: [dermoscopy], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 老年人颞部、手背和躯干多发褐色至黑色扁平斑块，缓慢增厚，边界清楚，表面粗糙呈疣状、有油腻性痂，好像贴在皮肤上。
    en: An older adult has several slowly thickening tan to black plaques on the trunk or temples, sharply outlined with a waxy, warty surface that looks stuck on to the skin.
epidermoid_cyst:
  name: {zh: 表皮样囊肿及皮脂腺囊肿, en: Epidermoid cyst}
  zh: [皮脂腺囊肿, 表皮(样|)囊肿, 粉瘤]
  en: [(sebaceous|epidermal|epidermal inclusion|pilar) cyst]
  icd10: L72.0
  specialties: [surgery, dermatology]
  urgency: routine
  prior: {band: common, peak_age: [18, 60], male: 1.5}
  course: [weeks, months, years]
  findings:
    always: [mass]
    usual: [skin_mass]
    often: [central_punctum, painless, progressive]
    sometimes: [back_mass, face_mass, scalp_mass, neck_mass, buttock_mass, soft_mobile_lump, local_inflammation, tenderness, skin_pus, fluctuance]
    against: [fever, weight_loss]
  risks: {acne: 2}
  ask: [central_punctum, redness, progressive]
  workup: {first_line: [soft_tissue_ultrasound], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 头面、耳后或背部圆形皮下肿物，缓慢增大，与皮肤粘连而基底可推动，中央有小黑点，可挤出带臭味的豆渣样物，感染时红肿疼痛。
    en: A round, firm lump tethered to the skin of the face, neck or back grows slowly and has a central pore that yields smelly cheesy material. At times it becomes red and tender.
keloid:
  name: {zh: 瘢痕疙瘩, en: Keloid}
  zh: [疤痕疙瘩, 增生性(瘢痕|疤痕)]
  icd10: L91.0
  specialties: [dermatology, surgery]
  urgency: routine
  prior: {band: uncommon, peak_age: [12, 40]}
  course: [months, years]
  findings:
    always: [skin_mass]
    usual: [overgrown_scar, itch, progressive]
    often: [pain, redness, skin_scarring]
    sometimes: [chest_rash, sharp_pain, injury, telangiectasia, tenderness]
    against: [fever, skin_ulcer]
  risks: {acne: 2, recent_surgery: 2}
  ask: [overgrown_scar, itch, injury]
  workup: {advanced: [biopsy]}
  picture:
    zh: 痤疮、穿耳或手术后，前胸、肩部或耳垂的瘢痕持续增生，高出皮面并超出原损伤范围，色红质硬、表面光亮，呈蟹足状伸展，瘙痒刺痛。
    en: Months after a piercing, acne or surgery, a firm, shiny, raised scar on the earlobe, chest or shoulder keeps growing beyond the original wound and itches or stings.
basal_cell_carcinoma:
  name: {zh: 基底细胞癌, en: Basal cell carcinoma}
  zh: [基底细胞(上皮|)瘤]
  en: [rodent ulcer, BCC]
  parents: [cancer]
  icd10: C44.3
  specialties: [dermatology, oncology]
  urgency: routine
  prior: {band: uncommon, peak_age: [58, 88], ages: [20, 120]}
  course: [months, years]
  findings:
    usual: [pearly_nodule, progressive, face_mass]
    often: [non_healing_skin_ulcer, telangiectasia, bleeding, skin_crusting, painless, pigmented_lesion]
    sometimes: [nose_mass, eyelid_mass, face_rash, itch, papules]
    against: [lymph_node_enlargement, fever]
  risks: {chronic_sun_exposure: 4, immunosuppression: 2, radiotherapy: 2}
  ask: [pearly_nodule, non_healing_skin_ulcer, chronic_sun_exposure]
  workup: {first_line: [dermoscopy], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 老年人鼻旁、眼周或面颊的小结节数年间缓慢增大，呈蜡样或黑褐色，边缘珍珠样卷起并有扩张血管，中央反复破溃、出血结痂。
    en: An older person with much sun exposure has a slowly enlarging pearly nodule on the nose or cheek, with fine surface vessels, a rolled edge and a centre that repeatedly bleeds and scabs.
  sources: [medquad-7-0000063-3]
cutaneous_squamous_cell_carcinoma:
  name: {zh: 皮肤鳞状细胞癌, en: Cutaneous squamous cell carcinoma}
  zh: [皮肤鳞癌, 鲍温病]
  en: [squamous cell carcinoma of skin, bowen's disease, marjolin ulcer]
  parents: [cancer]
  icd10: C44.9
  specialties: [dermatology, oncology]
  urgency: routine
  prior: {band: rare, peak_age: [60, 90], male: 1.7, ages: [20, 120]}
  course: [months, years]
  findings:
    usual: [skin_mass, progressive, keratotic_nodule, non_healing_skin_ulcer, squamous_carcinoma_on_biopsy]
    often: [bleeding, skin_crusting, face_mass, skin_scaling]
    sometimes: [pain, tenderness, scalp_mass, hand_mass, lip_ulcer, foul_wound, lymph_node_enlargement, skin_scarring, poor_wound_healing, warty_papules]
    against: [fever, pearly_nodule]
  risks: {chronic_sun_exposure: 4, transplant: 10, immunosuppression: 3, burn: 3}
  ask: [non_healing_skin_ulcer, keratotic_nodule, lymph_node_enlargement]
  workup: {first_line: [dermoscopy], advanced: [biopsy, soft_tissue_ultrasound], decisive: [biopsy]}
  picture:
    zh: 老年人头面、手背或陈旧瘢痕上的硬结数月内增大，表面角化或呈菜花状，破溃后经久不愈，边缘隆起外翻，易出血、有臭味，可伴区域淋巴结肿大。
    en: On the sun-damaged face, lip or hand of an older person, or in an old scar, a firm scaly nodule grows over months and becomes a tender bleeding ulcer with a raised everted edge.
  sources: [medquad-7-0000063-3]
melanoma:
  name: {zh: 黑色素瘤, en: Melanoma}
  zh: [(恶性|)黑(色|)素瘤, 恶黑]
  en: [malignant melanoma]
  parents: [cancer]
  icd10: C43.9
  specialties: [dermatology, oncology]
  urgency: urgent
  prior: {band: rare, peak_age: [40, 80]}
  course: [weeks, months, years]
  findings:
    always: [pigmented_lesion]
    usual: [changing_mole, progressive]
    often: [bleeding, skin_ulcer, itch, skin_mass]
    sometimes: [foot_mass, foot_rash, back_rash, lymph_node_enlargement, groin_node_enlargement, skin_crusting, painless, pain, weight_loss, raised_ldh]
    against: [stuck_on_lesion]
  risks: {chronic_sun_exposure: 2, immunosuppression: 2, melanocytic_naevus: 2}
  family: {melanoma: 4}
  ask: [changing_mole, bleeding, lymph_node_enlargement]
  workup: {first_line: [dermoscopy], advanced: [biopsy, soft_tissue_ultrasound, pet_ct], decisive: [biopsy]}
  picture:
    zh: 足底、甲下或躯干的黑痣近期迅速增大，形状不对称、边缘不规则、颜色深浅不一，直径超过6毫米，瘙痒、破溃出血，周围有卫星灶，区域淋巴结肿大。
    en: 'A mole on the back, leg, sole or under a nail has been changing: larger than six millimetres, asymmetric, with a ragged border and several shades of brown and black. It may itch, bleed or ulcerate.'
  sources: [medquad-1-0000028_2-3]
angioedema:
  name: {zh: 血管性水肿, en: Angioedema}
  zh: [血管神经性水肿, 遗传性血管性水肿]
  en: [angio oedema, angioneurotic oedema, quincke's oedema]
  icd10: T78.3
  specialties: [dermatology, emergency]
  urgency: urgent
  prior: {band: uncommon, peak_age: [15, 70]}
  course: [sudden, hours, days]
  findings:
    always: [swelling]
    usual: [lip_swelling, face_swelling, sudden_onset]
    often: [eyelid_swelling, episodic, self_limiting, non_pitting_oedema, painless]
    sometimes: [tongue_swelling, wheals, itch, throat_tightness, throat_swelling, hoarseness, dyspnoea, dysphagia, abdomen_pain, hand_swelling, allergen_exposure, new_medication, low_complement, lip_numbness]
    against: [fever, hypotension, proteinuria, warmth]
  risks: {ace_inhibitor_use: 8, atopy: 2, nsaid_use: 2, urticaria: 4}
  family: {angioedema: 8}
  ask: [dyspnoea, hoarseness, ace_inhibitor_use, wheals]
  workup: {first_line: [pulse_oximetry], advanced: [complement, laryngoscopy]}
  picture:
    zh: 口唇、眼睑或舌突然局限性肿胀，皮色正常、紧绷发亮，按之不凹，麻胀而少痒，两三天自行消退，可反复发作或与服普利类药有关，累及喉头则声嘶憋气。
    en: The lips, eyelids or tongue swell abruptly, tight and non-pitting with little itch, and subside within three days. It may follow an ACE inhibitor or run in the family with bouts of abdominal pain, and throat swelling threatens the airway.
