bacterial_conjunctivitis:
  name: {zh: 细菌性结膜炎, en: Bacterial conjunctivitis}
  zh: [急性(卡他性|)结膜炎, 结膜炎]
  en: [conjunctivitis]
  icd10: H10.9
  specialties: [ophthalmology]
  urgency: routine
  prior: {band: common, peak_age: [1, 65]}
  course: [hours, days, weeks]
  findings:
    always: [eye_redness]
    usual: [purulent_eye_discharge]
    often: [gritty_eye, eye_burning, morning_worse, tearing, eyelid_swelling]
    sometimes: [eye_itch, chemosis, sick_contact, eye_pain, conjunctival_papillae, eye_discomfort, eyelid_redness,
      lid_margin_crusts, recent_respiratory_infection, mild_severity]
    rarely: [photophobia, runny_nose, blurred_vision, ear_pain]
    against: [visual_loss, ciliary_flush, corneal_infiltrate, raised_eye_pressure]
  ask: [purulent_eye_discharge, visual_loss, photophobia, contact_lens_use]
  workup: {first_line: [visual_acuity_test, slit_lamp], advanced: [eye_culture]}
  picture:
    zh: 一眼先红，一两天后累及另一眼，有异物感和烧灼感，大量黄色脓性分泌物，晨起上下睫毛粘住睁不开，结膜充血以穹隆部为重，角膜透明，视力正常。
    en: One eye and then the other turns red and gritty, with thick yellow-green discharge that returns soon after wiping and glues the lids together on waking. The cornea is clear, the pupil normal and vision is preserved.
  sources: [medquad-4-0000713-1]
viral_conjunctivitis:
  name: {zh: 病毒性结膜炎, en: Viral conjunctivitis}
  zh: [红眼病, 流行性(角|出血性)结膜炎]
  en: [pink eye, pinkeye, adenoviral conjunctivitis]
  icd10: B30.9
  specialties: [ophthalmology]
  urgency: self_care
  prior: {band: common, peak_age: [4, 55]}
  course: [hours, days, weeks]
  findings:
    always: [eye_redness]
    usual: [tearing, gritty_eye]
    often: [conjunctival_follicles, eye_discharge, sick_contact, eyelid_swelling, recent_respiratory_infection,
      eye_burning]
    sometimes: [sore_throat, runny_nose, fever, eye_itch, photophobia, eye_pain, subconjunctival_blood, chemosis,
      swimming, eye_discomfort, cough, nasal_congestion, malaise, eyelid_redness, lymph_node_enlargement]
    rarely: [blurred_vision, headache]
    against: [purulent_eye_discharge, raised_eye_pressure, severe_visual_loss]
  ask: [sick_contact, purulent_eye_discharge, visual_loss]
  workup: {first_line: [visual_acuity_test, slit_lamp]}
  picture:
    zh: 接触红眼患者、游泳或感冒后双眼先后发红，异物感、流泪，分泌物呈水样，眼睑肿，睑结膜滤泡增生，可有结膜下点片状出血，耳前淋巴结肿大压痛。
    en: With a cold or after contact with someone affected, one eye becomes pink, gritty and very watery, and the other follows in a few days. The inner lids show follicles, a node in front of the ear is tender, and vision is preserved.
  sources: [medquad-4-0000713-1]
allergic_conjunctivitis:
  name: {zh: 过敏性结膜炎, en: Allergic conjunctivitis}
  zh: [变应性结膜炎, 春季(角|卡他性)结膜炎]
  en: [vernal keratoconjunctivitis]
  icd10: H10.1
  specialties: [ophthalmology]
  urgency: self_care
  prior: {band: common, peak_age: [4, 42]}
  course: [days, weeks, months, years]
  findings:
    usual: [eye_redness, tearing, eye_itch]
    often: [seasonal, sneezing, runny_nose, conjunctival_papillae, eyelid_swelling, episodic, allergen_exposure]
    sometimes: [chemosis, nose_itch, gritty_eye, nasal_congestion, eye_discharge, intense_itch, eye_burning,
      eye_discomfort, eyelid_itch, eye_dryness, watery_nasal_discharge, photophobia, animal_contact]
    rarely: [tics, cough]
    against: [purulent_eye_discharge, visual_loss, fever, eye_pain]
  risks: {atopy: 4, allergic_rhinitis: 5}
  ask: [eye_itch, seasonal, sneezing]
  workup: {first_line: [slit_lamp], advanced: [allergen_tests]}
  picture:
    zh: 有过敏性鼻炎者每逢花粉季节或接触尘螨、宠物后双眼奇痒，不停揉眼，眼红流泪，有白色黏丝状分泌物，眼睑和球结膜水肿，睑结膜乳头增生，伴喷嚏清涕。
    en: Each pollen season, or near pets or dust, both eyes itch intensely and turn red, watery and puffy, with stringy mucus. The person rubs them constantly, sneezes, has a runny nose and often has hay fever, asthma or eczema.
  sources: [medquad-4-0000713-1]
dry_eye_disease:
  name: {zh: 干眼症, en: Dry eye disease}
  zh: [干眼(综合征|病), 角结膜干燥症]
  en: [dry eye syndrome, keratoconjunctivitis sicca]
  icd10: H04.1
  specialties: [ophthalmology]
  urgency: self_care
  prior: {band: common, peak_age: [25, 78], male: 0.5}
  course: [weeks, months, years]
  findings:
    usual: [eye_dryness, gritty_eye, poor_tear_film]
    often: [eye_burning, eye_strain, eye_redness, evening_worse]
    sometimes: [blurred_vision, tearing, photophobia, eye_itch, corneal_staining, eye_pain, episodic, eye_discomfort,
      eye_distension, gradual_onset, lid_margin_crusts, eye_discharge]
    rarely: [headache, mouth_dryness, insomnia]
    against: [purulent_eye_discharge, severe_visual_loss]
  risks: {screen_use: 3, desk_work: 2, contact_lens_use: 2, sjogren_syndrome: 8, postmenopausal: 1.5}
  ask: [eye_dryness, screen_use, mouth_dryness]
  workup: {first_line: [slit_lamp, tear_film_tests], decisive: [tear_film_tests]}
  picture:
    zh: 长期看屏幕者或中老年女性双眼干涩、异物感、烧灼感，易疲劳，下午及空调房中加重，视物时清时糊、眨眼后好转，迎风流泪，泪膜破裂时间缩短，角膜点状着色。
    en: Both eyes feel dry, gritty, burning and tired, worse late in the day, at a screen or in wind and air conditioning. Vision blurs and clears with blinking, the eyes sometimes water, and the tear film breaks up quickly.
  sources: [medquad-7-0000017-3]
hordeolum:
  name: {zh: 睑腺炎, en: Hordeolum}
  zh: [麦粒肿, 长针眼]
  en: [stye, sty]
  icd10: H00.0
  specialties: [ophthalmology]
  urgency: self_care
  prior: {band: common, peak_age: [4, 50]}
  course: [hours, days, weeks]
  findings:
    usual: [eyelid_pain, eyelid_swelling]
    often: [lid_pustule, eye_pain, eyelid_redness, eyelid_tenderness, eyelid_mass]
    sometimes: [tearing, gritty_eye, eye_redness, eye_discharge, eyelid_itch, eye_discomfort, local_inflammation,
      warmth, distending_pain]
    rarely: [fever, fluctuance]
    against: [visual_loss, proptosis, ophthalmoplegia, painless]
  risks: {blepharitis: 3, diabetes: 1.5}
  ask: [eyelid_tenderness, pain_on_eye_movement, fever]
  workup: {first_line: [slit_lamp]}
  picture:
    zh: 一两天内一侧眼睑局部红肿疼痛，近睑缘处可摸到压痛明显的小硬结，数日后顶端出现黄色脓点，破溃排脓后疼痛即减轻，视力和眼球活动正常。
    en: Over a day or two a red, painful, tender lump appears at the edge of one eyelid and comes to a yellow point at the base of a lash. It eases once it drains, and vision and eye movements are normal.
chalazion:
  name: {zh: 睑板腺囊肿, en: Chalazion}
  zh: [霰粒肿]
  en: [meibomian cyst]
  icd10: H00.1
  specialties: [ophthalmology]
  urgency: routine
  prior: {band: uncommon, peak_age: [2, 50]}
  course: [days, weeks, months]
  findings:
    always: [eyelid_mass]
    often: [gradual_onset, eyelid_swelling, painless]
    sometimes: [gritty_eye, eyelid_redness, progressive, episodic, eye_discomfort, eye_redness, mild_severity]
    rarely: [blurred_vision, tearing, ptosis]
    against: [eyelid_tenderness, fever, eyelid_pain]
  risks: {blepharitis: 3, rosacea: 2}
  ask: [eyelid_tenderness, painless, eyelid_mass]
  workup: {first_line: [slit_lamp], advanced: [biopsy]}
  picture:
    zh: 数周来眼睑皮下有一个圆形、光滑、质硬的无痛小结节，缓慢增大，边界清楚，皮肤可推动，翻开眼睑见对应结膜面呈紫红色，较大时有沉重感。
    en: For weeks there has been a firm, smooth, round, painless nodule within one eyelid, set back from the margin, with the skin moving freely over it. The inner surface shows a purplish patch, and a large one feels heavy.
