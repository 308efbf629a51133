acute_kidney_injury:
  name: {zh: 急性肾损伤, en: Acute kidney injury}
  zh: [急性肾(功能|)衰(竭|), 急性肾功能不全, 急性肾小管坏死]
  en: [AKI, acute renal failure, acute tubular necrosis]
  parents: [kidney_disease]
  icd10: N17.9
  specialties: [nephrology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [40, 85], male: 1.3}
  course: [hours, days, weeks]
  findings:
    always: [raised_creatinine]
    usual: [oliguria, raised_urea, low_egfr]
    often: [nausea, anorexia, fatigue, hyperkalaemia, metabolic_acidosis, oedema, granular_casts, proteinuria,
      very_high_creatinine]
    sometimes: [anuria, vomiting, bilateral_leg_oedema, dyspnoea, dehydration, hypotension, high_blood_pressure,
      confusion, microscopic_haematuria, hyponatraemia, hyperphosphataemia, diarrhoea, dark_urine, kidney_enlargement,
      dilute_urine, low_back_pain, malaise, drowsiness, abdomen_pain, flank_pain, chest_tightness, face_oedema, anaemia,
      fever, dizziness, weight_gain]
    rarely: [muscle_cramps, itch]
    against: [kidney_wasting]
  risks: {nephrotoxin_exposure: 8, nsaid_use: 3, recent_surgery: 3, crush_injury: 8, diuretic_use: 2,
    ace_inhibitor_use: 2, kidney_disease: 3, diabetes: 1.5, heart_failure: 2, recent_gut_infection: 2, sepsis: 4}
  ask: [oliguria, nephrotoxin_exposure, dehydration, raised_creatinine]
  workup:
    first_line: [renal_function, electrolytes, urinalysis, blood_gas, ecg, urinary_ultrasound]
    advanced: [creatine_kinase, renal_biopsy]
    decisive: [renal_function]
  picture:
    zh: 腹泻脱水、休克、大手术或使用肾毒性药物及造影剂后数日内尿量骤减，水肿、恶心、乏力，血肌酐和尿素氮迅速升高，高钾血症、代谢性酸中毒，尿见颗粒管型，双肾大小正常。
    en: Within days of volume loss, shock, surgery, contrast or a nephrotoxic drug, urine output falls with nausea, swelling and lethargy. Creatinine and urea climb quickly, with high potassium, acidosis, muddy brown casts and kidneys of normal size.
  sources: [nhc-cp2019-164-dx]
chronic_kidney_disease:
  name: {zh: 慢性肾脏病, en: Chronic kidney disease}
  zh: [慢性肾(功能|)衰(竭|), 慢性肾功能不全, 慢性肾病]
  en: [CKD, chronic renal (failure|insufficiency|disease), chronic kidney failure]
  parents: [kidney_disease]
  icd10: N18.9
  specialties: [nephrology]
  urgency: routine
  prior: {band: common, peak_age: [45, 85], male: 1.2}
  course: [weeks, months, years]
  findings:
    always: [raised_creatinine, low_egfr]
    usual: [proteinuria, high_blood_pressure, raised_urea]
    often: [fatigue, nocturia, anaemia, bilateral_leg_oedema, anorexia, foamy_urine, echogenic_kidneys, kidney_wasting,
      raised_uric_acid, raised_pth]
    sometimes: [nausea, itch, pallor, eyelid_oedema, hyperkalaemia, hyperphosphataemia, hypocalcaemia,
      metabolic_acidosis, microscopic_haematuria, dizziness, muscle_cramps, low_back_pain, exertional_dyspnoea,
      oliguria, found_on_screening, very_high_creatinine, progressive, chest_tightness, vomiting, malaise, insomnia,
      weight_loss, skin_dryness, poor_concentration]
    rarely: [headache, polyuria]
  risks: {hypertension: 3, diabetes: 3, chronic_glomerulonephritis: 8, polycystic_kidney_disease: 8, gout: 2,
    nsaid_use: 1.5}
  ask: [nocturia, foamy_urine, raised_creatinine, bilateral_leg_oedema]
  workup:
    first_line: [renal_function, urinalysis, urine_protein, cbc, electrolytes, urinary_ultrasound]
    advanced: [calcium_phosphate, pth]
    decisive: [renal_function]
  picture:
    zh: 多年高血压、糖尿病或肾炎患者，发现血肌酐升高三个月以上，夜尿增多、泡沫尿、乏力、纳差、下肢水肿，贫血，肾小球滤过率下降，超声示双肾缩小、实质回声增强。
    en: An adult with long hypertension, diabetes or nephritis has had raised creatinine for months, with nocturia, frothy urine, tiredness, poor appetite and ankle swelling. There is anaemia, proteinuria, a low filtration rate and small echogenic kidneys.
end_stage_renal_disease:
  name: {zh: 终末期肾病, en: End-stage renal disease}
  zh: [尿毒症, 慢性肾脏病5期, CKD5期]
  en: [ESRD, uraemia, end stage (kidney disease|renal failure)]
  parents: [chronic_kidney_disease]
  icd10: N18.0
  specialties: [nephrology]
  urgency: urgent
  prior: {band: uncommon, peak_age: [40, 80], male: 1.3}
  course: [weeks, months, years]
  findings:
    always: [very_high_creatinine, very_low_egfr, raised_urea]
    usual: [anaemia, fatigue, anorexia, high_blood_pressure, kidney_wasting, proteinuria, hyperphosphataemia,
      raised_pth, metabolic_acidosis]
    often: [nausea, vomiting, itch, pallor, bilateral_leg_oedema, oliguria, hyperkalaemia, hypocalcaemia, dyspnoea,
      nocturia, echogenic_kidneys, chest_tightness]
    sometimes: [uraemic_fetor, eyelid_oedema, drowsiness, confusion, muscle_cramps, orthopnoea, pericardial_rub,
      bleeding_tendency, dizziness, foamy_urine, asterixis, weight_loss, progressive, malaise, insomnia, headache,
      abdomen_distension, pleural_effusion, anuria, skin_dryness, raised_uric_acid]
    rarely: [hiccups, cough, taste_change]
  risks: {chronic_kidney_disease: 15, dialysis: 30, chronic_glomerulonephritis: 8, diabetes: 2.5, hypertension: 3}
  ask: [itch, oliguria, nausea, very_high_creatinine]
  workup:
    first_line: [renal_function, electrolytes, cbc, blood_gas, ecg, urinary_ultrasound]
    advanced: [calcium_phosphate, pth, echocardiography]
    decisive: [renal_function]
  picture:
    zh: 慢性肾病多年，近来纳差、恶心呕吐、乏力、皮肤瘙痒、尿少水肿、胸闷气促，贫血貌，口有氨味，血压高，血肌酐显著升高，高磷低钙、酸中毒，双肾萎缩，需规律透析。
    en: After years of kidney disease come anorexia, vomiting, itching, exhaustion, oedema and breathlessness, with a sallow pallor and ammoniacal breath. Creatinine is very high, with anaemia, high phosphate and potassium, acidosis and shrunken kidneys, often on dialysis.
  sources: [nhc-cp2019-166-dx]
