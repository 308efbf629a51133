atopic_dermatitis:
  name: {zh: 特应性皮炎, en: Atopic dermatitis}
  zh: [(异位性|遗传过敏性)皮炎, 婴儿湿疹, 奶癣]
  en: [(atopic|infantile|flexural) eczema]
  parents: [atopy]
  icd10: L20.9
  specialties: [dermatology, paediatrics]
  urgency: routine
  prior: {band: common, peak_age: [0.15, 25]}
  course: [days, weeks, months, years]
  findings:
    always: [itch, rash]
    usual: [skin_dryness, episodic, erythematous_patches, flexural_rash, intense_itch]
    often: [excoriations, lichenification, papules, face_rash, skin_scaling, symmetrical, raised_ige, since_childhood,
      night_itch, eosinophilia]
    sometimes: [weeping_skin, skin_crusting, hand_rash, insomnia, cold_exposure_worse, arm_rash, leg_rash, trunk_rash,
      blister, skin_fissures, redness, seasonal, elbow_rash, knee_rash, wrist_rash, whole_body_itch, infant_crying,
      emotion_worse]
    rarely: [bleeding]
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
  zh: [(慢性|急性|钱币状|乏脂性)湿疹]
  en: [(nummular|discoid|asteatotic|hand) (eczema|dermatitis)]
  icd10: L30.9
  specialties: [dermatology]
  urgency: routine
  prior: {band: common, peak_age: [18, 78]}
  course: [days, weeks, months, years]
  findings:
    always: [itch, rash]
    usual: [erythematous_patches, papules, episodic]
    often: [symmetrical, weeping_skin, excoriations, skin_scaling, intense_itch, lichenification, skin_crusting,
      leg_rash]
    sometimes: [blister, polymorphic_rash, hand_rash, arm_rash, trunk_rash, whole_body_rash, skin_dryness,
      skin_fissures, skin_hyperpigmentation, night_itch, skin_erosions, heat_exposure_worse, eosinophilia, raised_ige,
      redness, progressive, foot_rash, face_rash, lower_leg_rash, whole_body_itch, leg_itch, hand_itch, insomnia,
      emotion_worse, seasonal]
    rarely: [burning]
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
  zh: [过敏性皮炎, (刺激性|化妆品|染发)皮炎]
  en: [(allergic|irritant) dermatitis]
  icd10: L25.9
  specialties: [dermatology]
  urgency: routine
  prior: {band: common, peak_age: [15, 65], male: 0.7}
  course: [hours, days, weeks, months]
  findings:
    always: [rash]
    usual: [itch, contact_exposure, erythematous_patches, redness]
    often: [sharply_demarcated, papules, blister, swelling, burning]
    sometimes: [face_rash, hand_rash, arm_rash, weeping_skin, skin_scaling, eyelid_swelling, intense_itch,
      skin_fissures, allergen_exposure, scalp_itch, bullae, wrist_rash, skin_dryness, face_swelling, face_redness,
      scalp_rash, ear_redness, ear_swelling, ear_blister, hand_itch, hand_blister, eyelid_itch, sudden_onset,
      local_inflammation, episodic, pain, skin_crusting, leg_rash, foot_rash]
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
    sometimes: [chest_rash, hair_loss, emotion_worse, cold_exposure_worse, face_redness, skin_crusting, papules,
      skin_scaling, redness, ear_itch, eyelid_redness, back_rash, seasonal, skin_dryness]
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
  course: [weeks, months, years]
  findings:
    always: [itch]
    usual: [lichenification, intense_itch, rash, episodic]
    often: [excoriations, papules, sharply_demarcated, night_itch, emotion_worse]
    sometimes: [elbow_rash, skin_scaling, skin_hyperpigmentation, insomnia, anxiety, skin_dryness, lower_leg_rash,
      life_stress, skin_thickening, erythematous_patches, arm_rash, genital_itch, leg_itch, progressive]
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
  course: [hours, days, weeks, months, years]
  findings:
    always: [rash, itch]
    usual: [wheals, fleeting_lesions]
    often: [whole_body_rash, episodic, intense_itch, erythematous_patches, dermographism, sudden_onset, whole_body_itch,
      self_limiting, trunk_rash]
    sometimes: [allergen_exposure, lip_swelling, eyelid_swelling, new_medication, recent_infection, night_itch,
      cold_exposure_worse, heat_exposure_worse, limb_rash, excoriations, raised_ige, face_swelling, face_rash, redness,
      burning, insomnia, flushing]
    rarely: [abdomen_pain, chest_tightness, nausea, low_grade_fever]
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
  course: [hours, days, weeks]
  findings:
    always: [rash]
    usual: [itch, rash_after_drug, whole_body_rash, maculopapular_rash]
    often: [new_medication, antibiotic_use, symmetrical, trunk_rash, erythematous_patches, limb_rash, papules]
    sometimes: [fever, eosinophilia, high_risk_rash_drug, wheals, face_rash, skin_scaling, sudden_onset, leukocytosis,
      pustules, progressive, intense_itch, whole_body_itch, redness, low_grade_fever, malaise, chest_rash, back_rash]
    rarely: [face_swelling, blister]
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
    sometimes: [blister, genital_rash, genital_ulcer, lip_ulcer, skin_erosions, hand_rash, high_risk_rash_drug,
      antibiotic_use]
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
  course: [days, weeks]
  findings:
    always: [rash]
    usual: [mucosal_erosions, fever, blister, pain]
    often: [eye_redness, target_lesions, bullae, new_medication, high_risk_rash_drug, mouth_pain, skin_erosions,
      sore_throat, malaise, high_fever, erythematous_patches, nikolsky_sign, rash_after_drug, whole_body_rash,
      skin_sloughing]
    sometimes: [genital_ulcer, odynophagia, eye_discharge, raised_transaminases, tachycardia, burning, itch,
      antibiotic_use, flaccid_bullae, photophobia, cough, face_rash, chest_rash, trunk_rash, face_blister,
      trunk_blister, skin_crusting, lip_ulcer, lip_swelling, progressive, fatigue, headache, muscle_pain, anorexia,
      dysuria, eye_pain]
  risks: {anticonvulsant_use: 8, hiv_infection: 5}
  ask: [mucosal_erosions, nikolsky_sign, new_medication, eye_redness]
  workup:
    first_line: [cbc, electrolytes, renal_function, liver_function, glucose]
    advanced: [biopsy]
    decisive: [biopsy]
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
    often: [rash_after_drug, high_risk_rash_drug, new_medication, maculopapular_rash, atypical_lymphocytes,
      leukocytosis, high_fever, malaise]
    sometimes: [erythroderma, skin_scaling, raised_creatinine, jaundice, liver_enlargement, sore_throat, fatigue,
      anorexia, nausea, neck_node_enlargement, generalised_lymphadenopathy, erythematous_patches, progressive,
      face_oedema]
    rarely: [cough]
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
    sometimes: [mouth_ulcer, burning, low_grade_fever, recent_infection, episodic, joint_pain, polymorphic_rash,
      new_medication, lip_blister, extensor_rash, annular_rash, arm_rash, leg_rash, face_rash, sudden_onset, malaise,
      pain, lip_ulcer]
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
  course: [days, weeks, months]
  findings:
    usual: [tender_shin_nodules, lower_leg_pain, tenderness, symmetrical]
    often: [joint_pain, raised_esr, low_grade_fever, erythematous_patches, warmth]
    sometimes: [recent_respiratory_infection, sore_throat, raised_aso, fatigue, bruising, ankle_swelling, raised_crp,
      episodic, bilateral_hilar_adenopathy, lower_leg_redness, leg_mass, lower_leg_swelling, malaise, fever, ankle_pain,
      knee_pain]
    against: [skin_ulcer, fluctuance]
  risks: {sarcoidosis: 8, inflammatory_bowel_disease: 6, oestrogen_use: 2, tuberculosis_history: 2, behcet_disease: 8}
  ask: [tender_shin_nodules, sore_throat, cough, diarrhoea]
  workup: {first_line: [cbc, esr, aso, chest_xray, tuberculin_or_igra], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 青年女性咽痛后双侧胫前出现数个鲜红色皮下结节，略隆起，疼痛压痛，伴低热、关节痛，数周后转为青紫而消退，表皮始终完整。
    en: A young woman has several tender, warm, red lumps on both shins with low fever and aching ankles, often after a sore throat. They fade like bruises over weeks with the skin staying intact.
  sources: [medquad-2-0002158-1]
psoriasis:
  name: {zh: 银屑病, en: Psoriasis}
  zh: [牛皮癣, 寻常(型|性)银屑病]
  en: [(plaque|guttate) psoriasis, psoriasis vulgaris]
  icd10: L40.0
  specialties: [dermatology]
  urgency: routine
  prior: {band: common, peak_age: [15, 65], male: 1.2}
  course: [days, weeks, months, years]
  findings:
    always: [rash, skin_scaling]
    usual: [silvery_scale, erythematous_patches, auspitz_sign, sharply_demarcated]
    often: [itch, extensor_rash, scalp_rash, episodic, papules, trunk_rash, cold_exposure_worse, whole_body_rash,
      elbow_rash]
    sometimes: [nail_pitting, knee_rash, koebner_phenomenon, joint_pain, recent_respiratory_infection, symmetrical,
      limb_rash, thickened_nails, emotion_worse, skin_thickening, progressive, skin_fissures, skin_dryness, back_rash,
      leg_rash, arm_rash, scalp_itch, seasonal]
    rarely: [erythroderma, pustules, bleeding]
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
  course: [days, weeks, months]
  findings:
    always: [rash]
    usual: [herald_patch, trunk_rash, skin_scaling, erythematous_patches]
    often: [itch, back_rash, chest_rash, abdomen_rash]
    sometimes: [recent_respiratory_infection, papules, symmetrical, arm_rash, annular_rash, fine_scaly_macules, malaise,
      progressive, mild_severity, leg_rash, fatigue]
    rarely: [headache, sore_throat]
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
  course: [weeks, months, years]
  findings:
    always: [rash]
    usual: [violaceous_papules, itch]
    often: [wrist_rash, intense_itch, oral_white_striae, lower_leg_rash, flexural_rash]
    sometimes: [koebner_phenomenon, residual_pigmentation, symmetrical, skin_scaling, mouth_pain, genital_rash,
      trunk_rash, papules, arm_rash, excoriations, mouth_ulcer, skin_hyperpigmentation, progressive]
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
    sometimes: [scalp_rash, itch, odynophagia, weight_loss, hypoalbuminaemia, episodic, whole_body_rash,
      erythematous_patches, trunk_blister, mouth_blister, progressive, chest_rash, back_rash, face_rash, anorexia,
      fatigue, burning]
    rarely: [fever]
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
  course: [days, weeks, months]
  findings:
    always: [blister]
    usual: [tense_bullae, itch, subepidermal_blister, erythematous_patches]
    often: [trunk_rash, limb_rash, intense_itch, eosinophilia, skin_erosions, whole_body_rash]
    sometimes: [wheals, skin_crusting, flexural_rash, excoriations, raised_ige, episodic, trunk_blister,
      whole_body_itch, progressive, leg_rash, arm_rash, hand_blister, foot_blister, hypoalbuminaemia, insomnia]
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
    usual: [comedones]
    often: [pustules, oily_skin, episodic, skin_scarring, face_rash, papules]
    sometimes: [back_rash, chest_rash, menses_worse, painful_red_nodule, residual_pigmentation, follicular_lesions,
      tenderness, emotion_worse, itch, redness, progressive, skin_mass, face_pain, skin_pus]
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
  course: [weeks, months, years]
  findings:
    usual: [face_redness, central_facial_redness, telangiectasia, flushing]
    often: [papules, pustules, face_rash, heat_exposure_worse, burning, episodic, sunlight_worse]
    sometimes: [alcohol_worse, emotion_worse, eye_dryness, gritty_eye, skin_dryness, itch, irritant_food,
      erythematous_patches, face_swelling, eye_redness, cold_exposure_worse, progressive, symmetrical]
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
  course: [weeks, months, years]
  findings:
    usual: [intertriginous_abscesses, episodic, pain, axilla_mass, skin_pus]
    often: [sinus_tract, skin_scarring, painful_red_nodule, axilla_pain, groin_mass]
    sometimes: [buttock_mass, fluctuance, comedones, tenderness, redness, swelling, groin_pain, foul_wound,
      menses_worse, skin_mass]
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
    sometimes: [blister, itch, face_redness, back_rash, arm_redness, sunlight_worse, headache, nausea,
      skin_hyperpigmentation, tenderness, warmth, face_rash, shoulder_redness, malaise]
    rarely: [chills, low_grade_fever]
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
  course: [days, weeks, months, years]
  findings:
    always: [hair_loss]
    usual: [patchy_hair_loss]
    often: [sudden_onset, sharply_demarcated, painless, life_stress]
    sometimes: [nail_pitting, insomnia, anxiety, episodic, progressive, self_limiting, overwork, broken_hairs]
    rarely: [scalp_itch]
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
  course: [weeks, months, years]
  findings:
    always: [depigmented_patches]
    often: [progressive, painless, symmetrical, sharply_demarcated]
    sometimes: [koebner_phenomenon, tpo_antibody_positive, skin_hyperpigmentation, life_stress, face_rash, hand_rash,
      gradual_onset, sunlight_worse]
    rarely: [patchy_hair_loss]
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
  course: [days, weeks, months, years]
  findings:
    always: [mass]
    usual: [skin_mass]
    often: [central_punctum, painless, progressive]
    sometimes: [back_mass, face_mass, scalp_mass, neck_mass, buttock_mass, soft_mobile_lump, local_inflammation,
      tenderness, skin_pus, fluctuance, gradual_onset, sharply_demarcated, redness, pain, episodic, swelling]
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
    sometimes: [chest_rash, sharp_pain, injury, telangiectasia, tenderness, sharply_demarcated, back_mass, burning,
      painless]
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
    sometimes: [nose_mass, eyelid_mass, face_rash, itch, papules, skin_ulcer, skin_mass, gradual_onset, scalp_mass,
      poor_wound_healing]
    against: [lymph_node_enlargement, fever]
  risks: {chronic_sun_exposure: 4, immunosuppression: 2, radiotherapy: 2}
  ask: [pearly_nodule, non_healing_skin_ulcer, chronic_sun_exposure]
  workup: {first_line: [dermoscopy], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 老年人鼻旁、眼周或面颊的小结节数年间缓慢增大，呈蜡样或黑褐色，边缘珍珠样卷起并有扩张血管，中央反复破溃、出血结痂。
    en: An older person with much sun exposure has a slowly enlarging pearly nodule on the nose or cheek, with fine surface vessels, a rolled edge and a centre that repeatedly bleeds and scabs.
cutaneous_squamous_cell_carcinoma:
  name: {zh: 皮肤鳞状细胞癌, en: Cutaneous squamous cell carcinoma}
  zh: [皮肤鳞癌, 鲍温病]
  en: [squamous cell carcinoma of skin, bowen's disease, marjolin ulcer]
  parents: [cancer]
  icd10: C44.9
  specialties: [dermatology, oncology]
  urgency: routine
  prior: {band: rare, peak_age: [60, 90], male: 1.7, ages: [20, 120]}
  course: [weeks, months, years]
  findings:
    usual: [skin_mass, progressive, keratotic_nodule, non_healing_skin_ulcer, squamous_carcinoma_on_biopsy]
    often: [bleeding, skin_crusting, face_mass, skin_scaling]
    sometimes: [pain, tenderness, scalp_mass, hand_mass, lip_ulcer, foul_wound, lymph_node_enlargement, skin_scarring,
      poor_wound_healing, warty_papules, skin_ulcer, leg_ulcer, painless, sandpapery_patches, itch, face_rash]
    against: [fever, pearly_nodule]
  risks: {chronic_sun_exposure: 4, transplant: 10, immunosuppression: 3, burn: 3}
  ask: [non_healing_skin_ulcer, keratotic_nodule, lymph_node_enlargement]
  workup: {first_line: [dermoscopy], advanced: [biopsy, soft_tissue_ultrasound], decisive: [biopsy]}
  picture:
    zh: 老年人头面、手背或陈旧瘢痕上的硬结数月内增大，表面角化或呈菜花状，破溃后经久不愈，边缘隆起外翻，易出血、有臭味，可伴区域淋巴结肿大。
    en: On the sun-damaged face, lip or hand of an older person, or in an old scar, a firm scaly nodule grows over months and becomes a tender bleeding ulcer with a raised everted edge.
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
    sometimes: [foot_mass, foot_rash, back_rash, lymph_node_enlargement, groin_node_enlargement, skin_crusting,
      painless, pain, weight_loss, raised_ldh, leg_rash, face_rash, foot_ulcer, non_healing_skin_ulcer, gradual_onset]
    rarely: [fatigue]
    against: [stuck_on_lesion]
  risks: {chronic_sun_exposure: 2, immunosuppression: 2, melanocytic_naevus: 2}
  family: {melanoma: 4}
  ask: [changing_mole, bleeding, lymph_node_enlargement]
  workup: {first_line: [dermoscopy], advanced: [biopsy, soft_tissue_ultrasound, pet_ct], decisive: [biopsy]}
  picture:
    zh: 足底、甲下或躯干的黑痣近期迅速增大，形状不对称、边缘不规则、颜色深浅不一，直径超过6毫米，瘙痒、破溃出血，周围有卫星灶，区域淋巴结肿大。
    en: "A mole on the back, leg, sole or under a nail has been changing: larger than six millimetres, asymmetric, with a ragged border and several shades of brown and black. It may itch, bleed or ulcerate."
  sources: [medquad-1-0000028_2-3]
angioedema:
  name: {zh: 血管性水肿, en: Angioedema}
  zh: [血管神经性水肿, 遗传性血管性水肿]
  en: [angio oedema, angioneurotic oedema, quincke's oedema]
  icd10: T78.3
  specialties: [dermatology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [15, 70]}
  course: [sudden, hours, days]
  findings:
    always: [swelling]
    usual: [lip_swelling, sudden_onset]
    often: [eyelid_swelling, episodic, self_limiting, non_pitting_oedema, painless, face_swelling, tongue_swelling]
    sometimes: [wheals, itch, throat_tightness, throat_swelling, hoarseness, dyspnoea, dysphagia, abdomen_pain,
      hand_swelling, allergen_exposure, new_medication, low_complement, lip_numbness, swollen_lips_and_tongue,
      face_tightness, burning, drooling]
    rarely: [nausea, vomiting]
    against: [fever, hypotension, proteinuria, warmth]
  risks: {ace_inhibitor_use: 8, atopy: 2, nsaid_use: 2, urticaria: 4}
  family: {angioedema: 8}
  ask: [dyspnoea, hoarseness, ace_inhibitor_use, wheals]
  workup: {first_line: [pulse_oximetry], advanced: [complement, laryngoscopy]}
  picture:
    zh: 口唇、眼睑或舌突然局限性肿胀，皮色正常、紧绷发亮，按之不凹，麻胀而少痒，两三天自行消退，可反复发作或与服普利类药有关，累及喉头则声嘶憋气。
    en: The lips, eyelids or tongue swell abruptly, tight and non-pitting with little itch, and subside within three days. It may follow an ACE inhibitor or run in the family with bouts of abdominal pain, and throat swelling threatens the airway.
actinic_keratosis:
  name: {zh: 光线性角化病, en: Actinic keratosis}
  zh: [(日光性|光化性)角化(病|)]
  en: [solar keratosis, actinic keratoses]
  icd10: L57.0
  specialties: [dermatology]
  urgency: routine
  prior: {band: uncommon, peak_age: [60, 90], ages: [30, 120], male: 1.5}
  course: [months, years]
  findings:
    always: [rash]
    usual: [sandpapery_patches, skin_scaling]
    often: [face_rash, erythematous_patches, scalp_rash, hand_rash, painless]
    sometimes: [papules, skin_crusting, itch, tenderness, episodic, progressive, arm_rash, keratotic_nodule,
      pigmented_lesion]
    rarely: [bleeding]
    against: [fever, greasy_scale, blister]
  risks: {chronic_sun_exposure: 5, immunosuppression: 3, farm_work: 2}
  ask: [sandpapery_patches, chronic_sun_exposure, non_healing_skin_ulcer]
  workup: {first_line: [dermoscopy], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 常年日晒的老人面部、秃顶或手背出现数个淡红至褐色斑片，表面干燥粗糙，鳞屑黏着不易刮去，摸之如砂纸，脱落后又长，发展缓慢。
    en: An older fair-skinned person who spent years outdoors has several small rough pink spots on a bald scalp, the face or the backs of the hands. They feel like sandpaper, flake off and return.
postherpetic_neuralgia:
  name: {zh: 带状疱疹后神经痛, en: Postherpetic neuralgia}
  zh: [带状疱疹后遗(神经痛|症), 疱疹后神经痛]
  en: [post herpetic neuralgia, PHN]
  icd10: B02.2
  specialties: [dermatology, neurology]
  urgency: routine
  prior: {band: uncommon, peak_age: [60, 90], requires: [herpes_zoster, healed_zoster]}
  course: [weeks, months, years]
  findings:
    always: [pain]
    usual: [healed_zoster]
    often: [burning, sharp_pain, skin_allodynia, residual_pigmentation, chest_pain, back_pain, episodic, constant,
      insomnia]
    sometimes: [electric_pain, knife_like_pain, severe_pain, night_pain, numbness, itch, face_pain, headache,
      abdomen_pain, flank_pain, chest_burning, skin_scarring, skin_hyperpigmentation, dermatomal_rash, anxiety,
      low_mood]
    against: [fever, grouped_vesicles]
  risks: {diabetes: 1.5, immunosuppression: 2}
  ask: [healed_zoster, skin_allodynia, blister]
  workup: {first_line: [neurological_examination], advanced: [spine_mri]}
  picture:
    zh: 老人一侧胸背或额面疱疹愈合一个月以上，局部遗留色素沉着，仍有烧灼样、针刺样或电击样疼痛，衣服摩擦即痛，夜间影响睡眠。
    en: Months after a band of blisters on one side healed, an older adult still has burning or stabbing pain in the same strip of skin. The touch of clothing hurts and sleep is broken.
telogen_effluvium:
  name: {zh: 休止期脱发, en: Telogen effluvium}
  zh: [产后脱发]
  en: [postpartum hair loss]
  icd10: L65.0
  specialties: [dermatology]
  urgency: self_care
  prior: {band: uncommon, peak_age: [20, 55], male: 0.2}
  course: [weeks, months]
  findings:
    always: [hair_loss]
    usual: [diffuse_shedding]
    often: [life_stress]
    sometimes: [sudden_onset, painless, recent_infection, weight_loss, low_ferritin, fatigue, insomnia, anxiety,
      progressive, overwork]
    against: [patchy_hair_loss, patterned_hair_loss, skin_scaling, rash, joint_pain]
  risks: {postpartum: 8, recent_surgery: 2, poor_diet: 2, thyroid_disease: 2}
  ask: [diffuse_shedding, postpartum, weight_loss, patchy_hair_loss]
  workup: {first_line: [cbc, iron_studies, thyroid_function], advanced: [dermoscopy]}
  picture:
    zh: 分娩、高热、手术、节食或精神打击后两到四个月，洗头梳头时头发大把脱落，整个头部均匀变稀，头皮外观正常，拉发试验阳性。
    en: Two to four months after childbirth, a feverish illness, dieting or a shock, hair comes out in handfuls in the shower and on the brush. It thins evenly all over a healthy scalp.
primary_pruritus:
  name: {zh: 皮肤瘙痒症, en: Pruritus of dry or ageing skin}
  zh: [(老年性|冬季|全身性)(皮肤|)瘙痒(症|), 瘙痒症]
  en: [(senile|winter) (pruritus|itch), xerosis cutis]
  icd10: L29.9
  specialties: [dermatology]
  urgency: routine
  prior: {band: common, peak_age: [55, 90]}
  course: [weeks, months, years]
  findings:
    always: [itch]
    usual: [excoriations]
    often: [itch_without_rash, skin_dryness, whole_body_itch, night_itch, episodic, leg_itch, cold_exposure_worse]
    sometimes: [intense_itch, insomnia, skin_scaling, skin_crusting, lichenification, skin_hyperpigmentation, seasonal,
      heat_exposure_worse, aquagenic_itch, emotion_worse]
    against: [wheals, blister, jaundice, fever, weight_loss, household_itch, burrows]
  risks: {diabetes: 2, kidney_disease: 3}
  ask: [itch_without_rash, jaundice, weight_loss, household_itch]
  workup: {first_line: [cbc, liver_function, renal_function, glucose], advanced: [thyroid_function]}
  picture:
    zh: 老人秋冬季全身或双小腿阵发性瘙痒，脱衣入睡和热水洗澡后加重，皮肤干燥，只见条状抓痕、血痂和色素沉着。
    en: An older adult itches over the shins, back or whole body, worse in winter, after hot showers and at bedtime. The skin is dry and shows only scratch marks and small scabs.
miliaria:
  name: {zh: 痱子, en: Miliaria}
  zh: [(红|白|脓)痱, 热痱]
  en: [heat rash, prickly heat, sweat rash]
  icd10: L74.3
  specialties: [dermatology, paediatrics]
  urgency: self_care
  prior: {band: uncommon, peak_age: [0, 8]}
  course: [hours, days, weeks]
  findings:
    always: [rash]
    usual: [papules]
    often: [heat_rash_papules, itch, hot_environment, sweating, trunk_rash, heat_exposure_worse]
    sometimes: [blister, face_rash, back_rash, chest_rash, skin_fold_rash, redness, burning, infant_crying, pustules]
    rarely: [fever]
    against: [petechiae, wheals]
  risks: {obesity: 1.5, immobility: 2}
  ask: [hot_environment, heat_rash_papules, fever]
  workup: {advanced: [skin_scraping]}
  picture:
    zh: 天气闷热或包裹过厚、出汗多后，额头、颈部、胸背和皱褶处成批出现密集针头大小红色丘疹或透明小水疱，刺痒，凉爽后很快消退。
    en: In hot humid weather or when overdressed, a baby or sweating adult gets crops of tiny prickly red bumps or clear blisters on the neck, chest and back that fade on cooling.
nappy_rash:
  name: {zh: 尿布皮炎, en: Nappy rash}
  zh: [尿布疹, 红臀, 红屁股]
  en: [diaper (rash|dermatitis), napkin dermatitis]
  icd10: L22
  specialties: [dermatology, paediatrics]
  urgency: self_care
  prior: {band: common, peak_age: [0, 1.5], ages: [0, 4]}
  course: [days, weeks]
  findings:
    always: [rash]
    usual: [nappy_area_rash, redness]
    often: [erythematous_patches, genital_rash, infant_crying]
    sometimes: [papules, skin_erosions, diarrhoea, groin_rash, weeping_skin, skin_scaling, anus_redness,
      sharply_demarcated, skin_fold_rash, pustules, abrasion]
    against: [fever, petechiae]
  risks: {antibiotic_use: 2}
  ask: [nappy_area_rash, diarrhoea, skin_fold_rash, fever]
  workup: {advanced: [skin_scraping]}
  picture:
    zh: 婴儿尿布覆盖的臀部、会阴和大腿内侧发红，边界与尿布一致，可有丘疹和浅糜烂，腹泻或换尿布不勤时加重，清洗时哭闹。
    en: A well baby has a red, shiny, sore bottom where the nappy touches, often after loose stools. There may be small bumps or raw spots, and the baby cries at changes.
intertrigo:
  name: {zh: 间擦疹, en: Intertrigo}
  zh: [擦烂红斑, 褶烂, 念珠菌性间擦疹]
  en: [cutaneous candidiasis]
  icd10: L30.4
  specialties: [dermatology]
  urgency: self_care
  prior: {band: uncommon, peak_age: [40, 85]}
  course: [days, weeks, months]
  findings:
    always: [rash]
    usual: [skin_fold_rash, redness]
    often: [itch, burning, erythematous_patches, groin_rash, weeping_skin]
    sometimes: [axilla_rash, skin_erosions, pain, pustules, papules, skin_fissures, sweating, hot_environment,
      sharply_demarcated, fungal_hyphae, episodic]
    against: [fever, annular_rash]
  risks: {obesity: 5, diabetes: 3, immobility: 2}
  ask: [skin_fold_rash, diabetes, annular_rash]
  workup: {first_line: [skin_scraping, glucose], advanced: [wood_lamp]}
  picture:
    zh: 肥胖或糖尿病者夏季乳房下、腹股沟、腋窝等皱褶处潮红、浸渍、糜烂，范围与相贴的皮面一致，又痒又痛，周围有卫星状丘疹脓疱。
    en: An overweight or diabetic adult has moist, red, sore and itchy skin where folds rub together, under the breasts, belly or in the groin, with a smell and small satellite spots.
pompholyx:
  name: {zh: 汗疱疹, en: Pompholyx}
  zh: [汗疱症]
  en: [dyshidrotic (eczema|dermatitis), dyshidrosis]
  icd10: L30.1
  specialties: [dermatology]
  urgency: self_care
  prior: {band: uncommon, peak_age: [15, 45]}
  course: [days, weeks, months, years]
  findings:
    always: [blister]
    usual: [deep_palm_vesicles, itch, episodic]
    often: [hand_itch, symmetrical, skin_scaling, seasonal]
    sometimes: [foot_blister, foot_itch, intense_itch, burning, sweaty_palms, skin_fissures, emotion_worse,
      contact_exposure, skin_dryness]
    against: [fever, fungal_hyphae, mouth_ulcer, burrows]
  risks: {atopy: 2}
  ask: [deep_palm_vesicles, episodic, toe_web_maceration]
  workup: {first_line: [skin_scraping], advanced: [patch_test]}
  picture:
    zh: 青年每逢春夏双手掌和手指侧面对称出现米粒大深在性小水疱，疱液清，瘙痒，两三周后干涸脱皮，常伴手汗多，年年复发。
    en: A young adult gets repeated crops of tiny, deep, very itchy blisters like tapioca on the palms and sides of the fingers of both hands. They dry and peel over a few weeks.
prurigo_nodularis:
  name: {zh: 结节性痒疹, en: Prurigo nodularis}
  zh: [痒疹]
  en: [nodular prurigo]
  icd10: L28.1
  specialties: [dermatology]
  urgency: routine
  prior: {band: rare, peak_age: [35, 70], male: 0.7}
  course: [months, years]
  findings:
    always: [itch]
    usual: [itchy_nodules, intense_itch, excoriations, limb_rash]
    often: [leg_rash, extensor_rash, skin_hyperpigmentation, skin_crusting, night_itch]
    sometimes: [insomnia, lichenification, insect_exposure, symmetrical, warty_papules, arm_rash, skin_mass, anxiety,
      episodic]
    against: [fever, blister]
  risks: {atopy: 2, kidney_disease: 2}
  ask: [itchy_nodules, household_itch, weight_loss]
  workup: {first_line: [cbc, liver_function, renal_function], advanced: [biopsy]}
  picture:
    zh: 四肢伸侧尤其小腿散在黄豆大半球形坚实结节，暗褐色，表面粗糙，阵发剧痒，越抓越硬，顶端有血痂，常起于虫咬，迁延数年。
    en: For months or years an adult has scattered hard, dark, dome-shaped lumps on the outer arms and legs. They itch fiercely and are scratched until their tops are scabbed.
  sources: [medquad-2-0005124-1]
pityriasis_alba:
  name: {zh: 白色糠疹, en: Pityriasis alba}
  zh: [单纯糠疹, 桃花癣]
  icd10: L30.5
  specialties: [dermatology, paediatrics]
  urgency: self_care
  prior: {band: uncommon, peak_age: [3, 14]}
  course: [weeks, months]
  findings:
    usual: [pale_cheek_patches, face_rash]
    often: [skin_scaling, skin_dryness, painless]
    sometimes: [itch, sunlight_worse, seasonal, arm_rash, depigmented_patches, mild_severity]
    against: [fungal_hyphae, fever, sharply_demarcated]
  risks: {atopy: 3}
  ask: [pale_cheek_patches, atopy, sharply_demarcated]
  workup: {advanced: [wood_lamp, skin_scraping]}
  picture:
    zh: 儿童面颊出现一片或数片圆形淡白色斑，边界模糊，表面干燥、有少许细糠状鳞屑，春季和晒黑后明显，可自行消退。
    en: A child with dry skin has a few faint, round, pale patches with blurred edges and fine scale on the cheeks, which show more once the rest of the face tans.
keratosis_pilaris:
  name: {zh: 毛周角化病, en: Keratosis pilaris}
  zh: [毛周角化(症|), 毛发(角化病|苔藓)]
  icd10: L85.8
  specialties: [dermatology]
  urgency: self_care
  prior: {band: uncommon, peak_age: [8, 28]}
  course: [months, years]
  findings:
    always: [papules]
    usual: [follicular_keratoses, arm_rash]
    often: [symmetrical, skin_dryness, leg_rash, cold_exposure_worse]
    sometimes: [since_childhood, painless, itch, face_rash, extensor_rash, redness, buttock_rash]
    against: [fever, pustules, pain]
  risks: {atopy: 2}
  ask: [follicular_keratoses, atopy, pustules]
  workup: {advanced: [dermoscopy]}
  picture:
    zh: 青少年双上臂外侧和大腿前面密布针尖大毛囊性丘疹，顶端有角栓，摸之粗糙如鸡皮，对称分布，冬重夏轻，家人常有同样表现。
    en: A teenager has had many tiny rough bumps like permanent goose flesh on the backs of both upper arms and the thighs for years, drier and more obvious in winter.
ichthyosis_vulgaris:
  name: {zh: 寻常型鱼鳞病, en: Ichthyosis vulgaris}
  zh: [鱼鳞病, 寻常性鱼鳞病]
  en: [ichthyosis]
  icd10: Q80.0
  specialties: [dermatology]
  urgency: routine
  prior: {band: rare, peak_age: [1, 25]}
  course: [years]
  findings:
    always: [skin_dryness, skin_scaling]
    usual: [fish_scale_skin, since_childhood]
    often: [cold_exposure_worse, symmetrical, lower_leg_rash, extensor_rash]
    sometimes: [itch, follicular_keratoses, skin_fissures, seasonal, arm_rash, skin_thickening]
    against: [fever, blister, weight_loss]
  risks: {atopy: 3}
  ask: [fish_scale_skin, since_childhood, atopy]
  workup: {advanced: [biopsy, genetic_testing]}
  picture:
    zh: 自幼四肢伸侧尤其小腿皮肤干燥，覆淡褐色菱形鳞屑，中央黏着、边缘翘起如鱼鳞，冬重夏轻，掌纹加深，家族中有同样患者。
    en: Since early childhood the shins and outer arms have been dry and covered in fine fish-like scales, worse each winter, with deeply lined palms and a parent whose skin is the same.
perioral_dermatitis:
  name: {zh: 口周皮炎, en: Perioral dermatitis}
  zh: [激素依赖性皮炎]
  en: [periorificial dermatitis]
  icd10: L71.0
  specialties: [dermatology]
  urgency: routine
  prior: {band: uncommon, peak_age: [18, 45], male: 0.15}
  course: [weeks, months]
  findings:
    always: [face_rash]
    usual: [perioral_sores, papules]
    often: [burning, erythematous_patches, pustules, skin_scaling]
    sometimes: [itch, face_redness, skin_dryness, contact_exposure, episodic, symmetrical, telangiectasia,
      sunlight_worse, face_tightness]
    against: [comedones, honey_crust, fever]
  risks: {steroid_use: 5}
  ask: [perioral_sores, steroid_use, comedones]
  workup: {advanced: [skin_scraping, patch_test]}
  picture:
    zh: 青年女性面部长期外用激素药膏后，口周和鼻唇沟成簇细小红丘疹、脓疱和脱屑，唇缘留一圈正常皮肤，灼热紧绷，停药即反跳。
    en: A young woman who has been using a steroid cream has clusters of small burning red bumps around the mouth and nose, with a clear rim beside the lips. It flares when she stops.
polymorphic_light_eruption:
  name: {zh: 多形性日光疹, en: Polymorphic light eruption}
  zh: [多形日光疹]
  en: [polymorphous light eruption, sun allergy]
  icd10: L56.4
  specialties: [dermatology]
  urgency: routine
  prior: {band: uncommon, peak_age: [18, 45], male: 0.35}
  course: [hours, days, weeks, years]
  findings:
    always: [rash]
    usual: [itch, sunlight_worse, papules]
    often: [exposed_site_rash, photosensitivity, seasonal, episodic, arm_rash, erythematous_patches,
      intense_sun_exposure]
    sometimes: [chest_rash, face_rash, blister, burning, self_limiting, hand_rash, symmetrical]
    against: [fever, joint_pain, ana_positive, mouth_ulcer]
  ask: [exposed_site_rash, seasonal, joint_pain]
  workup: {advanced: [ana, biopsy]}
  picture:
    zh: 青年女性每年春末夏初日晒数小时至一两天后，颈前、前臂、手背等曝光部位出现瘙痒性红丘疹、斑块或小水疱，避光一周消退。
    en: Each spring or on a sunny holiday a young woman gets itchy red bumps on the upper chest and forearms within a day of being in the sun. Covered skin is spared and it clears in a week.
chilblains:
  name: {zh: 冻疮, en: Chilblains}
  en: [pernio, perniosis]
  icd10: T69.1
  specialties: [dermatology]
  urgency: self_care
  prior: {band: uncommon, peak_age: [8, 45], male: 0.5}
  course: [days, weeks]
  findings:
    usual: [itch, cold_exposure_worse, swelling, redness]
    often: [finger_swelling, toe_redness, heat_exposure_worse, pain, seasonal, erythematous_patches]
    sometimes: [toe_itch, toe_swelling, toe_pain, finger_redness, hand_itch, ear_redness, ear_swelling, burning,
      freezing_exposure, limb_coldness, episodic, symmetrical, cyanosis, blister, skin_ulcer]
    against: [fever, weak_foot_pulses]
  risks: {raynaud_phenomenon: 2}
  ask: [cold_exposure_worse, seasonal, raynaud_phenomenon]
  workup: {advanced: [cbc, ana]}
  picture:
    zh: 湿冷季节手指、足趾、耳廓出现紫红色肿胀性斑块，摸之冰凉，遇热后又痒又胀，重者起疱破溃，天暖自愈，来年冬天再发。
    en: In cold damp weather, red or purple swollen patches come up on the toes or fingers. They itch and burn on warming, last a couple of weeks and return each winter.
  sources: [medquad-2-0004821-1]
discoid_lupus:
  name: {zh: 盘状红斑狼疮, en: Discoid lupus erythematosus}
  zh: [皮肤型红斑狼疮]
  en: [discoid lupus, cutaneous lupus, DLE]
  icd10: L93.0
  specialties: [dermatology, rheumatology]
  urgency: routine
  prior: {band: rare, peak_age: [22, 50], male: 0.35}
  course: [months, years]
  findings:
    always: [rash]
    usual: [discoid_rash, face_rash, erythematous_patches, skin_scaling]
    often: [photosensitivity, skin_scarring, sharply_demarcated, scalp_rash]
    sometimes: [patchy_hair_loss, depigmented_patches, skin_hyperpigmentation, telangiectasia, follicular_keratoses,
      lip_ulcer, itch, ana_positive, progressive]
    against: [fever, proteinuria, dsdna_positive, fungal_hyphae]
  risks: {smoking: 2}
  ask: [discoid_rash, photosensitivity, joint_pain]
  workup: {first_line: [ana, cbc, urinalysis], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 面颊、鼻背、耳廓或头皮有持久的盘状红斑，覆黏着性鳞屑，揭下可见角栓，中央萎缩、色素减退，周边色素加深，日晒加重，头皮处留永久脱发。
    en: Persistent coin-shaped red plaques with adherent scale and plugged follicles on the face, ears or scalp worsen in the sun and heal with pale sunken scars and permanent bald spots.
morphoea:
  name: {zh: 局限性硬皮病, en: Morphoea}
  zh: [硬斑病]
  en: [morphea, (localised|linear) scleroderma]
  icd10: L94.0
  specialties: [dermatology, rheumatology]
  urgency: routine
  prior: {band: very_rare, peak_age: [5, 50], male: 0.35}
  course: [months, years]
  findings:
    always: [skin_hardening]
    usual: [hard_skin_plaque]
    often: [trunk_rash, progressive, skin_hyperpigmentation, painless]
    sometimes: [itch, limb_rash, depigmented_patches, face_rash, patchy_hair_loss, ana_positive, sharply_demarcated,
      gradual_onset]
    against: [raynaud_phenomenon, sclerodactyly, dysphagia]
  ask: [hard_skin_plaque, raynaud_phenomenon, sclerodactyly]
  workup: {first_line: [ana], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 躯干或四肢一片淡红斑逐渐变硬，中央象牙色、有蜡样光泽，周围绕淡紫色晕，局部汗毛消失，日久萎缩凹陷，也可在额部呈刀砍状。
    en: An oval patch on the trunk or a line along a limb slowly becomes firm, shiny and ivory with a lilac rim, loses its hair and later turns brown and sunken.
pyoderma_gangrenosum:
  name: {zh: 坏疽性脓皮病, en: Pyoderma gangrenosum}
  zh: [坏疽性脓皮症]
  icd10: L88
  specialties: [dermatology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [30, 65]}
  course: [days, weeks, months]
  findings:
    always: [ulcer]
    usual: [undermined_ulcer, pain, progressive, leg_ulcer]
    often: [severe_pain, pustules, antibiotic_failure, non_healing_skin_ulcer, raised_crp]
    sometimes: [pathergy, skin_necrosis, skin_pus, fever, malaise, joint_pain, diarrhoea, leukocytosis,
      painful_red_nodule, bullae, injury]
    against: [soft_tissue_gas, weak_foot_pulses]
  risks: {inflammatory_bowel_disease: 15, rheumatoid_arthritis: 4, blood_cancer: 5}
  ask: [undermined_ulcer, inflammatory_bowel_disease, antibiotic_failure]
  workup: {first_line: [cbc, crp, wound_culture], advanced: [biopsy, colonoscopy]}
  picture:
    zh: 有炎症性肠病或关节炎者小腿的小脓疱迅速破溃扩大，成为剧痛的深溃疡，边缘紫红、潜行，抗生素疗效差，清创后反而更大。
    en: In someone with colitis or arthritis, a small pustule on the shin breaks down within days into a very painful, enlarging ulcer with a purple overhanging edge. Antibiotics fail and surgery makes it larger.
  sources: [medquad-2-0005213-1]
dermatitis_herpetiformis:
  name: {zh: 疱疹样皮炎, en: Dermatitis herpetiformis}
  en: [duhring disease]
  icd10: L13.0
  specialties: [dermatology]
  urgency: routine
  prior: {band: very_rare, peak_age: [20, 55]}
  course: [weeks, months, years]
  findings:
    always: [itch, rash]
    usual: [intense_itch, blister, symmetrical, extensor_rash]
    often: [grouped_vesicles, elbow_rash, knee_rash, buttock_rash, excoriations, papules, episodic,
      coeliac_serology_positive]
    sometimes: [burning, diarrhoea, abdomen_distension, gluten_intolerance, scalp_rash, back_rash, anaemia, weight_loss,
      subepidermal_blister]
    against: [fever, nikolsky_sign, dermatomal_rash]
  risks: {coeliac_disease: 30}
  ask: [extensor_rash, gluten_intolerance, household_itch]
  workup: {first_line: [coeliac_serology, cbc], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 肘、膝伸侧、臀部和肩胛对称出现成簇小水疱和丘疹，剧痒灼热，多被抓破，反复发作，可伴进食面食后腹胀腹泻，真皮乳头有颗粒状IgA沉积。
    en: Intensely itchy, burning clusters of small blisters recur symmetrically on the elbows, knees and buttocks and are soon scratched off, in an adult who may have bloating or loose stools with wheat.
  sources: [medquad-2-0001795-1]
pustular_psoriasis:
  name: {zh: 泛发性脓疱型银屑病, en: Generalised pustular psoriasis}
  zh: [脓疱(型|性)银屑病]
  en: [pustular psoriasis]
  icd10: L40.1
  specialties: [dermatology]
  urgency: emergency
  prior: {band: very_rare, peak_age: [25, 65]}
  course: [days, weeks]
  findings:
    always: [pustules]
    usual: [pustule_lakes, fever, whole_body_rash, erythematous_patches, leukocytosis, raised_crp]
    often: [pain, skin_scaling, high_fever, malaise, chills, episodic]
    sometimes: [burning, itch, erythroderma, joint_pain, stopped_medication, hypoalbuminaemia, hypocalcaemia,
      nail_pitting, sudden_onset, fatigue, anorexia]
    against: [nikolsky_sign, mucosal_erosions]
  risks: {psoriasis: 20, steroid_use: 3, pregnant: 2}
  ask: [pustule_lakes, psoriasis, new_medication]
  workup: {first_line: [cbc, crp, electrolytes, liver_function], advanced: [wound_culture, biopsy], decisive: [biopsy]}
  picture:
    zh: 银屑病患者骤停激素或感染后突发高热，全身红斑上密布针头大无菌性小脓疱，融合成脓湖，灼痛，成批反复，白细胞升高。
    en: After steroids are withdrawn, a person with scaly plaques becomes feverish and unwell, with widespread tender red skin studded with waves of tiny sterile pustules that merge into lakes.
  sources: [medquad-2-0005208-1]
erythrodermic_dermatitis:
  name: {zh: 红皮病性皮炎, en: Erythrodermic skin disease}
  zh: [红皮病型(银屑病|药疹|湿疹)]
  en: [erythrodermic (psoriasis|eczema)]
  icd10: L53.9
  specialties: [dermatology]
  urgency: emergency
  prior: {band: rare, peak_age: [45, 80], male: 2.5}
  course: [days, weeks, months]
  findings:
    always: [erythroderma]
    usual: [skin_scaling, itch, redness]
    often: [chills, fever, lymph_node_enlargement, leg_oedema, hypoalbuminaemia, progressive]
    sometimes: [malaise, fatigue, tachycardia, intense_itch, new_medication, stopped_medication, hair_loss,
      thickened_nails, eosinophilia, leukocytosis, weeping_skin, anorexia, dehydration]
    against: [nikolsky_sign, mucosal_erosions]
  risks: {psoriasis: 10, eczema: 4, atopic_dermatitis: 4}
  ask: [erythroderma, psoriasis, new_medication]
  workup: {first_line: [cbc, electrolytes, liver_function, renal_function], advanced: [biopsy, blood_smear]}
  picture:
    zh: 原有银屑病、湿疹或用药后，全身九成以上皮肤弥漫潮红、肿胀，每日大量脱屑，瘙痒，怕冷发热，下肢水肿，浅表淋巴结肿大，白蛋白降低。
    en: An older adult with earlier psoriasis, eczema or a new drug turns red from head to toe, sheds large amounts of scale, itches and shivers, with swollen ankles and enlarged nodes.
granuloma_annulare:
  name: {zh: 环状肉芽肿, en: Granuloma annulare}
  icd10: L92.0
  specialties: [dermatology]
  urgency: self_care
  prior: {band: rare, peak_age: [6, 50], male: 0.5}
  course: [weeks, months, years]
  findings:
    always: [rash]
    usual: [annular_rash, papules]
    often: [hand_rash, foot_rash, painless, progressive]
    sometimes: [arm_rash, elbow_rash, erythematous_patches, skin_mass, symmetrical]
    rarely: [itch]
    against: [skin_scaling, fungal_hyphae, fever]
  risks: {diabetes: 2}
  ask: [annular_rash, skin_scaling, diabetes]
  workup: {first_line: [skin_scraping], advanced: [biopsy, glucose], decisive: [biopsy]}
  picture:
    zh: 手背或足背有肤色至淡红色坚实小丘疹排列成环，表面光滑，中央略凹，缓慢向外扩大，持续数月，抗真菌药膏疗效差。
    en: A smooth ring of firm, skin-coloured or pink bumps on the back of a hand or foot widens slowly over months, causes little discomfort and stays despite antifungal cream.
  sources: [medquad-2-0002665-2]
pyogenic_granuloma:
  name: {zh: 化脓性肉芽肿, en: Pyogenic granuloma}
  zh: [毛细血管扩张性肉芽肿]
  en: [lobular capillary haemangioma]
  icd10: L98.0
  specialties: [dermatology]
  urgency: routine
  prior: {band: rare, peak_age: [6, 45]}
  course: [weeks, months]
  findings:
    always: [mass]
    usual: [friable_red_nodule, bleeding, progressive]
    often: [hand_mass, painless, redness]
    sometimes: [face_mass, injury, puncture_wound, skin_crusting, skin_ulcer, gum_bleeding, episodic, tenderness]
    against: [fever, pigmented_lesion, lymph_node_enlargement]
  risks: {pregnant: 3}
  ask: [friable_red_nodule, injury, pigmented_lesion]
  workup: {first_line: [dermoscopy], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 手指、唇或面部小外伤后数周内迅速长出黄豆大鲜红色肉芽样结节，有蒂，表面湿润，轻碰即出血且难止，多见于儿童和孕妇。
    en: Over a few weeks after a small prick, a moist, bright red, raspberry-like lump grows on a finger, lip or face and bleeds freely at the slightest knock.
infantile_haemangioma:
  name: {zh: 婴幼儿血管瘤, en: Infantile haemangioma}
  zh: [(草莓状|婴儿|皮肤)血管瘤]
  en: [strawberry haemangioma]
  icd10: D18.0
  specialties: [dermatology, paediatrics]
  urgency: routine
  prior: {band: uncommon, peak_age: [0.03, 1], ages: [0, 8], male: 0.4}
  course: [weeks, months]
  findings:
    usual: [strawberry_mark, progressive, redness]
    often: [erythematous_patches, face_mass, painless, since_childhood, sharply_demarcated]
    sometimes: [scalp_mass, face_rash, soft_mobile_lump, back_mass, warmth, telangiectasia]
    rarely: [skin_ulcer, bleeding]
    against: [fever, itch]
  ask: [strawberry_mark, skin_ulcer, stridor]
  workup: {advanced: [soft_tissue_ultrasound]}
  picture:
    zh: 婴儿出生后数周头面或躯干出现小红点，几个月内迅速增大隆起，鲜红柔软，表面如草莓，压之部分褪色，一岁后逐渐消退。
    en: A faint red mark noticed in a baby's first weeks grows over a few months into a soft, raised, bright red lump like a strawberry on the head or trunk. The baby thrives.
dermatofibroma:
  name: {zh: 皮肤纤维瘤, en: Dermatofibroma}
  zh: [纤维组织细胞瘤~良性]
  en: [benign fibrous histiocytoma]
  icd10: D23.9
  specialties: [dermatology]
  urgency: self_care
  prior: {band: uncommon, peak_age: [20, 55], male: 0.5}
  course: [months, years]
  findings:
    always: [mass]
    usual: [skin_mass]
    often: [dimple_sign, leg_mass, pigmented_lesion, painless]
    sometimes: [arm_mass, itch, tenderness, insect_exposure, papules, sharply_demarcated]
    against: [changing_mole, bleeding, skin_ulcer, soft_mobile_lump]
  ask: [dimple_sign, changing_mole, bleeding]
  workup: {first_line: [dermoscopy], advanced: [biopsy], decisive: [biopsy]}
  picture:
    zh: 青年女性小腿或上臂单个黄豆大褐色硬结，如纽扣嵌在皮内，与深部可推动，从两侧捏起时中央凹陷，多年大小如故，常起于虫咬。
    en: A young woman has a small, hard, brownish button in the skin of the leg, the same for years and perhaps following a bite. It dimples inwards when pinched.
skin_tag:
  name: {zh: 皮肤软纤维瘤, en: Acrochordon}
  zh: [软纤维瘤, (颈部|腋下)皮赘]
  en: [skin tag~(neck|armpit|axilla)]
  icd10: L91.8
  specialties: [dermatology]
  urgency: self_care
  prior: {band: uncommon, peak_age: [35, 75]}
  course: [months, years]
  findings:
    usual: [stalked_skin_papule, painless]
    often: [neck_mass, axilla_mass, papules]
    sometimes: [soft_mobile_lump, eyelid_mass, groin_mass, progressive, itch]
    rarely: [bleeding]
    against: [fever, skin_ulcer, changing_mole]
  risks: {obesity: 3, diabetes: 2}
  ask: [stalked_skin_papule, changing_mole, diabetes]
  workup: {advanced: [dermoscopy]}
  picture:
    zh: 中老年或肥胖者颈部、腋下长出多个米粒大肤色小肉赘，柔软有蒂，表面光滑，逐年增多，偶被衣领或项链磨到。
    en: A middle-aged, often overweight adult has several small, soft, skin-coloured flaps hanging on stalks from the neck or armpits, which catch on collars and necklaces.
corn_and_callus:
  name: {zh: 鸡眼与胼胝, en: Corn or callus}
  zh: [鸡眼, (足底|足部|手掌)胼胝]
  en: [callosity, plantar callus, (foot|toe) corn]
  icd10: L84
  specialties: [dermatology]
  urgency: self_care
  prior: {band: uncommon, peak_age: [20, 80]}
  course: [weeks, months, years]
  findings:
    usual: [horny_core, foot_pain, walking_worse]
    often: [tenderness, toe_pain, sharply_demarcated]
    sometimes: [foot_mass, sharp_pain, standing_worse, limp, forefoot_pebble, foot_deformity, progressive, painless]
    against: [fever, warty_papules, foot_ulcer, redness]
  risks: {hallux_valgus: 3}
  ask: [horny_core, warty_papules, diabetes]
  workup: {advanced: [dermoscopy]}
  picture:
    zh: 足底或趾侧受鞋挤压处有淡黄色角质增厚，中央硬核如圆锥嵌入，表面光滑，走路或垂直按压时如踩钉子般疼痛。
    en: A small patch of hard yellow skin with a central core sits where a shoe presses on a toe or the ball of the foot, and hurts like a stone on walking.
  sources: [medquad-4-0000236-1]
mycosis_fungoides:
  name: {zh: 蕈样肉芽肿, en: Mycosis fungoides}
  zh: [皮肤T细胞淋巴瘤]
  en: [cutaneous t cell lymphoma, sezary syndrome]
  parents: [lymphoma]
  icd10: C84.0
  specialties: [dermatology, haematology]
  urgency: routine
  prior: {band: very_rare, peak_age: [45, 75], male: 1.7}
  course: [months, years]
  findings:
    always: [rash]
    usual: [erythematous_patches, skin_scaling, itch, epidermotropism]
    often: [trunk_rash, buttock_rash, progressive]
    sometimes: [skin_mass, intense_itch, lymph_node_enlargement, erythroderma, skin_ulcer, skin_hyperpigmentation,
      fine_scaly_macules, skin_thickening, hair_loss, atypical_lymphocytes, weight_loss]
    against: [fungal_hyphae]
  ask: [erythematous_patches, lymph_node_enlargement, weight_loss]
  workup: {first_line: [skin_scraping, cbc], advanced: [biopsy, flow_cytometry], decisive: [biopsy]}
  picture:
    zh: 中老年人臀部、躯干等遮盖部位多年的暗红色鳞屑斑，形状不一，顽固瘙痒，按湿疹久治，渐成浸润性斑块和肿块，活检见异型淋巴细胞亲表皮。
    en: For years an older adult has had odd-shaped, itchy, finely scaly red patches on the buttocks and covered trunk, treated as eczema, which slowly thicken into plaques and lumps.
  sources: [medquad-1-0000004_4-2]
kaposi_sarcoma:
  name: {zh: 皮肤卡波西肉瘤, en: Kaposi sarcoma}
  zh: [kaposi肉瘤, 卡波氏肉瘤]
  en: [kaposi's sarcoma]
  parents: [cancer]
  icd10: C46.0
  specialties: [dermatology, oncology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [28, 80], male: 5}
  course: [weeks, months, years]
  findings:
    usual: [purple_skin_tumours, painless, progressive]
    often: [leg_rash, skin_mass, hiv_positive, low_cd4]
    sometimes: [foot_rash, face_rash, mouth_mass, leg_oedema, lymph_node_enlargement, weight_loss, fatigue,
      violaceous_papules, bleeding, night_sweats]
    rarely: [cough, dyspnoea]
    against: [itch]
  risks: {hiv_infection: 50, transplant: 10, sex_between_men: 5}
  ask: [purple_skin_tumours, hiv_infection, mouth_mass]
  workup: {first_line: [hiv_test, cbc], advanced: [biopsy, chest_ct], decisive: [biopsy]}
  picture:
    zh: HIV感染者、移植后或老年男性的足、小腿、面部或硬腭出现紫红至紫褐色斑片和结节，逐渐增多融合，伴下肢水肿，活检见梭形细胞和裂隙样血管。
    en: A man with HIV or a transplant develops slowly multiplying purple-brown patches and nodules on the legs, face or palate, sometimes with a swollen leg and weight loss.
bromhidrosis:
  name: {zh: 腋臭, en: Axillary bromhidrosis}
  zh: [狐臭, 臭汗症]
  en: [bromhidrosis, osmidrosis]
  icd10: L75.0
  specialties: [dermatology]
  urgency: self_care
  prior: {band: uncommon, peak_age: [14, 35]}
  course: [months, years]
  findings:
    always: [armpit_odour]
    often: [sweating, sweaty_palms, heat_exposure_worse, exertion_worse]
    sometimes: [symmetrical, seasonal, emotion_worse, progressive, anxiety]
    against: [fever, skin_pus, axilla_mass]
  risks: {obesity: 1.5}
  ask: [armpit_odour, sweaty_palms, skin_pus]
  workup: {advanced: [wood_lamp]}
  picture:
    zh: 青春期起双侧腋下有刺鼻异味，夏季和运动出汗后明显，内衣腋部发黄，常伴油性耳垢，父母一方有同样情况。
    en: Since puberty both armpits have had a strong smell that returns soon after washing, worse with heat and exercise, staining shirts yellow. A parent has the same trouble.