blepharitis:
  name: {zh: 睑缘炎, en: Blepharitis}
  zh: [睑板腺功能障碍]
  en: [meibomian gland dysfunction]
  icd10: H01.0
  specialties: [ophthalmology]
  urgency: self_care
  prior: {band: uncommon, peak_age: [25, 78]}
  course: [weeks, months, years]
  findings:
    usual: [lid_margin_crusts, eyelid_redness]
    often: [eyelid_itch, eye_itch, gritty_eye, eye_burning, morning_worse, eye_dryness, episodic]
    sometimes: [eyelid_swelling, tearing, eye_redness, poor_tear_film, eye_discomfort, eye_discharge, eyelid_pain,
      photophobia, blurred_vision, greasy_scale]
    against: [visual_loss, fever]
  risks: {rosacea: 4, seborrhoeic_dermatitis: 4}
  ask: [lid_margin_crusts, eyelid_itch, visual_loss]
  workup: {first_line: [slit_lamp], decisive: [slit_lamp]}
  picture:
    zh: 双眼睑缘长期反复发红、刺痒、烧灼感，晨起明显，睫毛根部附着鳞屑或黄痂，睫毛易脱落，睑板腺开口堵塞，常伴眼干和头皮脂溢。
    en: The margins of both eyelids are chronically red, itchy and burning, worst on waking, with greasy flakes or crusts clinging to the lashes. The eyes feel gritty and dry, styes recur, and dandruff or rosacea is common.
dacryocystitis:
  name: {zh: 泪囊炎, en: Dacryocystitis}
  zh: [(慢性|急性|新生儿)泪囊炎, 鼻泪管(阻塞|堵塞)]
  en: [nasolacrimal duct obstruction]
  icd10: H04.3
  specialties: [ophthalmology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [45, 80], male: 0.35}
  course: [days, weeks, months, years]
  findings:
    usual: [lacrimal_sac_swelling, eye_discharge, tearing]
    often: [purulent_eye_discharge]
    sometimes: [eye_redness, eyelid_swelling, eyelid_redness, eye_pain, tenderness, episodic, fever, eye_discomfort,
      eyelid_mass, face_swelling, local_inflammation, constant, eyelid_pain]
    rarely: [blurred_vision, headache, leukocytosis]
    against: [visual_loss, proptosis]
  ask: [lacrimal_sac_swelling, tearing, fever]
  workup: {first_line: [slit_lamp, lacrimal_irrigation], advanced: [eye_culture], decisive: [lacrimal_irrigation]}
  picture:
    zh: 中老年女性或婴儿一眼长期溢泪、流脓，按压内眦下方泪囊区有黏脓性分泌物自泪点溢出，冲洗泪道不通并反流；急性发作时该处红肿热痛。
    en: One eye of an older woman or an infant waters constantly and is sticky, and pressure below the inner corner pushes pus back through the punctum. In an acute attack that spot becomes a red, hot, tender swelling.
  sources: [nhc-cp2019-135-dx]
pterygium:
  name: {zh: 翼状胬肉, en: Pterygium}
  icd10: H11.0
  specialties: [ophthalmology]
  urgency: routine
  prior: {band: uncommon, peak_age: [42, 78]}
  course: [months, years]
  findings:
    always: [conjunctival_wing]
    often: [eye_redness, gritty_eye, progressive, gradual_onset]
    sometimes: [visual_loss, eye_dryness, tearing, eye_itch, painless, blurred_vision, eye_discomfort, mass,
      lens_opacity, eye_burning]
    rarely: [diplopia, photophobia]
    against: [purulent_eye_discharge, sudden_onset]
  risks: {chronic_sun_exposure: 3, farm_work: 2}
  ask: [conjunctival_wing, visual_loss, chronic_sun_exposure]
  workup: {first_line: [slit_lamp, refraction], decisive: [slit_lamp]}
  picture:
    zh: 长期户外劳动者多年来鼻侧眼白长出一片三角形肉样组织，尖端缓慢伸入角膜，时有充血和异物感，接近瞳孔时引起散光和视力下降。
    en: In someone long exposed to sun and wind, a fleshy triangular wedge of vascular tissue has crept over years from the nasal white of the eye onto the cornea. It reddens and feels gritty at times and blurs vision as it nears the pupil.
subconjunctival_haemorrhage:
  name: {zh: 结膜下出血, en: Subconjunctival haemorrhage}
  zh: [球结膜下出血]
  icd10: H11.3
  specialties: [ophthalmology]
  urgency: self_care
  prior: {band: uncommon, peak_age: [30, 82]}
  course: [sudden, hours, days]
  findings:
    always: [eye_redness]
    usual: [subconjunctival_blood]
    often: [painless, sudden_onset]
    sometimes: [gritty_eye, cough, onset_on_straining, high_blood_pressure, eye_injury, constipation, vomiting,
      eye_discomfort, bleeding, sneezing, heavy_lifting]
    against: [eye_pain, visual_loss, eye_discharge, photophobia]
  risks: {hypertension: 2, anticoagulant_use: 3, antiplatelet_use: 2}
  ask: [eye_pain, visual_loss, anticoagulant_use]
  workup: {first_line: [visual_acuity_test, slit_lamp], advanced: [coagulation, cbc]}
  picture:
    zh: 咳嗽、用力或揉眼后，或晨起照镜子时发现一眼眼白上有一片边界清楚的鲜红色出血，不痛不痒，视力正常，角膜透明，一两周内逐渐变黄吸收。
    en: After coughing, straining or rubbing, or simply on waking, a flat, sharply edged, bright red patch is noticed on the white of one eye. It is painless, vision is normal, and it fades through yellow in two weeks.
bacterial_keratitis:
  name: {zh: 感染性角膜溃疡, en: Microbial keratitis}
  zh: [角膜溃疡, (细菌|真菌|化脓)性角膜(炎|溃疡), 角膜炎]
  en: [corneal ulcer, (bacterial|fungal) keratitis, keratitis]
  icd10: H16.0
  specialties: [ophthalmology]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [18, 72], male: 1.4}
  course: [days, weeks]
  findings:
    always: [eye_pain, eye_redness]
    usual: [visual_loss, photophobia, tearing, ciliary_flush, corneal_staining, corneal_infiltrate]
    often: [purulent_eye_discharge, gritty_eye, hypopyon, corneal_haze, eye_foreign_body, monocular_visual_loss]
    sometimes: [eyelid_swelling, anterior_chamber_cells, severe_pain, chemosis, blurred_vision, progressive, headache,
      eye_discharge, eye_burning, sharp_pain, eye_injury]
  risks: {contact_lens_use: 10, diabetes: 1.5, dacryocystitis: 4, farm_work: 2}
  ask: [contact_lens_use, eye_foreign_body, corneal_infiltrate, visual_loss]
  workup: {first_line: [visual_acuity_test, slit_lamp, eye_culture], decisive: [slit_lamp]}
  picture:
    zh: 戴隐形眼镜过夜或被植物、异物划伤后一眼红痛、畏光流泪、视力下降并迅速加重，有脓性分泌物，混合充血，角膜见灰白色浸润和溃疡，荧光素着色，可有前房积脓。
    en: After sleeping in contact lenses or a scratch from a plant, one eye becomes increasingly painful, red, light-sensitive and blurred, with discharge. A white patch on the cornea takes up fluorescein, and pus may layer in the anterior chamber.
herpes_simplex_keratitis:
  name: {zh: 单纯疱疹病毒性角膜炎, en: Herpes simplex keratitis}
  zh: [(病毒性|单疱病毒性|树枝状)角膜炎]
  en: [(herpetic|herpes|dendritic) keratitis]
  icd10: B00.5
  specialties: [ophthalmology]
  urgency: urgent
  must_not_miss: true
  prior: {band: uncommon, peak_age: [18, 68]}
  course: [days, weeks, months, years]
  findings:
    usual: [eye_redness, dendritic_ulcer, photophobia, tearing, eye_pain, visual_loss]
    often: [gritty_eye, reduced_corneal_reflex, ciliary_flush, episodic, recent_respiratory_infection]
    sometimes: [corneal_haze, corneal_infiltrate, lip_blister, anterior_chamber_cells, blurred_vision,
      monocular_visual_loss, eye_discomfort, eyelid_swelling, eye_burning, overwork, headache, eye_discharge]
    against: [purulent_eye_discharge]
  risks: {herpes_simplex: 4, steroid_use: 2}
  ask: [dendritic_ulcer, reduced_corneal_reflex, episodic]
  workup: {first_line: [visual_acuity_test, slit_lamp], decisive: [slit_lamp]}
  picture:
    zh: 感冒、劳累后同一只眼反复发红、异物感、畏光流泪、视物模糊，睫状充血，荧光素染色见末端膨大的树枝状或地图状角膜溃疡，角膜知觉减退。
    en: After a cold or stress the same eye again becomes red, sore, watery, light-sensitive and blurred. Fluorescein outlines a branching ulcer with terminal bulbs, corneal sensation is reduced, and there is often a history of cold sores.
corneal_abrasion:
  name: {zh: 角膜擦伤或异物, en: Corneal abrasion or foreign body}
  zh: [角膜(擦伤|异物|上皮损伤), 结膜异物]
  en: [corneal (abrasion|foreign body), scratched cornea]
  icd10: S05.0
  specialties: [ophthalmology, emergency]
  urgency: urgent
  prior: {band: common, peak_age: [5, 58], male: 2}
  course: [sudden, hours, days]
  findings:
    usual: [eye_foreign_body, gritty_eye, tearing, corneal_staining, eye_redness, eye_pain]
    often: [photophobia, sudden_onset]
    sometimes: [blurred_vision, eyelid_swelling, sharp_pain, severe_pain, eye_burning, eye_discomfort, constant,
      eye_discharge]
    rarely: [headache, corneal_haze]
    against: [corneal_infiltrate, globe_wound, purulent_eye_discharge, hyphaema]
  risks: {contact_lens_use: 3}
  ask: [eye_foreign_body, visual_loss, contact_lens_use]
  workup: {first_line: [visual_acuity_test, slit_lamp], decisive: [slit_lamp]}
  picture:
    zh: 被指甲、树枝划到眼睛或铁屑沙尘入眼后立即刺痛、强烈异物感，畏光流泪、睁不开眼，眨眼时加重，结膜充血，角膜上皮缺损处荧光素着色或见异物附着。
    en: A fingernail, twig or flying speck catches the eye, causing immediate sharp pain, a strong feeling of something in it, watering and reluctance to open it in the light. Fluorescein shows an epithelial defect, or a particle sits on the cornea.