acute_glomerulonephritis:
  name: {zh: 急性肾小球肾炎, en: Acute post-infectious glomerulonephritis}
  zh: [急性肾炎, 链球菌感染后(急性|)肾(小球肾|)炎]
  en: [acute glomerulonephritis, (poststreptococcal|post streptococcal) glomerulonephritis, PSGN]
  parents: [nephritis]
  icd10: N00.9
  specialties: [nephrology, paediatrics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [4, 16], male: 2}
  course: [days, weeks]
  findings:
    always: [microscopic_haematuria]
    usual: [eyelid_oedema, proteinuria, low_complement, raised_aso, high_blood_pressure]
    often: [gross_haematuria, oliguria, face_oedema, bilateral_leg_oedema, dark_urine, red_cell_casts,
      dysmorphic_red_cells, raised_esr, subepithelial_humps, oedema]
    sometimes: [headache, dizziness, fatigue, nausea, raised_creatinine, sore_throat, non_pitting_oedema, dyspnoea,
      fever, low_back_pain, foamy_urine, anaemia, anorexia, vomiting, abdomen_pain, malaise, weight_gain, morning_worse,
      flank_pain, pallor, throat_redness]
    rarely: [cough, seizure]
    against: [dysuria, severe_hypoalbuminaemia, kidney_wasting]
  risks: {recent_respiratory_infection: 5, impetigo: 8, scarlet_fever: 8, acute_tonsillitis: 5}
  ask: [recent_respiratory_infection, eyelid_oedema, gross_haematuria, low_complement]
  workup:
    first_line: [urinalysis, complement, aso, renal_function, urine_protein]
    advanced: [urinary_ultrasound, renal_biopsy]
    decisive: [complement]
  picture:
    zh: 学龄儿童咽炎、扁桃体炎或脓疱疮后一至三周，晨起眼睑颜面水肿，尿少，尿呈浓茶色或洗肉水样，血压升高，尿红细胞满视野伴红细胞管型，补体C3下降，抗O升高。
    en: A school-age child, one to three weeks after a sore throat or impetigo, has puffy eyes, scanty cola-coloured urine and raised blood pressure. Urine shows red cell casts and protein, C3 is low and the antistreptolysin titre is high.
  sources: [nhc-cp2019-047-dx]
chronic_glomerulonephritis:
  name: {zh: 慢性肾小球肾炎, en: Chronic glomerulonephritis}
  zh: [慢性肾炎, 慢性肾炎综合征]
  en: [chronic nephritis]
  parents: [nephritis]
  icd10: N03.9
  specialties: [nephrology]
  urgency: routine
  prior: {band: uncommon, peak_age: [20, 55], male: 1.4}
  course: [weeks, months, years]
  findings:
    always: [proteinuria]
    usual: [microscopic_haematuria]
    often: [high_blood_pressure, bilateral_leg_oedema, eyelid_oedema, foamy_urine, fatigue, dysmorphic_red_cells,
      granular_casts, raised_creatinine, episodic]
    sometimes: [low_back_pain, nocturia, anaemia, dizziness, gross_haematuria, face_oedema, low_egfr, echogenic_kidneys,
      red_cell_casts, anorexia, headache, found_on_screening, morning_worse, flank_discomfort, pitting_oedema,
      raised_uric_acid, pallor, heavy_proteinuria]
    rarely: [nausea, oliguria]
    against: [dysuria, fever, severe_hypoalbuminaemia]
  risks: {recent_respiratory_infection: 1.5, hypertension: 1.5}
  ask: [foamy_urine, eyelid_oedema, proteinuria, microscopic_haematuria]
  workup:
    first_line: [urinalysis, urine_protein, renal_function, urinary_ultrasound]
    advanced: [complement, ana, renal_biopsy]
    decisive: [renal_biopsy]
  picture:
    zh: 中青年间断眼睑及双下肢水肿数年，劳累或感冒后加重，尿中泡沫增多，腰酸乏力，血压升高，反复查尿蛋白和潜血阳性，变形红细胞及颗粒管型，肾功能缓慢减退。
    en: A young or middle-aged adult has years of intermittent eyelid and ankle swelling, frothy urine and fatigue. Repeated urine tests show protein, dysmorphic red cells and casts, blood pressure is raised and renal function slowly declines.
  sources: [nhc-cp2019-165-dx]
iga_nephropathy:
  name: {zh: IgA肾病, en: IgA nephropathy}
  zh: [IgA肾炎]
  en: [Berger disease]
  parents: [nephritis]
  icd10: N02.8
  specialties: [nephrology]
  urgency: routine
  prior: {band: uncommon, peak_age: [15, 40], male: 1.6}
  course: [hours, days, weeks, months, years]
  findings:
    always: [microscopic_haematuria, mesangial_iga_deposits]
    usual: [proteinuria, dysmorphic_red_cells]
    often: [gross_haematuria, synpharyngitic_haematuria, episodic, raised_iga]
    sometimes: [high_blood_pressure, foamy_urine, sore_throat, low_back_pain, flank_pain, dark_urine, red_cell_casts,
      raised_creatinine, bilateral_leg_oedema, fever, fatigue, tonsil_enlargement, found_on_screening,
      painless_haematuria, eyelid_oedema, throat_redness, runny_nose, cough, malaise]
    rarely: [diarrhoea, heavy_proteinuria]
    against: [low_complement, dysuria, urine_clots, palpable_purpura]
  risks: {recent_respiratory_infection: 4, recurrent_tonsillitis: 2}
  ask: [synpharyngitic_haematuria, proteinuria, low_complement]
  workup:
    first_line: [urinalysis, urine_protein, renal_function, complement, urinary_ultrasound]
    advanced: [renal_biopsy]
    decisive: [renal_biopsy]
  picture:
    zh: 青年在咽痛、感冒后数小时至三天内出现肉眼血尿，反复发作，间歇期持续镜下血尿和蛋白尿，变形红细胞为主，补体正常，肾活检示系膜区以IgA为主的沉积。
    en: A young adult has recurrent visible haematuria within a day or two of a sore throat or cold, with microscopic haematuria and proteinuria in between. Complement is normal and biopsy shows mesangial proliferation with IgA deposits.
  sources: [nhc-cp2019-165-dx, medquad-5-0000152-5]