ocular_chemical_burn:
  name: {zh: 眼化学伤, en: Chemical injury of the eye}
  zh: [眼(部|)(碱|酸|化学)(性|)烧伤, 角膜(碱|酸|化学)烧伤]
  en: [(alkali|chemical) burn~eye]
  icd10: T26.6
  specialties: [ophthalmology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [16, 60], male: 3, requires: [eye_injury, chemical_exposure]}
  course: [sudden, hours, days]
  findings:
    always: [eye_chemical_splash]
    usual: [eye_redness, tearing, visual_loss, corneal_staining, eye_pain]
    often: [photophobia, eye_burning, corneal_haze, eyelid_swelling, chemosis, severe_pain]
    sometimes: [raised_eye_pressure, gritty_eye, blurred_vision, eyelid_redness, sudden_onset, burn_wound, face_redness,
      monocular_visual_loss]
  ask: [eye_chemical_splash, visual_loss, corneal_haze]
  workup: {first_line: [eye_surface_ph, visual_acuity_test, slit_lamp, tonometry], decisive: [eye_surface_ph]}
  picture:
    zh: 石灰、强碱、酸液或清洁剂溅入眼内后立即灼痛、畏光流泪、眼睑痉挛、视力下降，结膜充血水肿或苍白坏死，角膜上皮剥脱、混浊，角膜缘缺血。
    en: Lime, cement, drain cleaner or acid splashes into the eye, causing instant burning pain, streaming tears, clamped lids and blurred vision. The conjunctiva is red and swollen or ominously blanched, and the cornea is stripped and hazy.
open_globe_injury:
  name: {zh: 眼球穿通伤或破裂, en: Open globe injury}
  zh: [眼球(穿通伤|破裂|破裂伤|贯通伤), 角膜穿通伤]
  en: [globe rupture, ruptured globe, penetrating eye injury, open globe]
  icd10: S05.6
  specialties: [ophthalmology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [6, 60], male: 4, requires: [injury]}
  course: [sudden, hours, days]
  findings:
    always: [eye_injury]
    usual: [globe_wound, eye_pain, visual_loss]
    often: [irregular_pupil, shallow_anterior_chamber, hyphaema, severe_visual_loss, eye_redness, tearing,
      eye_foreign_body]
    sometimes: [lens_opacity, subconjunctival_blood, vitreous_blood, eyelid_swelling, eye_blunt_blow, bleeding,
      sharp_injury, photophobia, monocular_visual_loss, blurred_vision, corneal_haze, eye_bruising, unreactive_pupil,
      dim_red_reflex, wound, headache, nausea, chemosis]
  ask: [globe_wound, irregular_pupil, visual_loss]
  workup: {first_line: [visual_acuity_test, slit_lamp, orbital_ct], decisive: [slit_lamp]}
  picture:
    zh: 被刀剪、铁丝刺伤或敲击金属时碎屑崩入眼内，当即眼痛、热泪涌出、视力骤降，角膜或巩膜见全层伤口，虹膜脱出，瞳孔变形，前房变浅积血，眼球变软。
    en: A sharp object, or a fragment from hammering metal, strikes the eye, with pain, a gush of warm fluid and sudden loss of sight. The pupil is teardrop-shaped, the anterior chamber shallow or bloody, and dark tissue protrudes through a wound.
  sources: [nhc-cp2019-139-dx]
ocular_contusion:
  name: {zh: 眼球钝挫伤, en: Contusion of the eye}
  zh: [眼(球|)挫伤, 眼钝挫伤, 外伤性前房积血]
  en: [blunt (eye|ocular) trauma, traumatic hyphaema]
  icd10: S05.1
  specialties: [ophthalmology, emergency]
  urgency: urgent
  prior: {band: uncommon, peak_age: [8, 55], male: 3.5, requires: [injury, direct_blow, sports_injury]}
  course: [sudden, hours, days]
  findings:
    always: [eye_injury]
    usual: [eye_pain, eye_blunt_blow, eyelid_swelling]
    often: [eye_bruising, visual_loss, eye_redness, subconjunctival_blood]
    sometimes: [hyphaema, mydriasis, photophobia, tearing, raised_eye_pressure, diplopia, vitreous_blood, headache,
      direct_blow, blurred_vision, monocular_visual_loss, face_injury, face_swelling, abrasion, distending_pain,
      corneal_haze, nausea, dizziness, unreactive_pupil, sports_injury, eyelid_tenderness]
    against: [globe_wound]
  ask: [visual_loss, hyphaema, diplopia, globe_wound]
  workup: {first_line: [visual_acuity_test, slit_lamp, tonometry, fundoscopy], advanced: [orbital_ct]}
  picture:
    zh: 眼部被拳头、球类或石块击中后胀痛、视物模糊，眼睑青紫肿胀，结膜下出血，可见前房积血、外伤性瞳孔散大或视网膜震荡水肿，眼球壁完整。
    en: A fist, ball or elbow hits the eye, leaving aching, blurred vision, swollen bruised lids and blood under the conjunctiva. Blood may layer in the anterior chamber and the pupil may stay wide, while the wall of the globe is intact.
anterior_uveitis:
  name: {zh: 虹膜睫状体炎, en: Anterior uveitis}
  zh: [(前|)葡萄膜炎, 虹膜炎, 虹睫炎]
  en: [uveitis, iritis, iridocyclitis]
  icd10: H20.9
  specialties: [ophthalmology]
  urgency: urgent
  must_not_miss: true
  prior: {band: uncommon, peak_age: [20, 55]}
  course: [hours, days, weeks, months]
  findings:
    always: [anterior_chamber_cells]
    usual: [eye_pain, eye_redness, photophobia, ciliary_flush, visual_loss]
    often: [miosis, irregular_pupil, tearing, blurred_vision, episodic, monocular_visual_loss]
    sometimes: [hypopyon, unreactive_pupil, headache, floaters, hla_b27_positive, low_back_pain, dull_pain,
      eye_distension, constant, progressive, joint_pain, forehead_pain, vitreous_opacity, inflammatory_back_pain]
    rarely: [corneal_haze, raised_eye_pressure, mouth_ulcer]
    against: [purulent_eye_discharge, mid_dilated_pupil, corneal_infiltrate]
  risks: {ankylosing_spondylitis: 15, behcet_disease: 12, inflammatory_bowel_disease: 4, sarcoidosis: 6,
    juvenile_idiopathic_arthritis: 8}
  ask: [photophobia, ciliary_flush, miosis, inflammatory_back_pain]
  workup:
    first_line: [visual_acuity_test, slit_lamp, tonometry]
    advanced: [hla_b27, syphilis_serology, chest_xray]
    decisive: [slit_lamp]
  picture:
    zh: 青壮年一眼疼痛、畏光流泪、视物模糊，可反复发作，睫状充血，角膜后沉着物，房水闪辉和细胞，瞳孔缩小、虹膜后粘连呈梅花状，常伴强直性脊柱炎。
    en: A young adult has an aching, red, very light-sensitive eye with blurred vision. Redness is deepest around the cornea, the pupil is small or irregular, and the slit lamp shows cells, flare and keratic precipitates. Back stiffness or bowel disease may coexist.
  sources: [nhc-cp2019-134-dx]
scleritis:
  name: {zh: 巩膜炎, en: Scleritis}
  icd10: H15.0
  specialties: [ophthalmology, rheumatology]
  urgency: urgent
  prior: {band: rare, peak_age: [35, 65], male: 0.6}
  course: [days, weeks, months]
  findings:
    always: [eye_pain, eye_redness]
    usual: [scleral_inflammation]
    often: [severe_pain, night_worse, tearing, pain_on_eye_movement, tenderness, headache]
    sometimes: [photophobia, visual_loss, episodic, joint_pain, face_pain, constant, dull_pain, blurred_vision,
      night_pain, raised_esr, raised_crp, progressive, sectoral_redness]
    against: [purulent_eye_discharge, eye_itch]
  risks: {rheumatoid_arthritis: 10, granulomatosis_with_polyangiitis: 15, autoimmune_disease: 3}
  ask: [scleral_inflammation, night_worse, joint_pain]
  workup: {first_line: [slit_lamp, visual_acuity_test], advanced: [rf_ccp, anca, eye_ultrasound], decisive: [slit_lamp]}
  picture:
    zh: 类风湿关节炎或血管炎患者一眼深部钻痛，夜间痛醒并放射至额部，转眼时加重，巩膜呈紫红色充血或结节隆起，压痛明显，滴缩血管药后红色依旧。
    en: A person with rheumatoid arthritis or vasculitis has severe boring pain in one eye that wakes them and spreads to the brow and jaw. The globe is very tender, with a deep violet-red patch that stays red after phenylephrine.