rapidly_progressive_glomerulonephritis:
  name: {zh: 急进性肾小球肾炎, en: Rapidly progressive glomerulonephritis}
  zh: [急进性肾炎, 新月体(性|)肾炎, 抗肾小球基底膜病, 肺出血肾炎综合征]
  en: [RPGN, crescentic glomerulonephritis, Goodpasture (syndrome|disease), anti GBM disease]
  parents: [nephritis]
  icd10: N01.9
  specialties: [nephrology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [20, 70], male: 1.5}
  course: [days, weeks]
  findings:
    always: [raised_creatinine, microscopic_haematuria, proteinuria, glomerular_crescents]
    usual: [oliguria, anaemia, oedema]
    often: [progressive, gross_haematuria, high_blood_pressure, red_cell_casts, very_high_creatinine, fatigue,
      bilateral_leg_oedema, anca_positive, anti_gbm_positive, raised_urea, kidney_enlargement, nausea]
    sometimes: [haemoptysis, anuria, dyspnoea, cough, fever, eyelid_oedema, bilateral_infiltrates, anorexia, joint_pain,
      vomiting, malaise, weight_loss, pallor, foamy_urine, dark_urine, low_back_pain, raised_esr, raised_crp,
      face_oedema]
    against: [kidney_wasting]
  risks: {recent_respiratory_infection: 2, smoking: 1.5}
  ask: [oliguria, haemoptysis, red_cell_casts, anca_positive]
  workup:
    first_line: [urinalysis, renal_function, cbc, urinary_ultrasound, anca, complement]
    advanced: [chest_ct, renal_biopsy]
    decisive: [renal_biopsy]
  picture:
    zh: 血尿、蛋白尿、水肿、高血压起病，数周内进行性少尿，血肌酐急剧上升并贫血，可伴咯血，双肾增大，抗基底膜抗体或ANCA阳性，肾活检见多数肾小球新月体形成。
    en: Haematuria, oedema and hypertension progress over weeks to oliguria and steeply rising creatinine, with anaemia and sometimes haemoptysis. Urine has red cell casts, anti-GBM antibody or ANCA is positive, and biopsy shows crescents in most glomeruli.
  sources: [nhc-cp2019-163-dx]
nephrotic_syndrome:
  name: {zh: 肾病综合征, en: Nephrotic syndrome}
  zh: [肾综, 微小病变(型|性|)肾病, 局灶节段性肾小球硬化]
  en: [minimal change disease, focal segmental glomerulosclerosis, FSGS]
  parents: [kidney_disease]
  icd10: N04.9
  specialties: [nephrology, paediatrics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [2, 60], male: 1.8}
  course: [days, weeks, months]
  findings:
    always: [heavy_proteinuria, hypoalbuminaemia, oedema]
    usual: [bilateral_leg_oedema, pitting_oedema, raised_cholesterol, eyelid_oedema, severe_hypoalbuminaemia]
    often: [foamy_urine, face_oedema, whole_body_oedema, oliguria, weight_gain, fatigue, raised_triglycerides,
      foot_process_effacement]
    sometimes: [ascites, abdomen_distension, scrotum_swelling, anorexia, microscopic_haematuria, high_blood_pressure,
      raised_creatinine, pallor, hypocalcaemia, leg_swelling, face_swelling, ankle_swelling, abdomen_pain, dyspnoea,
      nausea, progressive, morning_worse, eyelid_swelling, pleural_effusion]
    rarely: [diarrhoea, cough, chest_tightness]
    against: [raised_jvp, low_complement, jaundice]
  risks: {recent_respiratory_infection: 2, nsaid_use: 1.5, atopy: 1.5}
  ask: [foamy_urine, eyelid_oedema, heavy_proteinuria, hypoalbuminaemia]
  workup:
    first_line: [urinalysis, urine_protein, liver_function, lipids, renal_function]
    advanced: [complement, ana, hepatitis_serology, renal_biopsy]
    decisive: [urine_protein]
  picture:
    zh: 眼睑颜面水肿渐及双下肢和全身，按之凹陷，可有阴囊水肿和胸腹水，尿少、泡沫多，体重增加，尿蛋白三至四个加号，定量超过3.5克，血白蛋白低于30，胆固醇升高。
    en: A child or adult develops periorbital puffiness spreading to pitting oedema of the legs and whole body, with frothy urine, weight gain and ascites. There is heavy proteinuria with fatty casts, low serum albumin and high cholesterol.
  sources: [medquad-5-0000161-3]
membranous_nephropathy:
  name: {zh: 膜性肾病, en: Membranous nephropathy}
  zh: [膜性肾小球肾炎]
  en: [membranous glomerulonephritis]
  parents: [kidney_disease]
  icd10: N05.2
  specialties: [nephrology]
  urgency: routine
  prior: {band: uncommon, peak_age: [40, 70], male: 2}
  course: [weeks, months, years]
  findings:
    always: [proteinuria, subepithelial_spikes]
    usual: [heavy_proteinuria, hypoalbuminaemia, bilateral_leg_oedema, pitting_oedema, pla2r_positive,
      raised_cholesterol]
    often: [foamy_urine, eyelid_oedema, microscopic_haematuria, gradual_onset]
    sometimes: [high_blood_pressure, fatigue, weight_gain, venous_thrombus, flank_pain, raised_creatinine,
      whole_body_oedema, severe_hypoalbuminaemia, face_oedema, abdomen_distension, anorexia, oliguria,
      raised_triglycerides, low_back_pain, found_on_screening]
    rarely: [dyspnoea]
    against: [gross_haematuria, low_complement]
  risks: {cancer: 2, chronic_hepatitis_b: 3}
  ask: [foamy_urine, heavy_proteinuria, pla2r_positive]
  workup:
    first_line: [urinalysis, urine_protein, liver_function, renal_function, lipids]
    advanced: [hepatitis_serology, ana, renal_biopsy]
    decisive: [renal_biopsy]
  picture:
    zh: 中老年人缓慢出现双下肢凹陷性水肿和泡沫尿，大量蛋白尿、低白蛋白血症，易并发肾静脉血栓，抗磷脂酶A2受体抗体阳性，肾活检示基底膜增厚、钉突形成。
    en: A middle-aged or older adult slowly develops pitting leg oedema and frothy urine with heavy proteinuria and low albumin, sometimes renal vein thrombosis. PLA2R antibody is positive and biopsy shows thick capillary walls with subepithelial deposits and spikes.
  sources: [medquad-2-0003907-1]