endophthalmitis:
  name: {zh: 眼内炎, en: Endophthalmitis}
  zh: [(化脓性|感染性)眼内炎]
  icd10: H44.0
  specialties: [ophthalmology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [35, 85]}
  course: [hours, days]
  findings:
    always: [visual_loss]
    usual: [eye_pain, eye_redness, hypopyon, vitreous_opacity, anterior_chamber_cells]
    often: [severe_visual_loss, eyelid_swelling, corneal_haze, dim_red_reflex, chemosis]
    sometimes: [photophobia, fever, headache, eye_injury, ciliary_flush, progressive, severe_pain,
      monocular_visual_loss, purulent_eye_discharge, tearing, floaters, leukocytosis, blurred_vision]
  risks: {eye_surgery: 25, diabetes: 2, pyogenic_liver_abscess: 15, injecting_drug_use: 4}
  ask: [eye_surgery, hypopyon, visual_loss]
  workup: {first_line: [visual_acuity_test, slit_lamp, eye_ultrasound, eye_culture], decisive: [eye_culture]}
  picture:
    zh: 白内障手术、眼内注射或穿通伤后数日，眼痛加剧、视力急剧下降，眼睑红肿，结膜混合充血水肿，角膜混浊，前房积脓，玻璃体黄白色混浊，眼底红光消失。
    en: Days after cataract surgery, an injection or a penetrating wound, the eye becomes increasingly painful and red and vision drops sharply. The lids swell, pus layers in the anterior chamber, and a cloudy vitreous dims the red reflex.
orbital_cellulitis:
  name: {zh: 眶蜂窝织炎, en: Orbital cellulitis}
  zh: [眼眶蜂窝(组|)织炎]
  icd10: H05.0
  specialties: [ophthalmology, ent]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [2, 45]}
  course: [hours, days]
  findings:
    always: [eyelid_swelling]
    usual: [fever, eye_pain, eyelid_redness, proptosis, pain_on_eye_movement, ophthalmoplegia, leukocytosis]
    often: [chemosis, eye_redness, headache, sinus_opacification, raised_crp]
    sometimes: [diplopia, visual_loss, purulent_nasal_discharge, nasal_congestion, ptosis, afferent_pupil_defect,
      malaise, eyelid_pain, eyelid_tenderness, face_pain, face_swelling, warmth, recent_respiratory_infection,
      progressive, tearing, eye_discharge, vomiting, neutrophilia, blurred_vision]
  risks: {acute_sinusitis: 10, chronic_sinusitis: 3, diabetes: 2}
  ask: [pain_on_eye_movement, proptosis, visual_loss, fever]
  workup: {first_line: [visual_acuity_test, cbc, blood_culture, orbital_ct], decisive: [orbital_ct]}
  picture:
    zh: 儿童鼻窦炎或面部感染后发热、头痛，一侧眼睑高度红肿，眼球突出，转动疼痛且受限，球结膜水肿，可有复视、视力下降，白细胞升高，CT见眶内炎症或骨膜下脓肿。
    en: A child with sinusitis develops fever and a hot, red, swollen eyelid. The eye bulges forward, hurts on moving and moves poorly, with a swollen conjunctiva and double or reduced vision. CT shows inflammation behind the orbital septum.
acute_angle_closure_glaucoma:
  name: {zh: 急性闭角型青光眼, en: Acute angle-closure glaucoma}
  zh: [闭角型青光眼, 青光眼急性发作, 急性青光眼]
  en: [angle closure glaucoma, acute glaucoma, closed angle glaucoma]
  parents: [glaucoma]
  icd10: H40.2
  specialties: [ophthalmology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [52, 80], male: 0.4}
  course: [sudden, hours, days, weeks]
  findings:
    always: [raised_eye_pressure]
    usual: [eye_pain, eye_redness, headache, corneal_haze, shallow_anterior_chamber, mydriasis, sudden_onset,
      unreactive_pupil, visual_loss]
    often: [nausea, vomiting, haloes, mid_dilated_pupil, ciliary_flush, severe_pain, unilateral_headache,
      distending_pain, eye_distension, blurred_vision, monocular_visual_loss]
    sometimes: [dim_light_trigger, emotion_worse, tearing, photophobia, severe_visual_loss, forehead_pain,
      high_blood_pressure, lens_opacity, dim_red_reflex, eyelid_swelling, temple_pain, constant, dizziness, episodic,
      life_stress]
    rarely: [abdomen_pain, sweating, optic_disc_cupping]
    against: [miosis, purulent_eye_discharge]
  risks: {hyperopia: 4, anticholinergic_exposure: 4}
  family: {glaucoma: 3}
  ask: [haloes, eye_redness, mid_dilated_pupil, raised_eye_pressure]
  workup: {first_line: [visual_acuity_test, tonometry, slit_lamp], advanced: [gonioscopy], decisive: [tonometry]}
  picture:
    zh: 老年女性在情绪激动或暗处久留后突发一眼剧烈胀痛、同侧头痛、恶心呕吐，虹视、视力骤降，混合充血，角膜雾状水肿，前房极浅，瞳孔竖椭圆形散大固定，眼球坚硬，眼压显著升高。
    en: An older long-sighted woman, in dim light, suddenly has severe pain in one eye with headache, vomiting, misty vision and haloes around lights. The eye is red and stony hard, the cornea steamy and the pupil mid-dilated and fixed.
open_angle_glaucoma:
  name: {zh: 原发性开角型青光眼, en: Open-angle glaucoma}
  zh: [开角型青光眼, 正常眼压性青光眼]
  en: [chronic glaucoma, POAG]
  parents: [glaucoma]
  icd10: H40.1
  specialties: [ophthalmology]
  urgency: routine
  prior: {band: uncommon, peak_age: [45, 85]}
  course: [months, years]
  findings:
    always: [optic_disc_cupping]
    usual: [raised_eye_pressure, peripheral_field_loss, gradual_onset]
    often: [painless, progressive, visual_loss]
    sometimes: [eye_distension, eye_strain, blurred_vision, headache, haloes, found_on_screening, lens_opacity,
      optic_disc_pallor, monocular_visual_loss, night_blindness]
    rarely: [eye_pain, afferent_pupil_defect]
    against: [eye_redness, shallow_anterior_chamber, sudden_onset]
  risks: {myopia: 2.5, diabetes: 1.5, steroid_use: 2.5}
  family: {glaucoma: 4}
  ask: [peripheral_field_loss, raised_eye_pressure, optic_disc_cupping]
  workup: {first_line: [tonometry, fundoscopy, perimetry, gonioscopy], advanced: [retinal_oct], decisive: [perimetry]}
  picture:
    zh: 中老年人隐匿起病，偶有眼胀，双眼周边视野逐渐缩小，走路易碰撞，晚期呈管状视野而中心视力尚好，眼压升高，房角开放，视杯扩大、盘沿变窄，有家族史。
    en: An older adult slowly and painlessly loses peripheral vision in both eyes, noticing late or being found at a routine check. Eye pressure is raised with open angles, the optic discs are cupped and perimetry shows arcuate defects.
  sources: [medquad-7-0000027-3]
cataract:
  name: {zh: 年龄相关性白内障, en: Age-related cataract}
  zh: [白内障, 老年性白内障]
  en: [cataract]
  icd10: H25.9
  specialties: [ophthalmology]
  urgency: routine
  prior: {band: common, peak_age: [58, 90]}
  course: [weeks, months, years]
  findings:
    always: [visual_loss, lens_opacity]
    usual: [blurred_vision, progressive]
    often: [glare, dim_red_reflex, monocular_visual_loss, painless, gradual_onset]
    sometimes: [haloes, diplopia, night_blindness, colour_vision_loss, distance_or_near_blur, vitreous_opacity,
      uncorrectable_vision, severe_visual_loss, photophobia]
    rarely: [tearing, eye_dryness, floaters, eye_strain]
    against: [eye_pain, eye_redness, sudden_onset, afferent_pupil_defect, metamorphopsia]
  risks: {diabetes: 2, steroid_use: 2.5, smoking: 1.4}
  ask: [glare, lens_opacity, eye_pain, metamorphopsia]
  workup:
    first_line: [visual_acuity_test, slit_lamp, tonometry, fundoscopy]
    advanced: [eye_ultrasound]
    decisive: [slit_lamp]
  picture:
    zh: 老年人双眼先后无痛性、渐进性视力下降数年，视物如隔雾，强光下眩光，可有单眼复视或近视加深，角膜透明，晶状体混浊，眼底模糊，眼压正常。
    en: Over years an older person's sight grows painlessly cloudy, with glare from headlights, trouble driving at night, faded colours and frequent changes of glasses. The lens is opaque and the red reflex dull, while the pupils react normally.
  sources: [nhc-cp2019-138-dx]
retinal_detachment:
  name: {zh: 视网膜脱离, en: Retinal detachment}
  zh: [孔源性视网膜脱离, 视网膜脱落, 网脱]
  en: [detached retina]
  icd10: H33.0
  specialties: [ophthalmology]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [35, 75], male: 1.3}
  course: [sudden, hours, days, weeks, months]
  findings:
    always: [detached_retina_seen]
    usual: [curtain_over_vision, visual_loss, monocular_visual_loss]
    often: [photopsia, sudden_onset, progressive, painless, floaters]
    sometimes: [metamorphopsia, vitreous_opacity, afferent_pupil_defect, severe_visual_loss, eye_injury, blurred_vision,
      peripheral_field_loss, lens_opacity, uncorrectable_vision, altitudinal_defect, dim_red_reflex]
    against: [eye_pain, eye_redness]
  risks: {myopia: 6, eye_surgery: 3}
  ask: [photopsia, floaters, curtain_over_vision, myopia]
  workup:
    first_line: [visual_acuity_test, fundoscopy, eye_ultrasound]
    advanced: [retinal_oct]
    decisive: [fundoscopy]
  picture:
    zh: 高度近视者一眼先有闪光感和飞蚊骤增，随后一侧出现幕布样黑影遮挡并向中央扩大，视力无痛性下降、视物变形，眼底见视网膜青灰色隆起及马蹄形裂孔。
    en: A short-sighted person sees flashes and a sudden shower of floaters in one eye, then a dark curtain spreading in from the edge, painlessly, until central vision goes. The retina is grey, raised and rippled, with a tear.
  sources: [medquad-4-0000777-1]