diabetic_nephropathy:
  name: {zh: 糖尿病肾病, en: Diabetic kidney disease}
  zh: [糖尿病(性肾病|肾脏病)]
  en: [diabetic nephropathy]
  parents: [kidney_disease, diabetes]
  icd10: "E11.2"
  specialties: [nephrology, endocrinology]
  urgency: routine
  prior: {band: uncommon, peak_age: [50, 80], requires: [diabetes]}
  course: [months, years]
  findings:
    always: [proteinuria]
    usual: [hyperglycaemia, raised_hba1c, high_blood_pressure, microalbuminuria]
    often: [foamy_urine, bilateral_leg_oedema, raised_creatinine, low_egfr, heavy_proteinuria, retinal_microaneurysms,
      nodular_glomerulosclerosis, fatigue, glycosuria]
    sometimes: [hypoalbuminaemia, blurred_vision, limb_numbness, nocturia, anaemia, eyelid_oedema, thirst, polyuria,
      anorexia, nausea, pitting_oedema, dizziness, chest_tightness, progressive, face_oedema]
    rarely: [itch, oliguria]
    against: [red_cell_casts, gross_haematuria]
  risks: {diabetic_retinopathy: 5, hypertension: 2}
  ask: [foamy_urine, bilateral_leg_oedema, retinal_microaneurysms]
  workup:
    first_line: [urinalysis, urine_protein, renal_function, hba1c, fundoscopy]
    advanced: [urinary_ultrasound, renal_biopsy]
    decisive: [urine_protein]
  picture:
    zh: 糖尿病十年以上且血糖控制欠佳，逐渐出现泡沫尿、双下肢水肿和血压升高，从微量白蛋白尿进展到大量蛋白尿和血肌酐升高，常合并眼底病变及手足麻木。
    en: After a decade or more of poorly controlled diabetes, frothy urine, leg oedema and hypertension appear. Albuminuria progresses to heavy proteinuria and rising creatinine with a bland sediment, alongside retinopathy and numb feet.
  sources: [medquad-5-0000033-6]
hypertensive_nephropathy:
  name: {zh: 高血压肾病, en: Hypertensive nephrosclerosis}
  zh: [高血压(性|)肾(损害|病变), 高血压性肾病, 良性小动脉性肾硬化]
  en: [hypertensive (nephropathy|kidney disease)]
  parents: [kidney_disease, hypertension]
  icd10: I12.9
  specialties: [nephrology]
  urgency: routine
  prior: {band: uncommon, peak_age: [55, 85], male: 1.4, requires: [hypertension]}
  course: [months, years]
  findings:
    usual: [high_blood_pressure, proteinuria, raised_creatinine]
    often: [nocturia, low_egfr, left_ventricular_hypertrophy, microalbuminuria, kidney_wasting, raised_uric_acid]
    sometimes: [dizziness, headache, bilateral_leg_oedema, foamy_urine, fatigue, dilute_urine, echogenic_kidneys,
      found_on_screening, anorexia, anaemia, raised_urea]
    rarely: [nausea, chest_tightness]
    against: [heavy_proteinuria, red_cell_casts, gross_haematuria]
  risks: {uncontrolled_blood_pressure: 3}
  ask: [nocturia, proteinuria, left_ventricular_hypertrophy]
  workup:
    first_line: [urinalysis, urine_protein, renal_function, urinary_ultrasound, fundoscopy]
    advanced: [echocardiography]
  picture:
    zh: 高血压十余年且控制不佳的中老年人，先有夜尿增多、尿比重降低，继而轻度蛋白尿和血肌酐缓慢升高，双肾对称性缩小，伴左室肥厚和眼底动脉硬化。
    en: An older adult with many years of poorly controlled blood pressure develops nocturia, mild proteinuria and slowly rising creatinine. The sediment is bland, both kidneys are small, and there is left ventricular hypertrophy with retinal arteriolar narrowing.
lupus_nephritis:
  name: {zh: 狼疮性肾炎, en: Lupus nephritis}
  zh: [狼疮肾(炎|病)]
  parents: [nephritis, autoimmune_disease]
  icd10: M32.1
  specialties: [nephrology, rheumatology]
  urgency: urgent
  prior: {band: rare, peak_age: [15, 45], male: 0.12}
  course: [days, weeks, months]
  findings:
    always: [proteinuria, ana_positive]
    usual: [dsdna_positive, low_complement, microscopic_haematuria, full_house_deposits, oedema]
    often: [bilateral_leg_oedema, foamy_urine, joint_pain, malar_rash, high_blood_pressure, heavy_proteinuria,
      hypoalbuminaemia, anaemia, fatigue, raised_creatinine, eyelid_oedema, raised_esr]
    sometimes: [fever, hair_loss, mouth_ulcer, photosensitivity, red_cell_casts, leukopenia, thrombocytopenia,
      anti_sm_positive, pleural_effusion, oliguria, rash, face_oedema, weight_gain, anorexia, gross_haematuria, malaise]
    rarely: [headache, nausea, dyspnoea]
  risks: {systemic_lupus_erythematosus: 50}
  ask: [malar_rash, joint_pain, foamy_urine, dsdna_positive]
  workup:
    first_line: [urinalysis, urine_protein, renal_function, ana, complement, cbc]
    advanced: [renal_biopsy]
    decisive: [renal_biopsy]
  picture:
    zh: 育龄女性有面部红斑、关节痛、脱发、口腔溃疡，出现水肿、泡沫尿和血压升高，蛋白尿、血尿及管型，抗双链DNA抗体阳性，补体降低，肾活检免疫荧光呈满堂亮。
    en: A young woman with facial rash, joint pains and hair loss develops oedema, frothy urine and hypertension. There is proteinuria with red cells and casts, anti-dsDNA antibody, low complement and full-house immune deposits on biopsy.
  sources: [medquad-5-0000159-3]
interstitial_nephritis:
  name: {zh: 急性间质性肾炎, en: Acute interstitial nephritis}
  zh: [间质性肾炎, (肾|)小管间质性肾炎]
  en: [(interstitial|tubulointerstitial) nephritis]
  parents: [kidney_disease]
  icd10: N10
  specialties: [nephrology]
  urgency: urgent
  prior: {band: rare, peak_age: [35, 75]}
  course: [days, weeks]
  findings:
    always: [raised_creatinine]
    usual: [proteinuria, pyuria]
    often: [fever, eosinophilia, microscopic_haematuria, white_cell_casts, fatigue, nausea, raised_urea]
    sometimes: [maculopapular_rash, rash_after_drug, joint_pain, oliguria, flank_pain, low_back_pain,
      kidney_enlargement, anorexia, polyuria, malaise, vomiting, nocturia, rash, anaemia, glycosuria]
    rarely: [itch, oedema]
    against: [bacteriuria, red_cell_casts]
  risks: {antibiotic_use: 6, new_medication: 6, nsaid_use: 4, herbal_remedy_use: 2, sjogren_syndrome: 4}
  ask: [new_medication, rash, eosinophilia]
  workup:
    first_line: [renal_function, urinalysis, cbc, urine_culture, urinary_ultrasound]
    advanced: [renal_biopsy]
    decisive: [renal_biopsy]
  picture:
    zh: 使用抗生素、止痛药或抑酸药数日至数周后出现发热、皮疹、关节痛和腰酸，血肌酐升高，血和尿嗜酸性粒细胞增多，无菌性白细胞尿、白细胞管型及少量蛋白尿。
    en: Days to weeks after starting an antibiotic, anti-inflammatory or proton pump inhibitor, creatinine rises with fever, rash and joint aches. There is eosinophilia, sterile pyuria with white cell casts and eosinophils, and mild proteinuria.
acute_pyelonephritis:
  name: {zh: 急性肾盂肾炎, en: Acute pyelonephritis}
  zh: [肾盂肾炎, 上尿路感染]
  en: [pyelonephritis, kidney infection]
  parents: [urinary_tract_infection]
  icd10: N10
  specialties: [nephrology, urology, infection]
  urgency: urgent
  must_not_miss: true
  prior: {band: common, peak_age: [18, 70], male: 0.2}
  course: [hours, days]
  findings:
    always: [pyuria]
    usual: [fever, flank_percussion_pain, back_pain, bacteriuria, leukocytosis, raised_crp, neutrophilia]
    often: [flank_pain, low_back_pain, chills, high_fever, urinary_frequency, urinary_urgency, dysuria, nausea,
      flank_tenderness, nitrite_positive, microscopic_haematuria, tachycardia, fatigue]
    sometimes: [rigors, vomiting, cloudy_urine, white_cell_casts, gross_haematuria, lower_abdomen_pain,
      ureteric_tenderness, headache, proteinuria, perinephric_stranding, raised_procalcitonin, positive_blood_culture,
      anorexia, malaise, abdomen_pain, suprapubic_pain, suprapubic_tenderness, muscle_pain, sweating, dull_pain,
      constant, distending_pain, hydronephrosis_on_imaging]
    rarely: [confusion, hypotension, diarrhoea, raised_creatinine]
    against: [rebound_tenderness]
  risks: {diabetes: 2, pregnant: 2, urolithiasis: 3, urinary_catheter: 3, recurrent_urinary_infection: 3}
  ask: [fever, dysuria, flank_percussion_pain, pyuria]
  workup:
    first_line: [urinalysis, urine_culture, cbc, crp, renal_function]
    advanced: [urinary_ultrasound, blood_culture, urinary_ct]
    decisive: [urine_culture]
  picture:
    zh: 女性急起寒战高热、一侧腰痛，伴尿频尿急尿痛、恶心呕吐，肾区叩击痛和肋脊角压痛阳性，血白细胞升高，尿白细胞满视野、白细胞管型，尿培养见大肠埃希菌。
    en: A woman develops fever, shaking chills and one-sided flank pain with nausea, after days of burning and frequent urination. There is costovertebral angle tenderness, leukocytosis, pyuria with white cell casts and a positive urine culture.
  sources: [medquad-5-0000169-5]
chronic_pyelonephritis:
  name: {zh: 慢性肾盂肾炎, en: Chronic pyelonephritis}
  zh: [反流性肾病]
  en: [reflux nephropathy]
  parents: [urinary_tract_infection, kidney_disease]
  icd10: N11.9
  specialties: [nephrology]
  urgency: routine
  prior: {band: rare, peak_age: [35, 75], male: 0.25}
  course: [months, years]
  findings:
    usual: [pyuria, episodic, renal_scarring, recurrent_urinary_infection]
    often: [urinary_frequency, low_back_pain, nocturia, bacteriuria, fatigue, dysuria, urinary_urgency,
      asymmetric_kidneys, proteinuria, dilute_urine]
    sometimes: [low_grade_fever, flank_percussion_pain, high_blood_pressure, raised_creatinine, flank_pain, anaemia,
      kidney_wasting, microscopic_haematuria, anorexia, flank_discomfort, dull_pain, cloudy_urine, weight_loss,
      polyuria]
    rarely: [nausea, oedema]
    against: [heavy_proteinuria]
  risks: {urolithiasis: 3, diabetes: 2, neurogenic_bladder: 4}
  ask: [recurrent_urinary_infection, nocturia, renal_scarring]
  workup:
    first_line: [urinalysis, urine_culture, renal_function, urinary_ultrasound]
    advanced: [ct_urography, cystourethrography]
    decisive: [ct_urography]
  picture:
    zh: 女性多年反复尿频尿急、腰部酸痛和间歇低热，夜尿增多，尿比重低，尿白细胞及细菌反复阳性，影像见肾表面凹凸不平、两肾大小不等、肾盂肾盏变形。
    en: A woman with years of repeated urinary infections has loin ache, low fever, nocturia and hypertension. Urine is dilute with persistent white cells, and imaging shows unequal, irregularly scarred kidneys with blunted calyces and thin cortex.
cystitis:
  name: {zh: 急性膀胱炎, en: Acute cystitis}
  zh: [膀胱炎, 下尿路感染]
  en: [cystitis, bladder infection, lower urinary tract infection]
  parents: [urinary_tract_infection]
  icd10: N30.0
  specialties: [urology, nephrology]
  urgency: routine
  prior: {band: very_common, peak_age: [18, 75], male: 0.15}
  course: [hours, days, weeks]
  findings:
    always: [pyuria]
    usual: [dysuria, urinary_frequency, urinary_urgency, bacteriuria]
    often: [suprapubic_pain, lower_abdomen_discomfort, nitrite_positive, microscopic_haematuria, cloudy_urine,
      suprapubic_tenderness, incomplete_bladder_emptying, burning]
    sometimes: [gross_haematuria, terminal_haematuria, lower_abdomen_pain, nocturia, urethra_discomfort, low_back_pain,
      lower_abdomen_tenderness, lower_abdomen_distension, sudden_onset, episodic]
    rarely: [low_grade_fever, urge_leakage, malaise, fatigue, nausea, urinary_incontinence, urine_clots,
      voiding_difficulty, confusion, leukocytosis]
    against: [high_fever, flank_percussion_pain, vagina_discharge, rigors, urethra_discharge]
  risks: {recurrent_urinary_infection: 4, diabetes: 1.7, urinary_catheter: 4, pregnant: 1.5}
  ask: [dysuria, urinary_frequency, fever, flank_pain, vagina_discharge]
  workup: {first_line: [urinalysis], advanced: [urine_culture, urinary_ultrasound], decisive: [urinalysis]}
  picture:
    zh: 女性突然出现尿频、尿急、尿痛，排尿时尿道烧灼感，尿不尽，小腹坠胀，尿液浑浊或终末血尿，体温正常，耻骨上轻压痛，尿白细胞增多、亚硝酸盐阳性。
    en: A woman has a day or two of burning on urination, frequency, urgency and suprapubic discomfort, with cloudy or blood-tinged urine. Temperature is normal, the suprapubic area is mildly tender and the dipstick shows leukocyte esterase and nitrites.
  sources: [medquad-7-0000071-3]