vitreous_haemorrhage:
  name: {zh: 玻璃体积血, en: Vitreous haemorrhage}
  zh: [玻璃体出血]
  icd10: H43.1
  specialties: [ophthalmology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [42, 78]}
  course: [sudden, hours, days, weeks, months]
  findings:
    always: [visual_loss]
    usual: [sudden_onset, floaters, vitreous_opacity, monocular_visual_loss, dim_red_reflex]
    often: [vitreous_blood, severe_visual_loss, painless]
    sometimes: [curtain_over_vision, photopsia, retinal_microaneurysms, eye_injury, blurred_vision, lens_opacity,
      retinal_haemorrhages, hyperglycaemia, high_blood_pressure, progressive, uncorrectable_vision]
    against: [eye_pain, eye_redness]
  risks: {diabetes: 5, diabetic_retinopathy: 10, retinal_vein_occlusion: 5, hypertension: 1.5, anticoagulant_use: 2}
  ask: [floaters, diabetes, dim_red_reflex]
  workup: {first_line: [visual_acuity_test, fundoscopy, eye_ultrasound, glucose], decisive: [fundoscopy]}
  picture:
    zh: 糖尿病或高血压患者一眼突然出现大量烟雾状、红黑色漂浮影，随即视力无痛性明显下降甚至仅存光感，玻璃体血性混浊，眼底窥不进，B超见玻璃体内密集点状回声。
    en: A person with diabetes suddenly sees streaks, cobwebs or a red haze in one eye, and sight then dims painlessly, sometimes to bare light. The red reflex is lost, the fundus is hidden, and ultrasound shows echoes in the vitreous.
posterior_vitreous_detachment:
  name: {zh: 玻璃体后脱离, en: Posterior vitreous detachment}
  zh: [飞蚊症, 玻璃体(脱离|液化)]
  en: [vitreous detachment]
  icd10: H43.8
  specialties: [ophthalmology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [48, 78]}
  course: [sudden, hours, days, weeks, months]
  findings:
    always: [floaters]
    usual: [vitreous_opacity]
    often: [photopsia, sudden_onset, painless]
    sometimes: [blurred_vision, eye_strain, episodic, anxiety, lens_opacity, eye_discomfort, mild_severity]
    against: [curtain_over_vision, detached_retina_seen, severe_visual_loss, eye_pain, eye_redness]
  risks: {myopia: 3, eye_surgery: 2}
  ask: [curtain_over_vision, photopsia, visual_loss]
  workup: {first_line: [visual_acuity_test, fundoscopy], advanced: [eye_ultrasound], decisive: [fundoscopy]}
  picture:
    zh: 中老年或近视者一眼前出现点状、丝状或环形黑影，随眼球转动而飘动，看白墙时明显，暗处可有颞侧闪光，视力和视野正常，散瞳见玻璃体环形混浊，视网膜平伏。
    en: An older or short-sighted person notices a new ring or cobweb drifting with eye movement, clearest against a bright wall, and brief arcs of light at the side in the dark. Acuity and field are full and the retina is flat.
retinal_artery_occlusion:
  name: {zh: 视网膜中央动脉阻塞, en: Central retinal artery occlusion}
  zh: [视网膜(分支|)动脉(阻塞|栓塞), 眼中风]
  en: [retinal artery occlusion, CRAO]
  icd10: H34.1
  specialties: [ophthalmology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [55, 85], male: 1.6}
  course: [sudden, hours, days]
  findings:
    always: [sudden_onset]
    usual: [painless, severe_visual_loss, cherry_red_spot, afferent_pupil_defect, monocular_visual_loss]
    sometimes: [amaurosis_fugax, mydriasis, carotid_bruit, carotid_plaque, high_blood_pressure, unreactive_pupil,
      visual_field_defect, blurred_vision, curtain_over_vision, lens_opacity, constant, wake_up_deficit,
      irregular_pulse]
    rarely: [headache, dizziness]
    against: [eye_pain, eye_redness, floaters, gradual_onset]
  risks: {hypertension: 2.5, atrial_fibrillation: 3, carotid_stenosis: 5, diabetes: 2, smoking: 1.8,
    giant_cell_arteritis: 10}
  ask: [cherry_red_spot, afferent_pupil_defect, jaw_claudication]
  workup:
    first_line: [visual_acuity_test, fundoscopy, esr, crp, ecg]
    advanced: [carotid_ultrasound, brain_mri, retinal_angiography]
    decisive: [fundoscopy]
  picture:
    zh: 有动脉硬化或房颤的老年人一眼突然无痛性失明，仅存光感或手动，此前可有一过性黑矇，瞳孔散大、直接对光反射迟钝，视网膜灰白水肿，动脉变细，黄斑呈樱桃红斑。
    en: An older person with vascular disease or atrial fibrillation loses nearly all sight in one eye within seconds, painlessly. There is an afferent pupillary defect, and the retina is pale with thread-like arteries and a cherry-red spot at the fovea.
retinal_vein_occlusion:
  name: {zh: 视网膜静脉阻塞, en: Retinal vein occlusion}
  zh: [视网膜(中央|分支)静脉阻塞]
  en: [CRVO, BRVO]
  icd10: H34.8
  specialties: [ophthalmology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [50, 80]}
  course: [sudden, hours, days, weeks, months]
  findings:
    always: [retinal_haemorrhages]
    usual: [monocular_visual_loss, tortuous_retinal_veins]
    often: [macular_fluid, retinal_exudates, sudden_onset, blurred_vision, painless]
    sometimes: [papilloedema, metamorphopsia, visual_field_defect, afferent_pupil_defect, high_blood_pressure, floaters,
      lens_opacity, central_scotoma, progressive, wake_up_deficit, curtain_over_vision, uncorrectable_vision]
    against: [eye_pain, eye_redness, cherry_red_spot]
  risks: {hypertension: 3.5, diabetes: 1.6, hyperlipidaemia: 2, glaucoma: 3}
  ask: [retinal_haemorrhages, tortuous_retinal_veins, hypertension]
  workup:
    first_line: [visual_acuity_test, fundoscopy, retinal_oct, tonometry]
    advanced: [retinal_angiography, glucose, lipids]
    decisive: [fundoscopy]
  picture:
    zh: 高血压的中老年人一眼在数小时至数日内无痛性视力下降或部分视野发暗，常于晨起发现，眼底静脉迂曲扩张，沿静脉大片火焰状出血，棉绒斑，视盘和黄斑水肿。
    en: An older hypertensive adult notices painless blurring of one eye, often on waking. The fundus shows dilated tortuous veins with flame haemorrhages in one sector or all four quadrants, cotton-wool spots, and swelling of the disc and macula.
diabetic_retinopathy:
  name: {zh: 糖尿病视网膜病变, en: Diabetic retinopathy}
  zh: [糖尿病性视网膜病变, 糖网]
  parents: [diabetes]
  icd10: "E11.3"
  specialties: [ophthalmology, endocrinology]
  urgency: routine
  prior: {band: common, peak_age: [42, 78], requires: [diabetes]}
  course: [days, weeks, months, years]
  findings:
    usual: [retinal_microaneurysms, retinal_haemorrhages, retinal_exudates, visual_loss, hyperglycaemia, raised_hba1c]
    often: [blurred_vision, gradual_onset, progressive, painless, macular_fluid]
    sometimes: [floaters, metamorphopsia, vitreous_blood, proteinuria, limb_numbness, lens_opacity,
      monocular_visual_loss, vitreous_opacity, dim_red_reflex, uncorrectable_vision, thirst, polyuria, night_blindness]
    rarely: [sudden_onset, detached_retina_seen]
    against: [eye_pain, eye_redness]
  risks: {hypertension: 1.5, diabetic_nephropathy: 4}
  ask: [retinal_microaneurysms, floaters, diabetes]
  workup:
    first_line: [visual_acuity_test, fundoscopy, retinal_oct, hba1c]
    advanced: [retinal_angiography]
    decisive: [fundoscopy]
  picture:
    zh: 糖尿病十年以上且血糖控制差，双眼逐渐视物模糊，可有眼前黑影，眼底散在微血管瘤、点片状出血、硬性渗出和棉绒斑，黄斑水肿，增殖期见新生血管。
    en: After many years of poorly controlled diabetes, vision in both eyes blurs gradually, sometimes with floaters. The fundi show microaneurysms, dot and blot haemorrhages, hard exudates and cotton-wool spots, with macular oedema or new vessels in advanced disease.
  sources: [medquad-7-0000016-3]
macular_degeneration:
  name: {zh: 年龄相关性黄斑变性, en: Age-related macular degeneration}
  zh: [(老年性|湿性|干性|)黄斑变性]
  en: [macular degeneration, AMD]
  icd10: H35.3
  specialties: [ophthalmology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [62, 92], ages: [45, 120]}
  course: [days, weeks, months, years]
  findings:
    always: [visual_loss, macular_drusen]
    usual: [central_scotoma, metamorphopsia]
    often: [progressive, gradual_onset, macular_fluid, monocular_visual_loss, painless]
    sometimes: [retinal_haemorrhages, sudden_onset, night_blindness, distance_or_near_blur, blurred_vision,
      lens_opacity, retinal_exudates, uncorrectable_vision, colour_vision_loss]
    against: [eye_pain, eye_redness, peripheral_field_loss]
  risks: {smoking: 2.5}
  ask: [metamorphopsia, central_scotoma, macular_drusen]
  workup:
    first_line: [visual_acuity_test, fundoscopy, retinal_oct]
    advanced: [retinal_angiography]
    decisive: [retinal_oct]
  picture:
    zh: 老年人中心视力无痛性下降，阅读和认脸困难，直线看成弯曲，视野正中有暗影而周边视野保留，黄斑区见玻璃膜疣、色素紊乱，湿性者有出血、渗出和脉络膜新生血管。
    en: An elderly person finds reading and recognising faces harder, with a smudge in the centre of vision and straight lines looking wavy, while side vision is kept. The macula shows drusen and atrophy, or fluid and blood from new vessels.
  sources: [medquad-3-0000027-1]
central_serous_chorioretinopathy:
  name: {zh: 中心性浆液性脉络膜视网膜病变, en: Central serous chorioretinopathy}
  zh: [中浆]
  en: [central serous retinopathy]
  icd10: H35.7
  specialties: [ophthalmology]
  urgency: routine
  prior: {band: rare, peak_age: [28, 52], male: 5}
  course: [days, weeks, months]
  findings:
    always: [macular_fluid]
    usual: [monocular_visual_loss, central_scotoma, metamorphopsia]
    often: [blurred_vision, life_stress, overwork, painless]
    sometimes: [colour_vision_loss, insomnia, episodic, sudden_onset, uncorrectable_vision, eye_strain]
    against: [eye_pain, eye_redness, macular_drusen, afferent_pupil_defect]
  risks: {steroid_use: 5}
  ask: [metamorphopsia, steroid_use, life_stress]
  workup:
    first_line: [visual_acuity_test, fundoscopy, retinal_oct]
    advanced: [retinal_angiography]
    decisive: [retinal_oct]
  picture:
    zh: 中青年男性在熬夜、紧张或用激素后一眼视力轻度下降，中心有圆形暗影，视物变小、变形、发暗，黄斑区盘状浆液性隆起，中心凹反光消失，数月可自愈。
    en: A stressed man in his thirties or forties, perhaps using steroids, notices a dim round patch in the centre of one eye, with objects looking smaller and distorted. Acuity is mildly reduced and a blister of clear fluid lifts the macula.
retinitis_pigmentosa:
  name: {zh: 视网膜色素变性, en: Retinitis pigmentosa}
  icd10: H35.5
  specialties: [ophthalmology]
  urgency: routine
  prior: {band: rare, peak_age: [10, 48]}
  course: [months, years]
  findings:
    always: [night_blindness]
    usual: [peripheral_field_loss, bone_spicule_pigment, progressive]
    often: [visual_loss, since_childhood, optic_disc_pallor, gradual_onset, painless]
    sometimes: [glare, lens_opacity, hearing_loss, photopsia, blurred_vision, colour_vision_loss, photophobia,
      uncorrectable_vision, frequent_falls]
    against: [eye_pain, sudden_onset]
  family: {retinitis_pigmentosa: 25, night_blindness: 10}
  ask: [night_blindness, peripheral_field_loss, bone_spicule_pigment]
  workup:
    first_line: [fundoscopy, perimetry]
    advanced: [visual_electrophysiology, genetic_testing]
    decisive: [visual_electrophysiology]
  picture:
    zh: 自少年起夜盲，双眼视野逐年向心性缩小成管状，走路常撞到东西，中心视力保留较久，眼底视盘蜡黄、血管变细、周边骨细胞样色素沉着，有家族史。
    en: Night blindness from youth is followed by slow constriction of both visual fields to tunnel vision, with central sight kept until late. The fundus shows bone-spicule pigment, narrow vessels and a waxy disc, and relatives are often affected.
  sources: [medquad-3-0000871-1]
optic_neuritis:
  name: {zh: 视神经炎, en: Optic neuritis}
  zh: [球后视神经炎, 视(神经|)乳头炎]
  en: [retrobulbar neuritis]
  icd10: H46
  specialties: [ophthalmology, neurology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [18, 48], male: 0.35}
  course: [hours, days, weeks]
  findings:
    always: [visual_loss]
    usual: [monocular_visual_loss, pain_on_eye_movement, afferent_pupil_defect, colour_vision_loss]
    often: [central_scotoma, papilloedema, blurred_vision, progressive]
    sometimes: [severe_visual_loss, headache, sudden_onset, demyelinating_plaques, recent_respiratory_infection,
      photopsia, aqp4_positive, eye_pain, dull_pain, fatigue, visual_field_defect, heat_worsens_deficit,
      unreactive_pupil, eye_distension, uncorrectable_vision]
    rarely: [limb_numbness, mydriasis]
    against: [eye_redness, raised_eye_pressure, cherry_red_spot]
  risks: {multiple_sclerosis: 20, neuromyelitis_optica: 20}
  ask: [pain_on_eye_movement, colour_vision_loss, afferent_pupil_defect]
  workup:
    first_line: [visual_acuity_test, fundoscopy, perimetry]
    advanced: [brain_mri, neural_antibodies, visual_electrophysiology]
    decisive: [brain_mri]
  picture:
    zh: 青年女性一眼视力在数日内急剧下降，眼球转动时球后疼痛，颜色变淡，有中心暗点，相对性传入性瞳孔障碍，视盘充血水肿或外观正常，视觉诱发电位潜伏期延长。
    en: A young woman loses vision in one eye over a few days, with an ache behind it on looking around and washed-out colours, especially red. There is a central scotoma and an afferent pupillary defect, and the disc is normal or swollen.
  sources: [medquad-2-0004565-1]
ischaemic_optic_neuropathy:
  name: {zh: 缺血性视神经病变, en: Ischaemic optic neuropathy}
  zh: [前部缺血性视神经病(变|), 缺血性视(盘|乳头)病变]
  en: [NAION, AION]
  icd10: H47.0
  specialties: [ophthalmology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [52, 80]}
  course: [sudden, hours, days, weeks]
  findings:
    always: [visual_loss]
    usual: [sudden_onset, painless, monocular_visual_loss, papilloedema, afferent_pupil_defect]
    often: [altitudinal_defect]
    sometimes: [wake_up_deficit, retinal_haemorrhages, colour_vision_loss, optic_disc_pallor, curtain_over_vision,
      raised_esr, blurred_vision, visual_field_defect, severe_visual_loss, lens_opacity, high_blood_pressure]
    rarely: [headache, jaw_claudication, amaurosis_fugax]
    against: [pain_on_eye_movement, eye_redness, cherry_red_spot]
  risks: {hypertension: 2, diabetes: 2.5, obstructive_sleep_apnoea: 3, giant_cell_arteritis: 25}
  ask: [altitudinal_defect, jaw_claudication, temple_pain]
  workup:
    first_line: [visual_acuity_test, fundoscopy, perimetry, esr, crp]
    advanced: [retinal_oct, retinal_angiography]
  picture:
    zh: 有高血压、糖尿病的中老年人晨起发现一眼无痛性视力下降，下半或上半视野被遮挡，相对性传入性瞳孔障碍，视盘色淡水肿伴盘周线状出血，视野缺损与生理盲点相连。
    en: An older adult with hypertension, diabetes or sleep apnoea wakes with painless loss of the lower or upper half of vision in one eye. There is an afferent pupillary defect and a swollen disc with splinter haemorrhages.
refractive_error:
  name: {zh: 屈光不正, en: Refractive error}
  zh: [散光, 老视, 老花眼]
  en: [astigmatism, presbyopia]
  icd10: H52.7
  specialties: [ophthalmology]
  urgency: routine
  prior: {band: common, peak_age: [6, 55]}
  course: [weeks, months, years]
  findings:
    always: [visual_loss]
    usual: [distance_or_near_blur, corrects_with_lens, gradual_onset]
    often: [blurred_vision, eye_strain, painless, progressive]
    sometimes: [headache, eye_distension, eye_dryness, functional_decline, eye_discomfort, tearing, glare]
    rarely: [dizziness, diplopia, eye_pain]
    against: [eye_redness, sudden_onset, visual_field_defect, metamorphopsia, lens_opacity]
  risks: {screen_use: 2, myopia: 3}
  family: {myopia: 2}
  ask: [distance_or_near_blur, corrects_with_lens, eye_pain]
  workup: {first_line: [visual_acuity_test, refraction], advanced: [fundoscopy], decisive: [refraction]}
  picture:
    zh: 学生逐渐看不清黑板、常眯眼而看近清楚，或四十多岁后看近费力需把书拿远，用眼久了眼胀、头痛，眼前节和眼底正常，小孔或戴镜后视力可矫正。
    en: A pupil gradually finds the board blurred and squints, or a person past forty holds print at arm's length, with tired eyes and headache after close work. The eyes look healthy, and a pinhole or lens restores clear vision.
  sources: [medquad-4-0000771-1]
strabismus:
  name: {zh: 斜视, en: Strabismus}
  zh: [(共同性|间歇性|)(内|外)斜视]
  en: [esotropia, exotropia]
  icd10: H50.9
  specialties: [ophthalmology]
  urgency: routine
  prior: {band: uncommon, peak_age: [1, 14]}
  course: [weeks, months, years]
  findings:
    always: [eye_misalignment]
    often: [since_childhood, episodic, visual_loss]
    sometimes: [diplopia, eye_strain, photophobia, gradual_onset, headache, painless, uncorrectable_vision,
      blurred_vision, head_tilt_infant, progressive]
    against: [sudden_onset, ptosis, papilloedema]
  risks: {hyperopia: 3, born_preterm: 2}
  ask: [eye_misalignment, diplopia, ophthalmoplegia]
  workup: {first_line: [visual_acuity_test, refraction, fundoscopy]}
  picture:
    zh: 家长发现孩子自幼一只眼向内或向外偏斜，疲劳、走神时明显，阳光下喜闭一眼，角膜映光点偏位，遮盖试验见眼球移动，眼球各方向转动到位，可伴弱视。
    en: Parents notice that one of a child's eyes turns in or drifts out, more when tired or daydreaming. The corneal light reflections are unequal, the eye moves to fix on cover testing, movements are full, and that eye may see less well.