polycystic_kidney_disease:
  name: {zh: 多囊肾, en: Polycystic kidney disease}
  zh: [多囊肾病, 常染色体显性(遗传性|)多囊肾]
  en: [ADPKD, polycystic kidneys]
  parents: [kidney_disease]
  icd10: Q61.3
  specialties: [nephrology, urology]
  urgency: routine
  prior: {band: rare, peak_age: [30, 60]}
  course: [months, years]
  findings:
    always: [multiple_renal_cysts]
    usual: [kidney_enlargement, high_blood_pressure]
    often: [flank_pain, low_back_pain, liver_cyst, microscopic_haematuria, raised_creatinine, abdomen_mass]
    sometimes: [gross_haematuria, flank_mass, proteinuria, abdomen_distension, kidney_stone, headache, nocturia,
      abdomen_pain, fatigue, found_on_screening, dull_pain, distending_pain, flank_percussion_pain,
      recurrent_urinary_infection]
    rarely: [early_satiety, anorexia, anaemia, liver_enlargement]
  risks: {hypertension: 2}
  family: {polycystic_kidney_disease: 40, kidney_disease: 6, intracranial_aneurysm: 3}
  ask: [flank_pain, gross_haematuria, multiple_renal_cysts]
  workup:
    first_line: [urinary_ultrasound, renal_function, urinalysis]
    advanced: [abdominal_ct, genetic_testing, head_mra]
    decisive: [urinary_ultrasound]
  picture:
    zh: 中年人腰腹胀痛、间断血尿和早发高血压，父母一方患肾病或尿毒症，双侧腹部可触及结节状增大的肾脏，超声见双肾布满大小不等的囊肿，常伴多囊肝。
    en: An adult in early middle age has flank pain, haematuria and early hypertension, with a parent who had kidney failure or a brain aneurysm. Both kidneys are palpably enlarged and filled with cysts, often with liver cysts.
  sources: [medquad-5-0000167-6]
renal_tubular_acidosis:
  name: {zh: 肾小管酸中毒, en: Renal tubular acidosis}
  zh: [肾小管性酸中毒]
  en: [Fanconi syndrome]
  parents: [kidney_disease]
  icd10: N25.8
  specialties: [nephrology]
  urgency: urgent
  prior: {band: rare, peak_age: [20, 55], male: 0.4}
  course: [weeks, months, years]
  findings:
    always: [metabolic_acidosis]
    usual: [hypokalaemia, hyperchloraemia, low_bicarbonate]
    often: [limb_weakness, fatigue, polyuria, nephrocalcinosis, thirst, nocturia]
    sometimes: [kidney_stone, periodic_weakness, bone_pain, failure_to_thrive, hypophosphataemia, hypocalcaemia, nausea,
      glycosuria, dilute_urine, mouth_dryness, anorexia, vomiting, constipation, muscle_cramps, palpitations, episodic,
      short_stature]
    rarely: [joint_pain]
    against: [raised_anion_gap, metabolic_alkalosis, diarrhoea]
  risks: {sjogren_syndrome: 20, autoimmune_disease: 3}
  ask: [limb_weakness, hypokalaemia, hyperchloraemia, nephrocalcinosis]
  workup:
    first_line: [electrolytes, blood_gas, urinalysis, renal_function]
    advanced: [urine_electrolytes, urinary_ultrasound, ana]
    decisive: [blood_gas]
  picture:
    zh: 反复四肢无力或软瘫，多饮多尿、骨痛，常合并干燥综合征，低钾血症伴高氯性代谢性酸中毒，阴离子间隙正常而尿液偏碱，超声见肾钙质沉着或多发结石。
    en: Recurrent muscle weakness, polyuria, bone pain or poor growth accompany low potassium and a hyperchloraemic metabolic acidosis with a normal anion gap. The urine stays alkaline, imaging shows nephrocalcinosis or stones, and sicca symptoms are common.
renal_infarction:
  name: {zh: 肾梗死, en: Renal infarction}
  zh: [肾梗塞, 肾动脉栓塞]
  en: [renal infarct, renal artery embolism]
  icd10: N28.0
  specialties: [nephrology, emergency, vascular]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [50, 80], male: 1.3}
  course: [sudden, hours, days]
  findings:
    always: [renal_wedge_defect]
    usual: [flank_pain, sudden_onset, raised_ldh, constant]
    often: [abdomen_pain, nausea, vomiting, microscopic_haematuria, flank_percussion_pain, leukocytosis,
      high_blood_pressure, severe_pain, raised_creatinine]
    sometimes: [fever, gross_haematuria, proteinuria, irregularly_irregular_pulse, raised_d_dimer, low_back_pain,
      sweating, flank_tenderness, raised_crp, abdomen_tenderness]
    rarely: [oliguria]
    against: [ureter_stone, hydronephrosis_on_imaging]
  risks: {atrial_fibrillation: 15, infective_endocarditis: 10, valve_disease: 3, antiphospholipid_syndrome: 5}
  ask: [irregularly_irregular_pulse, raised_ldh, sudden_onset]
  workup:
    first_line: [urinalysis, renal_function, cardiac_enzymes, ecg]
    advanced: [abdominal_contrast_ct, echocardiography]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 房颤或瓣膜病患者突发一侧腰腹部持续剧痛，恶心呕吐，低热，血压升高，肾区叩痛，镜下血尿，乳酸脱氢酶明显升高，增强CT见肾实质楔形低灌注区。
    en: A patient with atrial fibrillation has sudden, constant flank or abdominal pain with vomiting, fever and a rise in blood pressure. There is haematuria and markedly raised lactate dehydrogenase, and contrast CT shows a wedge-shaped perfusion defect.