photokeratitis:
  name: {zh: 电光性眼炎, en: Photokeratitis}
  zh: [雪盲]
  en: [arc eye, snow blindness, welder's flash]
  icd10: H16.1
  specialties: [ophthalmology, emergency]
  urgency: urgent
  prior: {band: uncommon, peak_age: [18, 58], male: 5, requires: [welding_exposure, intense_sun_exposure]}
  course: [hours]
  findings:
    usual: [welding_exposure, eye_pain, tearing, photophobia, gritty_eye, eye_redness]
    often: [corneal_staining, severe_pain, eye_burning, night_worse]
    sometimes: [blurred_vision, eyelid_swelling, face_redness, sudden_onset, headache, sharp_pain]
    against: [corneal_infiltrate, purulent_eye_discharge]
  ask: [welding_exposure, eye_foreign_body, visual_loss]
  workup: {first_line: [visual_acuity_test, slit_lamp], decisive: [slit_lamp]}
  picture:
    zh: 未戴防护镜看电焊弧光、紫外线灯或雪地反光后六至十小时，常在夜间双眼剧痛如进沙子，畏光流泪、睁不开眼，角膜弥漫点状着色，一两天自愈。
    en: Six to ten hours after welding or snow glare with bare eyes, often at night, both eyes become agonisingly gritty, red and streaming and are hard to open. The corneas show fine dotted staining and heal in two days.
episcleritis:
  name: {zh: 巩膜外层炎, en: Episcleritis}
  zh: [表层巩膜炎]
  icd10: H15.1
  specialties: [ophthalmology]
  urgency: self_care
  prior: {band: rare, peak_age: [20, 55], male: 0.5}
  course: [days, weeks]
  findings:
    always: [eye_redness]
    usual: [sectoral_redness]
    often: [eye_discomfort, mild_severity, episodic]
    sometimes: [tearing, gritty_eye, eye_pain, self_limiting, sudden_onset, tenderness]
    against: [visual_loss, severe_pain, purulent_eye_discharge, photophobia]
  risks: {rheumatoid_arthritis: 3, inflammatory_bowel_disease: 4}
  ask: [severe_pain, visual_loss, joint_pain]
  workup: {first_line: [visual_acuity_test, slit_lamp], decisive: [slit_lamp]}
  picture:
    zh: 中青年一眼眼白局部扇形鲜红充血，可有小结节，仅轻微不适，视力正常，滴缩血管药后褪色，一两周自行消退，容易复发。
    en: One wedge of the white of one eye turns bright red, with only mild discomfort and normal vision. The vessels blanch with phenylephrine, and it clears by itself in a week or two but tends to return.
preseptal_cellulitis:
  name: {zh: 眼睑蜂窝织炎, en: Preseptal cellulitis}
  zh: [眶隔前蜂窝织炎]
  en: [periorbital cellulitis]
  icd10: H00.0
  specialties: [ophthalmology, paediatrics]
  urgency: urgent
  prior: {band: rare, peak_age: [1, 40]}
  course: [hours, days]
  findings:
    always: [eyelid_swelling]
    usual: [eyelid_redness, eyelid_tenderness]
    often: [eyelid_pain, warmth, fever]
    sometimes: [insect_exposure, recent_respiratory_infection, eye_discharge, leukocytosis, face_swelling, tearing,
      eye_pain, raised_crp]
    against: [proptosis, ophthalmoplegia, pain_on_eye_movement, visual_loss, diplopia]
  risks: {hordeolum: 4, acute_sinusitis: 3}
  ask: [pain_on_eye_movement, proptosis, visual_loss]
  workup: {first_line: [visual_acuity_test, cbc], advanced: [orbital_ct]}
  picture:
    zh: 儿童在虫咬、擦伤或麦粒肿后一侧眼睑弥漫红肿、发热、压痛，可有低热，撑开眼睑见眼球位置和转动正常，眼白清亮，视力正常。
    en: After a bite, scratch or stye, one eyelid of a child becomes diffusely red, warm, swollen and tender. Behind it the eye is white, sits normally, moves freely and comfortably, and sees well.
herpes_zoster_ophthalmicus:
  name: {zh: 眼带状疱疹, en: Herpes zoster ophthalmicus}
  zh: [带状疱疹性(眼炎|角膜炎)]
  en: [ophthalmic (zoster|shingles)]
  icd10: B02.3
  specialties: [ophthalmology, dermatology]
  urgency: urgent
  must_not_miss: true
  prior: {band: rare, peak_age: [55, 88]}
  course: [days, weeks]
  findings:
    usual: [forehead_zoster, forehead_pain, eyelid_swelling]
    often: [eye_pain, eye_redness, grouped_vesicles, dermatomal_rash, burning, tearing, unilateral_headache,
      photophobia]
    sometimes: [blurred_vision, sharp_pain, skin_crusting, fever, malaise, corneal_staining, skin_allodynia,
      anterior_chamber_cells, scalp_rash, severe_pain]
  risks: {immunosuppression: 4}
  ask: [forehead_zoster, visual_loss, eye_redness]
  workup: {first_line: [visual_acuity_test, slit_lamp, tonometry], advanced: [vesicle_pcr], decisive: [slit_lamp]}
  picture:
    zh: 老年人一侧额部和头皮灼痛数日后出现成簇水疱，止于中线，累及上睑和鼻尖，眼睑红肿，眼红、畏光流泪、视物模糊，可有角膜炎和虹膜炎。
    en: An older adult has burning pain over one side of the forehead, then crops of blisters that stop at the midline and reach the upper lid and nose tip. The eye becomes red, sore and blurred.
entropion:
  name: {zh: 睑内翻和倒睫, en: Entropion and trichiasis}
  zh: [睑内翻]
  en: [entropion]
  icd10: H02.0
  specialties: [ophthalmology]
  urgency: routine
  prior: {band: uncommon, peak_age: [58, 90]}
  course: [weeks, months, years]
  findings:
    always: [inturned_lashes]
    usual: [gritty_eye, tearing]
    often: [eye_redness, corneal_staining, photophobia]
    sometimes: [eye_pain, eye_discharge, blurred_vision, episodic, since_childhood, corneal_haze, eye_itch]
    against: [fever]
  ask: [inturned_lashes, visual_loss, corneal_infiltrate]
  workup: {first_line: [slit_lamp, visual_acuity_test], decisive: [slit_lamp]}
  picture:
    zh: 老年人或幼儿长期眼磨、流泪、畏光，常揉眼，睑缘向内卷，睫毛倒向并摩擦角膜，结膜充血，角膜下方点状着色，拔除睫毛后暂时好转。
    en: An elderly person has a persistently scratchy, watering, red eye. The lid margin rolls inward so that the lashes rub on the cornea, which stains where they touch, and taping the lid down brings relief.
amblyopia:
  name: {zh: 弱视, en: Amblyopia}
  icd10: H53.0
  specialties: [ophthalmology]
  urgency: routine
  prior: {band: uncommon, peak_age: [3, 10]}
  course: [months, years]
  findings:
    always: [visual_loss]
    usual: [uncorrectable_vision]
    often: [found_on_screening, monocular_visual_loss, since_childhood, eye_misalignment]
    sometimes: [distance_or_near_blur, blurred_vision, painless, eye_strain, ptosis]
    against: [eye_pain, eye_redness, sudden_onset, white_pupil, afferent_pupil_defect]
  risks: {hyperopia: 4, strabismus: 8}
  ask: [eye_misalignment, white_pupil, uncorrectable_vision]
  workup: {first_line: [visual_acuity_test, refraction, fundoscopy], decisive: [refraction]}
  picture:
    zh: 学龄前儿童体检发现一眼或双眼视力低于同龄，戴镜后仍达不到正常，看东西凑近、歪头，遮住好眼时哭闹抗拒，常有远视、屈光参差或斜视，眼底正常。
    en: A preschool child fails a sight check in one eye, and glasses alone leave it weak. The child objects when the good eye is covered and often has a squint or unequal long sight, with healthy-looking eyes.
  sources: [medquad-4-0000026-1]
retinoblastoma:
  name: {zh: 视网膜母细胞瘤, en: Retinoblastoma}
  parents: [cancer]
  icd10: C69.2
  specialties: [ophthalmology, paediatrics, oncology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [0.2, 3], ages: [0, 10]}
  course: [weeks, months]
  findings:
    usual: [white_pupil]
    often: [eye_misalignment, visual_loss, dim_red_reflex, painless]
    sometimes: [eye_redness, proptosis, raised_eye_pressure, detached_retina_seen, vitreous_opacity, mydriasis,
      eye_pain]
    against: [purulent_eye_discharge]
  family: {retinoblastoma: 50}
  ask: [white_pupil, eye_misalignment, proptosis]
  workup: {first_line: [fundoscopy, eye_ultrasound], advanced: [brain_mri, genetic_testing], decisive: [fundoscopy]}
  picture:
    zh: 三岁以下幼儿在暗处或闪光照片中一眼瞳孔呈黄白色反光如猫眼，可伴斜视、视力差，眼底见白色隆起肿物，超声示眼内实性肿块伴钙化。
    en: Parents notice that one pupil of an infant or toddler glows white in flash photographs, or that the eye has begun to turn. The red reflex is lost, and ultrasound shows a calcified mass inside the eye.
  sources: [medquad-1-0000018_1-4]
congenital_cataract:
  name: {zh: 先天性白内障, en: Congenital cataract}
  en: [infantile cataract]
  icd10: Q12.0
  specialties: [ophthalmology, paediatrics]
  urgency: urgent
  prior: {band: rare, peak_age: [0, 3], ages: [0, 25]}
  course: [days, weeks, months, years]
  findings:
    always: [lens_opacity]
    often: [white_pupil, visual_loss, dim_red_reflex, since_childhood]
    sometimes: [nystagmus, eye_misalignment, photophobia, found_on_screening, uncorrectable_vision, developmental_delay]
    against: [eye_redness, eye_pain]
  family: {congenital_cataract: 20}
  ask: [white_pupil, nystagmus, eye_misalignment]
  workup: {first_line: [slit_lamp, fundoscopy, eye_ultrasound], decisive: [slit_lamp]}
  picture:
    zh: 婴儿出生后即被发现一眼或双眼瞳孔区发白，很少追光追物，可有眼球震颤和斜视，红光反射减弱，晶状体混浊，可有家族史或母亲孕早期风疹感染。
    en: A baby has a grey-white pupil or a dull red reflex at the newborn check, follows faces poorly and later has wobbling or turning eyes. The lens is cloudy, sometimes with a family history or maternal rubella.
congenital_glaucoma:
  name: {zh: 先天性青光眼, en: Congenital glaucoma}
  zh: [婴幼儿型青光眼]
  en: [infantile glaucoma]
  parents: [glaucoma]
  icd10: Q15.0
  specialties: [ophthalmology, paediatrics]
  urgency: urgent
  prior: {band: very_rare, peak_age: [0, 2], ages: [0, 10], male: 1.6}
  course: [weeks, months]
  findings:
    usual: [tearing, photophobia, enlarged_cornea, raised_eye_pressure, corneal_haze]
    often: [optic_disc_cupping, forced_eye_closure]
    sometimes: [infant_crying, eye_redness, visual_loss, since_childhood, proptosis]
    against: [purulent_eye_discharge, fever]
  ask: [enlarged_cornea, photophobia, corneal_haze]
  workup: {first_line: [tonometry, slit_lamp, fundoscopy], decisive: [tonometry]}
  picture:
    zh: 婴儿畏光、流泪、不愿睁眼，常把脸埋在大人怀里，黑眼球比同龄孩子大且发雾，角膜直径增大、水肿，前房深，眼压升高，视杯扩大。
    en: An infant's eyes water constantly and screw shut in the light. One or both corneas look unusually large and hazy, eye pressure is raised, and the optic discs are cupped.
neovascular_glaucoma:
  name: {zh: 新生血管性青光眼, en: Neovascular glaucoma}
  parents: [glaucoma]
  icd10: H40.5
  specialties: [ophthalmology]
  urgency: urgent
  prior: {band: rare, peak_age: [48, 80]}
  course: [days, weeks, months]
  findings:
    always: [raised_eye_pressure, iris_new_vessels]
    usual: [eye_pain, visual_loss, eye_redness]
    often: [corneal_haze, headache, severe_visual_loss, ciliary_flush, eye_distension, distending_pain,
      monocular_visual_loss]
    sometimes: [nausea, vomiting, hyphaema, mydriasis, unreactive_pupil, retinal_haemorrhages, lens_opacity,
      dim_red_reflex, tearing, photophobia]
  risks: {diabetic_retinopathy: 15, retinal_vein_occlusion: 20, diabetes: 3}
  ask: [iris_new_vessels, diabetes, raised_eye_pressure]
  workup:
    first_line: [tonometry, slit_lamp, gonioscopy, fundoscopy]
    advanced: [retinal_angiography]
    decisive: [slit_lamp]
  picture:
    zh: 糖尿病视网膜病变或视网膜静脉阻塞数月后，原已视力很差的眼睛胀痛、发红，伴头痛，角膜水肿，虹膜和房角布满新生血管，眼压很高且药物难降。
    en: Months after a retinal vein occlusion, or with advanced diabetic eye disease, an already poorly seeing eye becomes red and achingly painful. The cornea is hazy, fine new vessels cover the iris, and pressure is very high.
macular_hole:
  name: {zh: 黄斑裂孔, en: Macular hole}
  icd10: H35.3
  specialties: [ophthalmology]
  urgency: routine
  prior: {band: rare, peak_age: [55, 78], male: 0.4}
  course: [weeks, months]
  findings:
    always: [macular_defect]
    usual: [monocular_visual_loss, metamorphopsia, central_scotoma]
    often: [painless, blurred_vision, progressive]
    sometimes: [lens_opacity, uncorrectable_vision, floaters, vitreous_opacity, macular_fluid]
    against: [eye_pain, eye_redness]
  risks: {myopia: 3}
  ask: [metamorphopsia, central_scotoma, curtain_over_vision]
  workup: {first_line: [visual_acuity_test, fundoscopy, retinal_oct], decisive: [retinal_oct]}
  picture:
    zh: 老年女性遮住一眼时发现另一眼中心视力下降，看字缺笔画，直线中间扭曲断开，黄斑中心见圆形红色缺损，OCT示神经上皮全层中断。
    en: An older woman finds on covering one eye that the other has a small central gap, with letters missing and lines pinched in the middle. The fovea shows a round red defect through its full thickness.
epiretinal_membrane:
  name: {zh: 黄斑前膜, en: Epiretinal membrane}
  zh: [视网膜前膜]
  en: [macular pucker]
  icd10: H35.3
  specialties: [ophthalmology]
  urgency: routine
  prior: {band: rare, peak_age: [58, 82]}
  course: [months, years]
  findings:
    always: [macular_membrane]
    usual: [metamorphopsia, visual_loss]
    often: [blurred_vision, gradual_onset, painless, progressive, monocular_visual_loss]
    sometimes: [macular_fluid, lens_opacity, diplopia, uncorrectable_vision, floaters]
    against: [eye_pain, eye_redness, sudden_onset]
  risks: {eye_surgery: 2}
  ask: [metamorphopsia, central_scotoma, eye_surgery]
  workup: {first_line: [visual_acuity_test, fundoscopy, retinal_oct], decisive: [retinal_oct]}
  picture:
    zh: 老年人一眼数月至数年间视物渐渐模糊、变形，门框看成波浪状，黄斑区有金箔样反光和放射状皱褶，小血管迂曲，OCT见视网膜表面高反射条带。
    en: Over months an older person's sight in one eye becomes slightly blurred, with wavy lines and objects looking larger. A glistening film wrinkles the macula, and a scan shows it lying on the retinal surface.
keratoconus:
  name: {zh: 圆锥角膜, en: Keratoconus}
  icd10: H18.6
  specialties: [ophthalmology]
  urgency: routine
  prior: {band: rare, peak_age: [13, 30]}
  course: [months, years]
  findings:
    always: [visual_loss]
    usual: [conical_cornea, progressive]
    often: [blurred_vision, uncorrectable_vision, glare, distance_or_near_blur]
    sometimes: [diplopia, haloes, photophobia, eye_itch, eye_strain, painless, corneal_haze]
    against: [purulent_eye_discharge, fever]
  risks: {atopy: 3, myopia: 3, down_syndrome: 8}
  ask: [conical_cornea, uncorrectable_vision, eye_itch]
  workup: {first_line: [refraction, slit_lamp], decisive: [slit_lamp]}
  picture:
    zh: 爱揉眼的青少年近视和散光度数快速加深，频繁换镜仍看不清，有重影和眩光，角膜中央变薄并向前呈锥形突出，角膜地形图局部曲率陡峭。
    en: A teenager who rubs their eyes needs ever stronger glasses for short sight and astigmatism, yet still sees ghost images and glare. The cornea is thin and bulges forward as a cone.
  sources: [medquad-2-0003368-1]
orbital_blowout_fracture:
  name: {zh: 眼眶爆裂性骨折, en: Orbital blow-out fracture}
  zh: [眶(底|壁)骨折, 眼眶骨折]
  en: [(blowout|blow out|orbital floor) fracture]
  icd10: S02.3
  specialties: [ophthalmology, emergency]
  urgency: emergency
  prior: {band: rare, peak_age: [12, 55], male: 3.5, requires: [injury, direct_blow, traffic_accident, fall]}
  course: [sudden, hours, days, weeks]
  findings:
    usual: [eye_injury, eye_bruising, eyelid_swelling, eye_pain]
    often: [diplopia, eye_blunt_blow, sunken_globe, ophthalmoplegia, face_numbness, face_fracture]
    sometimes: [pain_on_eye_movement, epistaxis, subconjunctival_blood, subcutaneous_emphysema, nausea, headache,
      blurred_vision, face_injury, face_swelling, direct_blow]
    against: [globe_wound]
  ask: [diplopia, face_numbness, visual_loss]
  workup: {first_line: [visual_acuity_test, slit_lamp, orbital_ct], decisive: [orbital_ct]}
  picture:
    zh: 眼部被拳头或球击中后眼睑青紫肿胀，向上看时复视、眼球上转受限，同侧面颊和上唇麻木，擤鼻后眼睑气肿，消肿后眼球内陷，CT见眶底或内壁骨折。
    en: After a fist or ball strikes the eye, the lids are bruised and looking up causes double vision. The cheek and upper lip are numb, blowing the nose puffs up the lid, and the eye later looks sunken.