alport_syndrome:
  name: {zh: 奥尔波特综合征, en: Alport syndrome}
  zh: [Alport综合征, 遗传性肾炎]
  en: [hereditary nephritis]
  parents: [kidney_disease]
  icd10: Q87.8
  specialties: [nephrology, paediatrics]
  urgency: routine
  prior: {band: very_rare, peak_age: [5, 30], male: 2.5}
  course: [months, years]
  findings:
    always: [microscopic_haematuria]
    usual: [proteinuria, split_basement_membrane, hearing_loss]
    often: [sensorineural_hearing_loss, gross_haematuria, raised_creatinine, since_childhood, dysmorphic_red_cells]
    sometimes: [blurred_vision, high_blood_pressure, oedema, red_cell_casts, synpharyngitic_haematuria, progressive,
      foamy_urine, fatigue, episodic]
    rarely: [tinnitus, anaemia]
    against: [low_complement]
  family: {kidney_disease: 10, hearing_loss: 4}
  ask: [hearing_loss, blurred_vision, microscopic_haematuria]
  workup:
    first_line: [urinalysis, renal_function, audiometry, slit_lamp]
    advanced: [genetic_testing, renal_biopsy]
    decisive: [genetic_testing]
  picture:
    zh: 男孩自幼持续镜下血尿，感冒后肉眼血尿，渐有蛋白尿和肾功能减退，伴双侧高频听力下降、前圆锥形晶状体，母系男性亲属患尿毒症，电镜见基底膜分层。
    en: A boy has haematuria from childhood with later proteinuria and renal decline, bilateral sensorineural deafness and lenticonus. Maternal male relatives have kidney failure, and electron microscopy shows a split, basket-weave basement membrane.
  sources: [medquad-2-0000261-1]
peritoneal_dialysis_peritonitis:
  name: {zh: 腹膜透析相关性腹膜炎, en: Peritoneal dialysis peritonitis}
  zh: [腹透相关(性|)腹膜炎]
  icd10: T85.7
  specialties: [nephrology]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [35, 75], requires: [dialysis]}
  course: [hours, days]
  findings:
    always: [cloudy_dialysate]
    usual: [abdomen_pain, abdomen_tenderness, raised_crp, very_high_creatinine]
    often: [fever, rebound_tenderness, nausea, leukocytosis]
    sometimes: [vomiting, diarrhoea, chills, abdomen_distension, hypoalbuminaemia, anaemia, anorexia, fatigue, constant,
      whole_abdomen_pain, abdominal_guarding, oedema, raised_procalcitonin, malaise]
  risks: {peritoneal_dialysis: 20}
  ask: [cloudy_dialysate, abdomen_pain, fever]
  workup:
    first_line: [dialysate_examination, cbc, crp]
    advanced: [blood_culture, abdominal_ct]
    decisive: [dialysate_examination]
  picture:
    zh: 长期腹膜透析者在换液操作污染或腹泻后出现腹痛、透出液浑浊，伴发热、恶心、超滤减少，全腹压痛反跳痛，透出液白细胞增多且以中性粒细胞为主。
    en: A patient on peritoneal dialysis notices cloudy effluent with diffuse abdominal pain, fever and nausea, often after a lapse in exchange technique. The abdomen is tender with rebound, and the effluent has a raised, mainly neutrophil, white count.
  sources: [nhc-cp2019-167-dx]
renal_abscess:
  name: {zh: 肾及肾周脓肿, en: Renal or perinephric abscess}
  zh: [肾脓肿, 肾周(围|)脓肿, 脓肾]
  en: [(renal|perinephric|kidney) abscess, pyonephrosis]
  parents: [urinary_tract_infection]
  icd10: N15.1
  specialties: [urology, infection]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [35, 75], male: 0.7}
  course: [days, weeks]
  findings:
    usual: [fever, flank_pain, flank_percussion_pain, renal_collection, leukocytosis, raised_crp]
    often: [high_fever, chills, pyuria, antibiotic_failure, flank_tenderness, perinephric_stranding, fatigue,
      bacteriuria]
    sometimes: [flank_mass, dysuria, nausea, weight_loss, psoas_sign, hydronephrosis_on_imaging, kidney_stone,
      positive_blood_culture, anaemia, low_back_pain, rigors, anorexia, vomiting, malaise, night_sweats, abdomen_pain,
      urinary_frequency, cloudy_urine, tachycardia, constant, raised_procalcitonin]
  risks: {diabetes: 5, urolithiasis: 4, urinary_tract_infection: 3, immunosuppression: 2}
  ask: [antibiotic_failure, flank_mass, high_fever]
  workup:
    first_line: [cbc, urinalysis, urine_culture, blood_culture, urinary_ultrasound]
    advanced: [abdominal_contrast_ct]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 糖尿病或结石患者持续寒战高热、一侧腰痛，抗感染数日仍发热，肾区饱满、明显叩痛，腰大肌刺激征阳性，白细胞升高，CT见肾内或肾周环形强化的液性包块。
    en: A patient with diabetes or stones has fever, chills and flank pain that persist through several days of antibiotics. The loin is full and very tender, the white count is high, and CT shows a rim-enhancing collection in or around the kidney.
iga_vasculitis_nephritis:
  name: {zh: 紫癜性肾炎, en: IgA vasculitis nephritis}
  zh: [过敏性紫癜(性|)肾炎]
  en: [Henoch Schonlein (purpura |)nephritis]
  parents: [nephritis]
  icd10: D69.0
  specialties: [nephrology]
  urgency: routine
  prior: {band: rare, peak_age: [4, 20], male: 1.4}
  course: [days, weeks, months]
  findings:
    usual: [microscopic_haematuria, proteinuria, palpable_purpura]
    often: [leg_rash, joint_pain, abdomen_pain, mesangial_iga_deposits, dysmorphic_red_cells]
    sometimes: [gross_haematuria, foamy_urine, bilateral_leg_oedema, eyelid_oedema, high_blood_pressure,
      heavy_proteinuria, fatigue, symmetrical, episodic, raised_iga]
    rarely: [raised_creatinine, melaena, vomiting]
    against: [thrombocytopenia, low_complement]
  risks: {iga_vasculitis: 50, recent_respiratory_infection: 2}
  ask: [microscopic_haematuria, proteinuria, palpable_purpura]
  workup:
    first_line: [urinalysis, urine_protein, renal_function, cbc]
    advanced: [renal_biopsy]
    decisive: [renal_biopsy]
  picture:
    zh: 儿童或青年双下肢对称性紫癜，伴腹痛、关节痛，数周内出现血尿、蛋白尿或泡沫尿，可有水肿，血小板和补体正常，肾活检系膜区IgA沉积。
    en: A child or young adult develops blood and protein in the urine within weeks of raised purpura on the legs, belly pain and sore joints. Platelets and complement are normal, and the ankles may swell.
latent_glomerulonephritis:
  name: {zh: 隐匿性肾小球肾炎, en: Asymptomatic glomerular haematuria or proteinuria}
  zh: [隐匿(性|型)肾炎, 无症状性(血尿|蛋白尿), 薄基底膜肾病]
  en: [thin basement membrane (disease|nephropathy)]
  parents: [nephritis]
  icd10: N03.9
  specialties: [nephrology]
  urgency: routine
  prior: {band: rare, peak_age: [10, 45]}
  course: [weeks, months, years]
  findings:
    usual: [microscopic_haematuria, found_on_screening]
    often: [proteinuria, dysmorphic_red_cells]
    sometimes: [episodic, foamy_urine, low_back_discomfort]
    rarely: [fatigue, gross_haematuria, low_back_pain]
    against: [oedema, high_blood_pressure, raised_creatinine, heavy_proteinuria, dysuria]
  family: {kidney_disease: 2}
  ask: [microscopic_haematuria, found_on_screening, proteinuria]
  workup: {first_line: [urinalysis, urine_protein, renal_function, urinary_ultrasound], advanced: [renal_biopsy]}
  picture:
    zh: 青少年或青年体检发现镜下血尿或少量蛋白尿，多次复查持续存在，以变形红细胞为主，自觉良好，血压、肾功能及肾脏超声均正常。
    en: A young person who feels well is found on routine testing to have persistent microscopic blood or a little protein in the urine, with dysmorphic red cells, normal blood pressure and normal kidney function.
renal_vein_thrombosis:
  name: {zh: 肾静脉血栓形成, en: Renal vein thrombosis}
  zh: [肾静脉血栓]
  icd10: I82.3
  specialties: [nephrology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [20, 65], male: 1.5}
  course: [hours, days, weeks]
  findings:
    always: [renal_vein_clot]
    usual: [flank_pain, proteinuria, haematuria]
    often: [kidney_enlargement, raised_creatinine, heavy_proteinuria, hypoalbuminaemia, bilateral_leg_oedema,
      sudden_onset, raised_d_dimer, flank_percussion_pain]
    sometimes: [gross_haematuria, oliguria, nausea, vomiting, low_back_pain, fever]
    rarely: [dyspnoea, bag_of_worms]
    against: [ureter_stone]
  risks: {nephrotic_syndrome: 40, membranous_nephropathy: 40, antiphospholipid_syndrome: 5}
  ask: [renal_vein_clot, flank_pain, proteinuria]
  workup:
    first_line: [urinalysis, renal_function, urinary_ultrasound]
    advanced: [abdominal_contrast_ct]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 肾病综合征患者突发一侧腰痛，出现肉眼血尿，蛋白尿和水肿加重，肌酐上升，患肾增大，肾静脉内见充盈缺损。
    en: A patient with heavy proteinuria and oedema has new pain in one flank with blood in the urine and a rising creatinine. That kidney is enlarged and its vein holds a clot.
nutcracker_syndrome:
  name: {zh: 胡桃夹综合征, en: Nutcracker syndrome}
  zh: [左肾静脉(受压|压迫)综合征, 胡桃夹现象]
  icd10: I87.1
  specialties: [nephrology]
  urgency: routine
  prior: {band: rare, peak_age: [7, 30]}
  course: [weeks, months, years]
  findings:
    always: [compressed_left_renal_vein]
    usual: [microscopic_haematuria]
    often: [exertional_haematuria, proteinuria, tall_thin_build, episodic]
    sometimes: [gross_haematuria, flank_pain, found_on_screening, bag_of_worms, standing_worse, exertion_worse,
      abdomen_pain, fatigue]
    rarely: [dizziness]
    against: [dysmorphic_red_cells, oedema, raised_creatinine]
  ask: [compressed_left_renal_vein, microscopic_haematuria, exertional_haematuria]
  workup: {first_line: [urinalysis, urinary_ultrasound], advanced: [abdominal_contrast_ct]}
  picture:
    zh: 体型瘦长的青少年反复血尿或直立性蛋白尿，运动后明显，可有左腰腹痛和左侧精索静脉曲张，超声见左肾静脉在主动脉与肠系膜上动脉之间受压。
    en: A tall, slim teenager has recurrent blood in the urine after exercise, protein on standing and a left flank ache. Ultrasound shows the left renal vein squeezed in front of the aorta.
dialysis_fistula_failure:
  name: {zh: 动静脉内瘘狭窄或血栓形成, en: Dialysis fistula stenosis or thrombosis}
  zh: [内瘘(狭窄|闭塞|血栓形成|失功|功能不良)]
  en: [(clotted|thrombosed) (dialysis |)fistula]
  icd10: I77.0
  specialties: [nephrology, vascular]
  urgency: urgent
  prior: {band: uncommon, peak_age: [40, 80], requires: [dialysis, end_stage_renal_disease]}
  course: [hours, days, weeks]
  findings:
    always: [dialysis_fistula_silent]
    usual: [very_high_creatinine]
    often: [anaemia]
    sometimes: [forearm_pain, forearm_swelling, arm_swelling, forearm_tenderness, sudden_onset, hyperkalaemia,
      high_blood_pressure]
    rarely: [hypotension, fatigue, oedema]
    against: [high_fever]
  risks: {dialysis: 10, diabetes: 1.5}
  ask: [dialysis_fistula_silent, arm_swelling, fever]
  workup: {first_line: [arterial_ultrasound, electrolytes, coagulation], decisive: [arterial_ultrasound]}
  picture:
    zh: 维持性血液透析患者发现前臂内瘘震颤和杂音减弱或消失，透析时血流量不足，局部可触及硬结并有疼痛，彩超见吻合口附近狭窄或血栓。
    en: A patient on haemodialysis notices that the buzz in the forearm fistula has faded or stopped. Flow during dialysis is poor, the vein feels hard and sore, and ultrasound shows narrowing or clot.
renal_transplant_rejection:
  name: {zh: 肾移植排斥反应, en: Kidney transplant rejection}
  zh: [移植肾(急性|慢性|)排(斥|异)]
  en: [(renal|kidney) allograft rejection]
  icd10: T86.1
  specialties: [nephrology]
  urgency: urgent
  prior: {band: rare, peak_age: [20, 60], requires: [kidney_graft, transplant]}
  course: [days, weeks]
  findings:
    always: [raised_creatinine]
    often: [oliguria, high_blood_pressure, graft_tenderness, proteinuria]
    sometimes: [fever, weight_gain, oedema, fatigue, malaise, anorexia, microscopic_haematuria, lower_abdomen_pain]
    rarely: [nausea, joint_pain]
    against: [hydronephrosis_on_imaging, bacteriuria]
  risks: {kidney_graft: 20, stopped_medication: 4, transplant: 5}
  ask: [raised_creatinine, oliguria, high_blood_pressure]
  workup:
    first_line: [renal_function, urinalysis, urinary_ultrasound]
    advanced: [renal_biopsy]
    decisive: [renal_biopsy]
  picture:
    zh: 肾移植术后或自行减停免疫抑制剂后尿量减少，血肌酐上升，血压升高，体重增加，低热乏力，移植肾区胀痛、肿大。
    en: After a kidney transplant, often with missed tablets, the creatinine climbs and urine output falls. Blood pressure and weight rise, with a mild fever and a swollen, tender graft.
